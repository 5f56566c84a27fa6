//! A trace as one page that plays it. The page's script only draws the recorded steps.

use serde_json::json;

use crate::report::{Coordinates, Report, Trace};

/// What `--html` writes, under the heading `problem`.
pub fn page(report: &Report<'_>, trace: &Trace, problem: &str) -> String {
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
    let words = json!({
        "problem": problem,
        "answer": report.answer,
        "summary": report.summary,
        "is_xy": picture.coordinates == Coordinates::Xy,
        "wall": picture.wall,
        "costly": picture.costly,
        "markers": markers.collect::<Vec<_>>(),
        "barrier": picture.barrier,
    });
    let data = serde_json::to_string(&(words, trace)).unwrap_or_default();
    include_str!("page.html")
        .replace("/*style*/", include_str!("page.css"))
        .replace(
            "/*script*/",
            concat!(include_str!("steps.js"), include_str!("map.js"), include_str!("controls.js")),
        )
        // Last, and without any `<`, so that no text in it can be taken for a part of the page.
        .replace("/*data*/", &data.replace('<', "\\u003c"))
}
