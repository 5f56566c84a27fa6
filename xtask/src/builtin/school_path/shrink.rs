//! Ways to make a school-path input smaller.

use std::ops::Range;

use itertools::{Itertools, iproduct};

use super::input::Town;
use crate::builtin::raw_input::{Edit, Pass, edit, simpler};
use crate::input::chunks;

pub(super) const PASSES: &[Pass<Town>] =
    &[scaled_down, cropped, fewer_jams, merged_jams, thinner, simpler_jams];

/// Past this many jams, the edits that work on one or two of them are too many to try.
const FEW: usize = 40;

impl Town {
    /// Cuts `lines` out of an axis. Jams centred there are dropped, or else moved to the cut.
    fn cut(&mut self, axis: usize, lines: &Range<u32>, drops_jams: bool) {
        self.size[axis] -= lines.len() as u32;
        self.jams.retain(|jam| !drops_jams || !lines.contains(&jam[axis]));
        for jam in &mut self.jams {
            let removed = jam[axis].clamp(lines.start, lines.end) - lines.start;
            jam[axis] = (jam[axis] - removed).min(self.size[axis]);
        }
    }

    /// Shrinks any jam that an edit has brought over a corner.
    fn free_corners(&mut self) {
        let fitted = |&[row, column, radius]: &[u32; 3]| {
            Some([row, column, radius.min(self.room(row, column)?)])
        };
        self.jams = self.jams.iter().filter_map(fitted).collect();
    }
}

fn scaled_down(_: &Town) -> Vec<Edit<Town>> {
    let scale = |(tenths, rounding): (u32, u32)| {
        edit(move |town: &mut Town| {
            let place = |at: u32| (at * tenths).div_ceil(10);
            town.size = town.size.map(place);
            for jam in &mut town.jams {
                *jam = [place(jam[0]), place(jam[1]), (jam[2] * tenths + rounding) / 10];
            }
            town.free_corners();
        })
    };
    iproduct!([1, 3, 5, 7, 9], [0, 5, 9]).map(scale).collect()
}

/// Cuts out bands of rows or columns, from half of the grid down to a sixty-fourth.
fn cropped(town: &Town) -> Vec<Edit<Town>> {
    let bands = (0..2).map(|axis| {
        chunks(town.size[axis] as usize).skip(1).take(126).map(move |band| (axis, band))
    });
    let bands = bands.kmerge_by(|one, other| one.1.len() > other.1.len());
    let cut = |((axis, band), drops_jams): ((usize, Range<usize>), bool)| {
        edit(move |town: &mut Town| {
            town.cut(axis, &(band.start as u32 + 1..band.end as u32 + 1), drops_jams);
            town.free_corners();
        })
    };
    iproduct!(bands, [true, false]).map(cut).collect()
}

fn fewer_jams(town: &Town) -> Vec<Edit<Town>> {
    let without =
        |chunk: Range<usize>| edit(move |town: &mut Town| drop(town.jams.drain(chunk.clone())));
    chunks(town.jams.len()).take(8 * FEW).map(without).collect()
}

/// Puts one larger jam in the place of two that touch.
fn merged_jams(town: &Town) -> Vec<Edit<Town>> {
    let mut edits = Vec::new();
    for [(first, &one), (second, &other)] in
        town.jams.iter().enumerate().take(FEW).array_combinations()
    {
        let apart = one[0].abs_diff(other[0]) + one[1].abs_diff(other[1]);
        let between = [
            one[0].midpoint(other[0]),
            one[1].midpoint(other[1]),
            (apart + one[2] + other[2]).div_ceil(2),
        ];
        let grown =
            |kept: [u32; 3], lost: [u32; 3]| [kept[0], kept[1], kept[2].max(apart + lost[2])];
        if apart <= one[2] + other[2] + 2 {
            edits.extend([between, grown(one, other), grown(other, one)].map(|merged| {
                edit(move |town: &mut Town| {
                    town.jams[first] = merged;
                    town.jams.remove(second);
                })
            }));
        }
    }
    edits
}

/// Cuts out one line, or a row and a column, and shrinks the jams that they ran through to match.
fn thinner(town: &Town) -> Vec<Edit<Town>> {
    let lines = |axis: usize| {
        let centres =
            town.jams.iter().take(FEW).map(|jam| jam[axis] + 1).filter(|&at| at <= town.size[axis]);
        centres.chain([1, town.size[axis]]).sorted().dedup().map(Some).chain([None]).collect_vec()
    };
    let cut = |lines: [Option<u32>; 2]| {
        edit(move |town: &mut Town| {
            for jam in &mut town.jams {
                let is_cut =
                    |axis: usize| lines[axis].is_some_and(|at| jam[axis].abs_diff(at) <= jam[2]);
                jam[2] = jam[2].saturating_sub(u32::from(is_cut(0) || is_cut(1)));
            }
            for (axis, at) in (0..2).filter_map(|axis| Some((axis, lines[axis]?))) {
                town.cut(axis, &(at..at + 1), false);
            }
            town.free_corners();
        })
    };
    iproduct!(lines(0), lines(1)).take(2 * FEW).map(|(row, column)| cut([row, column])).collect()
}

fn simpler_jams(town: &Town) -> Vec<Edit<Town>> {
    let numbers = iproduct!(0..town.jams.len().min(FEW), [2, 0, 1]);
    let changes = numbers.flat_map(|(index, field)| {
        simpler(town.jams[index][field])
            .map(move |value| edit(move |town: &mut Town| town.jams[index][field] = value))
    });
    changes.collect()
}
