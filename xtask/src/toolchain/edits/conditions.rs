//! The edits that give a condition what it lacks.

use itertools::Itertools;
use tree_sitter::Node;

use super::expressions::Program;
use super::syntax::{
    Dialect, assignment, children, descendants, is, is_block, operation, subscript,
};

impl Program<'_> {
    /// Adds a clause that says of a similar name what another says of its own, as `y < 0` beside `x < 0`.
    pub fn mirrored_clause(&self, node: Node<'_>) -> Vec<String> {
        let syntax = self.syntax;
        let joint = |it: Node<'_>| {
            let operator = syntax.of(operation(it)?.operator);
            ["&&", "||", "and", "or"].contains(&operator).then_some(operator)
        };
        let Some(own) = joint(node).filter(|&own| node.parent().and_then(joint) != Some(own))
        else {
            return Vec::new();
        };
        let clauses =
            descendants(node, &|it| it == node || it.parent().and_then(joint) == Some(own));
        let clauses = clauses.into_iter().filter(|&it| joint(it).is_none()).collect_vec();
        let mirrored = clauses.iter().flat_map(|&clause| {
            let names = descendants(clause, &|_| true)
                .into_iter()
                .filter(|&it| is(it, "identifier") && self.is_value(it));
            let first = names.take(1).flat_map(|name| {
                self.names.similar(name).into_iter().take(2).map(move |new| (name, new))
            });
            first.map(move |(name, new)| syntax.with(clause, name, new))
        });
        let is_new = |text: &String| clauses.iter().all(|&it| syntax.of(it) != text);
        mirrored.filter(is_new).map(|new| format!("{} {own} {new}", syntax.of(node))).collect()
    }

    /// Sets apart a cell that still has the -1 that it began with, in a comparison of times or distances.
    pub fn unvisited(&self, node: Node<'_>) -> Vec<String> {
        let syntax = self.syntax;
        let is_ordered = |operator| ["<", "<=", ">", ">="].contains(&syntax.of(operator));
        let Some(parts) =
            operation(node).filter(|it| is_ordered(it.operator) && syntax.text.contains("-1"))
        else {
            return Vec::new();
        };
        let [and, or] =
            if syntax.dialect == Dialect::Python { ["and", "or"] } else { ["&&", "||"] };
        let cells = [parts.left, parts.right]
            .into_iter()
            .filter(|&it| subscript(it).is_some() && self.names.is_whole_number(it));
        let own = syntax.of(node);
        cells
            .map(|it| syntax.of(it))
            .flat_map(|cell| {
                [format!("({cell} != -1 {and} {own})"), format!("({cell} == -1 {or} {own})")]
            })
            .collect()
    }

    /// For an `if` that only stores a value: store it when it is better than the one in hand.
    pub fn improvement(&self, node: Node<'_>) -> Vec<String> {
        let syntax = self.syntax;
        let only = |it| children(it).into_iter().exactly_one().ok();
        let stored = || {
            let is_bracket = |it: &Node<'_>| is(*it, "condition_clause parenthesized_expression");
            let parent = node.parent().filter(|_| operation(node).is_some())?;
            let choice = if is_bracket(&parent) { parent.parent()? } else { parent };
            let body =
                choice.child_by_field_name("consequence").filter(|_| is(choice, "if_statement"))?;
            let parts = assignment(only(if is_block(body) { only(body)? } else { body })?)?;
            let are_numbers =
                [parts.left, parts.right].into_iter().all(|it| self.names.is_whole_number(it));
            let is_worked_out =
                syntax.of(parts.operator) == "=" && syntax.integer(parts.right).is_none();
            (are_numbers && is_worked_out).then(|| (syntax.of(parts.left), syntax.of(parts.right)))
        };
        stored()
            .into_iter()
            .flat_map(|(target, value)| ["<", ">"].map(|sign| format!("{value} {sign} {target}")))
            .collect()
    }
}
