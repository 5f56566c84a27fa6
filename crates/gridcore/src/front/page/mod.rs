//! A trace as one page that plays it. The page's script only draws the recorded steps.

mod packed;
mod words;

use itertools::Itertools;
use serde_json::{Value, json};

use crate::report::{Attempt, Coordinates, LegKind, Report, Search, Trace};
use crate::search::Cost;

const SCRIPT: &str = concat!(
    include_str!("steps.js"),
    include_str!("cells.js"),
    include_str!("frame.js"),
    include_str!("map.js"),
    include_str!("badges.js"),
    include_str!("panel.js"),
    include_str!("controls.js"),
);

/// What `--html` writes, under the heading `problem`.
pub fn page(report: &Report<'_>, trace: &Trace, problem: &str) -> String {
    render(report, trace, problem, None)
}

/// The same for an input on which `attempt` failed.
pub fn page_for(report: &Report<'_>, trace: &Trace, problem: &str, attempt: &Attempt) -> String {
    render(report, trace, problem, Some(attempt))
}

fn render(report: &Report<'_>, trace: &Trace, problem: &str, attempt: Option<&Attempt>) -> String {
    let picture = &report.picture;
    let markers = picture.markers.iter().map(|marker| {
        json!({
            "kind": format!("{:?}", marker.kind),
            "name": picture.labels.of_marker(marker.kind),
            "cell": marker.cell,
            "number": marker.passenger,
            "turn": marker.turn,
        })
    });
    let edges = [&picture.map.row_edges, &picture.map.column_edges];
    let is_cut = !trace.is_by_cell
        && edges.iter().zip(trace.cells).any(|(it, side)| it.len() <= side as usize);
    let painted =
        trace.painted.iter().map(|&(cell, cost, since)| (cell, cost == Cost::Wall, since));
    let data = json!({
        "words": words::all(report, trace, problem),
        "answer": report.answer,
        "is_xy": picture.coordinates == Coordinates::Xy,
        "markers": markers.collect_vec(),
        "barrier": picture.barrier,
        "cuts": is_cut.then_some(edges),
        "cells": trace.cells,
        "is_by_cell": trace.is_by_cell,
        "is_deque": trace.is_deque,
        "introduction": trace.introduction,
        "fuel": trace.fuel,
        "painted": painted.unique_by(|it| (it.0, it.1)).collect_vec(),
        "strokes": trace.strokes,
        "searches": trace.searches.iter().map(|it| search(it, trace)).collect_vec(),
        "attempt": attempt,
    });
    include_str!("page.html")
        .replace("/*style*/", include_str!("page.css"))
        .replace("/*script*/", SCRIPT)
        // Last, and without any `<`, so that no text in it can be taken for a part of the page.
        .replace("/*data*/", &data.to_string().replace('<', "\\u003c"))
}

fn search(search: &Search, trace: &Trace) -> Value {
    let Search { found, costs, added, at_front, .. } = search;
    let goal = search.route.last().and_then(|goal| found.iter().rposition(|cell| cell == goal));
    json!({
        "title": search.title,
        "introduction": search.introduction,
        "ending": search.ending,
        "kind": search.kind.unwrap_or(LegKind::Walk).name(),
        "turn": search.turn,
        "fuel": search.fuel,
        "question": search.question,
        "route": packed::route(&search.route, trace.cells[1]),
        "steps": trace.is_by_cell.then(|| json!({ "found": found, "costs": costs, "added": added, "at_front": at_front })),
        "runs": (!trace.is_by_cell).then(|| packed::costs(search, trace.cells)),
        // The levels below this one were searched to their end.
        "last_level": goal.map(|place| costs[place]).or_else(|| costs.iter().copied().max()),
    })
}
