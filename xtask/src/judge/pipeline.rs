//! The one way from a program to its judgement: build, run, shrink, diagnose and save.

use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};
use gridcore::tr;

use super::diagnosis::{Diagnosis, Findings, crash, diagnose, general};
use super::judgement::{CounterExample, Judgement, WIDTH};
use super::replay;
use super::report;
use super::shrink::shrink;
use super::tester::{Tester, Verdict};
use super::testing::{Failure, Totals, Until, run_cases};
use crate::cases::{Origin, Plan, SaveFolder, Saved, is_unshrunk};
use crate::console::{explained, note, short};
use crate::problems::{Problem, SPEED};
use crate::process::{self, Ending};
use crate::program::{Code, CompileError, Options, Program, RunLimits, sanitize};

/// The report is due this long after the first run began, which leaves a margin below 30 s.
const WHOLE: Duration = Duration::from_secs(25);
/// But however late the failure came, this much time is spent on it.
const LEAST: Duration = Duration::from_secs(5);

/// What is the same for every program that one command judges.
pub(super) struct Pipeline<'a> {
    pub problem: &'a dyn Problem,
    pub plan: Plan<'a>,
    pub until: Until,
    pub wants_diagnosis: bool,
    pub seed: u64,
    /// How the user starts the judge, for the command that replays a failure.
    pub command: &'static str,
}

