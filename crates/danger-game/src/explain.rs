//! A crossing of the board in the statement's words.

use std::collections::HashMap;

use gridcore::locale::{Locale, count, pick};
use gridcore::report::Coordinates::Xy;
use gridcore::report::{
    Explain, Ground, Leg, LegKind, Map, Marker, MarkerKind, Obstacle, Picture, Report, Table,
    Trace, listed,
};
use gridcore::search::Wave;
use gridcore::tr;
use gridcore::{BitGrid, Cell, Grid, Route};
use itertools::{Itertools, chain};

use crate::paint::{Painter, Patch, Terrain};
use crate::walk::cheapest_walk;
use crate::{Answer, Instance, START, barrier};

impl Explain for Instance {
    fn trace(&self) -> Result<Trace, String> {
        crate::watch::trace(self)
    }

    fn explain(&self) -> Report<'_> {
        match cheapest_walk(self) {
            Some(walk) => self.explain_walk(&walk),
            None => self.explain_blockade(),
        }
    }
}

impl Instance {
    fn explain_walk(&self, walk: &[(Cell, u64)]) -> Report<'static> {
        let route = Route::through(START, walk.iter().map(|&(cell, _)| cell));
        let lost_at: HashMap<Cell, u64> = walk.iter().copied().collect();
        let headings = if Locale::current() == Locale::Korean {
            &["시작", "끝", "방향", "칸 수", "잃은 생명", "누계"]
        } else {
            &["from", "to", "direction", "moves", "lives lost", "in all"]
        };
        let steps = Table::abridged(headings, &route.stretches().collect_vec(), |stretch| {
            let (before, after) = (lost_at[&stretch.from], lost_at[&stretch.to]);
            let words =
                [Xy.show(stretch.from), Xy.show(stretch.to), stretch.direction().name().into()];
            let numbers = [stretch.moves().into(), after - before, after];
            chain!(words, numbers.map(|number| number.to_string())).collect()
        });
        let lives = lost_at[&self.goal()];
        let (goal, lost) = (Xy.show(self.goal()), count(lives, "life", "lives", "개"));
        let summary = tr!(
            "A cheapest walk from (0, 0) to {goal} loses {lost}, one for each dangerous cell \
                 that it enters.",
            "(0, 0)에서 {goal}까지 가장 좋은 길로 가면 생명 {lost}를 잃습니다. 위험한 칸에 \
                 들어갈 때마다 하나씩 잃습니다."
        );
        let mut picture = self.picture(&Strips::new(self), None);
        picture.legs.push(Leg::new(LegKind::Walk, route, lives));
        let mut report =
            Report::success(Answer::LivesLost(lives).to_string(), lives, summary, picture);
        report.steps = steps;
        report
    }

    fn explain_blockade(&self) -> Report<'static> {
        let strips = Strips::new(self);
        let open = BitGrid::from_grid(&strips.terrain, |&terrain| terrain != Terrain::Deadly);
        let reached = Wave::new(open).reach(START, u64::MAX);
        let goal = Xy.show(self.goal());
        let on_goal = self.deadly.iter().position(|zone| zone.covers(self.goal()));
        let indices = on_goal.map(|index| vec![index]).or_else(|| barrier::chain(self));
        let obstacle =
            |index: usize| Obstacle { number: index + 1, region: self.deadly[index].region() };
        let mut picture = self.picture(&strips, Some(&reached));
        picture.barrier = indices.into_iter().flatten().map(obstacle).collect();
        let (zones, all) = (listed(&picture.barrier), u64::from(self.size + 1).pow(2));
        let chain = if picture.barrier.len() == 1 {
            tr!(
                "Deadly zone {zones} reaches from the left or bottom border to the top or \
                     right one.",
                "{zones} 죽음의 구역이 왼쪽이나 아래쪽 가장자리에서 위쪽이나 오른쪽 \
                     가장자리까지 닿습니다."
            )
        } else {
            tr!(
                "Deadly zones {zones} form a chain from the left or bottom border to the top \
                     or right one.",
                "{zones} 죽음의 구역이 왼쪽이나 아래쪽 가장자리에서 위쪽이나 오른쪽 \
                     가장자리까지 이어집니다."
            )
        };
        let cells = count(strips.area(&reached), "cell", "cells", "칸");
        let (reason, message) = if on_goal.is_some() {
            (
                "goal-deadly",
                tr!(
                    "The goal {goal} is itself deadly: it lies in deadly zone {zones}.",
                    "도착지 {goal} 칸이 {zones} 죽음의 구역 안에 있어서 들어갈 수 없습니다."
                ),
            )
        } else {
            (
                "goal-unreachable",
                tr!(
                    "Deadly zones cut the goal {goal} off. From (0, 0) you can reach {cells} \
                         of {all}. {chain}",
                    "죽음의 구역에 막혀 도착지 {goal}까지 갈 수 없습니다. (0, 0)에서는 \
                         {all}칸 중 {cells}에만 갈 수 있습니다. {chain}"
                ),
            )
        };
        Report::failure(Answer::Blocked.to_string(), reason, message, picture)
    }

    fn picture(&self, strips: &Strips, reached: Option<&BitGrid>) -> Picture {
        let Strips { rows, columns, terrain } = strips;
        let ground = Grid::from_fn(terrain.rows(), terrain.columns(), |block| {
            match (terrain[block], reached.is_some_and(|reached| reached.contains(block))) {
                (Terrain::Deadly, _) => Ground::Wall,
                (Terrain::Safe, false) => Ground::Open,
                (Terrain::Safe, true) => Ground::Reached,
                (Terrain::Dangerous, false) => Ground::Costly,
                (Terrain::Dangerous, true) => Ground::ReachedCostly,
            }
        });
        let mut picture =
            Picture::new(Xy, Map::from_grid(&ground).stretched(rows.clone(), columns.clone()));
        (picture.wall, picture.costly) =
            (pick("deadly", "죽음의 구역"), pick("dangerous", "위험한 구역"));
        picture.markers =
            vec![Marker::new(MarkerKind::Start, START), Marker::new(MarkerKind::Goal, self.goal())];
        picture
    }
}

