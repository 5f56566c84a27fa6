//! xtask's imports go one way, as architecture.md says.

use std::collections::BTreeSet;
use std::fs;

use itertools::Itertools;
use regex_lite::{Captures, Regex};

const LAYERS: &str = "base process toolchain input problem builtin tool limits folder cases judge class report console cli dev";

type Module = Vec<String>;

/// Each module, with its code apart from comments and tests.
fn modules() -> Vec<(Module, String)> {
    let top = crate::root().join("xtask/src");
    let paths = xtask::base::files::walk(&top, 9, |_| true).unwrap().into_iter();
    let modules = paths.filter(|it| it.extension().unwrap() == "rs").map(|path| {
        let name = path.strip_prefix(&top).unwrap().with_extension("");
        // The two files in `tree` are one module.
        let parts = name
            .iter()
            .map(xtask::base::files::text)
            .filter(|it| !["mod", "unix", "windows"].contains(&&**it));
        let text = fs::read_to_string(&path).unwrap();
        // An indented `use super::` belongs to a module inside the file.
        let lines = text.split("#[cfg(test)]").next().unwrap().lines();
        (
            parts.collect(),
            lines
                .filter(|it| !it.trim().starts_with("//") && !it.contains("  use super::"))
                .join("\n"),
        )
    });
    modules.collect()
}

/// The paths in `code` from `crate` or `super`, with groups such as `a::{b, c::{d, e}}` written out.
fn paths(code: &str) -> Vec<Vec<String>> {
    let group = Regex::new(r"((?:\w+::)+)\{([^{}]*)\}").unwrap();
    let mut code = code.replace("pub(in crate", "");
    while group.is_match(&code) {
        let flat = |it: &Captures<'_>| {
            it[2].split(',').map(|name| format!("{}{}", &it[1], name.trim())).join(",")
        };
        code = group.replace_all(&code, flat).into();
    }
    let path = Regex::new(r"\b(crate|super)(::\w+)+").unwrap();
    path.find_iter(&code).map(|it| it.as_str().split("::").map_into().collect()).collect()
}

fn all_imports() -> Vec<(Module, Module)> {
    let mut found = Vec::new();
    for (own, code) in modules() {
        for path in paths(&code) {
            let start = if path[0] == "crate" { &[] } else { &own[..own.len() - 1] };
            found.push((own.clone(), [start, &path[1..]].concat()));
        }
    }
    assert!(found.len() > 100);
    found
}

#[test]
fn a_grouped_import_is_read() {
    let found = paths("use crate::{files, judge::{a, b}};\nuse super::{\n    one,\n    two\n};");
    assert_eq!(found.iter().map(|it| it[1..].join("/")).join(" "), "files judge/a judge/b one two");
}

#[test]
fn only_the_command_lines_print_and_only_a_supervisor_reads_the_clock() {
    for (module, code) in
        modules().into_iter().filter(|it| !["console", "cli", "dev"].contains(&&*it.0[0]))
    {
        let signs = ["print!", "println!", "anstream", "indicatif"];
        assert!(signs.iter().all(|it| !code.contains(it)), "{module:?} prints");
        assert!(module[0] == "process" || !code.contains("Instant"), "{module:?} reads the clock");
    }
}

#[test]
fn the_judge_has_no_sentences() {
    for (module, code) in modules().into_iter().filter(|it| it.0[0] == "judge") {
        assert!(
            ["tr!", "pick(", "Phrase", "bail!", "ensure!"].iter().all(|it| !code.contains(it)),
            "{module:?}"
        );
    }
}

#[test]
fn a_folder_imports_only_those_before_it() {
    let place =
        |module: &Module| LAYERS.split(' ').position(|it| it == module[0]).expect(&module[0]);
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
