//! One problem's results, for people.

use gridcore::front::aligned;

use super::{ProblemResults, ShapeResults};

pub(super) fn render(results: &ProblemResults, scale: u32) -> String {
    let ProblemResults { problem, shapes, geometric_mean, start_up } = results;
    let mut headings =
        vec!["shape", "kind", "fast", "textbook", "ratio", "process", "empty", "peak MB"];
    headings.extend(shapes.iter().any(|shape| shape.stretched_ms.is_some()).then_some("stretched"));
    let mut lines = vec![format!("{problem} at scale {scale}; median times in ms")];
    lines.extend(aligned(&headings, &shapes.iter().map(row).collect::<Vec<_>>()));
    let ratios = || shapes.iter().map(|shape| shape.ratio);
    lines.push(format!(
        "geometric mean of the workloads: {geometric_mean:.1}x; of all shapes: {:.1}x, from {:.1}x to {:.1}x",
        super::geometric_mean(ratios()),
        ratios().fold(f64::INFINITY, f64::min),
        ratios().fold(0.0, f64::max),
    ));
    lines.push(format!(
        "start-up on a tiny input: {:.3} ms, {:+.0}% on an empty program\n",
        start_up.process_ms,
        (start_up.process_ms / start_up.empty_process_ms - 1.0) * 100.0,
    ));
    lines.join("\n")
}

fn row(results: &ShapeResults) -> Vec<String> {
    let ShapeResults { shape, kind, fast_ms, textbook_ms, ratio, processes, .. } = results;
    vec![
        (*shape).into(),
        (*kind).into(),
        format!("{fast_ms:.3}"),
        format!("{textbook_ms:.3}"),
        format!("{ratio:.1}"),
        format!("{:.2}", processes.process_ms),
        format!("{:.2}", processes.empty_process_ms),
        results.peak_memory_mb.map_or("unknown".into(), |peak| format!("{peak:.1}")),
        results.stretched_ms.map_or(String::new(), |time| format!("{time:.3}")),
    ]
}
