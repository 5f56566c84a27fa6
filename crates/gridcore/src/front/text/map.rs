//! A picture in characters. Colour only repeats what the characters say.

use std::collections::BTreeMap;

use anstyle::{AnsiColor, Style};
use itertools::{Itertools, iproduct};
use unicode_width::UnicodeWidthStr;

use super::axes::{column_labels, row_label};
use crate::front::blocks::{Axis, Blocks, Look};
use crate::locale::pick;
use crate::report::{Coordinates, LegKind, Marker, MarkerKind, Picture, Region};
use crate::tr;
use crate::{Cell, Direction, Route};

/// A map with more rows than this is reduced to half as many.
const MOST_ROWS: usize = 100;
const MARKER: Style = AnsiColor::Magenta.on_default().bold();
const CROSSING: char = '*';
const BARRIER: &str = "X";
const CENTRE: &str = "C";
const PAID: &str = "$";
const SEVERAL: &str = "&";

type Symbol = (String, Style);

pub(super) fn draw(picture: &Picture, width: usize) -> String {
    let origin = picture.coordinates.origin();
    let heading = match picture.coordinates {
        Coordinates::RowColumn => pick("row\\col", "행\\열"),
        Coordinates::Xy => "y\\x",
    };
    let most_rows = if picture.map.spans.len() > MOST_ROWS { MOST_ROWS / 2 } else { MOST_ROWS };
    let rows = Axis::new(&picture.map.row_edges, most_rows);
    let labels = (0..rows.len()).map(|block| row_label(&rows, block, origin)).collect_vec();
    let margin = labels.iter().map(String::len).fold(heading.width(), usize::max);
    let room = width - margin - 1;
    let blocks = Blocks::new(&picture.map, most_rows, room);

    // Spend spare width on the markers' numbers and the columns' labels.
    let widest = room / blocks.columns.len();
    let (markers, are_numbered) = marker_labels(picture, &blocks, widest);
    let last_column = blocks.columns.edges[blocks.columns.len() - 1] + origin;
    let longest = markers.values().map(String::len).max().unwrap_or(1);
    let roomy = longest.max(last_column.to_string().len()) + 1;
    let step = if roomy <= widest { roomy } else { widest.min(longest + 1) };

    let mut overlay = obstacle_symbols(picture, &blocks);
    overlay.extend(route_symbols(picture, &blocks, step));
    overlay.extend(markers.into_iter().map(|(block, label)| (block, (label, MARKER))));
    let headers = column_labels(&blocks.columns, step, origin);
    let mut lines: Vec<String> = (headers.iter().enumerate())
        .map(|(index, labels)| {
            let corner = if index + 1 == headers.len() { heading } else { "" };
            let gap = " ".repeat(margin - corner.width());
            format!("{gap}{corner} {labels}").trim_end().to_owned()
        })
        .collect();
    for row in 0..blocks.looks.rows() {
        let symbols = (0..blocks.looks.columns()).map(|column| {
            let block = Cell::new(row, column);
            let ground = || ground_symbol(blocks.looks[block]);
            let (text, style) = overlay.get(&block).cloned().unwrap_or_else(ground);
            format!("{style}{text:>step$}{style:#}")
        });
        let label = &labels[row as usize];
        lines.push(format!("{label:>margin$} {}", symbols.format("")));
    }

    lines.push(String::new());
    lines.extend(flow(&legend(picture, &blocks, &overlay, are_numbered), width));
    let stacked = (headers.len() > 1 && !headers[1].contains('|')).then(|| {
        pick("Read the numbers above the map downward.", "지도 위의 숫자는 세로로 읽으세요.")
            .to_owned()
    });
    let uneven = (!blocks.columns.is_even).then(|| {
        pick(
            "A column begins at its number and ends before the next.",
            "각 열은 적힌 번호에서 시작해 다음 번호 앞에서 끝납니다.",
        )
        .to_owned()
    });
    let notes = [blocks.caption(pick("character", "글자")), uneven, stacked, picture.note.clone()];
    let notes = notes.into_iter().flatten().join(" ");
    lines.extend((!notes.is_empty()).then(|| textwrap::fill(&notes, width)));
    lines.join("\n")
}

