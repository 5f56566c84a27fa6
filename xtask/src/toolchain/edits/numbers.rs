//! The edits that put another number in a number's place.

use itertools::{Itertools, chain};
use tree_sitter::Node;

use super::expressions::{Program, bracketed, is_stored};
use super::syntax::{Dialect, ancestors, call, children, is, is_loop, operation, subscript};

/// A table of directions has so many at least.
const LEAST_STEPS: usize = 4;
/// A number from this on may stand for infinity, or be a bound.
const LEAST_BOUND: i64 = 50;
const INFINITY: &str = "1000000000";
const WIDE_INFINITY: &str = "1000000000000000000";

const TABLES: &str = "list tuple initializer_list array_initializer";
/// A literal with so many digits may stand for infinity.
const INFINITE_DIGITS: usize = 6;
const MOST_OTHER_NAMES: usize = 4;

impl Program<'_> {
    /// Whether it stands after a `<<`.
    pub fn is_streamed(&self, node: Node<'_>) -> bool {
        let around = node.parent().and_then(operation);
        around.is_some_and(|it| self.syntax.of(it.operator) == "<<" && it.right == node)
    }

    /// Whether it is printed or returned.
    fn is_shown(&self, node: Node<'_>) -> bool {
        let is_printing = |it: Node<'_>| {
            call(it).is_some_and(|(name, _)| self.syntax.of(name).starts_with("print"))
        };
        node.parent().is_some_and(|parent| {
            is(parent, "return_statement")
                || self.is_streamed(node)
                || parent.parent().is_some_and(is_printing)
        })
    }

    /// What the program has for infinity.
    fn infinity(&self) -> Option<&str> {
        let syntax = self.syntax;
        let is_infinite = |&it: &Node<'_>| {
            let text = syntax.of(it).to_lowercase();
            let is_large = syntax.integer(it).is_some() && text.len() >= INFINITE_DIGITS;
            let is_named =
                ["inf", "int_max", "integer.max_value", "sys.maxsize", "1e9", "float('inf')"]
                    .contains(&&*text);
            is_named || is_large && !text.ends_with('7')
        };
        let all = syntax.nodes().into_iter().filter(is_infinite).map(|it| syntax.of(it));
        all.min_by_key(|it| !it.starts_with(char::is_alphabetic))
    }

    /// `-1` or `0` in place of a result that is still infinite.
    pub fn unreached(&self, node: Node<'_>) -> Vec<String> {
        let is_a_result = is(node, "identifier") || subscript(node).is_some();
        let is_wanted = is_a_result
            && self.is_shown(node)
            && self.is_value(node)
            && self.names.is_whole_number(node);
        let Some(infinity) = is_wanted.then(|| self.infinity()).flatten() else {
            return Vec::new();
        };
        let own = self.syntax.of(node);
        let guarded = |none: &str| match self.syntax.dialect {
            Dialect::Python => format!("{none} if {own} >= {infinity} else {own}"),
            _ => format!("({own} >= {infinity} ? {none} : {own})"),
        };
        ["-1", "0"].map(guarded).into()
    }

    /// Keeps a remainder from being negative.
    pub fn remainder(&self, node: Node<'_>) -> Vec<String> {
        let syntax = self.syntax;
        let parts = operation(node)
            .filter(|it| syntax.of(it.operator) == "%" && self.names.is_whole_number(it.right));
        let inner = |left| match call(left) {
            Some((name, mut arguments)) => arguments.pop().filter(|_| syntax.of(name) == "abs"),
            None => children(left).pop().filter(|_| {
                is(left, "parenthesized_expression") && syntax.dialect != Dialect::Python
            }),
        };
        let text = parts.and_then(|parts| {
            let (difference, base) = (syntax.of(inner(parts.left)?), syntax.of(parts.right));
            difference.contains(['-', '+']).then(|| format!("({difference} + {base}) % {base}"))
        });
        Vec::from_iter(text)
    }

    /// Any other whole number for the end of a loop, or for a 0 or a 1 that a search starts from.
    pub fn other_number(&self, node: Node<'_>) -> Vec<String> {
        let Some(parent) = node.parent() else { return Vec::new() };
        let is_in_header = ancestors(node).take(3).any(|it| is(it, "for_statement"));
        let is_an_end = is(node, "identifier")
            && is_in_header
            && (operation(parent).is_some_and(|it| it.right == node)
                || is(parent, "argument_list"));
        let is_a_start = matches!(self.syntax.integer(node), Some(0 | 1))
            && !ancestors(node).any(|it| is_loop(it) || it.kind().ends_with("_declarator"))
            && (is(
                parent,
                "argument_list initializer_list array_initializer tuple subscript_argument_list",
            ) || subscript(parent).is_some());
        let names =
            if is_an_end || is_a_start { self.names.whole_numbers_at(node) } else { Vec::new() };
        names.into_iter().take(MOST_OTHER_NAMES).map_into().collect()
    }

    /// Whether `node` is in a table of steps that has each way and its opposite. One edit can only spoil that.
    fn is_in_balanced_table(&self, node: Node<'_>) -> bool {
        let Some(table) = ancestors(node).take(2).find(|&it| is(it, TABLES)) else { return false };
        let steps = children(table).into_iter().map(|it| self.syntax.of(it).parse::<i32>().ok());
        steps.collect::<Option<Vec<_>>>().is_some_and(|all| {
            let opposites = all.iter().map(|step| -i64::from(*step)).sorted();
            all.len() >= LEAST_STEPS
                && all.iter().any(|&it| it != 0)
                && opposites.eq(all.iter().map(|&it| i64::from(it)).sorted())
        })
    }

    /// What is printed or returned where there is no answer.
    pub fn constant(&self, node: Node<'_>) -> Vec<String> {
        let is_guarded = ancestors(node).any(|it| is(it, "if_statement"));
        let is_wanted = self.is_shown(node) && is_guarded && self.names.is_whole_number(node);
        ["0", "-1"].into_iter().filter(|_| is_wanted).map_into().collect()
    }

    pub fn number(&self, node: Node<'_>) -> Vec<String> {
        if self.is_in_balanced_table(node) {
            return Vec::new();
        }
        let negated = self.syntax.of(node).strip_prefix('-').filter(|it| it.parse::<u32>().is_ok());
        if let Some(digits) = negated.filter(|_| self.syntax.integer(node).is_none()) {
            return vec![digits.into()];
        }
        let Some(value) = self.syntax.integer(node).filter(|it| it.abs() < i64::from(i32::MAX))
        else {
            return Vec::new();
        };
        let is_first_value = is_stored(node);
        let is_a_direction = node.parent().is_some_and(|it| is(it, TABLES));
        let news = chain!(
            [value + 1, value - 1],
            (is_first_value && value.abs() > 1).then_some(0),
            is_a_direction.then_some(-value)
        );
        news.map(|new| if new < 0 { bracketed(node, new.to_string()) } else { new.to_string() })
            .collect()
    }

    /// A bound made much larger, or a first value that no other can lose to.
    pub fn bound(&self, node: Node<'_>) -> Vec<String> {
        let is_first_value = is_stored(node) && self.is_value(node);
        let Some(value) = self.syntax.integer(node) else {
            let is_a_guess = is_first_value
                && is(node, "identifier binary_expression binary_operator")
                && self.names.is_whole_number(node);
            return Vec::from_iter(
                (is_a_guess && self.starts_a_minimum(node)).then(|| INFINITY.into()),
            );
        };
        let is_python = self.syntax.dialect == Dialect::Python;
        let larger = [
            (value.saturating_mul(10) < 1_000_000_000).then(|| (value * 10).to_string()),
            Some(if is_python { WIDE_INFINITY } else { INFINITY }.into()),
        ];
        match value {
            LEAST_BOUND.. => larger
                .into_iter()
                .flatten()
                .filter(|it| it.parse().is_ok_and(|it: i64| it > value))
                .collect(),
            -1 | 0 if is_first_value => vec![format!("-{INFINITY}"), INFINITY.into()],
            _ => Vec::new(),
        }
    }

    /// Whether the variable that gets this `value` is later lowered by `min` or under a comparison.
    fn starts_a_minimum(&self, value: Node<'_>) -> bool {
        let name =
            value.parent().and_then(|it| it.named_child(0)).map_or("", |it| self.syntax.of(it));
        let later = &self.syntax.text[value.end_byte()..];
        [format!("min({name}"), format!("< {name})"), format!("< {name}:")]
            .iter()
            .any(|it| later.contains(it))
    }
}
