//! xtask's imports go one way, as architecture.md says.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use itertools::Itertools;

const LAYERS: [&str; 8] =
    ["files", "console", "process", "program", "problems", "cases", "judge", "dev"];

type Module = Vec<String>;

/// Each module below `path`, with the paths that it names from `crate` or `super`.
fn imports(path: &Path, module: &Module, found: &mut Vec<(Module, Module)>) {
    for file in xtask::files::entries(path).unwrap() {
        let name = xtask::files::name(&file);
        let mut own = module.clone();
        // The two files in `tree` are one module.
        own.extend((name != "mod" && !path.ends_with("tree")).then_some(name));
        if file.is_dir() {
            imports(&file, &own, found);
            continue;
        }
        let text = fs::read_to_string(&file).unwrap();
        // An indented `use super::` belongs to a module inside the file.
        let code = text
            .split("#[cfg(test)]")
            .next()
            .unwrap()
            .lines()
            .filter(|it| !it.trim().starts_with("//") && !it.contains("  use super::"));
        for word in
            code.flat_map(|line| line.split(|it: char| !it.is_alphanumeric() && !"_:".contains(it)))
        {
            let mut parts = word.split("::").map(String::from);
            let start = match parts.next().unwrap().as_str() {
                "crate" if word.contains("::") => &[],
                "super" if word.contains("::") => &own[..own.len() - 1],
                _ => continue,
            };
            found.push((own.clone(), start.iter().cloned().chain(parts).collect()));
        }
    }
}

fn all_imports() -> Vec<(Module, Module)> {
    let mut found = Vec::new();
    imports(&crate::root().join("xtask/src"), &Vec::new(), &mut found);
    assert!(found.len() > 100);
    found
}

#[test]
fn a_folder_imports_only_those_before_it() {
    let place = |module: &Module| LAYERS.iter().position(|&it| it == module[0]);
    for (from, to) in all_imports() {
        assert!(place(&to) <= place(&from), "{from:?} imports {to:?}");
    }
}

#[test]
fn no_imports_run_in_a_circle() {
    let mut edges = BTreeSet::new();
    for (from, to) in all_imports() {
        let shared = from.iter().zip(&to).take_while(|(one, other)| one == other).count();
        if shared > 0 && shared < from.len() {
            let sibling = crate::root().join("xtask/src").join(to[..=shared].join("/"));
            let is_module = !to[shared].is_empty()
                && (sibling.is_dir() || sibling.with_extension("rs").exists());
            assert!(is_module, "{from:?} imports {to:?} from its parent");
            edges.insert((from[..=shared].join("::"), to[..=shared].join("::")));
        }
    }
    // Take away the imports of modules that import nothing, until only circles are left.
    loop {
        let importers = edges.iter().map(|edge| edge.0.clone()).collect_vec();
        if edges.extract_if(.., |edge| !importers.contains(&edge.1)).count() == 0 {
            break;
        }
    }
    assert!(edges.is_empty(), "{edges:?}");
}
