//! The edits that add a statement which is easily forgotten.

use itertools::Itertools;
use tree_sitter::Node;

use super::edit::{Action, Change, Edit, Piece};
use super::expressions::Program;
use super::statements::{body, last_line};
use super::syntax::{
    Dialect, ancestors, assignment, call, children, descendants, is, is_block, is_function,
    is_loop, line, subscript,
};

/// A reset goes into at most so many of the loops that change its variable.
const MOST_LOOPS: usize = 3;
/// What puts a cell or a vertex into a queue.
const ADDERS: [&str; 8] =
    ["append", "appendleft", "push", "push_back", "emplace", "add", "offer", "addLast"];
const CONTAINERS: [&str; 7] = ["vector", "queue", "deque", "stack", "set", "map", "string"];

/// A statement that starts a variable anew.
struct FirstValue<'t> {
    name: Node<'t>,
    statement: String,
}

impl Program<'_> {
    fn end_of_statement(&self) -> &'static str {
        if self.syntax.dialect == Dialect::Python { "" } else { ";" }
    }

    fn added_after(&self, node: Node<'_>, statement: &str) -> Edit {
        let statement = format!("{statement}{}", self.end_of_statement());
        let action = Action::InsertAfter(statement.clone());
        let pieces = vec![Piece { range: node.byte_range(), action }];
        Edit { kind: "", line: line(node), change: Change::Add(statement), pieces }
    }

    /// `break` or `continue` at the end of an `if` in a loop.
    pub fn jump(&self, node: Node<'_>) -> Vec<Edit> {
        let is_in_a_loop = is(node, "if_statement") && ancestors(node).any(is_loop);
        let last =
            body(node).pop().filter(|&it| is_in_a_loop && self.is_simple(it) && self.has_room(it));
        last.into_iter()
            .flat_map(|it| ["break", "continue"].map(|word| self.added_after(it, word)))
            .collect()
    }

    /// Swaps two numbers that are declared one after the other, and read in the same way.
    pub fn read_order(&self, node: Node<'_>) -> Vec<Edit> {
        let syntax = self.syntax;
        let is_declaration = |it: &Node<'_>| {
            is(*it, "local_variable_declaration") && syntax.of(*it).starts_with("int ")
        };
        let declarators = |it: Node<'_>| {
            children(it)
                .into_iter()
                .skip(1)
                .filter_map(|it| {
                    let value = it.child_by_field_name("value").filter(|&it| call(it).is_some())?;
                    Some((syntax.of(it.child_by_field_name("name")?), syntax.of(value)))
                })
                .collect_vec()
        };
        if !is_declaration(&node) || !self.has_room(node) {
            return Vec::new();
        }
        let before =
            node.prev_named_sibling().filter(is_declaration).and_then(|it| declarators(it).pop());
        let pairs = before.into_iter().chain(declarators(node)).tuple_windows();
        let swap = |((first, _), (second, _)): ((&str, &str), (&str, &str))| {
            let statement =
                format!("{{ int gridjudge = {first}; {first} = {second}; {second} = gridjudge; }}");
            let pieces =
                vec![Piece { range: node.byte_range(), action: Action::InsertAfter(statement) }];
            Edit {
                kind: "",
                line: line(node),
                change: Change::ReadFirst { name: second.into(), before: first.into() },
                pieces,
            }
        };
        pairs.filter(|((_, one), (_, other))| one == other).map(swap).collect()
    }

    /// Adds an edge of a graph in its other direction too.
    pub fn other_way(&self, node: Node<'_>) -> Vec<Edit> {
        let syntax = self.syntax;
        let only = children(node).pop().filter(|_| self.is_simple(node) && self.has_room(node));
        let is_an_edge = |&it: &Node<'_>| {
            let is_added = call(it).is_some_and(|(name, _)| ADDERS.contains(&syntax.of(name)));
            let is_in_a_matrix =
                assignment(it).and_then(|it| subscript(subscript(it.left)?.0)).is_some();
            let is_in_a_list =
                is_added && ["].", ")."].iter().any(|sign| syntax.of(it).contains(sign));
            is_in_a_matrix || is_in_a_list
        };
        let Some(edge) = only.filter(is_an_edge) else { return Vec::new() };
        let is_an_end = |&it: &Node<'_>| {
            let is_indexed = it.parent().and_then(subscript).is_some_and(|(array, _)| array == it);
            is(it, "identifier")
                && !is_indexed
                && self.is_value(it)
                && self.names.is_whole_number(it)
        };
        let mut ends = descendants(edge, &|_| true).into_iter().filter(is_an_end);
        let turned = ends.next_tuple().map(|(from, to)| syntax.swapped(edge, from, to));
        let is_missing = |text: &String| !syntax.text.contains(text.as_str());
        Vec::from_iter(turned.filter(is_missing).map(|it| self.added_after(node, &it)))
    }

    /// Marks a cell as visited where it joins a queue, as the program does with others elsewhere.
    pub fn mark(&self, node: Node<'_>) -> Vec<Edit> {
        let syntax = self.syntax;
        let only = children(node).pop().filter(|_| self.is_simple(node) && self.has_room(node));
        let adding = only.and_then(call).filter(|(name, _)| ADDERS.contains(&syntax.of(*name)));
        let Some((_, arguments)) = adding else { return Vec::new() };
        let parts = arguments.into_iter().flat_map(|it| descendants(it, &|_| true));
        let is_a_number = |&it: &Node<'_>| {
            (is(it, "identifier") || syntax.integer(it).is_some()) && self.names.is_whole_number(it)
        };
        let numbers =
            parts.filter(is_a_number).map(|it| format!("[{}]", syntax.of(it))).collect_vec();
        let marking = |other: Node<'_>| {
            let parts = assignment(other).filter(|it| syntax.of(it.operator) == "=")?;
            let arrays =
                std::iter::successors(subscript(parts.left), |(array, _)| subscript(*array));
            let (depth, (array, _)) = (1..).zip(arrays).last()?;
            let is_constant =
                is(parts.right, "true false") || syntax.integer(parts.right).is_some();
            let is_known = self.names.variable(array)?.scope.contains(&node.start_byte());
            let indices = numbers.get(..depth).filter(|_| is_constant && is_known)?.concat();
            Some(format!("{}{indices} = {}", syntax.of(array), syntax.of(parts.right)))
        };
        let statements = syntax.nodes().into_iter().filter_map(marking).unique();
        statements.map(|it| self.added_after(node, &it)).collect()
    }

    /// Gives a variable its first value again, at the start of a later loop that uses it.
    pub fn reset(&self, node: Node<'_>) -> Vec<Edit> {
        let firsts = self.first_value(node).into_iter().chain(self.emptied(node));
        firsts.flat_map(|it| self.resets(node, &it)).collect()
    }

    fn resets(&self, node: Node<'_>, first: &FirstValue<'_>) -> Vec<Edit> {
        let (name, statement) = (first.name, &first.statement);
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
                    change: Change::Reset(statement.replace("__builtin_", "")),
                    pieces,
                })
            });
        edits.take(MOST_LOOPS).collect()
    }

    /// The variable that `node` declares or sets, and a statement that gives it that value.
    fn first_value<'t>(&self, node: Node<'t>) -> Option<FirstValue<'t>> {
        let (syntax, end) = (self.syntax, self.end_of_statement());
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
        (is(name, "identifier") && is_fresh && !reads && is_one_line).then(|| FirstValue {
            name,
            statement: format!("{} = {}{end}", syntax.of(name), syntax.of(value)),
        })
    }

    /// The arrays, containers and numbers that `node` declares in C or C++ without a value, and so as empty.
    fn emptied<'t>(&self, node: Node<'t>) -> Vec<FirstValue<'t>> {
        let syntax = self.syntax;
        let Some(type_node) = node.child_by_field_name("type").filter(|_| is(node, "declaration"))
        else {
            return Vec::new();
        };
        let is_container = CONTAINERS.iter().any(|it| syntax.of(type_node).contains(it));
        let is_zeroed = !ancestors(node).any(is_function)
            && is(type_node, "primitive_type sized_type_specifier");
        let first_value = |declarator: Node<'t>| {
            let name =
                descendants(declarator, &|_| true).into_iter().find(|&it| is(it, "identifier"))?;
            let (own, depth) = (syntax.of(name), syntax.of(declarator).matches('[').count());
            let statement = match depth {
                _ if !is(declarator, "identifier array_declarator") => return None,
                0 if is_container => format!("{own} = {{}};"),
                1 if is_container => format!("for (auto& row : {own}) row = {{}};"),
                0 if is_zeroed => format!("{own} = 0;"),
                // The program may lack the header of `memset`.
                _ if is_zeroed => format!("__builtin_memset({own}, 0, sizeof {own});"),
                _ => return None,
            };
            Some(FirstValue { name, statement })
        };
        node.children_by_field_name("declarator", &mut node.walk())
            .filter_map(first_value)
            .collect()
    }
}