/// The board cut along every zone's boundaries, with the start and the goal in blocks of their own.
struct Strips {
    rows: Vec<u32>,
    columns: Vec<u32>,
    terrain: Grid<Terrain>,
}

impl Strips {
    fn new(instance: &Instance) -> Self {
        let zones = chain!(
            instance.dangerous.iter().map(|zone| (zone, Terrain::Dangerous)),
            instance.deadly.iter().map(|zone| (zone, Terrain::Deadly)),
        );
        let edges = |along: fn(Cell) -> u32| {
            let edges = zones.clone().flat_map(|(zone, _)| [along(zone.low), along(zone.high) + 1]);
            edges.chain([0, 1, instance.size, instance.size + 1]).sorted().dedup().collect_vec()
        };
        let (rows, columns) = (edges(|cell| cell.row), edges(|cell| cell.column));
        let strips = |edges: &[u32], low: u32, high: u32| {
            edges.partition_point(|&edge| edge < low)..edges.partition_point(|&edge| edge <= high)
        };
        let patches = zones.map(|(zone, terrain)| Patch {
            rows: strips(&rows, zone.low.row, zone.high.row),
            columns: strips(&columns, zone.low.column, zone.high.column),
            terrain,
        });
        let mut painter = Painter::new(columns.len() - 1, patches);
        let mut terrain =
            Grid::filled(rows.len() as u32 - 1, columns.len() as u32 - 1, Terrain::Safe);
        (0..terrain.rows()).for_each(|row| painter.next_row(terrain.row_mut(row)));
        Self { rows, columns, terrain }
    }

    /// How many cells the `reached` blocks hold.
    fn area(&self, reached: &BitGrid) -> u64 {
        let length =
            |edges: &[u32], at: u32| u64::from(edges[at as usize + 1] - edges[at as usize]);
        let blocks = self.terrain.cells().filter(|&block| reached.contains(block));
        blocks
            .map(|block| length(&self.rows, block.row) * length(&self.columns, block.column))
            .sum()
    }
}
