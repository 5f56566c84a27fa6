//! A program's variables, as far as its text tells: where each is known, and its type.

use std::ops::Range;

use itertools::Itertools;
use tree_sitter::Node;

use super::syntax::{
    Dialect, Syntax, ancestors, call, children, descendants, is, is_block, is_function, is_loop,
    operation, subscript,
};

const DECLARATIONS: &str = "declaration parameter_declaration field_declaration local_variable_declaration formal_parameter \
    for_range_loop enhanced_for_statement";
/// In Python, what gives the names in its first part a value.
const BINDINGS: &str = "assignment for_statement for_in_clause";
const WHOLE_NUMBERS: [&str; 7] = ["int", "long", "ll", "short", "Integer", "Long", "int64_t"];
/// The other words in the type of an array of those.
const AROUND_WHOLE_NUMBERS: [&str; 4] = ["", "vector", "std", "unsigned"];
/// Besides those that differ in one letter.
const OPPOSITES: [[&str; 2]; 9] = [
    ["row", "col"],
    ["start", "end"],
    ["left", "right"],
    ["min", "max"],
    ["lo", "hi"],
    ["low", "high"],
    ["width", "height"],
    ["cur", "next"],
    ["from", "to"],
];

pub(super) struct Variable<'a> {
    pub name: &'a str,
    /// Empty in Python.
    type_name: &'a str,
    /// How many indices it takes, besides those in its type.
    brackets: usize,
    /// Where it may be named.
    pub scope: Range<usize>,
    declared_at: usize,
    /// Whether it is declared without a value, and so may have none.
    pub is_bare: bool,
}

pub(super) struct Names<'a> {
    syntax: &'a Syntax<'a>,
    all: Vec<Variable<'a>>,
}

impl<'a> Names<'a> {
    pub fn of(syntax: &'a Syntax<'a>) -> Self {
        let nodes = descendants(syntax.root(), &|_| true).into_iter();
        let declared = |node| {
            if syntax.dialect == Dialect::Python {
                bound(syntax, node)
            } else {
                declared(syntax, node)
            }
        };
        Self { syntax, all: nodes.flat_map(declared).collect() }
    }