impl Pipeline<'_> {
    /// Without a `folder` to save in, a failing input is left as it is, as for `--replay`.
    pub fn judge(
        &self,
        code: Code<'_>,
        options: &Options,
        folder: Option<&SaveFolder>,
    ) -> Result<Judgement> {
        let program = match Program::build(self.problem.limits(), code, options) {
            Ok(program) => program,
            Err(error) => return Ok(self.refused(error.downcast()?, folder)),
        };
        let (tester, started) = (Tester::new(self.problem, &program), Instant::now());
        let (totals, failure) = run_cases(&tester, &self.plan, self.until)?;
        let problem_notes = self.problem.notes();
        ensure!(
            totals.cases > 0,
            tr!(
                "no case was run, so there is no verdict\n{}",
                "실행한 케이스가 없어서 판정할 수 없습니다.\n{}",
                problem_notes.join("\n")
            )
        );
        if let (None, Some(result)) = (&failure, &totals.undecided) {
            bail!(report::text::undecided(result));
        }
        // A class's whole set may take any time, and must not use up the diagnosis's.
        let least = if self.until == Until::End { WHOLE / 2 } else { LEAST };
        let deadline = (started + WHOLE).max(Instant::now() + least);
        let followed = failure.map(|it| self.follow_up(&tester, &program, it, folder, deadline));
        let mut counter_example = followed.transpose()?;
        if let Some(CounterExample { saved: Saved { input: Some(path), .. }, replay, .. }) =
            &mut counter_example
        {
            *replay = Some(replay::line(self.command, self.problem, code, options, path));
        }
        Ok(Judgement {
            problem: self.problem.name().into(),
            limits: program.limits,
            language: program.language.map(|it| it.name),
            remarks: program.source().map(|it| it.remarks.clone()).unwrap_or_default(),
            problem_notes,
            earlier_finds: self.plan.finds(),
            generated: self.plan.generated_count(),
            totals,
            counter_example,
            compile_error: None,
        })
    }

    fn refused(&self, error: CompileError, folder: Option<&SaveFolder>) -> Judgement {
        let mut message = error.to_string();
        if let Some(whole) = error.whole {
            let kept =
                SaveFolder::keep_text(folder, "compile-error", &whole).map(|path| short(&path));
            let rest = match kept {
                Ok(path) => {
                    tr!(
                        "That is the first error. All that the compiler said is in {path}",
                        "첫 번째 에러만 보였습니다. 컴파일러의 전체 출력은 이 파일에 \
                             있습니다: {path}"
                    )
                }
                Err(error) => {
                    tr!(
                        "That is the first error. The rest could not be saved: {error}",
                        "첫 번째 에러만 보였습니다. 나머지는 저장하지 못했습니다: {error}"
                    )
                }
            };
            message = format!("{message}\n{rest}");
        }
        Judgement {
            problem: self.problem.name().into(),
            limits: error.limits,
            language: None,
            remarks: Vec::new(),
            problem_notes: Vec::new(),
            earlier_finds: 0,
            generated: 0,
            totals: Totals::default(),
            counter_example: None,
            compile_error: Some(message),
        }
    }

    fn follow_up(
        &self,
        tester: &Tester<'_>,
        program: &Program,
        Failure { result, origin, number, .. }: Failure,
        folder: Option<&SaveFolder>,
        deadline: Instant,
    ) -> Result<CounterExample> {
        let (problem, unshrunk) = (self.problem, result.input.clone());
        let known = match (&origin, folder) {
            (Origin::Find(path), _) if !is_unshrunk(path) => Some(path.clone()),
            (Origin::File(path), None) => Some(path.clone()),
            _ => None,
        };
        // Saved at once, so that Ctrl-C loses nothing.
        let find = folder.filter(|_| known.is_none()).map(|it| it.begin(problem, &unshrunk));
        let verdict = result.verdict;
        if self.until != Until::End
            && folder.is_some()
            && matches!(verdict, Verdict::WA | Verdict::RE)
        {
            note(if let Some(Ok(find)) = &find {
                let path = short(&find.unshrunk());
                tr!(
                    "Case {number} fails with {verdict:?}, saved as {path}. Looking closer...",
                    "{number}번째 케이스에서 틀렸습니다 ({verdict:?}). 입력을 {path} 파일에 \
                         저장했습니다. 더 살펴보는 중..."
                )
            } else {
                tr!(
                    "Case {number} fails with {verdict:?}. Looking closer...",
                    "{number}번째 케이스에서 틀렸습니다 ({verdict:?}). 더 살펴보는 중..."
                )
            });
        }
        let mut found = CounterExample {
            size: problem.size(&unshrunk),
            result,
            origin,
            number,
            is_shrunk: false,
            is_shrinking_unfinished: false,
            explanation: None,
            findings: Findings::default(),
            sanitizer: None,
            trouble: None,
            saved: Saved { input: known, ..Saved::default() },
            replay: None,
        };
        let examined = self.examine(tester, program, &mut found, folder.is_some(), deadline);
        process::check_interrupt()?;
        // The failure stands, even if the program can't be started again.
        found.trouble = examined.err().map(|error| explained(&error));
        let input = &found.result.input;
        (found.is_shrunk, found.size) = (*input != unshrunk, problem.size(input));
        if verdict != Verdict::TLE {
            found.explanation = problem.explanation(input, WIDTH - 2);
        }
        if let Some(folder) = folder.filter(|_| found.is_shrunk || found.saved.input.is_none()) {
            let attempt = report::page::attempt(&found, program.limits, problem.catalogue());
            found.saved = match find.unwrap_or_else(|| folder.begin(problem, &unshrunk)) {
                Ok(find) => {
                    find.finish(input, &found.result.expected, problem.pictures(input, &attempt))
                }
                Err(error) => Saved { troubles: vec![explained(&error)], ..Saved::default() },
            };
        }
        Ok(found)
    }

    /// Makes the input small and looks for the cause.
    fn examine(
        &self,
        tester: &Tester<'_>,
        program: &Program,
        found: &mut CounterExample,
        may_edit: bool,
        deadline: Instant,
    ) -> Result<()> {
        let now = Instant::now();
        let soon = || Instant::now() + (deadline - now) / 6;
        let is_shrinkable = matches!(found.result.verdict, Verdict::WA | Verdict::RE);

        let mut cause = None;
        if self.wants_diagnosis {
            cause = general::input_source(tester, program, &found.result, soon())?;
            if cause.is_none() && is_shrinkable {
                cause = general::unstable(tester, &found.result, soon())?;
            }
            let limit = program.limits.time.as_secs_f64();
            cause = cause
                .or_else(|| general::speed(self.problem, &found.result, limit, found.number - 1));
        }
        // Shrinking an unstable failure would only chase luck.
        let is_unstable =
            |cause: Option<&Diagnosis>| cause.is_some_and(|it| it.rule == general::UNSTABLE.code);
        if is_shrinkable && may_edit && !is_unstable(cause.as_ref()) {
            // The rest of the time is for the diagnosis.
            let sixths = match self.problem.catalogue().is_empty() {
                _ if !self.wants_diagnosis || cause.is_some() => 6,
                true => 5,
                false => 2,
            };
            let shrunk = shrink(tester, found.result.clone(), now + (deadline - now) * sixths / 6)?;
            (found.result, found.is_shrinking_unfinished) = (shrunk.result, shrunk.is_unfinished);
            if self.wants_diagnosis && cause.is_none() {
                cause = general::unstable(tester, &found.result, soon())?;
            }
        }
        if !self.wants_diagnosis {
            return Ok(());
        }
        let is_crash = found.result.verdict == Verdict::RE;
        let sanitized = |input: &str| {
            let limits = RunLimits { cpu: Some(LEAST), deadline: None, output: None };
            sanitize(program, input, limits)
        };
        if is_crash || is_unstable(cause.as_ref()) {
            found.sanitizer = sanitized(&found.result.input)?;
        }
        // A search that never ends on a small case may have a rule of its own behind it.
        let is_endless = cause.as_ref().is_some_and(|it| it.rule == SPEED.code)
            && found.result.run.ending != Ending::Idle
            && (found.result.verdict == Verdict::MLE || !found.result.run.has_ended_well())
            && !found.size.is_large
            && !self.problem.catalogue().is_empty();
        let findings = &mut found.findings;
        if may_edit && (is_endless || is_shrinkable && cause.is_none()) {
            *findings = diagnose(tester, &found.result, self.seed, deadline)?;
        }
        let source = program.source();
        if let Some(other) = findings.crash.as_ref().filter(|_| !is_crash) {
            let sanitizer = sanitized(&other.input)?;
            findings.diagnoses.push(crash::diagnosis(
                &other.run,
                source,
                sanitizer.as_deref(),
                Some(&other.input),
            ));
        }
        // A missing input file is the whole story of its crash.
        let is_told = cause.as_ref().is_some_and(|it| it.rule == general::INPUT_SOURCE.code);
        let crash = (is_crash && !is_told)
            .then(|| crash::diagnosis(&found.result.run, source, found.sanitizer.as_deref(), None));
        if crash.is_some() || cause.is_some() {
            (findings.no_pattern, findings.control) = (None, None);
        }
        findings.diagnoses.splice(..0, crash.into_iter().chain(cause));
        findings.no_pattern.take_if(|_| !findings.diagnoses.is_empty());
        // In C and C++ an index outside an array often gives a wrong answer, and no crash.
        if findings.diagnoses.is_empty() && found.result.verdict == Verdict::WA {
            found.sanitizer = sanitized(&found.result.input)?;
        }
        Ok(())
    }
}
