//! Ways to make an input smaller without knowing its format.
//!
//! An input is lines of words. A number may count the lines below it, the words of a line or the
//! letters of a word, so each such guess gives edits that leave some out and lower the number. Most
//! guesses are wrong, and the validator refuses what they make.

use std::ops::Range;

use itertools::{Itertools, iproduct};

use super::chunks::chunks;

/// Smaller inputs, each with the index of the edit that made it. They need not be legal.
pub type Candidates<'a> = Box<dyn Iterator<Item = (usize, String)> + 'a>;
/// One pass of edits: what it makes of an input, from an index on.
pub type Edits = Box<dyn for<'a> Fn(&'a str, usize) -> Candidates<'a> + Send + Sync>;

type Lines<'a> = [Vec<&'a str>];
/// A line, and a word in it.
type Place = (usize, usize);

/// In the order in which to run them.
const PASSES: [fn(&Lines<'_>) -> Vec<Edit>; 10] = [
    fewer_steps,
    fewer_lines,
    fewer_columns,
    smaller_square,
    fewer_test_cases,
    uncounted,
    blanks,
    same_values,
    single_values,
    contracted_edges,
];

/// The most edits of one kind that are worth a run of the validator each.
const MOST: usize = 128;
const MOST_COUNTS: usize = 16;

#[derive(Clone, Default)]
struct Edit {
    /// The lines to leave out.
    lines: Range<usize>,
    /// The columns to leave out of the lines `rows`. In a line of one word, they are its letters.
    columns: Range<usize>,
    rows: Range<usize>,
    /// The words to replace.
    words: Vec<(Place, String)>,
}

/// The passes, for any input of lines and words.
pub fn edits() -> Vec<Edits> {
    (0..PASSES.len())
        .map(|pass| -> Edits { Box::new(move |input, from| smaller(input, pass, from)) })
        .collect()
}

fn smaller(input: &str, pass: usize, from: usize) -> Candidates<'_> {
    let lines =
        input.lines().map(|line| line.trim_ascii_end().split(' ').collect_vec()).collect_vec();
    // A space at the end of a line is no word, but a validator may insist on it.
    let endings = input.lines().map(|line| &line[line.trim_ascii_end().len()..]).collect_vec();
    let edits = PASSES[pass](&lines).into_iter().enumerate().skip(from);
    let edited = edits.map(move |(index, edit)| (index, edit.apply(&lines, &endings)));
    let (before, may_be_broken) = (weight(input), has_broken_number(input));
    Box::new(edited.filter(move |(_, text)| {
        weight(text) < before && (may_be_broken || !has_broken_number(text))
    }))
}

/// Whether a word is what is left of a number, such as `-6.`, `.5`, `-0` or `07.5`. Python reads
/// those, and no judge writes them.
fn has_broken_number(text: &str) -> bool {
    text.split_ascii_whitespace().any(|word| {
        let digits = word.strip_prefix('-').unwrap_or(word);
        let (whole, fraction) = digits.split_once('.').unwrap_or((digits, "0"));
        let is_digits = |part: &str| part.bytes().all(|it| it.is_ascii_digit());
        let is_minus_zero = digits != word && digits.bytes().all(|it| b"0.".contains(&it));
        // A row such as `0110` is no number.
        let is_number = whole != word
            && digits.contains(char::is_numeric)
            && is_digits(whole)
            && is_digits(fraction);
        is_number
            && (whole.is_empty()
                || fraction.is_empty()
                || is_minus_zero
                || whole.len() > 1 && whole.starts_with('0'))
    })
}

/// Shorter is better, and then earlier in the alphabet. A dot usually means nothing, so it comes first.
fn weight(text: &str) -> (usize, String) {
    (text.len(), text.replace('.', "\0"))
}

impl Edit {
    fn apply(&self, lines: &Lines<'_>, endings: &[&str]) -> String {
        let mut lines = lines.to_vec();
        for ((line, index), word) in &self.words {
            lines[*line][*index] = word;
        }
        let mut text = String::new();
        for (row, words) in lines.iter().enumerate().filter(|(row, _)| !self.lines.contains(row)) {
            let is_kept =
                |column: usize| !self.rows.contains(&row) || !self.columns.contains(&column);
            if let [word] = words[..] {
                text.extend(word.chars().enumerate().filter(|it| is_kept(it.0)).map(|it| it.1));
            } else {
                text +=
                    &words.iter().enumerate().filter(|it| is_kept(it.0)).map(|it| it.1).join(" ");
            }
            text.extend([endings[row], "\n"]);
        }
        text
    }
}

/// A number that may count something.
#[derive(Clone, Copy)]
struct Count {
    place: Place,
    value: usize,
}

