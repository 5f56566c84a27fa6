//! A sample and a few words for each thing in the picture.

use ::svg::node::element::{Circle, Group, path::Data};
use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use super::markers::badge;
use super::obstacles::highlight;
use super::routes::Pen;
use super::{LETTER_WIDTH, MARGIN, PAPER, rectangle, terrain, text};
use crate::front::blocks::{Blocks, Look};
use crate::locale::pick;
use crate::report::{Marker, Picture};
use crate::tr;

const SAMPLE_WIDTH: f32 = 32.0;
const ROW_HEIGHT: f32 = 26.0;

/// The legend with its first row at `top`, and the height of the row after its last.
pub(super) fn draw(picture: &Picture, blocks: &Blocks, top: f32, width: f32) -> (Group, f32) {
    let (mut group, mut x, mut y) = (Group::new(), MARGIN, top);
    for (sample, meaning) in entries(picture, blocks) {
        let length = SAMPLE_WIDTH + meaning.width() as f32 * LETTER_WIDTH + 14.0;
        if x + length > width {
            (x, y) = (MARGIN, y + ROW_HEIGHT);
        }
        let entry = Group::new().add(sample).add(text(&meaning, SAMPLE_WIDTH, 4.5));
        group = group.add(entry.set("transform", format!("translate({} {y})", x.round())));
        x += length;
    }
    (group, y + ROW_HEIGHT + 4.0)
}

fn entries(picture: &Picture, blocks: &Blocks) -> Vec<(Group, String)> {
    let labels = &picture.labels;
    let grounds = blocks.looks_used().map(|look| {
        let swatch = rectangle(8.0, -8.0, 16.0, 16.0).set("fill", terrain::colour(look));
        (Group::new().add(swatch.set("stroke", "#888888")), look.meaning(picture))
    });
    let legs = picture.legs.iter().filter(|leg| leg.route.moves() > 0);
    let legs = legs.map(|leg| leg.kind).unique_by(|kind| kind.name());
    let pens = legs.map(|kind| (Pen::of(kind), labels.of_leg(kind)));
    let pens = pens.chain(picture.abandoned.as_ref().map(|_| (Pen::ABANDONED, labels.abandoned)));
    let lines =
        pens.map(|(pen, meaning)| (pen.draw(&[(0.0, 0.0), (27.0, 0.0)]), meaning.to_owned()));

    let sort = |marker: &&Marker| (marker.kind, marker.turn.is_none());
    let markers = picture.markers.iter().sorted_by_key(sort).unique_by(sort).map(|marker| {
        let name = labels.of_marker(marker.kind);
        let meaning = match (marker.passenger, marker.turn) {
            (None, _) => name.to_owned(),
            (Some(_), Some(_)) => tr!("{} 1's {name}", "1번 {}의 {name}", labels.owner),
            (Some(_), None) => format!("{name}, {}", labels.unserved),
        };
        let sample = Marker { passenger: marker.passenger.map(|_| 1), ..*marker };
        (badge(&sample, 16.0, 0.0, 9.5), meaning)
    });
    let centre = (!picture.regions.is_empty()).then(|| {
        let ground = rectangle(8.0, -8.0, 16.0, 16.0).set("fill", terrain::colour(Look::Wall));
        let dot = Circle::new().set("cx", 16).set("r", 3).set("fill", PAPER);
        (Group::new().add(ground).add(dot), tr!("{}'s centre", "{}의 중심", picture.wall))
    });
    let barrier = (!picture.barrier.is_empty()).then(|| {
        let square = Data::new().move_to((9, -7)).horizontal_line_by(14).vertical_line_by(14);
        (
            Group::new().add(highlight(square.horizontal_line_by(-14).close())),
            pick("blocks the way", "길을 막는 곳").into(),
        )
    });
    grounds.chain(centre).chain(barrier).chain(lines).chain(markers).collect()
}
