//! One problem's results: as data, and as a table for people.

use gridcore::front::aligned;
use itertools::Itertools;
use serde::Serialize;

use super::measure::Processes;

#[derive(Serialize)]
pub(super) struct ProblemResults {
    pub problem: &'static str,
    pub shapes: Vec<ShapeResults>,
    /// Of the workloads' ratios.
    pub geometric_mean: f64,
    /// On a tiny input.
    pub start_up: Processes,
}

#[derive(Serialize)]
pub(super) struct ShapeResults {
    pub shape: &'static str,
    pub kind: &'static str,
    pub fast_ms: f64,
    pub textbook_ms: f64,
    pub ratio: f64,
    #[serde(flatten)]
    pub processes: Processes,
    pub peak_memory_mb: Option<f64>,
    /// The fast method on the same shape stretched over the largest board.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stretched_ms: Option<f64>,
}

pub(super) fn geometric_mean(ratios: impl Iterator<Item = f64>) -> f64 {
    let logarithms = ratios.map(f64::ln).collect_vec();
    (logarithms.iter().sum::<f64>() / logarithms.len() as f64).exp()
}

pub(super) fn render(results: &ProblemResults, scale: u32) -> String {
    let ProblemResults { problem, shapes, geometric_mean, start_up } = results;
    let mut headings =
        vec!["shape", "kind", "fast", "textbook", "ratio", "process", "empty", "peak MB"];
    headings.extend(shapes.iter().any(|shape| shape.stretched_ms.is_some()).then_some("stretched"));
    let mut lines = vec![format!("{problem} at scale {scale}; median times in ms")];
    lines.extend(aligned(&headings, &shapes.iter().map(row).collect::<Vec<_>>()));
    let ratios = || shapes.iter().map(|shape| shape.ratio);
    lines.push(format!(
        "geometric mean of the workloads: {geometric_mean:.1}x; of all shapes: {:.1}x, from \
             {:.1}x to {:.1}x",
        self::geometric_mean(ratios()),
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