impl Count {
    /// Those on the first lines, and on short lines that are unlike the line above.
    fn all(lines: &Lines<'_>) -> Vec<Self> {
        let is_header = |&line: &usize| {
            line == 0
                || lines[line].len() <= 4
                    && (line < 3 || lines[line].len() != lines[line - 1].len())
        };
        let places = (0..lines.len())
            .filter(is_header)
            .flat_map(|line| iproduct!([line], 0..lines[line].len().min(6)));
        let counts = places
            .filter_map(|place| Some(Self { place, value: lines[place.0][place.1].parse().ok()? }));
        counts.filter(|it| it.value > 0).take(MOST_COUNTS).collect()
    }

    fn lowered(self, by: usize) -> Edit {
        Edit { words: vec![(self.place, (self.value - by).to_string())], ..Edit::default() }
    }

    /// The lines that it may count. A tree has one edge fewer than its count says.
    fn blocks(self, lines: &Lines<'_>) -> Vec<Range<usize>> {
        let (below, total) = (self.place.0 + 1, lines.len());
        let blocks = [self.value, self.value - 1].into_iter().filter(|&it| it <= total);
        let blocks = blocks.flat_map(|length| {
            [below, below + 1, total - length].map(|start| start..start + length)
        });
        blocks.filter(|it| it.start >= below && it.end <= total).unique().collect()
    }

    /// The runs of lines below it that are as wide as it says.
    fn tables(self, lines: &Lines<'_>) -> Vec<Range<usize>> {
        let rows =
            (self.place.0 + 1..lines.len()).chunk_by(|&row| width(&lines[row]) == self.value);
        let runs = rows.into_iter().filter(|it| it.0).filter_map(|it| it.1.minmax().into_option());
        let runs = runs.map(|(first, last)| first..last + 1).take(2);
        // A last line of two or three numbers may be as wide by chance.
        runs.flat_map(|it| [it.clone(), it.start..it.end - 1]).filter(|it| !it.is_empty()).collect()
    }
}

fn width(words: &[&str]) -> usize {
    if let [word] = words { word.chars().count() } else { words.len() }
}

/// Parts of `whole`, the largest first.
fn parts(whole: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    chunks(whole.len()).take(MOST).map(move |it| it.start + whole.start..it.end + whole.start)
}

fn boldest_first(mut edits: Vec<Edit>) -> Vec<Edit> {
    edits.sort_by_key(|it| std::cmp::Reverse(it.lines.len().max(it.columns.len())));
    edits
}

fn fewer_lines(lines: &Lines<'_>) -> Vec<Edit> {
    let edits = Count::all(lines).into_iter().flat_map(|count| {
        let parts = count.blocks(lines).into_iter().flat_map(parts).unique();
        parts.map(move |lines| Edit { lines: lines.clone(), ..count.lowered(lines.len()) })
    });
    boldest_first(edits.collect())
}

fn fewer_columns(lines: &Lines<'_>) -> Vec<Edit> {
    let mut edits = Vec::new();
    for count in Count::all(lines) {
        let (line, next) = (count.place.0, count.place.1 + 1);
        let tables = count.tables(lines).into_iter().map(|rows| (rows, 0));
        let own_line = (lines[line].len() - next == count.value).then_some((line..line + 1, next));
        for (rows, first) in tables.chain(own_line) {
            edits.extend(parts(first..first + count.value).map(|columns| Edit {
                columns: columns.clone(),
                rows: rows.clone(),
                ..count.lowered(columns.len())
            }));
        }
    }
    boldest_first(edits)
}

/// Leaves out as many rows as columns of a square table.
fn smaller_square(lines: &Lines<'_>) -> Vec<Edit> {
    let mut edits = Vec::new();
    for count in Count::all(lines) {
        for rows in count.tables(lines).into_iter().filter(|it| it.len() == count.value) {
            let pairs = iproduct!(parts(rows.clone()), parts(0..count.value).collect_vec());
            let pairs = pairs.filter(|(lines, columns)| lines.len() == columns.len());
            edits.extend(pairs.take(4 * MOST).map(|(lines, columns)| Edit {
                lines,
                columns: columns.clone(),
                rows: rows.clone(),
                ..count.lowered(columns.len())
            }));
        }
    }
    boldest_first(edits)
}

/// The first line may count test cases of several lines each. Keeps one, or leaves out the first or the last.
fn fewer_test_cases(lines: &Lines<'_>) -> Vec<Edit> {
    let counts = Count::all(lines);
    let is_alone = |it: &&Count| {
        it.place.0 == 0 && lines[0].len() == 1 && (2..lines.len() / 2 + 1).contains(&it.value)
    };
    let Some(&count) = counts.first().filter(is_alone) else { return Vec::new() };
    let end = lines.len();
    let edits = (1..(end - 1).min(MOST)).flat_map(|length| {
        let cuts = [
            (1 + length..end, count.value - 1),
            (1..end - length, count.value - 1),
            (1..1 + length, 1),
            (end - length..end, 1),
        ];
        cuts.map(|(lines, by)| Edit { lines, ..count.lowered(by) })
    });
    edits.collect()
}

