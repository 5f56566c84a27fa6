//! The ground: paths for a small map, and an embedded image for a large one.

use ::svg::node::element::{Group, Image, Path, path::Data};
use base64::prelude::{BASE64_STANDARD, Engine};

use super::frame::Frame;
use crate::Grid;
use crate::front::blocks::Look;

fn rgb(look: Look) -> [u8; 3] {
    match look {
        Look::Open => [0xff, 0xff, 0xff],
        Look::Costly => [0xf7, 0xcf, 0x80],
        Look::Wall => [0x4a, 0x4a, 0x4a],
        Look::PartlyWall => [0x78, 0x78, 0x78],
        Look::Reached => [0xbf, 0xe3, 0xf7],
        Look::ReachedCostly => [0x56, 0xb4, 0xe9],
        Look::ReachedPartlyWall => [0x35, 0x5f, 0x7a],
    }
}

pub(super) fn colour(look: Look) -> String {
    let [red, green, blue] = rgb(look);
    format!("#{red:02x}{green:02x}{blue:02x}")
}

pub(super) fn draw(frame: &Frame<'_>) -> Group {
    if !frame.is_shapes {
        let png = png(&frame.blocks.looks).expect("a picture with pixels can be written to memory");
        let image = Image::new()
            .set("width", frame.width())
            .set("height", frame.height())
            .set("preserveAspectRatio", "none")
            .set("style", "image-rendering:pixelated")
            .set("href", format!("data:image/png;base64,{}", BASE64_STANDARD.encode(png)));
        return Group::new().add(image);
    }
    let looks = frame.blocks.looks_used().filter(|&look| look != Look::Open);
    let group = looks.fold(Group::new(), |group, look| group.add(path(frame, look)));
    let group = group.set("shape-rendering", "crispEdges");
    let (xs, ys) = (&frame.columns.edges, &frame.rows.edges);
    if xs.len().max(ys.len()) > 64 {
        return group;
    }
    let lines = xs
        .iter()
        .fold(Data::new(), |data, &x| data.move_to((x, 0)).vertical_line_to(frame.height()));
    let lines =
        ys.iter().fold(lines, |data, &y| data.move_to((0, y)).horizontal_line_to(frame.width()));
    group.add(Path::new().set("d", lines).set("stroke", "#888888").set("stroke-opacity", 0.3))
}

/// Every block with this look, as one path.
fn path(frame: &Frame<'_>, look: Look) -> Path {
    let (xs, ys) = (&frame.columns.edges, &frame.rows.edges);
    let mut data = Data::new();
    for (row, y) in ys.windows(2).enumerate() {
        let mut start = 0;
        for span in frame.blocks.looks.row(row as u32).chunk_by(|one, other| one == other) {
            let end = start + span.len();
            if span[0] == look {
                data = data.move_to((xs[start], y[0])).horizontal_line_to(xs[end]);
                data = data.vertical_line_to(y[1]).horizontal_line_to(xs[start]).close();
            }
            start = end;
        }
    }
    Path::new().set("d", data).set("fill", colour(look))
}

fn png(looks: &Grid<Look>) -> Result<Vec<u8>, png::EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, looks.columns(), looks.rows());
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(Look::ALL.map(rgb).concat());
    let pixels: Vec<u8> = looks.cells().map(|block| looks[block] as u8).collect();
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&pixels)?;
    writer.finish()?;
    Ok(bytes)
}
