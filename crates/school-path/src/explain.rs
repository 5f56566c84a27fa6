//! A walk to school in the statement's words.

use gridcore::Route;
use gridcore::report::Coordinates::RowColumn;
use gridcore::report::{
    Explain, Ground, Leg, LegKind, Map, Marker, MarkerKind, Picture, Report, Table, counted,
};
use gridcore::search::RunGrid;
use gridcore::{Direction, Stretch};
use itertools::Itertools;

use crate::{Answer, HOME, Instance, raster};

impl Explain for Instance {
    fn explain(&self) -> Report<'_> {
        let grid = raster::free_runs(self);
        match grid.corner_route() {
            Some(route) => self.explain_route(&grid, route),
            None => self.explain_blockade(&grid),
        }
    }
}

impl Instance {
    fn explain_route(&self, grid: &RunGrid, route: Route) -> Report<'static> {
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

        let mut picture = self.picture(grid, &[]);
        picture.legs.push(Leg::new(LegKind::Walk, route, moves));
        let mut report =
            Report::success(Answer::Moves(moves as u32).to_string(), moves, summary, picture);
        report.steps = steps;
        report
    }

    fn explain_blockade(&self, grid: &RunGrid) -> Report<'static> {
        let reached = grid.corner_reach();
        let runs = (0..self.rows).flat_map(|row| grid.row(row).map(move |run| (row, run)));
        let (mut cells, mut last_row, mut last_column) = (0, 0, 0);
        for ((row, run), _) in runs.zip(&reached).filter(|&(_, &is_reached)| is_reached) {
            cells += u64::from(run.end() - run.start() + 1);
            (last_row, last_column) = (row + 1, last_column.max(run.end() + 1));
        }
        let message = format!(
            "Jams cut the school at {} off from home. From (1, 1) you can reach {}, \
             none beyond row {last_row} or column {last_column}.",
            RowColumn.show(self.school()),
            counted(cells, "cell", "cells"),
        );
        Report::failure(
            Answer::Blocked.to_string(),
            "goal-unreachable",
            message,
            self.picture(grid, &reached),
        )
    }

    /// `reached` says for each run, as far as it goes, whether to show it as reached.
    fn picture(&self, grid: &RunGrid, reached: &[bool]) -> Picture {
        let mut reached = reached.iter();
        let spans = (0..self.rows).map(|row| {
            let (mut spans, mut column) = (Vec::new(), 0);
            for run in grid.row(row) {
                let ground =
                    if reached.next() == Some(&true) { Ground::Reached } else { Ground::Open };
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
        picture.markers = vec![
            Marker::new(MarkerKind::Start, HOME),
            Marker::new(MarkerKind::Goal, self.school()),
        ];
        picture
    }
}