/// Leaves out lines, words or letters that no number counts.
fn uncounted(lines: &Lines<'_>) -> Vec<Edit> {
    let whole_lines = parts(0..lines.len()).map(|lines| Edit { lines, ..Edit::default() });
    let of_lines =
        (0..lines.len().min(3)).flat_map(|row| {
            // What is left of a number must not begin with 0.
            let word = lines[row][0];
            let is_number =
                lines[row].len() == 1 && !word.starts_with('0') && word.parse::<u128>().is_ok();
            let leaves_zero = move |cut: &Range<usize>| {
                is_number
                    && cut.start == 0
                    && word[cut.end..].starts_with('0')
                    && word.len() - cut.end > 1
            };
            parts(0..width(&lines[row]))
                .filter(move |it| !leaves_zero(it))
                .map(move |columns| Edit { columns, rows: row..row + 1, ..Edit::default() })
        });
    whole_lines.chain(of_lines).collect()
}

fn places(lines: &Lines<'_>) -> impl Iterator<Item = Place> {
    lines.iter().enumerate().flat_map(|(line, words)| iproduct!([line], 0..words.len()))
}

fn replacing(words: impl IntoIterator<Item = (Place, String)>) -> Edit {
    Edit { words: words.into_iter().collect(), ..Edit::default() }
}

/// Sets many numbers to 0 or 1 at once, and clears the letters of a row such as `0110` or `.##.`.
fn blanks(lines: &Lines<'_>) -> Vec<Edit> {
    let places =
        places(lines).skip_while(|it| it.0 == 0 && lines.len() > 1).take(8 * MOST).collect_vec();
    let numbers = iproduct!(parts(0..places.len()).filter(|it| it.len() > 1), ["0", "1"]);
    let mut edits = numbers
        .map(|(part, value)| replacing(places[part].iter().map(|&it| (it, value.into()))))
        .collect_vec();
    for (line, words) in lines.iter().enumerate().skip(1).take(MOST) {
        if let [word] = words[..]
            && word.is_ascii()
        {
            let blank = if word.bytes().all(|it| it.is_ascii_digit()) { "0" } else { "." };
            edits.extend(parts(0..word.len()).map(|part| {
                replacing([(
                    (line, 0),
                    [&word[..part.start], &blank.repeat(part.len()), &word[part.end..]].concat(),
                )])
            }));
        }
    }
    edits
}

/// Numbers to try in place of `word`, the boldest first.
fn lower(word: &str) -> Vec<String> {
    if let Some((whole, fraction)) = word.split_once('.')
        && word.parse::<f64>().is_ok()
    {
        let zeros = "0".repeat(fraction.len());
        let wholes = lower(whole).into_iter().chain([whole.into()]);
        return iproduct!(wholes, [&*zeros, fraction])
            .map(|(whole, end)| format!("{whole}.{end}"))
            .collect();
    }
    let Ok(value) = word.parse::<i128>() else { return Vec::new() };
    let all = [0, 1, 2, 3, value / 10, value / 2, value - value / 8, value - value.signum()];
    // A large number keeps two digits. It is then easy to read, and doesn't creep down one by one.
    let round = |number: i128| {
        let unit = 10_i128.pow(
            number.unsigned_abs().checked_ilog10().filter(|&it| it > 2).map_or(0, |it| it - 1),
        );
        number / unit * unit
    };
    all.into_iter()
        .map(round)
        .filter(|it| it.unsigned_abs() < value.unsigned_abs())
        .unique()
        .map(|it| it.to_string())
        .collect()
}

/// Replaces a number wherever it stands, or closes the gap that it leaves: it may name a vertex.
fn same_values(lines: &Lines<'_>) -> Vec<Edit> {
    let numbers = places(lines).filter_map(|it| Some((it, lines[it.0][it.1].parse::<u32>().ok()?)));
    let numbers = numbers.take(4 * MOST).collect_vec();
    let mut edits = Vec::new();
    for value in numbers.iter().map(|it| it.1).sorted().rev().dedup().take(MOST / 4) {
        let places = numbers.iter().filter(|it| it.1 == value).map(|it| it.0).collect_vec();
        edits.extend(
            lower(&value.to_string())
                .into_iter()
                .map(|new| replacing(places.iter().map(|&it| (it, new.clone())))),
        );
        // A large number names no vertex of a small graph, and would only creep down.
        let larger = numbers.iter().filter(|it| it.1 >= value.max(1) && value < 1000);
        edits.push(replacing(larger.map(|&(place, it)| (place, (it - 1).to_string()))));
    }
    edits
}

