//! A problem's parts, and what follows from those that it has.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::{LazyLock, Mutex};
use std::time::Duration;

use anyhow::Result;
use gridcore::tr;
use itertools::{Itertools, chain};

use super::case::{Case, Origin, Size, StoredCase};
use super::compare::Check;
use super::fault::{ProblemFault, fault, fault_on};
use super::generate::{Generate, Kind};
use super::maker::{Made, MadeCase, Maker, Tier};
use super::note::{Note, Topic};
use super::tutor::{Catalogue, Tutor};
use crate::base::text::{hash, read_like};
use crate::base::{StatedLimits, files, locked, meter};
use crate::input::{Edits, Reading};

type OfInput<T> = Box<dyn Fn(&str) -> T + Send + Sync>;
type Reader = Box<dyn Fn(&Path) -> Result<String> + Send + Sync>;
type Checker = Box<dyn Fn(&str, &str, &str) -> Result<Check> + Send + Sync>;

/// All that the judge has of a problem. An error from a part is the problem's fault or the
/// machine's, never a submission's. Inputs are legal and in the judge's layout, except where a part
/// says otherwise.
pub struct ProblemPackage {
    /// Its name in reports, and in the names of saved folders.
    pub name: String,
    /// Where it lies, unless it is compiled in.
    pub home: Option<Home>,
    /// What the user should know of it.
    pub notes: Vec<Note>,
    /// The limits on one run.
    pub limits: StatedLimits,
    /// The cases that come with it.
    pub stored: Vec<StoredCase>,
    /// The ways to make more. Their programs may still be building, so the first use may wait.
    pub generation: LazyLock<Generation, Box<dyn FnOnce() -> Generation + Send>>,
    /// How many generated cases come before those at the limits.
    pub usual_cases: usize,
    /// The first gives the answers. The next that works has to agree before anyone is blamed.
    pub references: Vec<Reference>,
    /// The user's accepted program, beside those. It may share the fault that we look for, so it gives
    /// no answer. But no program is blamed on one reference's word against its.
    pub users_reference: Option<Reference>,
    /// The first reference as a program, whose edits put a set to the test.
    #[cfg(feature = "judge")]
    pub reference_program: Option<crate::toolchain::Executable>,
    /// Whether an input that nothing can answer is run all the same, for crashes and the limits.
    pub runs_unchecked: bool,
    /// Why a text is no legal input, if it is not.
    pub validator: Option<OfInput<Result<Option<String>>>>,
    /// Whether the validator and the reference, each in a process of its own, do with an input what they
    /// did in a warm one.
    pub repeats: Option<OfInput<Result<bool>>>,
    /// What is known of an output, given the input, that output and the answer.
    pub checker: Checker,
    /// Reads the input in a user's file. An illegal one is an error.
    pub reader: Reader,
    /// How large an input is.
    pub size: OfInput<Size>,
    /// Whether `size` goes by the statement's own sizes. A length doesn't tell how hard an input is.
    pub knows_sizes: bool,
    /// The shrinker's passes, in order.
    pub edits: Vec<Edits>,
    /// What explains an answer and a mistake.
    pub tutor: Option<Tutor>,
    /// The answers that have been worked out and checked, by their inputs' hashes, with what each cost.
    pub answers: Mutex<HashMap<u64, (String, Duration)>>,
}

/// The parts that give new cases.
#[derive(Default)]
pub struct Generation {
    /// The problem's own.
    pub generators: Vec<Box<dyn Generate>>,
    /// What makes cases at the limits.
    pub maker: Option<Box<dyn Maker>>,
    /// The first note: which parts were found.
    pub summary: Option<String>,
    /// What was left out, and why.
    pub notes: Vec<Note>,
}

impl Generation {
    /// As a problem holds it, when there is nothing to wait for.
    pub fn ready(self) -> LazyLock<Self, Box<dyn FnOnce() -> Self + Send>> {
        LazyLock::new(Box::new(|| self))
    }
}

/// A problem's folder.
pub struct Home {
    /// As the user gave it.
    pub path: PathBuf,
    /// The zip that it came out of.
    pub archive: Option<PathBuf>,
    /// What names it on a command line.
    pub words: Vec<OsString>,
    /// Stands for what decides which inputs are legal: the validator, or else all that gives cases.
    pub digest: String,
    /// Stands for all of its programs, and the way that outputs are compared.
    pub parts: String,
}

/// A solution that is known to be right.
pub struct Reference {
    /// What to call it.
    pub name: String,
    /// Its output for an input.
    pub solve: OfInput<Result<String>>,
}

impl ProblemPackage {
    /// Its notes, and those of its generators so far.
    pub fn all_notes(&self) -> Vec<Note> {
        let Generation { generators, summary, notes, .. } = &*self.generation;
        let of_parts = |text: String| Topic::Parts.note(text);
        let skipped = generators.iter().flat_map(|it| it.notes()).map(of_parts);
        chain!(summary.clone().map(of_parts), self.notes.clone(), notes.clone(), skipped).collect()
    }

