//! The edits of whole statements.

use itertools::Itertools;
use tree_sitter::Node;

use super::edit::{Action, Change, Edit, Piece};
use super::expressions::Program;
use super::syntax::{
    Dialect, ancestors, assignment, children, descendants, is, is_block, is_function, is_loop,
    line, operation,
};

/// A reset goes into at most so many of the loops that change its variable.
const MOST_LOOPS: usize = 3;

fn last_line(node: Node<'_>) -> usize {
    node.end_position().row + 1
}

/// The statement before or after `node` in its block.
fn neighbour(node: Node<'_>, step: isize) -> Option<Node<'_>> {
    let all = children(node.parent().filter(|&it| is_block(it))?);
    all.get(all.iter().position(|&it| it == node)?.checked_add_signed(step)?).copied()
}

/// The statements of a loop, or of the first branch of an `if`, if they are in a block.
fn body(node: Node<'_>) -> Vec<Node<'_>> {
    let block = node.child_by_field_name("body").or(node.child_by_field_name("consequence"));
    block
        .filter(|&it| is_block(it) && (is_loop(node) || is(node, "if_statement")))
        .map_or(Vec::new(), children)
}

impl Program<'_> {
    /// Whether it is a statement that the program compiles without.
    fn is_simple(&self, node: Node<'_>) -> bool {
        let target = children(node).first().and_then(|&it| assignment(it)).map(|it| it.left);
        let gives_first_value =
            target.and_then(|it| self.names.variable(it)).is_some_and(|it| it.is_bare);
        is(node, "expression_statement")
            && !gives_first_value
            && line(node) == last_line(node)
            && !node.has_error()
    }

    /// Whether another statement can be put beside it.
    fn has_room(&self, node: Node<'_>) -> bool {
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

    /// `break` for `continue`, `+=` for `=`, `if` for `elif`, and two names swapped where they are set.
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
            None if is(node, "elif_clause") => {
                return Vec::from_iter(node.child(0).map(|it| syntax.replacing(it, "if".into())));
            }
            None => Vec::new(),
        };
        news.into_iter().map(|new| syntax.replacing(node, new)).collect()
    }

    fn other_effects(&self, node: Node<'_>) -> Vec<String> {
        let syntax = self.syntax;
        if let Some(parts) = assignment(node) {
            let news: &[&str] = match syntax.of(parts.operator) {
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

    /// Gives a variable its first value again, at the start of a later loop that uses it.
    pub fn reset(&self, node: Node<'_>) -> Vec<Edit> {
        let Some((name, statement)) = self.first_value(node) else { return Vec::new() };
        let syntax = self.syntax;
        let scope = self.names.variable(name).map(|it| it.scope.clone());
        let scope = scope.or_else(|| {
            Some(
                name.end_byte()
                    ..ancestors(node)
                        .find(|&it| {
                            is_block(it) || is_loop(it) && syntax.dialect != Dialect::Python
                        })
                        .map_or(usize::MAX, |it| it.end_byte()),
            )
        });
        let uses_it = |place: Node<'_>| {
            descendants(place, &|_| true)
                .into_iter()
                .any(|it| is(it, "identifier") && syntax.of(it) == syntax.of(name))
        };
        let is_global = !ancestors(node).any(is_function);
        let loops = descendants(syntax.root(), &|_| true).into_iter().filter(|&it| {
            let is_outermost = !ancestors(it).any(is_loop);
            let is_later =
                it.start_byte() > node.end_byte() || is_global && syntax.dialect == Dialect::Java;
            is_loop(it)
                && is_later
                && scope.as_ref().is_some_and(|scope| scope.contains(&it.start_byte()))
                && (uses_it(it) || is_global && is_outermost)
        });
        let edits = loops
            .sorted_by_key(|&it| ancestors(it).filter(|&it| is_loop(it)).count())
            .filter_map(|place| {
                let first = body(place).first().copied().filter(|&it| self.has_room(it))?;
                let pieces = vec![Piece {
                    range: first.byte_range(),
                    action: Action::InsertBefore(statement.clone()),
                }];
                Some(Edit {
                    kind: "",
                    line: line(place),
                    change: Change::Reset(statement.clone()),
                    pieces,
                })
            });
        edits.take(MOST_LOOPS).collect()
    }

    /// The variable that `node` declares or sets, and a statement that gives it that value.
    fn first_value<'t>(&self, node: Node<'t>) -> Option<(Node<'t>, String)> {
        let (syntax, end) =
            (self.syntax, if self.syntax.dialect == Dialect::Python { "" } else { ";" });
        let (name, value) = match assignment(node) {
            Some(parts) => {
                (parts.left, Some(parts.right).filter(|_| syntax.of(parts.operator) == "=")?)
            }
            None if is(node, "init_declarator variable_declarator") => {
                (*children(node).first()?, node.child_by_field_name("value")?)
            }
            None => return None,
        };
        let reads =
            ["input", "read", "next", "parse"].iter().any(|it| syntax.of(value).contains(it));
        let is_fresh = is(
            value,
            "true false list set dictionary list_comprehension binary_operator call array_creation_expression \
            object_creation_expression unary_operator unary_expression",
        ) || syntax.integer(value).is_some();
        let is_one_line = line(node) == last_line(node);
        (is(name, "identifier") && is_fresh && !reads && is_one_line)
            .then(|| (name, format!("{} = {}{end}", syntax.of(name), syntax.of(value))))
    }
}
