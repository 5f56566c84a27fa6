//! The table of edits.

use itertools::Itertools;
use tree_sitter::Node;

use super::edit::{Edit, applied};
use super::expressions::Program;
use super::names::Names;
use super::syntax::Syntax;
use crate::base::text::hash;

enum Kind<'a> {
    /// Gives the texts that could take a node's place.
    Expression(fn(&Program<'a>, Node<'_>) -> Vec<String>),
    Statement(fn(&Program<'a>, Node<'_>) -> Vec<Edit>),
}

/// The most natural come first. Of two edits that do equally well, the earlier is shown.
fn kinds<'a>() -> [(&'static str, Kind<'a>); 30] {
    [
        ("comparison", Kind::Expression(Program::comparison)),
        ("similar-name", Kind::Expression(Program::similar_name)),
        ("opposite", Kind::Expression(Program::opposite)),
        ("bound", Kind::Expression(Program::bound)),
        ("half", Kind::Expression(Program::half)),
        ("number", Kind::Expression(Program::number)),
        ("swapped-pair", Kind::Expression(Program::swapped_pair)),
        ("operator", Kind::Expression(Program::operator)),
        ("read-order", Kind::Statement(Program::read_order)),
        ("other-statement", Kind::Statement(Program::other_statement)),
        ("keyword", Kind::Statement(Program::keyword)),
        ("mirrored-clause", Kind::Expression(Program::mirrored_clause)),
        ("remainder", Kind::Expression(Program::remainder)),
        ("unreached", Kind::Expression(Program::unreached)),
        ("unvisited", Kind::Expression(Program::unvisited)),
        ("improvement", Kind::Expression(Program::improvement)),
        ("other-way", Kind::Statement(Program::other_way)),
        ("tie-break", Kind::Expression(Program::tie_break)),
        ("rounding", Kind::Expression(Program::rounding)),
        ("mark", Kind::Statement(Program::mark)),
        ("other-block", Kind::Statement(Program::other_block)),
        ("reset", Kind::Statement(Program::reset)),
        ("wrapper", Kind::Expression(Program::wrapper)),
        ("unwrapped", Kind::Expression(Program::unwrapped)),
        ("removal", Kind::Statement(Program::removal)),
        ("swap", Kind::Statement(Program::swap)),
        ("constant", Kind::Expression(Program::constant)),
        ("other-number", Kind::Expression(Program::other_number)),
        ("jump", Kind::Statement(Program::jump)),
        ("off-by-one", Kind::Expression(Program::off_by_one)),
    ]
}

