//! One text of C, C++ or Java with all edits in it, of which a run chooses some. This is called a mutant schema.
//!
//! `support/edits.c` and `support/Warm.java` have the functions that it calls.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};
use std::ops::Range;

use itertools::Itertools;

use super::edit::{Action, Edit};
use super::syntax::{Dialect, Syntax, children, is, is_loop};

/// With `signed`, since many programs define `int` as something else.
const DECLARATIONS: &str = "#ifdef __cplusplus\nextern \"C\" {\n#endif\n\
    extern char gridjudge_sites[]; extern long long gridjudge_steps;\n\
    signed gridjudge_visit(signed); signed gridjudge_is(signed); void gridjudge_stop(void);\n\
    #ifdef __cplusplus\n}\n#endif";

pub struct Schema {
    pub text: String,
    /// Each place that has edits.
    sites: Vec<Site>,
}

struct Site {
    range: Range<usize>,
    line: usize,
    /// Each with the number of its edit.
    actions: Vec<(usize, Action)>,
}

/// Text that goes around a part of the program.
struct Wrapping {
    range: Range<usize>,
    /// Of two around the same part, the lower goes outside.
    depth: u8,
    before: String,
    after: String,
}

impl Schema {
    /// With those of `edits` whose numbers are not `dropped`.
    pub fn new(syntax: &Syntax<'_>, edits: &[Edit], dropped: &HashSet<usize>) -> Self {
        let mut by_place: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (number, edit) in
            edits.iter().enumerate().filter(|(number, _)| !dropped.contains(number))
        {
            for piece in &edit.pieces {
                let is_expression = matches!(piece.action, Action::ReplaceExpression(_));
                by_place
                    .entry((piece.range.start, piece.range.end, is_expression))
                    .or_default()
                    .push((number, piece.action.clone()));
            }
        }
        let sites = by_place.into_iter().map(|((start, end, _), actions)| Site {
            range: start..end,
            line: line_at(syntax, start),
            actions,
        });
        let sites = sites.collect_vec();
        let wrappings =
            sites.iter().enumerate().flat_map(|(number, site)| site.wrappings(syntax, number));
        Self {
            text: wrapped(syntax.text, &wrappings.chain(step_counts(syntax)).collect_vec()),
            sites,
        }
    }

    /// The sites that the edits with these `numbers` are at.
    pub fn sites_of(&self, numbers: &[usize]) -> impl Iterator<Item = usize> {
        self.sites
            .iter()
            .positions(|site| site.actions.iter().any(|(number, _)| numbers.contains(number)))
    }

    pub fn line_of_site(&self, site: usize) -> Option<usize> {
        Some(self.sites.get(site)?.line)
    }

    /// The edits to drop for a compile error on this `line` of the schema: the one that stands there, or
    /// else all on that line of the program.
    pub fn blamed(&self, line: usize) -> Vec<usize> {
        let marked = |text: &str, mark: &str| {
            text.strip_prefix(mark)?.split_once("*/")?.0.parse::<usize>().ok()
        };
        let above = self.text.lines().take(line).collect_vec();
        if let Some(edit) = above.last().and_then(|it| marked(it, "/*edit ")) {
            return vec![edit];
        }
        let own = above
            .iter()
            .rev()
            .enumerate()
            .find_map(|(below, text)| Some(marked(text, "/*line ")? + below));
        let sites = self.sites.iter().filter(|site| site.line == own.unwrap_or(line));
        sites.flat_map(|site| site.actions.iter().map(|(number, _)| *number)).collect()
    }
}

fn line_at(syntax: &Syntax<'_>, byte: usize) -> usize {
    syntax.text[..byte].matches('\n').count() + 1
}