fn ground_symbol(look: Look) -> Symbol {
    let (symbol, style) = match look {
        Look::Open => (".", Style::new().dimmed()),
        Look::Costly => ("!", AnsiColor::Yellow.on_default()),
        Look::Wall => ("#", Style::new()),
        Look::PartlyWall => ("+", Style::new()),
        Look::Reached => ("o", AnsiColor::Cyan.on_default()),
        Look::ReachedCostly => ("@", AnsiColor::Cyan.on_default()),
        Look::ReachedPartlyWall => ("%", AnsiColor::Cyan.on_default()),
    };
    (symbol.into(), style)
}

fn letter(kind: MarkerKind) -> &'static str {
    match kind {
        MarkerKind::Start => "S",
        MarkerKind::Goal => "G",
        MarkerKind::Pickup => "P",
        MarkerKind::Destination => "D",
    }
}

/// The label of each block with markers, and whether there was room for their numbers.
fn marker_labels(
    picture: &Picture,
    blocks: &Blocks,
    widest: usize,
) -> (BTreeMap<Cell, String>, bool) {
    let groups = picture.markers.iter().into_group_map_by(|marker| blocks.block_of(marker.cell));
    let in_full = |marker: &&Marker| {
        let number = marker.passenger.map_or(String::new(), |number| number.to_string());
        format!("{}{number}", letter(marker.kind))
    };
    let room = widest.saturating_sub(1).clamp(1, 6);
    let are_numbered = groups.values().flatten().all(|marker| in_full(marker).len() <= room);
    let label = |markers: Vec<&Marker>| {
        let numbered = markers.iter().map(in_full).join("");
        let letters =
            markers.iter().map(|marker| marker.kind).sorted().dedup().map(letter).join("");
        let start = markers.iter().any(|marker| marker.kind == MarkerKind::Start);
        let choices = [are_numbered.then_some(numbered), Some(letters), start.then(|| "S".into())];
        choices.into_iter().flatten().find(|label| label.len() <= room).unwrap_or(SEVERAL.into())
    };
    (groups.into_iter().map(|(block, markers)| (block, label(markers))).collect(), are_numbered)
}

/// The chain that blocks the way, and the centres of diamonds where each cell has a character.
fn obstacle_symbols(picture: &Picture, blocks: &Blocks) -> BTreeMap<Cell, Symbol> {
    let mut symbols = BTreeMap::new();
    for block in blocks.looks.cells() {
        let (rows, columns) =
            (blocks.rows.cells(block.row as usize), blocks.columns.cells(block.column as usize));
        let nearest = |to: Cell| {
            Cell::new(
                to.row.clamp(*rows.start(), *rows.end()),
                to.column.clamp(*columns.start(), *columns.end()),
            )
        };
        let is_covered = picture.barrier.iter().any(|obstacle| match obstacle.region {
            Region::Diamond { centre, radius } => nearest(centre).manhattan(centre) <= radius,
            Region::Rectangle { low, high } => {
                let cell = nearest(low);
                (low.row..=high.row).contains(&cell.row)
                    && (low.column..=high.column).contains(&cell.column)
            }
        });
        symbols.extend(
            is_covered.then(|| (block, (BARRIER.into(), AnsiColor::Red.on_default().bold()))),
        );
    }
    for region in picture.regions.iter().filter(|_| blocks.rows.merged * blocks.columns.merged == 1)
    {
        if let &Region::Diamond { centre, .. } = region {
            symbols.insert(blocks.block_of(centre), (CENTRE.into(), Style::new().bold()));
        }
    }
    symbols
}

