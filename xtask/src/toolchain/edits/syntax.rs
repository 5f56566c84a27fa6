//! A program's syntax tree, in words that are the same for each language.

use itertools::Itertools;
use tree_sitter::{Node, Parser, Tree};

use super::edit::{Action, Change, Edit, Piece};

/// What is never edited, with all that is in it. Most of it has to be a constant.
const CLOSED: &str = "ERROR array_declarator template_argument_list switch_label sizeof_expression enum_specifier \
    enum_declaration static_assert_declaration annotation parameter_list parameters formal_parameters string \
    import_statement import_from_statement import_declaration package_declaration global_statement \
    nonlocal_statement preproc_def preproc_function_def preproc_if preproc_ifdef using_declaration type_definition \
    field_initializer_list lambda_capture_specifier lambda_parameters comment line_comment block_comment";
const BLOCKS: &str = "block compound_statement module";
const LOOPS: &str =
    "for_statement while_statement do_statement for_range_loop enhanced_for_statement";
const FUNCTIONS: &str = "function_definition method_declaration constructor_declaration";
const OPERATIONS: &str = "binary_expression binary_operator boolean_operator comparison_operator";
const ASSIGNMENTS: &str = "assignment augmented_assignment assignment_expression";
const SUBSCRIPTS: &str = "subscript subscript_expression array_access";
const CALLS: &str = "call call_expression method_invocation";
const INTEGERS: &str = "integer number_literal decimal_integer_literal";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    Python,
    Java,
    /// C++'s grammar reads it too.
    C,
    Cpp,
}

pub struct Syntax<'a> {
    pub text: &'a str,
    pub dialect: Dialect,
    tree: Tree,
}

/// `left operator right`.
#[derive(Clone, Copy)]
pub(super) struct Operation<'t> {
    pub left: Node<'t>,
    pub operator: Node<'t>,
    pub right: Node<'t>,
}

/// Whether `node` is of one of the `kinds`, which are words.
pub(super) fn is(node: Node<'_>, kinds: &str) -> bool {
    kinds.split_ascii_whitespace().contains(&node.kind())
}

pub(super) fn is_block(node: Node<'_>) -> bool {
    is(node, BLOCKS)
}

pub(super) fn is_loop(node: Node<'_>) -> bool {
    is(node, LOOPS)
}

pub(super) fn is_function(node: Node<'_>) -> bool {
    is(node, FUNCTIONS)
}