impl Site {
    /// Each edit has a line of its own, so that a compile error tells which it is.
    fn wrappings(&self, syntax: &Syntax<'_>, number: usize) -> Vec<Wrapping> {
        let is_java = syntax.dialect == Dialect::Java;
        let at = if is_java {
            format!("GridjudgeMain.at({number})")
        } else {
            format!("gridjudge_sites[{number}] && gridjudge_visit({number})")
        };
        let is = |edit: usize| {
            format!(
                "\n/*edit {edit}*/ {}({edit})",
                if is_java { "GridjudgeMain.is" } else { "gridjudge_is" }
            )
        };
        let [first, last] = [self.range.start, self.range.end]
            .map(|byte| format!("\n/*line {}*/ ", line_at(syntax, byte)));
        let wrapping = |depth: u8, before: String, after: String| Wrapping {
            range: self.range.clone(),
            depth,
            before,
            after,
        };
        let (mut values, mut others, mut before, mut after) =
            (Vec::new(), String::new(), String::new(), String::new());
        for (edit, action) in &self.actions {
            let statement =
                |new: &str| format!("\n/*edit {edit}*/ if ({at} &&{}) {{ {new} }}", is(*edit));
            match action {
                Action::ReplaceExpression(new) => values.push((edit, new.replace('\n', " "))),
                Action::ReplaceStatement(new) => others += &(statement(new) + " else"),
                Action::InsertBefore(new) => before += &statement(new),
                Action::InsertAfter(new) => after += &statement(new),
            }
        }
        if let Some(((edit, new), earlier)) = values.split_last() {
            let earlier =
                earlier.iter().map(|(edit, new)| format!("{} ? ({new}) :", is(**edit))).join("");
            return vec![wrapping(
                3,
                format!("({at} ? ({earlier}\n/*edit {edit}*/ ({new})) :{first}("),
                "))".into(),
            )];
        }
        // Only a statement in a block has any beside it, so these need no braces.
        let beside = wrapping(1, before + &first, after + &last);
        [beside]
            .into_iter()
            .chain(
                (!others.is_empty()).then(|| wrapping(2, format!("{{{others}{first}"), "}".into())),
            )
            .collect()
    }
}

/// Counts each turn of a loop and each call, so that an edit that never ends is stopped at once.
fn step_counts(syntax: &Syntax<'_>) -> Vec<Wrapping> {
    let is_java = syntax.dialect == Dialect::Java;
    let step = if is_java {
        "GridjudgeMain.step();"
    } else {
        "if (--gridjudge_steps < 0) gridjudge_stop();"
    };
    let counted = syntax
        .nodes()
        .into_iter()
        .filter(|&it| is_loop(it) || is(it, "function_definition method_declaration"));
    let bodies = counted
        .filter_map(|it| it.child_by_field_name("body"))
        .filter(|&it| !is(it, "try_statement"));
    let counts = bodies.map(|body| Wrapping {
        range: body.byte_range(),
        depth: 0,
        before: format!("{{ {step} "),
        after: " }".into(),
    });
    // After the first headers, which may be precompiled.
    let code = children(syntax.root())
        .into_iter()
        .find(|it| !is(*it, "preproc_include"))
        .filter(|_| !is_java);
    let declarations = code.map(|node| Wrapping {
        range: node.start_byte()..syntax.text.len(),
        depth: 0,
        before: format!("\n{DECLARATIONS}\n/*line {}*/ ", line_at(syntax, node.start_byte())),
        after: String::new(),
    });
    declarations.into_iter().chain(counts).collect()
}

/// Any two `wrappings` are apart, or one is inside the other.
fn wrapped(text: &str, wrappings: &[Wrapping]) -> String {
    let (mut result, mut done, mut open) = (String::new(), 0, Vec::<&Wrapping>::new());
    let ordered =
        wrappings.iter().sorted_by_key(|it| (it.range.start, Reverse(it.range.end), it.depth));
    for next in ordered.map(Some).chain([None]) {
        let start = next.map_or(text.len(), |it| it.range.start);
        while let Some(ended) = open.pop_if(|it| it.range.end <= start) {
            result.extend([&text[done..ended.range.end], &ended.after]);
            done = ended.range.end;
        }
        result.extend([&text[done..start], next.map_or("", |it| &it.before)]);
        done = start;
        open.extend(next);
    }
    result
}
