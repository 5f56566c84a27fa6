//! A report as a self-contained SVG picture.
//!
//! The colours are Okabe and Ito's, which colour-blind readers can tell apart, and each is backed by
//! a shape, a dash or a difference in lightness.

mod frame;
mod legend;
mod markers;
mod obstacles;
mod routes;
mod terrain;

use ::svg::Document;
use ::svg::node::element::{Group, Rectangle, Text};

use itertools::Itertools;

use super::blocks::Blocks;
use crate::locale::pick;
use crate::report::{Picture, Report};
use crate::tr;
use frame::Frame;

const INK: &str = "#1a1a1a";
const PAPER: &str = "#ffffff";
const BLUE: &str = "#0072b2";
const GREEN: &str = "#009e73";
const VERMILION: &str = "#d55e00";
const LINE_HEIGHT: f32 = 19.0;
/// A generous width for a character of body text.
const LETTER_WIDTH: f32 = 7.4;
const MARGIN: f32 = 20.0;

/// What `--svg` writes, under the heading `problem`.
pub fn svg(report: &Report<'_>, problem: &str) -> String {
    let picture = &report.picture;
    let blocks = Blocks::new(&picture.map, frame::LARGEST, frame::LARGEST);
    let frame = Frame::new(&blocks, picture.coordinates);
    let width = (frame.indent() + frame.width() + 2.5 * MARGIN).max(560.0).ceil();

    let title = format!("{problem}: {}", report.answer.replace('\n', " "));
    let heading = text(&title, MARGIN, 34.0).set("font-size", 20).set("font-weight", "bold");
    let (summary, top) = paragraph(&report.summary, 58.0, width);
    let top = top + frame.headroom();
    let map = Group::new()
        .set("transform", format!("translate({} {top})", MARGIN + frame.indent()))
        .add(terrain::draw(&frame))
        .add(obstacles::draw(picture, &frame))
        .add(frame.axes())
        .add(routes::draw(picture, &frame))
        .add(markers::draw(picture, &frame));
    let (legend, bottom) = legend::draw(picture, &blocks, top + frame.height() + 34.0, width);
    let notes =
        [order_of_service(picture), blocks.caption(pick("pixel", "픽셀")), picture.note.clone()]
            .into_iter()
            .flatten();
    let (notes, bottom) = paragraph(&itertools::join(notes, " "), bottom, width);

    let height = bottom.ceil();
    let document = Document::new()
        .set("viewBox", (0, 0, width, height))
        .set("width", width)
        .set("height", height)
        .set("font-family", "Helvetica, Arial, sans-serif")
        .set("font-size", 13)
        .set("fill", INK)
        .add(::svg::node::element::Title::new(title))
        .add(rectangle(0.0, 0.0, width, height).set("fill", PAPER));
    format!("{}\n", document.add(heading).add(summary).add(map).add(legend).add(notes))
}

/// Markers have the input's numbers, so the order needs a sentence.
fn order_of_service(picture: &Picture) -> Option<String> {
    const MOST_LISTED: usize = 30;
    let turns = picture.markers.iter().filter_map(|marker| marker.turn.zip(marker.passenger));
    let numbers = turns.sorted().dedup().map(|(_, number)| number).collect_vec();
    let more = if numbers.len() > MOST_LISTED { ", ..." } else { "" };
    let listed = numbers.iter().take(MOST_LISTED).format(", ");
    (numbers.len() > 1).then(|| {
        tr!(
            "In order of turn: {} {listed}{more}.",
            "태운 순서대로 쓴 {} 번호: {listed}{more}.",
            picture.labels.owner
        )
    })
}

/// Wrapped lines from the baseline `top` on, and the baseline after them.
fn paragraph(words: &str, top: f32, width: f32) -> (Group, f32) {
    let lines = textwrap::wrap(words, ((width - 2.0 * MARGIN) / LETTER_WIDTH) as usize);
    let lines = lines.iter().filter(|line| !line.is_empty());
    lines.fold((Group::new(), top), |(group, y), line| {
        (group.add(text(line, MARGIN, y)), y + LINE_HEIGHT)
    })
}

fn text(words: &str, x: f32, y: f32) -> Text {
    Text::new(words).set("x", tenths(x)).set("y", tenths(y))
}

fn rectangle(x: f32, y: f32, width: f32, height: f32) -> Rectangle {
    let rectangle = Rectangle::new().set("x", tenths(x)).set("y", tenths(y));
    rectangle.set("width", tenths(width)).set("height", tenths(height))
}

/// Finer than the eye can see, and short to write.
fn tenths(length: f32) -> f32 {
    (length * 10.0).round() / 10.0
}