/// An arrow in each block that a route passes, for the way in which it leaves. Costly ground stays
/// in sight, in a way that fits in `step` characters.
fn route_symbols(picture: &Picture, blocks: &Blocks, step: usize) -> BTreeMap<Cell, Symbol> {
    let mut symbols: BTreeMap<Cell, Symbol> = BTreeMap::new();
    for leg in &picture.legs {
        let colour = if leg.kind == LegKind::Approach { AnsiColor::Green } else { AnsiColor::Blue };
        for (block, arrow) in arrows(&leg.route, blocks) {
            let differs = symbols.get(&block).is_some_and(|(other, _)| !other.ends_with(arrow));
            let symbol = if differs { CROSSING } else { arrow };
            let (symbol, colour) = match blocks.looks[block] {
                Look::Costly if step > 2 => (format!("!{symbol}"), AnsiColor::Red),
                Look::Costly => (PAID.into(), AnsiColor::Red),
                _ => (symbol.into(), colour),
            };
            symbols.insert(block, (symbol, colour.on_default().bold()));
        }
    }
    symbols
}

fn arrows(route: &Route, blocks: &Blocks) -> BTreeMap<Cell, char> {
    let mut arrows = BTreeMap::new();
    for stretch in route.stretches() {
        let arrow = match stretch.direction() {
            Direction::Up => '^',
            Direction::Down => 'v',
            Direction::Left => '<',
            Direction::Right => '>',
        };
        let (from, to) = (blocks.block_of(stretch.from), blocks.block_of(stretch.to));
        let (low, high) = (from.min(to), from.max(to));
        let passed = iproduct!(low.row..=high.row, low.column..=high.column);
        let left = passed.map(|(row, column)| Cell::new(row, column)).filter(|&block| block != to);
        arrows.extend(left.map(|block| (block, arrow)));
    }
    arrows
}

fn legend(
    picture: &Picture,
    blocks: &Blocks,
    overlay: &BTreeMap<Cell, Symbol>,
    are_numbered: bool,
) -> Vec<String> {
    let grounds = blocks.looks_used().map(|look| (ground_symbol(look).0, look.meaning(picture)));
    let kinds = picture.markers.iter().map(|marker| marker.kind).sorted().dedup();
    let markers = kinds.map(|kind| {
        let name = picture.labels.of_marker(kind);
        if are_numbered && matches!(kind, MarkerKind::Pickup | MarkerKind::Destination) {
            (
                format!("{}n", letter(kind)),
                tr!("{} n's {name}", "n번 {}의 {name}", picture.labels.owner),
            )
        } else {
            (letter(kind).into(), name.into())
        }
    });
    let Picture { labels, wall, costly, .. } = picture;
    let route = labels.walk;
    let paid = if blocks.rows.merged * blocks.columns.merged == 1 {
        tr!("{route} on {costly} ground", "{costly} 위의 {route}")
    } else {
        tr!("{route} on or beside {costly} ground", "{costly} 위나 옆의 {route}")
    };
    let others = [
        ("^v<>", labels.walk.into()),
        ("!^ !v !< !>", paid.clone()),
        (PAID, paid),
        ("*", pick("passed in several directions", "여러 방향으로 지난 칸").into()),
        (SEVERAL, pick("several stops", "여러 지점이 겹침").into()),
        (CENTRE, tr!("{wall}'s centre", "{wall}의 중심")),
        (BARRIER, pick("blocks the way", "길을 막는 곳").into()),
    ];
    let is_drawn = |symbols: &str| {
        overlay.values().any(|(text, _)| {
            symbols.contains(text) && symbols.starts_with('!') == text.starts_with('!')
        })
    };
    let others = others.into_iter().filter(|(symbols, _)| is_drawn(symbols));
    let others = others.map(|(symbols, meaning)| (symbols.to_owned(), meaning));
    grounds
        .chain(markers)
        .chain(others)
        .map(|(symbol, meaning)| format!("{symbol} {meaning}"))
        .collect()
}

/// Fills lines with whole `entries`.
fn flow(entries: &[String], width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for entry in entries {
        match lines.last_mut() {
            Some(line) if line.width() + 3 + entry.width() <= width => line.extend(["   ", entry]),
            _ => lines.push(entry.clone()),
        }
    }
    lines
}
