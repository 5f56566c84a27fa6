//! A small input with its validator's names.

use gridcore::tr;
use itertools::Itertools;

use crate::input::{Reading, Value};

const MOST_LINES: usize = 8;

/// Whether some line has several fields. Otherwise a value's place tells as much as its name.
pub(super) fn would_help(reading: &Reading) -> bool {
    let mut pairs = reading.values.iter().tuple_windows();
    pairs.any(|(one, next)| one.line == next.line && one.field != next.field)
}

/// What each line holds, where the names tell the numbers apart. Lines with the same fields are
/// named together.
pub(super) fn labels(Reading { fields, values }: &Reading) -> Vec<String> {
    let name =
        |value: &Value| fields.iter().find(|it| it.id == value.field).map_or("", |it| &*it.name);
    let named = values.iter().map(name).unique().collect_vec();
    if named.len() < 2 || named.contains(&"") {
        return Vec::new();
    }
    let lines = values.chunk_by(|one, next| one.line == next.line).collect_vec();
    let names = |line: &[Value]| line.iter().map(name).dedup().collect_vec();
    let labels = lines.chunk_by(|one, next| names(one) == names(next)).map(|lines| {
        if let [first, .., last] = lines {
            let (name, from, to) = (names(first).join(", "), first[0].line + 1, last[0].line + 1);
            return tr!("{name}: lines {from} to {to}", "{name}: {from}~{to}번째 줄");
        }
        let groups = lines[0].chunk_by(|one, next| name(one) == name(next));
        groups
            .map(|it| format!("{} = {}", name(&it[0]), it.iter().map(|it| &it.text).join(" ")))
            .join(", ")
    });
    Some(labels.map(|it| gridcore::clip(&it, 100)).collect_vec())
        .filter(|it| it.len() <= MOST_LINES)
        .unwrap_or_default()
}
