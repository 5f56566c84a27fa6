//! What explains an answer, and what can go wrong in a solution: rules, known mistakes and situations, with their words as data.
//!
//! The generators aim at the mistakes, the diagnosis compares a program with them, and the tests
//! check that each one is caught.

use gridcore::locale::Phrase;
use gridcore::report::{Attempt, Model, Moment};

/// What a problem has if we know its rules.
pub struct Tutor {
    /// What explains an answer.
    pub explainer: &'static dyn Explain,
    /// Its rules and known mistakes.
    pub catalogue: Option<&'static Catalogue>,
}

/// Says why an input's answer is what it is.
pub trait Explain: Sync {
    /// In lines of at most `width`.
    fn explanation(&self, input: &str, width: usize) -> Option<String>;
    /// In pictures, each with the ending of its file's name.
    fn pictures(&self, input: &str, attempt: &Attempt) -> Vec<(&'static str, String)>;
}

/// A part of a problem that a program can get wrong.
#[derive(Debug, PartialEq, Eq)]
pub struct Rule {
    /// Stable, for JSON.
    pub code: &'static str,
    /// Follows "Likely cause:".
    pub title: Phrase,
    /// What to look at, when no known mistake fits.
    pub advice: Phrase,
}

/// Too slow, or endless.
pub const SPEED: Rule = Rule {
    code: "speed",
    title: Phrase::new("speed", "속도"),
    advice: Phrase::new(
        "Check that every loop ends, and that a cell is marked visited when it enters the queue.",
        "모든 반복문이 끝나는지, 칸을 큐에 넣을 때 방문 처리를 하는지 확인하세요.",
    ),
};

/// A mistake that people make.
#[derive(Debug)]
pub struct Mistake {
    /// Stable, for JSON.
    pub code: &'static str,
    /// The rule that it breaks.
    pub rule: &'static Rule,
    /// In how many ways the solver can make it, such as the 24 orders of the directions.
    pub ways: usize,
    /// Whether a small input can show it. One that needs a large input is not aimed at.
    pub is_small: bool,
    /// What such a solution does, as a sentence.
    pub does: Phrase,
    /// What to do instead.
    pub advice: Phrase,
}

/// One way to make one mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Mutation {
    /// An index into [`Catalogue::mistakes`].
    pub mistake: usize,
    /// Below that mistake's [`ways`](Mistake::ways). Way 0 is the commonest or the hardest to catch.
    pub way: usize,
}

/// Something that is true of some inputs, and puts one rule to the test.
#[derive(Debug)]
pub struct Situation {
    /// That rule.
    pub rule: &'static Rule,
    /// What such a case has.
    pub has: Phrase,
    /// Whether mistakes of other rules need it too, so that it counts only when nothing else fits.
    pub is_broad: bool,
    /// Whether a legal input has it.
    pub is_in: fn(&str) -> bool,
}

/// What a solution does with an input.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Reply {
    /// It prints this, without the last newline.
    Prints(String),
    /// It dies.
    Crashes,
    /// It runs out of time.
    TimesOut,
}

/// One problem's mistakes and situations.
pub struct Catalogue {
    /// The known mistakes.
    pub mistakes: &'static [Mistake],
    /// The situations.
    pub situations: &'static [Situation],
    /// One input on each line, with `/` for its line ends.
    pub chosen: &'static str,
    /// Whether the words of an output, in lower case, say in a usual other way what those of the answer say.
    pub is_reworded: fn(&[String], &[String]) -> bool,
    /// The step of the page at which a rule, given by its code, applies to an input.
    pub moment: fn(&str, &str) -> Option<Moment>,
    /// The step at which a mutant first departs from the rules, and what it does there.
    pub departure: fn(&str, Mutant<'_>) -> Option<(Moment, Model)>,
    /// A plain solution, in which each mistake can be switched on.
    pub solve: fn(&str, Mutant<'_>) -> Reply,
}

impl Catalogue {
    /// What a plain solution with `mutations` in it makes of an input in the judge's layout.
    pub fn reply(&self, input: &str, mutations: &[Mutation]) -> Reply {
        (self.solve)(input, Mutant(mutations))
    }

    /// Tiny cases that tell the mistakes apart, the most telling first. `examples/choose_cases.rs`
    /// chose them ahead of time.
    pub fn chosen_cases(&self) -> impl Iterator<Item = String> {
        self.chosen.lines().map(|line| line.replace('/', "\n") + "\n")
    }

    /// Every way to make every mistake.
    pub fn mutations(&self) -> impl Iterator<Item = Mutation> {
        let mistakes = self.mistakes.iter().enumerate();
        mistakes.flat_map(|(mistake, it)| (0..it.ways).map(move |way| Mutation { mistake, way }))
    }
}

/// A plain solution with these mistakes switched on.
#[derive(Clone, Copy)]
pub struct Mutant<'a>(pub &'a [Mutation]);

impl Mutant<'_> {
    /// The way in which it makes `mistake`, if it does.
    pub fn way(self, mistake: impl Into<usize>) -> Option<usize> {
        let mistake = mistake.into();
        self.0.iter().find(|mutation| mutation.mistake == mistake).map(|mutation| mutation.way)
    }

    /// Whether it makes `mistake`.
    pub fn has(self, mistake: impl Into<usize>) -> bool {
        self.way(mistake).is_some()
    }
}