fn single_values(lines: &Lines<'_>) -> Vec<Edit> {
    let changes = places(lines).flat_map(|it| iproduct!([it], lower(lines[it.0][it.1])));
    changes.take(8 * MOST).map(|change| replacing([change])).collect()
}

/// Lowers a number of the first line. In a simulation of few steps, far more of the rest can go.
fn fewer_steps(lines: &Lines<'_>) -> Vec<Edit> {
    let has_header = lines.len() > 2 && (2..=6).contains(&lines[0].len());
    single_values(&lines[..usize::from(has_header)])
}

/// Leaves out an edge, and makes its ends one vertex, so that the paths through it remain.
fn contracted_edges(lines: &Lines<'_>) -> Vec<Edit> {
    let mut edits = Vec::new();
    for count in Count::all(lines).into_iter().filter(|it| it.value <= MOST_COUNTS) {
        for row in count.blocks(lines).into_iter().flatten().unique() {
            let [one, other, ..] = lines[row][..] else { continue };
            for (lost, kept) in [(one, other), (other, one)] {
                // A third word is a weight.
                let is_end = |&(line, word): &Place| {
                    line > count.place.0 && word < 2 && lines[line][word] == lost
                };
                let mut edit = Edit { lines: row..row + 1, ..count.lowered(1) };
                edit.words.extend(places(lines).filter(is_end).map(|place| (place, kept.into())));
                edits.push(edit);
            }
        }
    }
    edits
}

#[cfg(test)]
mod tests {
    #[rstest::rstest]
    #[case::a_line("3\n5 6\n7 8\n9 9\n", "2\n5 6\n9 9\n")]
    #[case::a_line_further_down("9 2\n1\n1 2 3\n4 5 6\n", "9 1\n1\n4 5 6\n")]
    #[case::an_edge_of_a_tree("3\n1 2\n1 3\n", "2\n1 2\n")]
    #[case::a_column("2 3\n1 2 3\n4 5 6\n", "2 2\n1 3\n4 6\n")]
    #[case::a_column_of_letters("2 3\n가나다\n#.#\n", "2 2\n가다\n##\n")]
    #[case::a_row_with_a_column("3\n1 2 3\n4 5 6\n7 8 9\n", "2\n4 6\n7 9\n")]
    #[case::a_word_on_the_counts_line("3 7 8 9\n", "2 7 9\n")]
    #[case::a_test_case("2\n1\n5\n2\n6 7\n", "1\n2\n6 7\n")]
    #[case::a_letter("banana\n", "banaa\n")]
    #[case::a_vertex("9 1\n2 9\n", "3 1\n2 3\n")]
    #[case::an_edge_on_the_way("3\n3\n1 2 5\n2 3 1\n2 3 4\n1 3\n", "3\n2\n1 3 1\n1 3 4\n1 3\n")]
    #[case::a_wall("1 3\n.##\n", "1 3\n..#\n")]
    #[case::spaces_at_the_ends("3 \n5 6 7 \n", "2 \n5 7 \n")]
    #[case::a_decimal("-6.25 1\n", "1.00 1\n")]
    #[case::a_negative_number("-70\n", "-35\n")]
    fn an_edit_takes_out(#[case] input: &str, #[case] smaller: &str) {
        let mut all = (0..super::PASSES.len()).flat_map(|pass| super::smaller(input, pass, 0));
        assert!(all.any(|(_, edited)| edited == smaller));
    }

    #[rstest::rstest]
    fn a_number_stays_a_number(
        #[values("1\n-6.5\n", "1\n-0.25\n", "1\n105\n", "10.5\n")] input: &str,
    ) {
        let number =
            regex_lite::Regex::new(r"^(0|-?[1-9]\d*|-?(0|[1-9]\d*)\.\d+|000|00\d|\D*|.*\..*\..*)$")
                .unwrap();
        for (_, edited) in (0..super::PASSES.len()).flat_map(|pass| super::smaller(input, pass, 0))
        {
            assert!(edited.split_whitespace().all(|it| number.is_match(it)), "{edited}");
        }
    }

    proptest::proptest! {
        #[test]
        fn any_text_can_be_edited(input in "([0-3 ]{0,6}(가|-1|18446744073709551615)?\n){0,6}") {
            for (_, edited) in (0..super::PASSES.len()).flat_map(|pass| super::smaller(&input, pass, 0)) {
                assert!(edited.len() <= input.len() && edited != input);
            }
        }
    }
}
