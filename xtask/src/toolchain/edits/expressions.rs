//! The edits of one expression. Each function gives the texts that could take the place of a node.

use itertools::{Itertools, chain};
use tree_sitter::Node;

use super::names::Names;
use super::syntax::{
    Dialect, Syntax, ancestors, assignment, call, children, is, operation, subscript,
};

const MOST_SIMILAR_NAMES: usize = 5;
/// Each operator, and what is often meant by it. The likeliest is first.
const COMPARISONS: [(&str, &[&str]); 6] = [
    ("<", &["<=", ">", "!="]),
    ("<=", &["<", ">=", "=="]),
    (">", &[">=", "<", "!="]),
    (">=", &[">", "<=", "=="]),
    ("==", &["!=", "<=", ">="]),
    ("!=", &["==", "<", ">"]),
];
const OPERATORS: [(&str, &[&str]); 10] = [
    ("+", &["-", "*"]),
    ("-", &["+"]),
    ("*", &["+"]),
    ("/", &["%"]),
    ("//", &["%"]),
    ("%", &["/"]),
    ("&&", &["||"]),
    ("||", &["&&"]),
    ("and", &["or"]),
    ("or", &["and"]),
];
const FUNCTIONS: [[&str; 2]; 11] = [
    ["min", "max"],
    ["pop", "popleft"],
    ["append", "appendleft"],
    ["any", "all"],
    ["bisect_left", "bisect_right"],
    ["lower_bound", "upper_bound"],
    ["push_back", "push_front"],
    ["front", "back"],
    ["pollFirst", "pollLast"],
    ["addFirst", "addLast"],
    ["offerFirst", "offerLast"],
];
const WRAPPERS: [&str; 5] = ["abs", "sorted", "set", "reversed", "round"];
/// What has whole values as its parts, so that `+ 1` there needs no brackets.
const LISTS: &str = "argument_list subscript_argument_list return_statement tuple expression_list initializer_list \
    array_initializer list slice dimensions_expr";

pub(super) struct Program<'a> {
    pub syntax: &'a Syntax<'a>,
    pub names: Names<'a>,
}

/// `new` for `node`, in brackets if what is around it might bind more tightly.
pub(super) fn bracketed(node: Node<'_>, new: String) -> String {
    let is_operand = node
        .parent()
        .is_some_and(|it| operation(it).is_some() || is(it, "unary_operator unary_expression"));
    if is_operand { format!("({new})") } else { new }
}

/// Whether it is a part of an assignment or of a declaration.
pub(super) fn is_stored(node: Node<'_>) -> bool {
    node.parent().is_some_and(|it| assignment(it).is_some() || it.kind().ends_with("_declarator"))
}

fn others(table: &[(&str, &'static [&'static str])], operator: &str) -> &'static [&'static str] {
    table.iter().find(|(own, _)| *own == operator).map_or(&[], |(_, others)| others)
}

