//! Every text of the page that is not the problem's own. The script fills in a name in braces.

use serde_json::Value;

use crate::report::{Picture, Report, Trace};

pub(super) fn all(report: &Report<'_>, trace: &Trace, problem: &str) -> Value {
    let all = [
        controls(problem),
        steps(report, trace),
        panel(trace),
        legend(&report.picture, trace),
        attempt(),
    ];
    Value::Object(all.into_iter().flatten().map(|(key, text)| (key.into(), text.into())).collect())
}

type Words = Vec<(&'static str, String)>;

fn controls(problem: &str) -> Words {
    vec![
        ("language", String::from("en")),
        ("title", format!("{problem}: the textbook method")),
        ("phases", String::from("Jump to a phase")),
        ("back", String::from("‹ Back")),
        ("play", String::from("Play")),
        ("pause", String::from("Pause")),
        ("forward", String::from("Step ›")),
        ("next_phase", String::from("Next phase »")),
        ("speed", String::from("Speed")),
        ("slow", String::from("slow")),
        ("normal", String::from("normal")),
        ("fast", String::from("fast")),
        ("slider", String::from("Step")),
        ("zoom_in", String::from("Zoom in")),
        ("whole", String::from("Whole map")),
        ("next_gap", String::from("Next gap")),
        ("find", String::from("Find passenger")),
        (
            "keys",
            String::from(
                "Keys: Space plays, ← and → step, P and N change the phase, Home and End jump. A click on the map zooms in. The address keeps the step.",
            ),
        ),
    ]
}

fn steps(report: &Report<'_>, trace: &Trace) -> Words {
    let (summary, answer) = (&report.summary, report.answer.replace('\n', " "));
    let (unit, costly) = (trace.unit, report.picture.costly);
    let [cell, cells, cost, next] = ["{cell}", "{cells}", "{cost}", "{next}"];
    vec![
        ("input", String::from("The input")),
        ("take", format!("Take {cell} from the front ({unit}: {cost}).")),
        ("add_none", String::from("It adds no new cell.")),
        (
            "add",
            format!(
                "Add {cells} to the back with distance {next}, so that all nearer cells come first."
            ),
        ),
        ("add_front", format!("Add safe {cells} to the front, still at {cost}.")),
        (
            "add_back",
            format!(
                "Add {costly} {cells} to the back, at {next}, so that the cheapest cell stays first."
            ),
        ),
        (
            "level",
            format!(
                "The search has taken every cell that it can reach for {cost} or less ({unit}). It goes on from the frontier, at {next}."
            ),
        ),
        ("right", String::from("Right.")),
        ("wrong", String::from("No.")),
        ("last", format!("{summary} The answer is {answer}.")),
    ]
}

fn panel(trace: &Trace) -> Words {
    let unit = trace.unit;
    let [count, number, from, to] = ["{count}", "{number}", "{from}", "{to}"];
    vec![
        ("fuel", String::from("Fuel")),
        ("queue", if trace.is_deque { String::from("Deque") } else { String::from("Queue") }),
        ("queue_order", format!("(front first: cell and {unit})")),
        ("not_begun", String::from("The search has not begun.")),
        ("ended", String::from("The search has ended.")),
        ("only_start", String::from("It holds the start.")),
        ("frontier_only", String::from("It holds the frontier, which the map shows.")),
        ("empty", String::from("It is empty.")),
        ("more", format!("{count} more")),
        ("found", format!("Passenger {number} goes from {from} to {to}.")),
        ("nobody", String::from("There is no such passenger.")),
        (
            "by_level",
            String::from(
                "This map is large, so the search steps a level at a time, and obstacles are drawn filled.",
            ),
        ),
        (
            "cut",
            String::from(
                "Not to scale: rows and columns are cut at the zones' borders, so that one cell stays visible. The route is the shortest of the cheapest ones over visited cells.",
            ),
        ),
        (
            "reduced",
            String::from("A dot of this picture holds several cells. Zoom in to see each one."),
        ),
        ("row", String::from("row")),
        ("column", String::from("column")),
    ]
}

fn legend(picture: &Picture, trace: &Trace) -> Words {
    let (wall, costly, unit) = (picture.wall, picture.costly, trace.unit);
    vec![
        ("wall", wall.into()),
        ("costly", costly.into()),
        ("partly_wall", format!("partly {wall}")),
        ("seen", String::from("visited")),
        ("seen_costly", format!("visited, {costly}")),
        ("seen_partly_wall", format!("visited, partly {wall}")),
        ("cost", format!("a cell's {unit}")),
        ("frontier", String::from("frontier: in the queue")),
        ("current", String::from("current cell")),
        ("choice", String::from("tied")),
        ("centre", String::from("centre")),
        ("stroke", String::from("being drawn")),
        ("route", picture.labels.walk.into()),
        ("approach", picture.labels.approach.into()),
        ("gap", String::from("a narrow gap on the route")),
        ("barrier", String::from("blocks the way")),
        ("sought", String::from("the passenger whom you look for")),
    ]
}

fn attempt() -> Words {
    vec![
        ("output", String::from("Your output")),
        ("expected", String::from("Expected")),
        ("nothing", String::from("(nothing)")),
        ("go_to_moment", String::from("Go to the step where this matters")),
        ("go_to_last", String::from("Go to the last step")),
        ("model", String::from("Our model of your program")),
        (
            "model_note",
            String::from(
                "The model is our own solution with that mistake. It gives your output here, but we have not read your code.",
            ),
        ),
        ("model_last", String::from("It takes the dashed walk.")),
        ("model_walk", String::from("the model's walk")),
        ("model_cells", String::from("where the model differs")),
    ]
}