    /// What makes cases at the limits.
    pub fn maker(&self) -> Option<&dyn Maker> {
        self.generation.maker.as_deref()
    }

    /// `input` by its validator's names, or nothing.
    pub fn read(&self, input: &str) -> Result<Reading> {
        Ok(self.maker().map_or(Ok(None), |it| it.read(input))?.unwrap_or_default())
    }

    /// The stored cases.
    pub fn stored_cases(&self) -> impl Iterator<Item = Case> {
        self.stored.iter().map(|it| it.case.clone())
    }

    /// The generators that are for any of `kinds`.
    pub fn generators_of(&self, kinds: &[Kind]) -> Vec<&dyn Generate> {
        self.generation
            .generators
            .iter()
            .map(AsRef::as_ref)
            .filter(|it| kinds.contains(&it.kind()))
            .collect()
    }

    /// The maker's case, unless it can't vouch for it.
    pub fn made_case(&self, tier: Tier, index: usize, seed: u64) -> Result<Option<Case>> {
        let case = self.maker().map_or(Ok(None), |it| it.case(tier, index, seed))?;
        Ok(case
            .map(|it| self.adopt(it))
            .map(|(made, input)| Case { origin: Origin::Made(made.into()), input }))
    }

    /// Keeps the answer to a made case, and returns the rest.
    pub fn adopt(&self, MadeCase { made, input, answer }: MadeCase) -> (Made, String) {
        if self.stored_as(&input).next().is_none() && !self.references.is_empty() {
            locked(&self.answers).insert(hash(&input), (answer, Duration::ZERO));
        }
        (made, input)
    }

    /// Whether every reference is at ease with an input of our making, and agrees on `answer`. A
    /// validator may be looser than the statement, and then they need not.
    pub fn is_sound(&self, input: &str, answer: &str) -> Result<bool> {
        if self.is_unchecked(input) {
            return Ok(true);
        }
        let others = self.maker().map_or(Ok(None), |it| it.other_answers(input))?;
        for other in others.iter().flatten().map(String::as_str).chain([answer]) {
            match (self.checker)(input, other, answer) {
                Ok(check) if !check.is_wrong() => {}
                Err(error) if !error.is::<ProblemFault>() => return Err(error),
                _ => return Ok(false),
            }
        }
        Ok(others.is_some() && holds(self.confirm_by_own(input, answer))?)
    }

    /// Whether `input` has an empty text that the reference can't have seen, because it gives `answer`
    /// without that line too. One that reads word by word takes the next value for the text.
    pub fn misses_an_empty_text(&self, input: &str, answer: &str) -> Result<bool> {
        let without: String = input.split_inclusive('\n').filter(|line| *line != "\n").collect();
        let is_in_doubt = without != input && self.stored_as(input).all(|it| it.answer.is_none());
        let Some(reference) = self.references.first().filter(|_| is_in_doubt) else {
            return Ok(false);
        };
        let has_empty_text = self.read(input)?.fields.iter().any(|it| it.is_text && it.least == 0);
        Ok(has_empty_text && (reference.solve)(&without).is_ok_and(|other| other == answer))
    }

