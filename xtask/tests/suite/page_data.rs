//! What a page really holds, read back and checked against its input.

use std::collections::VecDeque;
use std::fs;

use base64::Engine;
use gridcore::report::Explain;
use gridcore::{Cell, Grid, Problem, Settings};
use itertools::Itertools;
use rstest::rstest;
use serde_json::{Value, json};
use xtask::cases::Plan;

use crate::judge::{judge, verdict};
use crate::{package, root};

pub fn data(page: &str) -> Value {
    let rest = page.split_once(r#"type="application/json">"#).unwrap().1;
    serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap()
}

fn unpack(text: &Value) -> Vec<i64> {
    let bytes = base64::engine::general_purpose::STANDARD.decode(text.as_str().unwrap()).unwrap();
    let numbers = bytes
        .split_inclusive(|&byte| byte < 128)
        .map(|it| it.iter().rfold(0, |sum, &byte| sum * 128 + i64::from(byte % 128)));
    numbers.map(|it| if it % 2 == 0 { it / 2 } else { -(it + 1) / 2 }).collect()
}

/// The least cost of each cell. `prices` has that of entering it, or `None` for a wall.
fn least_costs(prices: &Grid<Option<i64>>) -> Grid<i64> {
    let mut costs = Grid::filled(prices.rows(), prices.columns(), -1);
    let mut queue = VecDeque::from([(Cell::new(0, 0), 0)]);
    while let Some((cell, cost)) = queue.pop_front() {
        if costs[cell] < 0 {
            costs[cell] = cost;
            for next in cell.neighbours() {
                match prices.get(next) {
                    Some(Some(0)) => queue.push_front((next, cost)),
                    Some(Some(_)) => queue.push_back((next, cost + 1)),
                    _ => {}
                }
            }
        }
    }
    costs
}

fn check(instance: &impl Explain, prices: &Grid<Option<i64>>) {
    let page = data(&gridcore::front::page(&instance.explain(), &instance.trace().unwrap(), ""));
    let (search, truth) = (&page["searches"][0], least_costs(prices));
    let mut shown = vec![-1; prices.cells().count()];
    if let Some(found) = search["steps"]["found"].as_array() {
        for (cell, cost) in found.iter().zip(search["steps"]["costs"].as_array().unwrap()) {
            shown[cell.as_u64().unwrap() as usize] = cost.as_i64().unwrap();
        }
    } else {
        let (mut numbers, mut at, mut cost) = (unpack(&search["runs"]).into_iter(), 0_usize, -1);
        let columns = prices.columns() as usize;
        while let Some(run) = numbers.next() {
            let (slope, end) = (run % 4 - 2, at + run as usize / 4);
            if slope > -2 {
                let above = at.checked_sub(columns + 1).filter(|_| columns > 2);
                let near =
                    above.and_then(|it| shown[it..it + 3].iter().copied().find(|&it| it >= 0));
                cost = near.unwrap_or(cost) + numbers.next().unwrap() - slope;
                for cell in &mut shown[at..end] {
                    cost += slope;
                    *cell = cost;
                }
            }
            at = end;
        }
    }
    let shown = Grid::from_vec(prices.rows(), prices.columns(), shown).unwrap();
    let (goal, last) = (prices.cells().last().unwrap(), search["last_level"].as_i64().unwrap());
    assert!(truth[goal] < 0 || truth[goal] == last);
    for cell in prices.cells() {
        // Only the last level, and what lies beyond it, may be unfinished.
        let may_be_unfound = truth[goal] >= 0 && truth[cell] >= last;
        assert!(shown[cell] == truth[cell] || may_be_unfound && shown[cell] < 0, "{cell:?}");
    }

    let points = unpack(&search["route"]).into_iter().tuples().scan((0, 0), |at, (down, right)| {
        *at = (at.0 + down, at.1 + right);
        Some(Cell::new(at.0 as u32, at.1 as u32))
    });
    let mut cells = vec![Cell::new(0, 0)];
    for point in points {
        while let Some(&last) = cells.last().filter(|&&it| it != point) {
            assert!(last.row == point.row || last.column == point.column);
            cells.extend(
                last.neighbours()
                    .into_iter()
                    .filter(|&it| prices.get(it).is_some())
                    .min_by_key(|it| it.manhattan(point)),
            );
        }
    }
    assert_eq!(cells.last() == Some(&goal), truth[goal] >= 0);
    assert!(
        cells
            .iter()
            .tuple_windows()
            .all(|(&from, &to)| Some(shown[to] - shown[from]) == prices[to])
    );

    let has = |region: &Value, cell: Cell| {
        let at = |name: &str| {
            Some(Cell::new(
                region[name]["row"].as_u64()? as u32,
                region[name]["column"].as_u64()? as u32,
            ))
        };
        match (at("centre"), at("low").zip(at("high"))) {
            (Some(centre), _) => Some(centre.manhattan(cell).into()) <= region["radius"].as_u64(),
            (_, corners) => corners.is_some_and(|(low, high)| {
                low.manhattan(cell) + cell.manhattan(high) == low.manhattan(high)
            }),
        }
    };
    let walls =
        page["strokes"].as_array().unwrap().iter().filter(|it| it["is_wall"] == true).collect_vec();
    for cell in prices.cells().step_by(1 + prices.cells().count() / 700) {
        assert_eq!(
            walls.iter().any(|it| has(&it["region"], cell)),
            prices[cell].is_none(),
            "{cell:?}"
        );
    }
}

fn inputs(name: &str, count: usize) -> impl Iterator<Item = String> {
    let problem = package(name);
    (100..100 + count).map(move |index| {
        Plan::generated(&problem, 7, 600).draws().case(index).unwrap().unwrap().input
    })
}

#[test]
fn a_walk_to_school_is_shown_as_it_is() {
    let large =
        [999, 1000].map(|radius| format!("3000 3000 2  1000 2001 {radius}  2001 1000 1000"));
    for input in inputs("school-path", 150).chain(large).chain(["3000 2 1 1500 1 0".into()]) {
        let town = school_path::Instance::read(input, Settings::STRICT).unwrap();
        let price = |cell| town.jams().iter().all(|jam| !jam.covers(cell)).then_some(1);
        check(&town, &Grid::from_fn(town.rows(), town.columns(), price));
    }
}

#[rstest]
fn a_board_is_shown_as_it_is(#[values(7, 49, 50, 500)] size: u32) {
    use danger_game::{Instance, Zone};
    for input in inputs("danger-game", if size < 500 { 100 } else { 16 }) {
        let large = Instance::read(input, Settings::STRICT).unwrap();
        let [dangerous, deadly] = [large.dangerous(), large.deadly()].map(|zones| {
            let corner = |cell: Cell| Cell::new(cell.row * size / 500, cell.column * size / 500);
            zones.iter().map(|it| Zone::between(corner(it.low()), corner(it.high()))).collect_vec()
        });
        let is_in = |zones: &[Zone], cell| zones.iter().any(|zone| zone.covers(cell));
        let price = |cell| (!is_in(&deadly, cell)).then(|| is_in(&dangerous, cell).into());
        check(
            &Instance::new(size, &dangerous, &deadly).unwrap(),
            &Grid::from_fn(size + 1, size + 1, price),
        );
    }
}

#[test]
fn a_counter_examples_page_has_the_output_the_cause_and_the_model() {
    let right =
        fs::read_to_string(root().join("crates/start-taxi/examples/submission.rs")).unwrap();
    let markup = r#"fn main() { std::io::read_to_string(std::io::stdin()).unwrap(); print!("</script><b>") }"#;
    let folder = crate::folders::tree(&[
        ("a.rs", &right.replace("ride > fuel", "ride >= fuel")),
        ("b.rs", markup),
    ]);
    let attempt = |name: &str| {
        let json = verdict(&mut judge(&folder, &format!("19238 {name} --json"))).1;
        let page = folder.path().join(json["saved"].as_str().unwrap()).with_extension("html");
        let attempt = data(&fs::read_to_string(page).unwrap())["attempt"].take();
        assert_eq!(attempt["input"], json["input"]);
        attempt
    };
    let wrong = attempt("a.rs");
    assert_eq!((&wrong["output"], &wrong["moment"]), (&json!("-1"), &json!({"ending": 1})));
    assert!(wrong["causes"][0].as_str().unwrap().contains("the fuel"));
    assert_eq!(wrong["model"]["sentence"], "It ends the day here, and prints -1.");
    // It fails on the same find, whose page has to tell of this program now.
    let odd = attempt("b.rs");
    assert_eq!(
        xtask::base::files::with_extension(&folder.path().join("finds"), "html").unwrap().len(),
        1
    );
    assert!(odd["output"] == "</script><b>" && odd["model"].is_null());
}

#[test]
fn every_mistake_has_a_step_on_the_page_of_a_case_that_shows_it() {
    use gridcore::report::Moment;
    use xtask::problem::{Mutant, Mutation};
    for name in ["start-taxi", "school-path", "danger-game"] {
        let (problem, catalogue) = (&package(name), package(name).catalogue().unwrap());
        for mutation in catalogue.mutations().filter(|it| catalogue.mistakes[it.mistake].is_small) {
            let mutant: &[Mutation] = &[mutation];
            let input = catalogue
                .chosen_cases()
                .find(|it| xtask::cases::shows(problem, it, mutant))
                .unwrap();
            let page = problem
                .tutor
                .as_ref()
                .unwrap()
                .explainer
                .pictures(&input, &gridcore::report::Attempt::default())
                .pop()
                .unwrap()
                .1;
            let count = |list: &str| data(&page)[list].as_array().unwrap().len();
            let (moment, model) = (catalogue.departure)(&input, Mutant(mutant)).unwrap();
            let is_on_page = matches!(moment, Moment::Stroke(it) if it < count("strokes"))
                || matches!(moment, Moment::Ending(it) if it < count("searches"));
            assert!(is_on_page && !model.sentence.is_empty(), "{name} {mutation:?}");
        }
    }
}

fn departure(
    name: &str,
    code: &str,
    input: &str,
) -> (gridcore::report::Moment, gridcore::report::Model) {
    let catalogue = package(name).catalogue().unwrap();
    (catalogue.departure)(input, xtask::problem::Mutant(&crate::mistakes::mutant(catalogue, code)))
        .unwrap()
}

#[test]
fn the_models_box_has_only_what_differs() {
    let (_, model) = departure("danger-game", "borders-excluded:3", "1\n10 0 20 500\n0\n");
    let (low, high) = (Cell::new(0, 20), Cell::new(500, 20));
    assert_eq!(model.regions, [gridcore::report::Region::Rectangle { low, high }]);
    let (_, model) = departure("danger-game", "unsorted-corners", "1\n300 0 100 500\n0\n");
    let (low, high) = (Cell::new(0, 100), Cell::new(500, 300));
    assert_eq!(model.regions, [gridcore::report::Region::Rectangle { low, high }]);
    let (_, model) = departure("start-taxi", "counts-one-off", "2 1 9\n0 0\n0 0\n1 1\n1 2 2 2\n");
    assert!(model.regions.is_empty() && model.sentence.contains("counts 2"), "{model:?}");
}

#[test]
fn an_unpaid_approach_links_to_the_approach() {
    let (moment, _) =
        departure("start-taxi", "approach-is-free", "2 1 9\n0 0\n0 0\n1 1\n1 2 2 2\n");
    assert_eq!(moment, gridcore::report::Moment::Ending(0));
}
