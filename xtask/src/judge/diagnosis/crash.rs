//! Reads the error and the student's own line from a traceback, a stack trace or the sanitizers.

use itertools::Itertools;

use super::cause::Diagnosis;
use crate::problems::Rule;
use crate::process::{Ending, Run};
use crate::program::Source;

const CRASH: Rule = Rule {
    code: "crash",
    title: "a runtime error",
    advice: "The usual causes are an index outside an array, an empty queue and recursion that is too deep.",
};

/// What an error usually means, by words that runtimes use for it. The first that fits counts.
const MEANINGS: [(&[&str], &str); 11] = [
    (
        &[
            "RecursionError",
            "StackOverflowError",
            "stack-overflow",
            "call stack size",
            "overflowed its stack",
        ],
        "The recursion is too deep, or never ends. Mark a cell before you go into it, or search with a queue.",
    ),
    (
        &[
            "from an empty",
            "from empty",
            "empty sequence",
            "argument is empty",
            "!this->empty()",
            "EmptyStackException",
        ],
        "A queue or a list was empty. That often happens when a search finds nothing, so check for that first.",
    ),
    (
        &[
            "IndexError",
            "IndexOutOfBounds",
            "out_of_range",
            "out of bounds",
            "buffer-overflow",
            "buffer-underflow",
            "__n < this->size()",
        ],
        "An index is outside its array. Check the array's size, whether you count from 0 or 1, and that the bounds are tested before the cell is read.",
    ),
    (
        &[
            "ValueError: invalid literal",
            "values to unpack",
            "EOFError",
            "NumberFormatException",
            "InputMismatchException",
            "ParseIntError",
        ],
        "The line doesn't get the values that it expects. Compare the order and the number of your reads with the input's format.",
    ),
    (
        &["NoSuchElementException"],
        "Either a queue was empty, or the program read more than the input has.",
    ),
    (
        &["NoneType", "NullPointerException", "of undefined", "of null", "`None` value"],
        "A value is missing. Often a search found nothing, an index is outside its array, or the input was already at its end.",
    ),
    (
        &["ModuleNotFoundError", "ImportError", "Cannot find module"],
        "That module is not installed. Online judges have only the standard library.",
    ),
    (
        &["NameError", "UnboundLocalError", "ReferenceError"],
        "A name has no value there. Check its spelling, and that every way to that line sets it.",
    ),
    (&["KeyError"], "That key is not in the dictionary or the set."),
    (&["ZeroDivisionError", "/ by zero", "by zero", "SIGFPE"], "The program divides by zero."),
    (
        &["TypeError", "AttributeError"],
        "A value is not of the type that the line expects. Check what each function returns in every branch.",
    ),
];

/// The cause of `run`'s crash. `sanitizer` is what those said: the fault, and then its place.
/// `other_input` is the run's input, if that is not the counter-example.
pub fn diagnosis(
    run: &Run,
    source: Option<&Source>,
    sanitizer: Option<&str>,
    other_input: Option<&str>,
) -> Diagnosis {
    let cause = |seen: &str, advice: &str| match other_input.map(|it| it.lines().join(" / ")) {
        Some(input) => {
            let input = gridcore::clip(&input, 300);
            Diagnosis::new(
                &CRASH,
                &format!("This happens on another input, where / is a new line: `{input}`. {seen}"),
                advice,
            )
        }
        None => Diagnosis::new(&CRASH, seen, advice),
    };
    let how = if let Ending::Crashed(how) = &run.ending { how.as_str() } else { "" };
    let report = sanitizer.unwrap_or(&run.stderr);
    let known = sanitizer.and_then(|it| it.lines().next()).or_else(|| error(report));
    if known.is_none() && is_only_an_exit_code(run) {
        let seen = format!("Your program ends with a code other than 0 ({how}).");
        let advice = "Judges take that for a runtime error, even after the right answer. End with 0, also where the answer is -1.";
        return cause(&seen, advice);
    }
    let error = gridcore::clip(known.unwrap_or(how), 200);
    let place = source.and_then(|source| {
        let number = source.line_in(report)?;
        Some((number, source.line(number)?))
    });
    let seen = match place.map(|(number, line)| (number, gridcore::clip(line, 120))) {
        Some((number, line)) => {
            format!("Your program stops with `{error}` on line {number}: `{line}`.")
        }
        None => format!("Your program stops with `{error}`."),
    };
    let meaning = MEANINGS.iter().find(|(signs, _)| signs.iter().any(|sign| error.contains(sign)));
    cause(&seen, meaning.map_or(CRASH.advice, |it| it.1))
}

/// A real crash leaves a message, a signal, or on Windows a code that is no small number.
pub(super) fn is_only_an_exit_code(run: &Run) -> bool {
    error(&run.stderr).is_none()
        && run.exit_code.is_some_and(|code| (-1..128).contains(&code) || code == 255)
}

/// The line of standard error that names the error.
fn error(stderr: &str) -> Option<&str> {
    let is_named = |line: &&str| {
        let name = line.split(':').next().unwrap_or_default();
        !name.contains(' ')
            && (name.ends_with("Error") || name.ends_with("Exception") || name == "StopIteration")
    };
    let after =
        |start: &str| stderr.lines().find_map(|line| Some(line.split_once(start)?.1.trim()));
    let java = after("Exception in thread \"").and_then(|rest| Some(rest.split_once("\" ")?.1));
    let rust = stderr
        .lines()
        .tuple_windows()
        .find(|(line, _)| line.contains(" panicked at "))
        .map(|it| it.1);
    let cpp = after("terminate called after throwing an instance of")
        .or_else(|| after("uncaught exception of type"));
    let stack = stderr.lines().find(|line| line.contains("overflowed its stack"));
    java.or(rust).or(cpp).or(stack).or_else(|| stderr.lines().rfind(is_named))
}

#[cfg(test)]
mod tests {
    #[rstest::rstest]
    #[case(
        "Traceback (most recent call last):\n  File \"a.py\", line 4\n    raise KeyError\nKeyError: 3\n",
        Some("KeyError: 3")
    )]
    #[case(
        "Exception in thread \"main\" java.lang.StackOverflowError\n\tat Main.f(Main.java:3)",
        Some("java.lang.StackOverflowError")
    )]
    #[case(
        "a.js:2\nx.y\n  ^\n\nTypeError: x is odd\n    at f (a.js:2:3)\n\nNode.js v20",
        Some("TypeError: x is odd")
    )]
    #[case(
        "thread 'main' panicked at a.rs:2:5:\nindex out of bounds\nnote: run",
        Some("index out of bounds")
    )]
    #[case(
        "terminate called after throwing an instance of 'std::out_of_range'\n",
        Some("'std::out_of_range'")
    )]
    #[case("debug: no Error here\n", None)]
    fn the_error_is_found(#[case] stderr: &str, #[case] error: Option<&str>) {
        assert_eq!(super::error(stderr), error);
    }
}