    /// The variable that the name `node` stands for.
    pub fn variable(&self, node: Node<'_>) -> Option<&Variable<'a>> {
        let known = self
            .all
            .iter()
            .filter(|it| it.name == self.syntax.of(node) && it.scope.contains(&node.start_byte()));
        known.min_by_key(|it| it.scope.len())
    }

    /// Those of the same type that could have been meant, the nearest declared first.
    pub fn similar(&self, node: Node<'_>) -> Vec<&'a str> {
        let Some(own) = self.variable(node) else { return Vec::new() };
        let fitting = self.all.iter().filter(|it| {
            let is_same_type = (it.type_name, it.brackets) == (own.type_name, own.brackets);
            is_same_type && it.scope.contains(&node.start_byte()) && are_similar(it.name, own.name)
        });
        fitting
            .sorted_by_key(|it| it.declared_at.abs_diff(own.declared_at))
            .map(|it| it.name)
            .unique()
            .collect()
    }

    /// The plain whole numbers that have been declared by the place of `node`, the latest first.
    pub fn whole_numbers_at(&self, node: Node<'_>) -> Vec<&'a str> {
        let line_start = node.start_byte() - node.start_position().column;
        let is_known = |it: &&Variable<'a>| {
            it.scope.contains(&node.start_byte()) && it.declared_at < line_start && !it.is_bare
        };
        let is_indexed = |name: &str| {
            ["[", "."].iter().any(|it| self.syntax.text.contains(&format!("{name}{it}")))
        };
        let numbers = self.all.iter().filter(is_known).filter(|it| it.holds_whole_numbers(0));
        numbers.rev().map(|it| it.name).filter(|it| !is_indexed(it)).unique().collect()
    }

    /// Whether `node` may be a whole number. Where types are checked, only if it is known to be one.
    pub fn is_whole_number(&self, node: Node<'_>) -> bool {
        let syntax = self.syntax;
        if let Some(parts) = operation(node) {
            let is_arithmetic =
                ["+", "-", "*", "/", "//", "%"].contains(&syntax.of(parts.operator));
            return is_arithmetic
                && self.is_whole_number(parts.left)
                && self.is_whole_number(parts.right);
        }
        if let Some((name, arguments)) = call(node) {
            let is_of_numbers = ["min", "max", "abs"].contains(&syntax.of(name))
                && arguments.iter().all(|&it| self.is_whole_number(it));
            return is_of_numbers
                || ["len", "size", "length", "sum", "parseInt", "nextInt"]
                    .contains(&syntax.of(name));
        }
        let (mut array, mut indices) = (node, 0);
        while let Some((inner, _)) = subscript(array) {
            (array, indices) = (inner, indices + 1);
        }
        let field = array.child_by_field_name("field").map(|it| syntax.of(it));
        let variable = field.map_or_else(
            || self.variable(array),
            |name| self.all.iter().find(|it| it.name == name),
        );
        let is_inner = is(node, "parenthesized_expression")
            && children(node).iter().all(|&it| self.is_whole_number(it));
        is_inner
            || syntax.integer(node).is_some()
            || field == Some("length")
            || variable.is_some_and(|it| it.holds_whole_numbers(indices))
    }
}

impl Variable<'_> {
    fn holds_whole_numbers(&self, indices: usize) -> bool {
        let mut words = self.type_name.split(|it: char| !it.is_alphanumeric() && it != '_');
        let depth = self.brackets
            + self.type_name.matches("vector").count()
            + self.type_name.matches('[').count();
        let is_whole =
            words.all(|it| WHOLE_NUMBERS.contains(&it) || AROUND_WHOLE_NUMBERS.contains(&it));
        self.type_name.is_empty() || is_whole && depth == indices
    }
}

fn are_similar(one: &str, other: &str) -> bool {
    let differences = one.chars().zip(other.chars()).filter(|(one, other)| one != other).count();
    let [one, other] = [one, other].map(str::to_lowercase);
    let has_a_letter_more =
        |long: &str, short: &str| long.len() == short.len() + 1 && long.ends_with(short);
    let are_opposite = OPPOSITES.iter().any(|[first, second]| {
        one != other && (one.replace(first, second) == other || one.replace(second, first) == other)
    });
    one.len() == other.len() && differences == 1
        || has_a_letter_more(&one, &other)
        || has_a_letter_more(&other, &one)
        || are_opposite
}

/// The names that `node` gives a value in Python.
fn bound<'a>(syntax: &Syntax<'a>, node: Node<'_>) -> Vec<Variable<'a>> {
    let targets = if is(node, "parameters") {
        Some(node)
    } else {
        node.child_by_field_name("left").filter(|_| is(node, BINDINGS))
    };
    let Some(targets) = targets else { return Vec::new() };
    let scope =
        ancestors(node).find(|&it| is_function(it)).map_or(0..usize::MAX, |it| it.byte_range());
    let names = descendants(targets, &|it| !is(it, "subscript attribute type"))
        .into_iter()
        .filter(|&it| is(it, "identifier"));
    let variable = |name: Node<'_>| Variable {
        name: syntax.of(name),
        type_name: "",
        brackets: 0,
        scope: scope.clone(),
        declared_at: name.start_byte(),
        is_bare: false,
    };
    names.map(variable).collect()
}

/// The names that `node` declares with a type.
fn declared<'a>(syntax: &Syntax<'a>, node: Node<'_>) -> Vec<Variable<'a>> {
    let Some(type_node) = node.child_by_field_name("type").filter(|_| is(node, DECLARATIONS))
    else {
        return Vec::new();
    };
    let is_scope = |it: Node<'_>| {
        is_block(it)
            || is_loop(it)
            || is_function(it)
            || is(it, "class_body field_declaration_list lambda_expression")
    };
    let around = std::iter::once(node).chain(ancestors(node)).find(|&it| is_scope(it));
    let mut cursor = node.walk();
    let declarators = node.children_by_field_name("declarator", &mut cursor).collect_vec();
    let variable = |declarator: Node<'_>| {
        let parts = descendants(declarator, &|_| true);
        let name = *parts.iter().find(|&&it| is(it, "identifier field_identifier"))?;
        let value = declarator.child_by_field_name("value");
        let head = &syntax.text
            [declarator.start_byte()..value.map_or(declarator.end_byte(), |it| it.start_byte())];
        let is_field = is(node, "field_declaration");
        let start =
            if is_field { around.map_or(0, |it| it.start_byte()) } else { declarator.end_byte() };
        (!head.contains('(')).then(|| Variable {
            name: syntax.of(name),
            type_name: syntax.of(type_node),
            brackets: head.matches(['[', '*']).count(),
            scope: start..around.map_or(usize::MAX, |it| it.end_byte()),
            declared_at: name.start_byte(),
            is_bare: value.is_none() && is(node, "local_variable_declaration"),
        })
    };
    declarators.into_iter().chain(node.child_by_field_name("name")).filter_map(variable).collect()
}