    /// Its rules and known mistakes.
    pub fn catalogue(&self) -> Option<&'static Catalogue> {
        self.tutor.as_ref()?.catalogue
    }

    /// Whether a program that is right but slow may need long for `input`.
    pub fn is_large(&self, input: &str) -> bool {
        (self.size)(input).is_large
    }

    /// Whether no method could need long for `input`.
    pub fn is_easy(&self, input: &str) -> bool {
        self.knows_sizes && !self.is_large(input)
    }

    /// Whether any text is known to be a legal input.
    pub fn is_legal(&self, input: &str) -> Result<bool> {
        self.validator.as_ref().map_or(Ok(false), |it| Ok(it(input)?.is_none()))
    }

    /// Whether it can give an answer to `input`.
    pub fn has_answer(&self, input: &str) -> bool {
        !self.references.is_empty()
            || self.stored_as(input).any(|it| it.answer.is_some())
            || locked(&self.answers).contains_key(&hash(input))
    }

    /// Whether `input` is run without an answer.
    pub fn is_unchecked(&self, input: &str) -> bool {
        self.runs_unchecked && !self.has_answer(input)
    }

    /// A right output, or nothing if it is unchecked. The stored answers and the reference have to agree on it.
    pub fn answer(&self, input: &str) -> Result<String> {
        if self.is_unchecked(input) {
            return self.validate_if_stored(input).map(|()| String::new());
        }
        let key = hash(input);
        if let Some((answer, cost)) = locked(&self.answers).get(&key) {
            meter::charge(*cost);
            return Ok(answer.clone());
        }
        let (answer, cost) = meter::measured(|| self.work_out(input));
        answer.inspect(|answer| _ = locked(&self.answers).insert(key, (answer.clone(), cost)))
    }

    fn validate_if_stored(&self, input: &str) -> Result<()> {
        if let Some(Origin::File(path)) = self.stored_as(input).next().map(|it| &it.case.origin)
            && let Some(why) = self.validator.as_ref().map_or(Ok(None), |it| it(input))?
        {
            let name = files::text(path);
            return Err(fault(&tr!(
                "the problem's validator refuses its stored case {name}: {why}",
                "문제의 검증기가 저장된 케이스인 {name} 파일을 거부합니다: {why}"
            )));
        }
        Ok(())
    }

    fn work_out(&self, input: &str) -> Result<String> {
        self.validate_if_stored(input)?;
        let mut claims = self.claims(input);
        let none = || Err(fault(&tr!("there is no reference solution", "정답 코드가 없습니다.")));
        let (first, mut answer) = claims.next().unwrap_or_else(none)?;
        for claim in claims {
            let (name, other) = claim?;
            answer = read_like(answer, &other);
            if (self.checker)(input, &other, &answer)?.is_wrong() {
                self.check_doubt(input)?;
                return Err(fault(&tr!(
                    "{name} contradicts the stored answer {first}",
                    "{name} 쪽의 답이 {first} 파일의 정답과 다릅니다."
                )));
            }
        }
        Ok(answer)
    }

    /// Each stored answer to `input` and then the reference's, unchecked, with where it comes from.
    pub fn claims(&self, input: &str) -> impl Iterator<Item = Result<(String, String)>> {
        let files = self.stored_as(input).filter_map(|it| it.answer.as_ref());
        let stored = files.map(|it| Ok((files::text(it), files::read_text(it)?)));
        stored.chain(
            self.references.iter().take(1).map(|it| Ok((it.name.clone(), (it.solve)(input)?))),
        )
    }

    /// Fails if `answer` is in doubt. Nobody is blamed before this.
    pub fn confirm(&self, input: &str, answer: &str) -> Result<()> {
        if !self.confirm_by_own(input, answer)?
            && let (Some(own), Some(users)) = (self.references.first(), &self.users_reference)
            && let Ok(other) = (users.solve)(input)
            && (self.checker)(input, &other, answer)?.is_wrong()
        {
            let (own, users) = (&own.name, &users.name);
            let [answer, other] =
                [answer, &other].map(|it| gridcore::clip(&it.lines().join(" / "), 60));
            let trouble = tr!(
                "{own} answers `{answer}` and {users} answers `{other}`, so one of them is wrong. To go by the folder's reference alone, leave out --reference.",
                "{own} 코드의 답은 `{answer}`, {users} 코드의 답은 `{other}`입니다. 둘 중 하나는 틀렸습니다. 폴더의 정답 코드만으로 채점하려면 --reference 옵션을 빼세요."
            );
            return Err(fault_on(&trouble, input));
        }
        Ok(())
    }

    /// The same, as a question.
    pub fn is_confirmed(&self, input: &str, answer: &str) -> Result<bool> {
        holds(self.confirm(input, answer))
    }

    /// The same by the problem's own parts. Returns whether `answer` rests on more than one reference.
    fn confirm_by_own(&self, input: &str, answer: &str) -> Result<bool> {
        self.check_doubt(input)?;
        let is_stored = self.stored_as(input).any(|it| it.answer.is_some());
        let Some((first, others)) = self.references.split_first().filter(|_| !is_stored) else {
            return Ok(true);
        };
        // A reference is believed only if it gets every stored answer right.
        let mut answered = self.stored.iter().filter(|it| it.answer.is_some());
        answered.try_for_each(|it| self.answer(&it.case.input).map(drop))?;
        let Some((second, other)) =
            others.iter().find_map(|it| Some((it, (it.solve)(input).ok()?)))
        else {
            return Ok(false);
        };
        if (self.checker)(input, &other, answer)?.is_wrong() {
            let (first, second) = (&first.name, &second.name);
            let trouble = tr!(
                "{first} and {second} give different answers",
                "{first} 코드와 {second} 코드의 답이 서로 다릅니다."
            );
            return Err(fault_on(&trouble, input));
        }
        Ok(true)
    }

    fn check_doubt(&self, input: &str) -> Result<()> {
        self.stored_as(input).find_map(|it| it.doubt.as_ref()).map_or(Ok(()), |it| Err(fault(it)))
    }

    fn stored_as(&self, input: &str) -> impl Iterator<Item = &StoredCase> {
        self.stored.iter().filter(move |it| it.case.input == input)
    }
}

/// Whether a check found no fault in the problem. Any other error stays one.
fn holds<T>(check: Result<T>) -> Result<bool> {
    check.map(|_| true).or_else(|it| it.downcast::<ProblemFault>().map(|_| false))
}