impl Program<'_> {
    /// Whether only its value is used.
    pub fn is_value(&self, node: Node<'_>) -> bool {
        let Some(parent) = node.parent() else { return false };
        let is_field = |field: &str| parent.child_by_field_name(field) == Some(node);
        let is_named = ["name", "declarator", "function", "attribute", "field", "type"]
            .into_iter()
            .any(is_field);
        let is_read_into = operation(parent)
            .is_some_and(|it| self.syntax.of(it.operator) == ">>" && it.right == node)
            && self.syntax.dialect == Dialect::Cpp;
        let is_set = is_field("left") && operation(parent).is_none();
        let is_a_place = is(
            parent,
            "update_expression pointer_expression pattern_list tuple_pattern structured_binding_declarator \
            reference_declarator pointer_declarator qualified_identifier inferred_parameters method_reference expression_statement",
        );
        !is_named && !is_read_into && !is_set && !is_a_place
    }

    pub fn comparison(&self, node: Node<'_>) -> Vec<String> {
        // Python's `0 <= x < n` has two.
        let operators = node.children(&mut node.walk()).filter(|it| !it.is_named()).collect_vec();
        let operators =
            operators.into_iter().filter(|_| is(node, "binary_expression comparison_operator"));
        let replaced = |operator| {
            others(&COMPARISONS, self.syntax.of(operator))
                .iter()
                .map(move |new| self.syntax.with(node, operator, new))
        };
        operators.flat_map(replaced).collect()
    }

    pub fn operator(&self, node: Node<'_>) -> Vec<String> {
        let Some(parts) = operation(node) else { return Vec::new() };
        let (own, is_python) =
            (self.syntax.of(parts.operator), self.syntax.dialect == Dialect::Python);
        let is_arithmetic = own.len() == 1;
        if is_arithmetic && !is_python && !self.is_counted(node) {
            return Vec::new();
        }
        let news = chain!(others(&OPERATORS, own), (is_python && own == "/").then_some(&"//"));
        let news = news.map(|&new| if is_python && new == "/" { "//" } else { new });
        let is_same_level = |new: &str| ["+", "-"].contains(&own) && ["+", "-"].contains(&new);
        let replaced = |new| (self.syntax.with(node, parts.operator, new), is_same_level(new));
        news.map(replaced)
            .map(|(new, is_plain)| if is_plain { new } else { bracketed(node, new) })
            .collect()
    }

    /// Whether it is a whole number, if need be by how it is used.
    fn is_counted(&self, node: Node<'_>) -> bool {
        let is_index = |it: Node<'_>| subscript(it).is_some_and(|(_, index)| index == node);
        let is_ordered = |it: Node<'_>| {
            operation(it)
                .is_some_and(|it| ["<", "<=", ">", ">="].contains(&self.syntax.of(it.operator)))
        };
        let is_used_so =
            ancestors(node).take(2).any(is_index) || node.parent().is_some_and(is_ordered);
        let is_plain = operation(node)
            .is_none_or(|it| ["+", "-", "*", "/", "%"].contains(&self.syntax.of(it.operator)));
        let is_simple =
            is(node, "identifier binary_expression binary_operator field_expression field_access")
                || subscript(node).is_some();
        self.names.is_whole_number(node) || is_used_so && is_plain && is_simple
    }

    /// Leaves out one side: half a condition, or a term.
    pub fn half(&self, node: Node<'_>) -> Vec<String> {
        let Some(parts) = operation(node) else { return Vec::new() };
        let halves = match self.syntax.of(parts.operator) {
            "&&" | "||" | "and" | "or" => vec![parts.left, parts.right],
            "+" | "-" | "*" | "/" | "//" | "%" if self.names.is_whole_number(node) => {
                vec![parts.left]
            }
            _ => Vec::new(),
        };
        halves.into_iter().map(|it| self.syntax.of(it).into()).collect()
    }

    /// In Python, sorts the items with equal keys by themselves.
    pub fn tie_break(&self, node: Node<'_>) -> Vec<String> {
        let lambda = node
            .parent()
            .filter(|&it| is(it, "lambda") && it.child_by_field_name("body") == Some(node));
        let item = lambda.and_then(|it| it.child_by_field_name("parameters"));
        Vec::from_iter(item.map(|it| format!("({}, {})", self.syntax.of(node), self.syntax.of(it))))
    }

    /// Rounds a quotient up, or in Python towards zero.
    pub fn rounding(&self, node: Node<'_>) -> Vec<String> {
        let syntax = self.syntax;
        let sign = if syntax.dialect == Dialect::Python { "//" } else { "/" };
        let parts = operation(node).filter(|it| syntax.of(it.operator) == sign);
        let Some(parts) = parts.filter(|_| self.names.is_whole_number(node)) else {
            return Vec::new();
        };
        let (top, bottom) = (syntax.of(parts.left), syntax.of(parts.right));
        let towards_zero = (sign == "//").then(|| format!("int({top} / {bottom})"));
        chain!(towards_zero, [format!("({top} + {bottom} - 1) {sign} {bottom}")]).collect()
    }

    /// A value without the `abs`, the `sorted` or the `not` around it.
    pub fn unwrapped(&self, node: Node<'_>) -> Vec<String> {
        let syntax = self.syntax;
        let inner = match call(node) {
            Some((name, arguments)) if WRAPPERS.contains(&syntax.of(name)) => {
                arguments.into_iter().exactly_one().ok()
            }
            None if is(node, "not_operator unary_expression")
                && !syntax.of(node).starts_with(['-', '+', '~']) =>
            {
                children(node).pop()
            }
            _ => None,
        };
        let text = |it: Node<'_>| {
            if operation(it).is_some() {
                bracketed(node, syntax.of(it).into())
            } else {
                syntax.of(it).into()
            }
        };
        Vec::from_iter(inner.map(text))
    }

    pub fn off_by_one(&self, node: Node<'_>) -> Vec<String> {
        let Some(parent) =
            node.parent().filter(|_| self.is_value(node) && self.syntax.integer(node).is_none())
        else {
            return Vec::new();
        };
        let is_compared = is(parent, "comparison_operator")
            || operation(parent)
                .is_some_and(|it| !others(&COMPARISONS, self.syntax.of(it.operator)).is_empty());
        let is_index = subscript(parent).is_some_and(|(_, index)| index == node);
        let stands_alone = is(parent, LISTS)
            || is_compared
            || is_index
            || is_stored(node)
            || self.is_streamed(node);
        let own = self.syntax.of(node);
        ["+", "-"]
            .iter()
            .filter(|_| stands_alone && self.is_counted(node))
            .map(|sign| format!("{own} {sign} 1"))
            .collect()
    }

    pub fn similar_name(&self, node: Node<'_>) -> Vec<String> {
        let similar = if is(node, "identifier") && self.is_value(node) {
            self.names.similar(node)
        } else {
            Vec::new()
        };
        // `b < b` only switches a branch off.
        let other_side = node
            .parent()
            .and_then(operation)
            .map(|it| if it.left == node { it.right } else { it.left });
        let is_sensible = |name: &&str| other_side.is_none_or(|it| self.syntax.of(it) != *name);
        similar.into_iter().filter(is_sensible).take(MOST_SIMILAR_NAMES).map_into().collect()
    }

    /// `min` for `max`, `true` for `false`, and the like.
    pub fn opposite(&self, node: Node<'_>) -> Vec<String> {
        let is_pop = call(node).is_some_and(|(name, _)| self.syntax.of(name) == "pop");
        if is_pop && self.syntax.dialect != Dialect::Python {
            return Vec::new();
        }
        let other = |own: &str, pairs: &[[&'static str; 2]]| {
            pairs.iter().find_map(|pair| Some(pair[1 - pair.iter().position(|it| *it == own)?]))
        };
        let new = match call(node) {
            Some((name, _)) => {
                other(self.syntax.of(name), &FUNCTIONS).map(|new| self.syntax.with(node, name, new))
            }
            None => other(self.syntax.of(node), &[["true", "false"], ["True", "False"]])
                .filter(|_| is(node, "true false"))
                .map(String::from),
        };
        Vec::from_iter(new)
    }

    pub fn swapped_indices(&self, node: Node<'_>) -> Option<String> {
        let (inner, second) = subscript(node)?;
        Some(self.syntax.swapped(node, subscript(inner)?.1, second))
    }

    /// Two indices, two arguments, or two names where they are read.
    pub fn swapped_pair(&self, node: Node<'_>) -> Vec<String> {
        if subscript(node).is_some() {
            return Vec::from_iter(self.swapped_indices(node).filter(|_| self.is_value(node)));
        }
        let is_pattern = is(node, "tuple expression_list pattern_list tuple_pattern list");
        let arguments = node.child_by_field_name("arguments").map(children);
        let parts = if is_pattern { children(node) } else { arguments.unwrap_or_default() };
        let is_simple = |it: Node<'_>| {
            is(it, "identifier pointer_expression") || self.names.is_whole_number(it)
        };
        let pairs = parts
            .into_iter()
            .tuple_windows()
            .filter(|&(one, next)| is_simple(one) && is_simple(next));
        pairs.map(|(one, next)| self.syntax.swapped(node, one, next)).collect()
    }

    /// What is easily forgotten around a value: `sorted`, `abs`, a copy, or stripping a line.
    pub fn wrapper(&self, node: Node<'_>) -> Vec<String> {
        let (own, dialect) = (self.syntax.of(node), self.syntax.dialect);
        if operation(node).is_some_and(|it| self.syntax.of(it.operator) == "-")
            && self.names.is_whole_number(node)
        {
            return match dialect {
                Dialect::Python => vec![format!("abs({own})")],
                Dialect::Java => vec![format!("Math.abs({own})")],
                Dialect::C | Dialect::Cpp => Vec::new(),
            };
        }
        // What is compared by its size is usually kept so too.
        let size = format!("{}abs({own})", if dialect == Dialect::Java { "Math." } else { "" });
        if is_stored(node) && self.is_value(node) && self.syntax.text.contains(&size) {
            return vec![size];
        }
        let called = call(node).map(|(name, _)| self.syntax.of(name));
        let is_looped_over = node.parent().is_some_and(|it| {
            is(it, "for_statement") && it.child_by_field_name("right") == Some(node)
        });
        match called {
            _ if dialect != Dialect::Python => Vec::new(),
            Some("input" | "readline") => vec![format!("{own}.strip()")],
            Some("len") => call(node)
                .into_iter()
                .flat_map(|(_, all)| all)
                .map(|it| format!("len(set({}))", self.syntax.of(it)))
                .collect(),
            Some("copy") => vec![format!("[row[:] for row in {own}]")],
            None if is_stored(node)
                && self.is_value(node)
                && (is(node, "identifier") || own.ends_with("[:]")) =>
            {
                vec![format!("{own}[:]"), format!("[row[:] for row in {own}]")]
            }
            Some("range") => vec![format!("reversed({own})")],
            _ if called == Some("list") || is(node, "list_comprehension") || is_looped_over => {
                vec![format!("sorted({own})")]
            }
            _ => Vec::new(),
        }
    }
}
