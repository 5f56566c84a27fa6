//! The edits of whole statements.

use itertools::Itertools;
use tree_sitter::Node;

use super::edit::{Action, Change, Edit, Piece};
use super::expressions::Program;
use super::syntax::{
    Dialect, ancestors, assignment, children, descendants, is, is_block, is_loop, line, operation,
    subscript,
};

pub(super) fn last_line(node: Node<'_>) -> usize {
    node.end_position().row + 1
}

/// The statement before or after `node` in its block.
fn neighbour(node: Node<'_>, step: isize) -> Option<Node<'_>> {
    let all = children(node.parent().filter(|&it| is_block(it))?);
    all.get(all.iter().position(|&it| it == node)?.checked_add_signed(step)?).copied()
}

/// The statements of a loop, or of the first branch of an `if`, if they are in a block.
pub(super) fn body(node: Node<'_>) -> Vec<Node<'_>> {
    let block = node.child_by_field_name("body").or(node.child_by_field_name("consequence"));
    block
        .filter(|&it| is_block(it) && (is_loop(node) || is(node, "if_statement")))
        .map_or(Vec::new(), children)
}

impl Program<'_> {
    /// Whether it is a statement that the program compiles without.
    pub fn is_simple(&self, node: Node<'_>) -> bool {
        let target = children(node).first().and_then(|&it| assignment(it)).map(|it| it.left);
        let gives_first_value =
            target.and_then(|it| self.names.variable(it)).is_some_and(|it| it.is_bare);
        is(node, "expression_statement")
            && !gives_first_value
            && line(node) == last_line(node)
            && !node.has_error()
    }

    /// Whether another statement can be put beside it.
    pub fn has_room(&self, node: Node<'_>) -> bool {
        let starts_its_line = self.syntax.text[..node.start_byte()]
            .rsplit('\n')
            .next()
            .is_some_and(|it| it.trim().is_empty());
        node.parent().is_some_and(is_block)
            && (starts_its_line || self.syntax.dialect != Dialect::Python)
    }

    fn left_out(&self, node: Node<'_>) -> Piece {
        let nothing = if self.syntax.dialect == Dialect::Python { "pass" } else { ";" };
        Piece { range: node.byte_range(), action: Action::ReplaceStatement(nothing.into()) }
    }

    pub fn removal(&self, node: Node<'_>) -> Vec<Edit> {
        let parent = node.parent();
        let is_guarded = parent.is_some_and(|it| {
            is(it, "if_statement") || it.parent().is_some_and(|it| is(it, "if_statement"))
        });
        let is_jump = is(node, "break_statement continue_statement")
            && (is_guarded || self.syntax.dialect == Dialect::Python);
        let change = Change::Remove(self.syntax.of(node).into());
        let edit = Edit { kind: "", line: line(node), change, pieces: vec![self.left_out(node)] };
        Vec::from_iter((self.is_simple(node) || is_jump).then_some(edit))
    }

    /// `break` for `continue`, `+=` for `=`, and two names swapped where they are set.
    pub fn other_statement(&self, node: Node<'_>) -> Vec<Edit> {
        let syntax = self.syntax;
        let own = syntax.of(node);
        let news = match children(node).first().filter(|_| self.is_simple(node)) {
            Some(&only) => self
                .other_effects(only)
                .into_iter()
                .map(|new| syntax.with(node, only, &new))
                .collect(),
            None if is(node, "break_statement") => vec![own.replacen("break", "continue", 1)],
            None if is(node, "continue_statement") => vec![own.replacen("continue", "break", 1)],
            None => Vec::new(),
        };
        news.into_iter().map(|new| syntax.replacing(node, new)).collect()
    }

    /// Whether `target` holds a truth value, and `value` is one that is worked out.
    fn is_a_flag(&self, target: Node<'_>, value: Node<'_>) -> bool {
        let name = self.syntax.of(target);
        let is_set_to = |word: &str| self.syntax.text.contains(&format!("{name} = {word}"));
        ["true", "false", "True", "False"].into_iter().any(is_set_to) && !is(value, "true false")
    }

    /// `if` for `else if` and the other way round, and `while` for an `if` that takes something out.
    pub fn keyword(&self, node: Node<'_>) -> Vec<Edit> {
        let (syntax, is_python) = (self.syntax, self.syntax.dialect == Dialect::Python);
        let Some(word) = node.child(0).filter(|_| is(node, "if_statement elif_clause")) else {
            return Vec::new();
        };
        let other = node.child_by_field_name("alternative");
        let takes_out = node.child_by_field_name("consequence").is_some_and(|body| {
            ["pop", "poll", "remove"].iter().any(|it| syntax.of(body).contains(it))
        });
        let edit = |word: Node<'_>, old: &str, new: &str, text: &str| {
            let piece = if is_python {
                Piece { range: word.byte_range(), action: Action::ReplaceStatement(text.into()) }
            } else {
                let action = Action::ReplaceStatement(syntax.on_one_line(node, word, text));
                Piece { range: node.byte_range(), action }
            };
            let change = Change::Replace { old: old.into(), new: new.into() };
            Edit { kind: "", line: line(word), change, pieces: vec![piece] }
        };
        let mut edits = Vec::new();
        if is(node, "elif_clause") {
            return vec![edit(word, "elif", "if", "if")];
        }
        if other.is_none() && takes_out {
            edits.push(edit(word, "if", "while", "while"));
        }
        let follows_an_if = neighbour(node, -1).is_some_and(|it| is(it, "if_statement"));
        if is_python && follows_an_if {
            edits.push(edit(word, "if", "elif", "elif"));
        }
        // C++ has the word in a clause of its own.
        let otherwise = other
            .and_then(|it| if is(it, "else_clause") { it.child(0) } else { it.prev_sibling() });
        let is_else_if = |word: &Node<'_>| {
            is(*word, "else") && word.next_named_sibling().is_some_and(|it| is(it, "if_statement"))
        };
        let splittable = otherwise.filter(is_else_if).filter(|_| !is_python && self.has_room(node));
        edits.extend(splittable.map(|word| edit(word, "else if", "if", "")));
        edits
    }

    fn other_effects(&self, node: Node<'_>) -> Vec<String> {
        let syntax = self.syntax;
        if let Some(parts) = assignment(node) {
            let news: &[&str] = match syntax.of(parts.operator) {
                "=" if self.is_a_flag(parts.left, parts.right) => &["&=", "|="],
                "=" if self.names.is_whole_number(parts.left) => &["+="],
                "+=" => &["=", "-="],
                "-=" => &["+="],
                _ => &[],
            };
            let mut all =
                news.iter().map(|new| syntax.with(node, parts.operator, new)).collect_vec();
            let (target, value) = (syntax.of(parts.left), syntax.of(parts.right));
            if news == ["+="]
                && syntax.dialect != Dialect::C
                && syntax.integer(parts.right).is_none()
            {
                let library = if syntax.dialect == Dialect::Java { "Math." } else { "" };
                all.extend(
                    ["min", "max"]
                        .map(|best| format!("{target} = {library}{best}({target}, {value})")),
                );
            }
            // A dictionary may not have the key yet.
            let may_be_a_dictionary =
                syntax.dialect == Dialect::Python && syntax.text.contains("{}");
            if let Some((table, key)) =
                subscript(parts.left).filter(|_| may_be_a_dictionary && news == ["+="])
            {
                let old = format!("{}.get({}, {value})", syntax.of(table), syntax.of(key));
                all.extend(["min", "max"].map(|best| format!("{target} = {best}({old}, {value})")));
            }
            let targets = self
                .swapped_indices(parts.left)
                .into_iter()
                .chain(self.names.similar(parts.left).into_iter().take(2).map_into());
            all.extend(targets.map(|new| syntax.with(node, parts.left, &new)));
            return all;
        }
        // `cin >> n >> m`.
        let reads = std::iter::successors(operation(node), |it| operation(it.left))
            .take_while(|it| syntax.of(it.operator) == ">>");
        reads
            .tuple_windows()
            .map(|(second, first)| syntax.swapped(node, first.right, second.right))
            .collect()
    }

    fn moved(&self, node: Node<'_>, anchor: Node<'_>, is_after: bool) -> Option<Edit> {
        let statement = String::from(self.syntax.of(node));
        let action =
            if is_after { Action::InsertAfter } else { Action::InsertBefore }(statement.clone());
        let pieces = vec![self.left_out(node), Piece { range: anchor.byte_range(), action }];
        let change = Change::Move {
            statement,
            line: if is_after { last_line(anchor) } else { line(anchor) },
            is_after,
        };
        let ends_its_block = is(anchor, "return_statement break_statement continue_statement");
        let place = if is_after { anchor.end_byte() } else { anchor.start_byte() };
        let mut variables =
            descendants(node, &|_| true).into_iter().filter_map(|it| self.names.variable(it));
        let is_possible = self.is_simple(node)
            && variables.all(|it| it.scope.contains(&place))
            && self.has_room(node)
            && self.has_room(anchor)
            && !(is_after && ends_its_block);
        is_possible.then(|| Edit { kind: "", line: line(node), change, pieces })
    }

    pub fn swap(&self, node: Node<'_>) -> Vec<Edit> {
        let later = neighbour(node, 1).and_then(|next| self.moved(node, next, true));
        let earlier = neighbour(node, -1)
            .filter(|&it| !self.is_simple(it))
            .and_then(|before| self.moved(node, before, false));
        later.into_iter().chain(earlier).collect()
    }

    /// Moves a statement out of the block that it begins or ends, or into the one beside it.
    pub fn other_block(&self, node: Node<'_>) -> Vec<Edit> {
        let outer = ancestors(node).nth(1);
        let own = outer.map_or(Vec::new(), body);
        let places = [
            outer.filter(|_| own.last() == Some(&node)).map(|it| (it, true)),
            outer.filter(|_| own.first() == Some(&node)).map(|it| (it, false)),
            neighbour(node, -1).and_then(|it| body(it).pop()).map(|it| (it, true)),
            neighbour(node, 1).and_then(|it| body(it).first().copied()).map(|it| (it, false)),
        ];
        places
            .into_iter()
            .flatten()
            .filter_map(|(anchor, is_after)| self.moved(node, anchor, is_after))
            .collect()
    }
}
