//! Parts of the C++ library that Baekjoon's compiler has, and that an older one may lack.

use regex_lite::Regex;

use super::source::Source;

/// A part of the library.
pub(super) struct Feature {
    pub name: &'static str,
    /// Defined by a library that has it.
    pub test_macro: &'static str,
    /// Fits a line that uses it, and none that uses a student's own function of the same name.
    usage: &'static str,
}

const fn feature(name: &'static str, test_macro: &'static str, usage: &'static str) -> Feature {
    Feature { name, test_macro, usage }
}

static FEATURES: [Feature; 12] = [
    feature(
        "std::print",
        "__cpp_lib_print",
        r#"<print>|std::print(ln)?\b|[^.\w]print(ln)?\s*\(\s*"[^"]*\{"#,
    ),
    feature(
        "std::format",
        "__cpp_lib_format",
        r#"<format>|std::format\b|[^.\w]format\s*\(\s*"[^"]*\{"#,
    ),
    feature("std::ranges", "__cpp_lib_ranges", r"<ranges>|\b(ranges|views)::"),
    feature("std::views::zip", "__cpp_lib_ranges_zip", r"views::(zip|adjacent|pairwise)"),
    feature("std::views::enumerate", "__cpp_lib_ranges_enumerate", r"views::enumerate"),
    feature("std::views::chunk", "__cpp_lib_ranges_chunk", r"views::chunk"),
    feature(
        "std::views::cartesian_product",
        "__cpp_lib_ranges_cartesian_product",
        r"views::cartesian_product",
    ),
    feature("std::ranges::to", "__cpp_lib_ranges_to_container", r"ranges::to\b"),
    feature("std::ranges::fold_left", "__cpp_lib_ranges_fold", r"ranges::fold_"),
    feature("std::ranges::contains", "__cpp_lib_ranges_contains", r"ranges::contains"),
    feature("std::ranges::iota", "__cpp_lib_ranges_iota", r"ranges::iota\b"),
    feature("std::flat_map", "__cpp_lib_flat_map", r"<flat_(map|set)>|std::flat_(map|set)"),
];

/// The features that the line of the first error in `complaint` uses.
pub(super) fn at_first_error(
    source: &Source,
    complaint: &str,
) -> impl Iterator<Item = &'static Feature> + use<> {
    let error = complaint.lines().find(|line| line.contains("error"));
    let line =
        format!(" {}", error.and_then(|it| source.line(source.line_in(it)?)).unwrap_or_default());
    FEATURES.iter().filter(move |it| Regex::new(it.usage).is_ok_and(|usage| usage.is_match(&line)))
}