/// Every edit of the program, in the table's order. No two give the same text.
pub fn edits(syntax: &Syntax<'_>) -> Vec<Edit> {
    let (program, nodes) = (Program { syntax, names: Names::of(syntax) }, syntax.nodes());
    let kinds = kinds();
    let all = kinds.iter().cartesian_product(nodes).flat_map(|((kind, way), node)| {
        let edits = match way {
            Kind::Expression(texts) => {
                texts(&program, node).into_iter().map(|new| syntax.replacing(node, new)).collect()
            }
            Kind::Statement(edits) => edits(&program, node),
        };
        edits.into_iter().map(|edit| Edit { kind, ..edit })
    });
    let texts = all.map(|edit| (hash(&applied(syntax.text, &[&edit])), edit));
    texts
        .filter(|(text, _)| *text != hash(syntax.text))
        .unique_by(|(text, _)| *text)
        .map(|(_, edit)| edit)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The body of a function that has the whole numbers `n` and `m`, and the table `a`.
    fn program(language: &str, body: &str) -> String {
        match language {
            "python" => format!("n, m, a = f()\n{body}\n"),
            "java" => format!("class Main {{ void f(int n, int m, int[][] a) {{\n{body}\n}} }}"),
            _ => format!("int a[9][9];\nvoid f(int n, int m) {{\n{body}\n}}"),
        }
    }

    #[test]
    fn a_whole_table_of_directions_is_left_alone() {
        let text = "dx = [1, -1, 0, 0]";
        let all = edits(&Syntax::parse(text, "python").unwrap());
        assert!(all.iter().all(|it| it.kind != "number"));
    }

    #[test]
    fn an_edit_is_told_with_enough_around_it_to_be_found_on_its_line() {
        let text = "f(n * 1, m * 1)";
        let all = edits(&Syntax::parse(text, "python").unwrap());
        let edit = all.iter().find(|it| applied(text, &[it]) == "f(n * 1, m * 2)").unwrap();
        assert_eq!(
            edit.change,
            super::super::Change::Replace { old: "m * 1".into(), new: "m * 2".into() }
        );
    }

    #[rstest::rstest]
    #[case("comparison", "python", "f(0 <= n < m)", "f(0 <= n <= m)")]
    #[case("comparison", "java", "if (n > m) f();", "if (n >= m) f();")]
    #[case("similar-name", "cpp", "f(a[0][n]);", "f(a[0][m]);")]
    #[case("opposite", "java", "n = Math.min(n, m);", "n = Math.max(n, m);")]
    #[case("bound", "c", "int best = 0;", "int best = -1000000000;")]
    #[case("number", "cpp", "f(n * 2);", "f(n * 3);")]
    #[case("number", "python", "d = [0, -1]", "d = [0, 1]")]
    #[case("swapped-pair", "java", "f(a[n][m]);", "f(a[m][n]);")]
    #[case("swapped-pair", "python", "r, c = f()", "c, r = f()")]
    #[case("operator", "python", "f(n * m * 2)", "f((n + m) * 2)")]
    #[case("half", "cpp", "if (n && m) f();", "if (m) f();")]
    #[case("other-statement", "cpp", "cin >> n >> m;", "cin >> m >> n;")]
    #[case("other-statement", "java", "a[0][0] = n;", "a[0][0] = Math.min(a[0][0], n);")]
    #[case("other-block", "python", "if n:\n    f()\n    g()", "if n:\n    f()\n    pass\ng()")]
    #[case(
        "reset",
        "python",
        "s = 0\nwhile n:\n    s += 1",
        "s = 0\nwhile n:\n    s = 0\n    s += 1"
    )]
    #[case(
        "reset",
        "cpp",
        "while (n--) {\nf(a);\n}",
        "while (n--) {\n__builtin_memset(a, 0, sizeof a);\nf(a);\n}"
    )]
    #[case(
        "keyword",
        "java",
        "if (n > 0) f(); // a\nelse if (m > 0) g();",
        "if (n > 0) f();   if (m > 0) g();"
    )]
    #[case("keyword", "python", "if a and a[0]:\n    a.pop()", "while a and a[0]:\n    a.pop()")]
    #[case(
        "mirrored-clause",
        "cpp",
        "if (n < 0 || m > 9) f();",
        "if (n < 0 || m > 9 || m < 0) f();"
    )]
    #[case(
        "mark",
        "python",
        "q.append((n, m))\na[0][1] = 1",
        "q.append((n, m))\na[n][m] = 1\na[0][1] = 1"
    )]
    #[case("constant", "python", "if n:\n    print(m)", "if n:\n    print(-1)")]
    #[case(
        "read-order",
        "java",
        "int y = f(), x = f();",
        "int y = f(), x = f();\n{ int gridjudge = y; y = x; x = gridjudge; }"
    )]
    #[case("remainder", "c", "n = (n - 1) % 4;", "n = (n - 1 + 4) % 4;")]
    #[case("unreached", "python", "n = 1e9\nprint(n)", "n = 1e9\nprint(-1 if n >= 1e9 else n)")]
    #[case("unvisited", "java", "f(a[0][0] < n, -1);", "f((a[0][0] != -1 && a[0][0] < n), -1);")]
    #[case("improvement", "cpp", "if (n == 0) n = m;", "if (m < n) n = m;")]
    #[case("other-number", "cpp", "g(1);", "g(m);")]
    #[case("other-statement", "python", "a = {}\na[n] = m", "a = {}\na[n] = min(a.get(n, m), m)")]
    #[case(
        "other-way",
        "python",
        "a[n].append((m, 5))",
        "a[n].append((m, 5))\na[m].append((n, 5))"
    )]
    #[case("other-way", "java", "a[n][m] = 1;", "a[n][m] = 1;\na[m][n] = 1;")]
    #[case("tie-break", "python", "a.sort(key=lambda x: x[1])", "a.sort(key=lambda x: (x[1], x))")]
    #[case("rounding", "python", "f(n // m)", "f(int(n / m))")]
    #[case("keyword", "cpp", "if (n) f();\nelse if (m) g();", "if (n) f();  if (m) g();")]
    #[case("wrapper", "java", "f(Math.abs(m)); n = m;", "f(Math.abs(m)); n = Math.abs(m);")]
    #[case("unwrapped", "java", "f(Math.abs(n));", "f(n);")]
    #[case(
        "jump",
        "python",
        "while n:\n    if m:\n        f()",
        "while n:\n    if m:\n        f()\n        break"
    )]
    #[case("wrapper", "python", "b = a", "b = [row[:] for row in a]")]
    #[case("wrapper", "python", "a = list(f())", "a = sorted(list(f()))")]
    #[case("removal", "java", "n++;", ";")]
    #[case("swap", "cpp", "n++;\nf(n);", ";\nf(n);\nn++;")]
    #[case("off-by-one", "java", "a[0][0] = a[n][m];", "a[0][0] = a[n][m] + 1;")]
    fn each_kind_makes_its_edit(
        #[case] kind: &str,
        #[case] language: &str,
        #[case] body: &str,
        #[case] edited: &str,
    ) {
        let (text, wanted) = (program(language, body), program(language, edited));
        let all = edits(&Syntax::parse(&text, language).unwrap());
        assert_eq!(
            all.iter().find(|it| applied(&text, &[it]) == wanted).map(|it| it.kind),
            Some(kind)
        );
    }
}
