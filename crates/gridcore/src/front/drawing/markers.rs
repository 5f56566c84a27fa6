//! The start, the goal and the passengers' stops.

use ::svg::node::element::{Circle, Group};
use itertools::Itertools;

use super::frame::Frame;
use super::{BLUE, GREEN, INK, PAPER, rectangle, tenths, text};
use crate::report::{Marker, MarkerKind, Picture};

/// More markers than this are drawn small.
const CROWD: usize = 60;

pub(super) fn draw(picture: &Picture, frame: &Frame<'_>) -> Group {
    let size = frame.cell_size();
    let mut group = Group::new();
    let markers =
        picture.markers.iter().sorted_by_key(|marker| (marker.cell, marker.kind, marker.passenger));
    for (cell, sharing) in &markers.chunk_by(|marker| marker.cell) {
        let (x, y) = clear_of_corners(frame.place(cell), frame);
        let mut sharing = sharing.collect_vec();
        let hidden = if sharing.len() > 4 { sharing.split_off(3).len() } else { 0 };
        // Markers that share a cell, or would hide the routes, take a quarter of it each.
        let (radius, spread) = match sharing.len() {
            1 if picture.markers.len() <= CROWD => ((size * 0.32).clamp(9.0, 13.0), 0.0),
            _ => ((size * 0.23).clamp(8.0, 12.0), (size * 0.24).clamp(8.0, 13.0)),
        };
        for (marker, (dx, dy)) in
            sharing.iter().zip([(-1.0, -1.0), (1.0, 1.0), (1.0, -1.0), (-1.0, 1.0)])
        {
            group = group.add(badge(marker, x + dx * spread, y + dy * spread, radius));
        }
        if hidden > 0 {
            let more = text(&format!("+{hidden}"), x - spread, y + spread + 3.0);
            group = group.add(more.set("font-size", 9).set("text-anchor", "middle"));
        }
    }
    group
}

/// A marker in the very corner of a large map steps outside it, where it hides no wall.
fn clear_of_corners((x, y): (f32, f32), frame: &Frame<'_>) -> (f32, f32) {
    const NEAR: f32 = 6.0;
    const OUT: f32 = 8.0;
    if x.max(y) < NEAR {
        // Further, to clear the axes' first numbers.
        (-2.0 * OUT, -2.0 * OUT)
    } else if (frame.width() - x).max(frame.height() - y) < NEAR {
        (frame.width() + OUT, frame.height() + OUT)
    } else {
        (x, y)
    }
}

/// Round for where something begins and square for where it ends; hollow if its turn never came.
pub(super) fn badge(marker: &Marker, x: f32, y: f32, radius: f32) -> Group {
    let number = marker.passenger.map(|number| number.to_string());
    let (is_round, colour, label) = match marker.kind {
        MarkerKind::Start => (true, INK, Some("S".to_owned())),
        MarkerKind::Goal => (false, INK, Some("G".to_owned())),
        MarkerKind::Pickup => (true, GREEN, number),
        MarkerKind::Destination => (false, BLUE, number),
    };
    let is_hollow = marker.passenger.is_some() && marker.turn.is_none();
    let (fill, stroke, stroke_width) =
        if is_hollow { (PAPER, colour, 2) } else { (colour, PAPER, 1) };
    let shape =
        Group::new().set("fill", fill).set("stroke", stroke).set("stroke-width", stroke_width);
    let shape = if is_round {
        shape.add(Circle::new().set("cx", tenths(x)).set("cy", tenths(y)).set("r", tenths(radius)))
    } else {
        let half = radius * 0.9;
        shape.add(rectangle(x - half, y - half, 2.0 * half, 2.0 * half))
    };
    label.into_iter().fold(Group::new().add(shape), |group, label| {
        let size = radius * (2.7 / label.len() as f32).min(1.2);
        let label = text(&label, x, y + size * 0.36).set("font-size", tenths(size));
        group.add(label.set("fill", stroke).set("font-weight", "bold").set("text-anchor", "middle"))
    })
}
