//! Routes, as lines with arrowheads.

use ::svg::node::element::{Group, Path, path::Data};
use itertools::Itertools;

use super::frame::Frame;
use super::{BLUE, GREEN, PAPER, VERMILION, tenths};
use crate::Route;
use crate::report::{LegKind, Picture};

type Point = (f32, f32);

/// The length of line between two arrowheads.
const ARROW_SPACING: f32 = 130.0;

/// Keeps a file small even where a route is all stairs.
const MOST_POINTS: usize = 25_000;

/// A line's colour and dashes.
#[derive(Clone, Copy)]
pub(super) struct Pen(&'static str, &'static str);

impl Pen {
    pub const ABANDONED: Self = Self(VERMILION, "2 4");

    pub fn of(kind: LegKind) -> Self {
        match kind {
            LegKind::Approach => Self(GREEN, "7 4"),
            LegKind::Walk | LegKind::Ride => Self(BLUE, "none"),
        }
    }

    /// A line through `points` with a pale edge, which keeps it visible against walls.
    pub fn draw(self, points: &[Point]) -> Group {
        let Self(colour, dashes) = self;
        let length: f32 = points.iter().tuple_windows().map(|(&a, &b)| distance(a, b)).sum();
        let line = Path::new().set("d", polyline(Data::new(), points)).set("fill", "none");
        let edge =
            line.clone().set("stroke", PAPER).set("stroke-width", 4).set("stroke-opacity", 0.6);
        let line =
            line.set("stroke", colour).set("stroke-width", 2.4).set("stroke-dasharray", dashes);
        let heads = Path::new().set("d", arrowheads(points, length)).set("fill", colour);
        Group::new().set("stroke-linejoin", "round").add(edge).add(line).add(heads)
    }
}

pub(super) fn draw(picture: &Picture, frame: &Frame<'_>) -> Group {
    let legs = picture.legs.iter().map(|leg| (&leg.route, Pen::of(leg.kind)));
    let routes = legs.chain(picture.abandoned.iter().map(|route| (route, Pen::ABANDONED)));
    let routes = routes.filter(|(route, _)| route.points().len() > 1).collect_vec();
    // Legs that share a road each get a lane of their own.
    let lane_width = if routes.len() > 1 { (frame.cell_size() / 12.0).min(4.5) } else { 0.0 };
    routes.into_iter().enumerate().fold(Group::new(), |group, (index, (route, pen))| {
        let lane = [-0.5, 0.5, -1.5, 1.5, -2.5, 2.5][index % 6] * lane_width;
        group.add(pen.draw(&points(route, frame, lane)))
    })
}

/// The route in pixels, shifted by `lane`, without the turns that are too small to see.
fn points(route: &Route, frame: &Frame<'_>, lane: f32) -> Vec<Point> {
    let places = route.points().iter().map(|&cell| frame.place(cell));
    let mut points = places.map(|(x, y)| (x + lane, y + lane)).collect_vec();
    let end = points[points.len() - 1];
    let mut too_small = 1.0;
    loop {
        points.dedup_by(|point, kept| distance(*kept, *point) < too_small);
        if points.len() <= MOST_POINTS {
            points.extend((points.last() != Some(&end) || points.len() == 1).then_some(end));
            return points;
        }
        too_small *= 1.5;
    }
}

fn distance(one: Point, other: Point) -> f32 {
    // `sqrt` gives the same bits on every platform, and `hypot` does not.
    let (across, down) = (one.0 - other.0, one.1 - other.1);
    (across * across + down * down).sqrt()
}

fn polyline(data: Data, points: &[Point]) -> Data {
    points.iter().enumerate().fold(data, |data, (index, &(x, y))| {
        let point = (tenths(x), tenths(y));
        if index == 0 { data.move_to(point) } else { data.line_to(point) }
    })
}

/// Evenly spread, and at least one. Each points from a little before its place to a little after,
/// which on a fine staircase is the way that the stairs go.
fn arrowheads(points: &[Point], length: f32) -> Data {
    let count = (length / ARROW_SPACING).ceil().clamp(1.0, 400.0) as usize;
    let mut travelled = vec![0.0];
    for (&from, &to) in points.iter().tuple_windows() {
        travelled.push(travelled[travelled.len() - 1] + distance(from, to));
    }
    let at = |along: f32| {
        let next = travelled.partition_point(|&done| done < along).clamp(1, points.len() - 1);
        let (from, to) = (points[next - 1], points[next]);
        let share = (along - travelled[next - 1]) / distance(from, to).max(0.01);
        (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share)
    };
    (0..count).filter(|_| length >= 12.0).fold(Data::new(), |data, index| {
        let along = length * (index as f32 + 0.55) / count as f32;
        let (tail, tip) = (at(along - 5.0), at(along + 5.0));
        let scale = 5.0 / distance(tail, tip).max(0.01);
        let (dx, dy) = ((tip.0 - tail.0) * scale, (tip.1 - tail.1) * scale);
        let base = (tip.0 - 2.0 * dx, tip.1 - 2.0 * dy);
        polyline(data, &[tip, (base.0 - dy, base.1 + dx), (base.0 + dy, base.1 - dx)]).close()
    })
}
