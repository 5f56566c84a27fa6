//! A walk to school in the statement's words.

use std::ops::RangeInclusive;

use gridcore::Route;
use gridcore::report::Coordinates::RowColumn;
use gridcore::report::{
    Explain, Ground, Leg, LegKind, Map, Marker, MarkerKind, Obstacle, Picture, Report, Table,
    Trace, counted, listed,
};
use gridcore::search::shortest_chain;
use gridcore::{Direction, Stretch};
use itertools::Itertools;

use crate::{Answer, HOME, Instance, Jam, sweep};

/// For each row, its runs of free cells and whether each can be reached from home.
type Runs = [Vec<(RangeInclusive<u32>, bool)>];

impl Explain for Instance {
    fn trace(&self) -> Result<Trace, String> {
        crate::watch::trace(self)
    }

    fn explain(&self) -> Report<'_> {
        let corridors = sweep::corridors(self);
        match corridors.corner_route() {
            Some(route) => self.explain_route(&corridors.runs(), route),
            None => self.explain_blockade(&corridors.runs()),
        }
    }
}

impl Instance {
    fn explain_route(&self, runs: &Runs, route: Route) -> Report<'static> {
        let stretches = route.stretches().collect_vec();
        let steps = Table::abridged(&["from", "to", "direction", "moves"], &stretches, |stretch| {
            let [from, to] = [stretch.from, stretch.to].map(|cell| RowColumn.show(cell));
            vec![from, to, stretch.direction().to_string(), stretch.moves().to_string()]
        });
        let is_backward = |it: &&Stretch| matches!(it.direction(), Direction::Up | Direction::Left);
        let backward: u32 = stretches.iter().filter(is_backward).map(|it| it.moves()).sum();
        let (moves, straight) = (route.moves(), HOME.manhattan(self.school()));
        let detour = match backward {
            0 => "no more than the straight distance".into(),
            _ => format!(
                "{} more than the straight distance of {straight}, to make up for {} up or left",
                moves - u64::from(straight),
                counted(backward.into(), "move", "moves"),
            ),
        };
        let summary = format!("The shortest walk to school takes {moves} moves: {detour}.");

        let mut picture = self.picture(runs, Ground::Open);
        picture.legs.push(Leg::new(LegKind::Walk, route, moves));
        let mut report =
            Report::success(Answer::Moves(moves as u32).to_string(), moves, summary, picture);
        report.steps = steps;
        report
    }

    fn explain_blockade(&self, runs: &Runs) -> Report<'static> {
        let reached = runs.iter().flatten().filter(|&&(_, is_reached)| is_reached);
        let cells = reached.map(|(run, _)| u64::from(run.end() - run.start() + 1)).sum();
        let mut picture = self.picture(runs, Ground::Reached);
        picture.barrier = self.barrier();
        let chain = match picture.barrier.len() {
            1 => format!("Jam {} reaches", listed(&picture.barrier)),
            _ => format!("Jams {} form a chain", listed(&picture.barrier)),
        };
        let message = format!(
            "Jams cut the school at {} off from home. From (1, 1) you can reach {} of {}. {chain} from \
             the left or bottom edge to the top or right one.",
            RowColumn.show(self.school()),
            counted(cells, "cell", "cells"),
            self.rows * self.columns,
        );
        Report::failure(Answer::Blocked.to_string(), "goal-unreachable", message, picture)
    }

    /// The fewest jams that block the way together.
    fn barrier(&self) -> Vec<Obstacle> {
        let school = self.school();
        let is_left_or_bottom =
            |jam: &Jam| jam.centre.column.min(school.row - jam.centre.row) <= jam.radius;
        let is_top_or_right =
            |jam: &Jam| jam.centre.row.min(school.column - jam.centre.column) <= jam.radius;
        // Touching at a corner is enough, so the gap may be one cell less in each direction.
        let touches = |one: &Jam, other: &Jam| {
            let gap = |one: u32, other: u32| one.abs_diff(other).saturating_sub(1);
            gap(one.centre.row, other.centre.row) + gap(one.centre.column, other.centre.column)
                <= one.radius + other.radius
        };
        let chain = shortest_chain(&self.jams, is_left_or_bottom, is_top_or_right, touches);
        let obstacle =
            |index: usize| Obstacle { number: index + 1, shape: self.jams[index].shape() };
        chain.into_iter().flatten().map(obstacle).collect()
    }

    /// `reached` is how to show the cells that can be reached.
    fn picture(&self, runs: &Runs, reached: Ground) -> Picture {
        let spans = runs.iter().map(|runs| {
            let (mut spans, mut column) = (Vec::with_capacity(2 * runs.len() + 1), 0);
            for (run, is_reached) in runs {
                let ground = if *is_reached { reached } else { Ground::Open };
                spans.extend([
                    (Ground::Wall, run.start() - column),
                    (ground, run.end() + 1 - run.start()),
                ]);
                column = run.end() + 1;
            }
            spans.push((Ground::Wall, self.columns - column));
            spans
        });
        let mut picture = Picture::new(RowColumn, Map::from_spans(spans.collect()));
        picture.wall = "jam";
        picture.shapes = self.jams.iter().map(|jam| jam.shape()).collect();
        picture.markers = vec![
            Marker::new(MarkerKind::Start, HOME),
            Marker::new(MarkerKind::Goal, self.school()),
        ];
        picture
    }
}