pub(super) fn children(node: Node<'_>) -> Vec<Node<'_>> {
    node.named_children(&mut node.walk()).filter(|it| !it.is_extra()).collect()
}

pub(super) fn ancestors(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    std::iter::successors(node.parent(), Node::parent)
}

/// `node` and all below it, in order, without what is below those that are not `open`.
pub(super) fn descendants<'t>(node: Node<'t>, open: &dyn Fn(Node<'t>) -> bool) -> Vec<Node<'t>> {
    let (mut all, mut left) = (Vec::new(), vec![node]);
    while let Some(next) = left.pop() {
        if open(next) {
            all.push(next);
            left.extend(children(next).into_iter().rev());
        }
    }
    all
}

fn three_parts(node: Node<'_>) -> Option<Operation<'_>> {
    let (left, operator, right) =
        node.children(&mut node.walk()).filter(|it| !it.is_extra()).collect_tuple()?;
    Some(Operation { left, operator, right })
}

pub(super) fn operation(node: Node<'_>) -> Option<Operation<'_>> {
    three_parts(node).filter(|_| is(node, OPERATIONS))
}

pub(super) fn assignment(node: Node<'_>) -> Option<Operation<'_>> {
    three_parts(node).filter(|_| is(node, ASSIGNMENTS))
}

/// The array and the index.
pub(super) fn subscript(node: Node<'_>) -> Option<(Node<'_>, Node<'_>)> {
    let (array, index) =
        children(node).into_iter().collect_tuple().filter(|_| is(node, SUBSCRIPTS))?;
    Some((
        array,
        if is(index, "subscript_argument_list") { *children(index).first()? } else { index },
    ))
}

/// The last name of what is called, and the arguments.
pub(super) fn call(node: Node<'_>) -> Option<(Node<'_>, Vec<Node<'_>>)> {
    let called = node
        .child_by_field_name("name")
        .or(node.child_by_field_name("function"))
        .filter(|_| is(node, CALLS))?;
    let name = ["attribute", "field", "name"].iter().find_map(|it| called.child_by_field_name(it));
    Some((name.unwrap_or(called), children(node.child_by_field_name("arguments")?)))
}

pub(super) fn line(node: Node<'_>) -> usize {
    node.start_position().row + 1
}

impl<'a> Syntax<'a> {
    /// `None` for a language that we don't edit.
    pub fn parse(text: &'a str, language: &str) -> Option<Self> {
        let (dialect, grammar) = match language {
            "python" | "pypy" => (Dialect::Python, tree_sitter_python::LANGUAGE),
            "java" => (Dialect::Java, tree_sitter_java::LANGUAGE),
            "c" => (Dialect::C, tree_sitter_cpp::LANGUAGE),
            "cpp" => (Dialect::Cpp, tree_sitter_cpp::LANGUAGE),
            _ => return None,
        };
        let mut parser = Parser::new();
        parser.set_language(&grammar.into()).ok()?;
        Some(Self { text, dialect, tree: parser.parse(text, None)? })
    }

    pub(super) fn root(&self) -> Node<'_> {
        self.tree.root_node()
    }

    pub(super) fn of(&self, node: Node<'_>) -> &'a str {
        &self.text[node.byte_range()]
    }

    /// The nodes that may be edited, in order.
    pub(super) fn nodes(&self) -> Vec<Node<'_>> {
        descendants(self.root(), &|node| !is(node, CLOSED) && !self.has_to_be_constant(node))
    }

    fn has_to_be_constant(&self, node: Node<'_>) -> bool {
        let is_label = node.parent().is_some_and(|it| {
            is(it, "case_statement") && it.child_by_field_name("value") == Some(node)
        });
        let is_declaration = is(node, "declaration function_definition");
        let words = self.of(node).split(|it: char| !it.is_alphanumeric() && it != '_');
        let is_global_in_c = self.dialect == Dialect::C
            && is(node, "declaration")
            && !ancestors(node).any(is_function);
        // Another line may have it as an array's size.
        let is_a_size = |name: &str| {
            name.starts_with(char::is_alphabetic) && self.text.contains(&format!("[{name}"))
        };
        let is_fixed = || match words.clone().next() {
            Some("constexpr") => true,
            Some("const") => is(node, "declaration") && words.clone().any(is_a_size),
            _ => false,
        };
        is_label || is_global_in_c || is_declaration && is_fixed()
    }

    pub(super) fn integer(&self, node: Node<'_>) -> Option<i64> {
        self.of(node).parse().ok().filter(|_| is(node, INTEGERS))
    }

    /// The text of `node`, with `new` for its `part`.
    pub(super) fn with(&self, node: Node<'_>, part: Node<'_>, new: &str) -> String {
        [
            &self.text[node.start_byte()..part.start_byte()],
            new,
            &self.text[part.end_byte()..node.end_byte()],
        ]
        .concat()
    }

    /// The same without comments and line breaks.
    pub(super) fn on_one_line(&self, node: Node<'_>, part: Node<'_>, new: &str) -> String {
        let (mut text, mut done) = (String::new(), node.start_byte());
        let mut left = vec![node];
        while let Some(next) = left.pop() {
            if next == part || next.is_extra() {
                text.extend([
                    &self.text[done..next.start_byte()],
                    if next == part { new } else { "" },
                ]);
                done = next.end_byte();
            } else {
                left.extend(next.children(&mut next.walk()).collect_vec().into_iter().rev());
            }
        }
        (text + &self.text[done..node.end_byte()]).replace('\n', " ")
    }

    /// The text of `node`, with two of its parts in each other's place. `first` comes first.
    pub(super) fn swapped(&self, node: Node<'_>, first: Node<'_>, second: Node<'_>) -> String {
        let (before, between) =
            (node.start_byte()..first.start_byte(), first.end_byte()..second.start_byte());
        let after = &self.text[second.end_byte()..node.end_byte()];
        [&self.text[before], self.of(second), &self.text[between], self.of(first), after].concat()
    }

    /// The edit that puts `new` in the place of an expression, or of a statement.
    pub(super) fn replacing(&self, node: Node<'_>, new: String) -> Edit {
        // A reader has to find it on its line.
        let own_line = self.text.lines().nth(line(node) - 1).unwrap_or_default();
        let is_unmistakable = |it: &Node<'_>| own_line.matches(self.of(*it)).count() == 1;
        let shown =
            std::iter::once(node).chain(ancestors(node)).find(is_unmistakable).unwrap_or(node);
        let change =
            Change::Replace { old: self.of(shown).into(), new: self.with(shown, node, &new) };
        // In Java, a choice between two calls is no statement.
        let statement = node
            .parent()
            .filter(|&it| is(it, "expression_statement") && self.dialect != Dialect::Python);
        let (whole, new) = match statement {
            Some(whole) => (whole, self.with(whole, node, &new)),
            None => (node, new),
        };
        let is_statement = whole.kind().ends_with("_statement") || self.dialect == Dialect::Python;
        let action = if is_statement {
            Action::ReplaceStatement(new)
        } else {
            Action::ReplaceExpression(new)
        };
        Edit {
            kind: "",
            line: line(node),
            change,
            pieces: vec![Piece { range: whole.byte_range(), action }],
        }
    }
}
