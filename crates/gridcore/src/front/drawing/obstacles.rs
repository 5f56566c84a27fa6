//! The outlines and centres of obstacles, and the chain of them that blocks the way.

use ::svg::node::element::{Circle, Group, Path, SVG, path::Data};

use super::frame::Frame;
use super::{INK, PAPER, VERMILION, tenths, text};
use crate::report::{Picture, Region};

/// A region smaller than this many pixels would be hidden by its own outline.
const SMALLEST: f32 = 4.0;
/// More outlines than this are only noise, and make the file large.
const MOST_OUTLINED: usize = 3000;
const MOST_NUMBERED: usize = 20;

pub(super) fn draw(picture: &Picture, frame: &Frame<'_>) -> Group {
    let (mut outlines, mut centres) = (Data::new(), Data::new());
    for &region in picture.regions.iter().take(MOST_OUTLINED) {
        let [left, top, right, bottom] = frame.bounds(region);
        if right - left >= 2.0 * SMALLEST {
            outlines = outline(outlines, region, frame);
            centres = centres
                .move_to((tenths(left.midpoint(right)), tenths(top.midpoint(bottom))))
                .close();
        }
    }
    let chain = picture.barrier.iter().take(MOST_OUTLINED);
    let chain = chain.fold(Data::new(), |data, it| outline(data, it.region, frame));
    let dot = (frame.cell_size() / 4.0).clamp(2.0, 8.0);
    // An inner picture cuts off what hangs over the edge.
    let clipped = SVG::new()
        .set("width", frame.width())
        .set("height", frame.height())
        .set("fill", "none")
        .add(Path::new().set("d", outlines).set("stroke", "#b0b0b0").set("stroke-width", 0.7))
        .add(
            Path::new()
                .set("d", centres)
                .set("stroke", PAPER)
                .set("stroke-width", dot)
                .set("stroke-linecap", "round"),
        )
        .add(highlight(chain));
    let numbered = picture.barrier.iter().filter(|_| picture.barrier.len() <= MOST_NUMBERED);
    numbered.fold(Group::new().add(clipped), |group, obstacle| {
        let [left, top, right, bottom] = frame.bounds(obstacle.region);
        let (x, y) = (left.midpoint(right), top.midpoint(bottom) + 5.0);
        // A small obstacle gets a ring to be found by, and its number stands outside that.
        let is_small = (right - left).max(bottom - top) < 30.0;
        let ring = Circle::new().set("cx", tenths(x)).set("cy", tenths(y - 5.0)).set("r", 24);
        let ring = ring.set("fill", "none").set("stroke", VERMILION).set("stroke-width", 3);
        let (group, x, y) =
            if is_small { (group.add(ring), x - 36.0, y - 26.0) } else { (group, x, y) };
        let label = text(
            &obstacle.number.to_string(),
            x.min(frame.width() - 18.0).max(12.0),
            y.min(frame.height() - 4.0).max(14.0),
        );
        let label = label.set("font-weight", "bold").set("text-anchor", "middle").set("fill", INK);
        group.add(label.set("stroke", PAPER).set("stroke-width", 4).set("paint-order", "stroke"))
    })
}

pub(super) fn highlight(data: Data) -> Path {
    let path = Path::new().set("d", data).set("stroke", VERMILION).set("stroke-width", 3);
    path.set("fill", VERMILION).set("fill-opacity", 0.45)
}

fn outline(data: Data, region: Region, frame: &Frame<'_>) -> Data {
    let [left, top, right, bottom] = frame.bounds(region).map(tenths);
    let (x, y) = (tenths(left.midpoint(right)), tenths(top.midpoint(bottom)));
    let [first, rest @ ..] = match region {
        Region::Diamond { .. } => [(left, y), (x, top), (right, y), (x, bottom)],
        Region::Rectangle { .. } => [(left, top), (right, top), (right, bottom), (left, bottom)],
    };
    rest.into_iter().fold(data.move_to(first), Data::line_to).close()
}
