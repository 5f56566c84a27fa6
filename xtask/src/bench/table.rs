//! One problem's results, for people.

use super::{ProblemResults, ShapeResults};

pub(super) fn render(results: &ProblemResults, scale: u32) -> String {
    let ProblemResults { problem, shapes, geometric_mean, start_up } = results;
    let is_stretched = shapes.iter().any(|shape| shape.stretched_ms.is_some());
    let mut lines = vec![
        format!("{problem} at scale {scale}; median times in ms"),
        format!(
            "{:14}{:9}{:>10}{:>10}{:>9}{:>10}{:>8}{:>9}{}",
            "shape",
            "kind",
            "fast",
            "textbook",
            "ratio",
            "process",
            "empty",
            "peak MB",
            if is_stretched { "  stretched" } else { "" },
        ),
    ];
    lines.extend(shapes.iter().map(row));
    lines.push(format!("geometric mean of the workloads: {geometric_mean:.1}x"));
    lines.push(format!(
        "start-up on a tiny input: {:.3} ms, {:+.0}% on an empty program\n",
        start_up.process_ms,
        (start_up.process_ms / start_up.empty_process_ms - 1.0) * 100.0,
    ));
    lines.join("\n")
}

fn row(results: &ShapeResults) -> String {
    let ShapeResults { shape, kind, fast_ms, textbook_ms, ratio, processes, .. } = results;
    format!(
        "{shape:14}{kind:9}{fast_ms:>10.3}{textbook_ms:>10.3}{ratio:>8.1}x{:>10.2}{:>8.2}{:>9}{}",
        processes.process_ms,
        processes.empty_process_ms,
        results.peak_memory_mb.map_or("unknown".into(), |peak| format!("{peak:.1}")),
        results.stretched_ms.map_or(String::new(), |time| format!("{time:>11.3}")),
    )
}
