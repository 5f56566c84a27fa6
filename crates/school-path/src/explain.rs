//! A walk to school in the statement's words.

use std::ops::RangeInclusive;

use gridcore::Route;
use gridcore::locale::{Locale, count, pick};
use gridcore::report::Coordinates::RowColumn;
use gridcore::report::{
    Explain, Ground, Leg, LegKind, Map, Marker, MarkerKind, Obstacle, Picture, Report, Table,
    Trace, listed,
};
use gridcore::search::shortest_chain;
use gridcore::tr;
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
        let headings = if Locale::current() == Locale::Korean {
            &["시작", "끝", "방향", "칸 수"]
        } else {
            &["from", "to", "direction", "moves"]
        };
        let steps = Table::abridged(headings, &stretches, |stretch| {
            let [from, to] = [stretch.from, stretch.to].map(|cell| RowColumn.show(cell));
            vec![from, to, stretch.direction().name().into(), stretch.moves().to_string()]
        });
        let is_backward = |it: &&Stretch| matches!(it.direction(), Direction::Up | Direction::Left);
        let backward: u32 = stretches.iter().filter(is_backward).map(|it| it.moves()).sum();
        let (moves, straight) = (route.moves(), HOME.manhattan(self.school()));
        let (extra, back) =
            (moves - u64::from(straight), count(backward.into(), "move", "moves", "칸"));
        let summary = if backward == 0 {
            tr!(
                "The shortest walk to school takes {moves} moves: no more than the straight \
                     distance.",
                "학교까지의 최단 거리는 {moves}칸으로, 맨해튼 거리와 같습니다."
            )
        } else {
            tr!(
                "The shortest walk to school takes {moves} moves: {extra} more than the \
                     straight distance of {straight}, to make up for {back} up or left.",
                "학교까지의 최단 거리는 {moves}칸입니다. 위나 왼쪽으로 {back}을 가야 해서, \
                     맨해튼 거리 {straight}칸보다 {extra}칸 더 깁니다."
            )
        };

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
        let (jams, school) = (listed(&picture.barrier), RowColumn.show(self.school()));
        let chain = if picture.barrier.len() == 1 {
            tr!(
                "Jam {jams} reaches from the left or bottom edge to the top or right one.",
                "{jams} 정체 구역이 왼쪽이나 아래쪽 가장자리에서 위쪽이나 오른쪽 \
                     가장자리까지 닿습니다."
            )
        } else {
            tr!(
                "Jams {jams} form a chain from the left or bottom edge to the top or right one.",
                "{jams} 정체 구역이 왼쪽이나 아래쪽 가장자리에서 위쪽이나 오른쪽 \
                     가장자리까지 이어집니다."
            )
        };
        let (cells, all) = (count(cells, "cell", "cells", "칸"), self.rows * self.columns);
        let message = tr!(
            "Jams cut the school at {school} off from home. From (1, 1) you can reach \
                 {cells} of {all}. {chain}",
            "정체 구역에 막혀 집에서 {school}의 학교까지 갈 수 없습니다. (1, 1)에서는 \
                 {all}칸 중 {cells}에만 갈 수 있습니다. {chain}"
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
            |index: usize| Obstacle { number: index + 1, region: self.jams[index].region() };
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
        picture.wall = pick("jam", "정체 구역");
        picture.regions = self.jams.iter().map(|jam| jam.region()).collect();
        picture.markers = vec![
            Marker::new(MarkerKind::Start, HOME),
            Marker::new(MarkerKind::Goal, self.school()),
        ];
        picture
    }
}
