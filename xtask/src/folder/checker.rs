//! A folder's checker, by testlib's conventions.

use std::{fs, iter};

use anyhow::Result;
use gridcore::tr;
use itertools::{Itertools, chain};

use crate::base::files;
use crate::problem::{
    Check, DEFAULT_SEED, Kind, ProblemFault, ProblemPackage, fault, fault_on, nth_seed, trimmed,
};
use crate::tool::Tool;

/// A runtime exits with 1 after these, which would otherwise mean a wrong answer.
const UNCAUGHT: [&str; 3] =
    ["Traceback (most recent call last)", "Exception in thread", "\nNode.js v"];
/// It is tried out on this many cases.
const TRIALS: usize = 5;

pub struct Checker {
    tool: Tool,
    /// What the output and the answer end with. testcase-ac's checkers expect no newline.
    ending: &'static str,
}

impl Checker {
    /// What it makes of `output`. It has to accept `answer` before it may refuse anything.
    pub fn check(&self, input: &str, output: &str, answer: &str) -> Result<Check> {
        let check = self.run(input, output, answer)?;
        if check == Check::Right {
            return Ok(check);
        }
        let name = files::text(&self.tool.path);
        match self.run(input, answer, answer)? {
            Check::Right => Ok(check),
            Check::BreaksChecker(how) | Check::Unknown(how) => Err(fault_on(&how, input)),
            _ => Err(fault_on(
                &tr!(
                    "{name} refuses the problem's own answer",
                    "{name} 체커가 문제의 정답까지 틀렸다고 판정합니다."
                ),
                input,
            )),
        }
    }

    /// `tool`, once it has refused plainly wrong outputs for some cases of `problem`. Where that
    /// `may_take_anything`, it need refuse only one kind.
    pub fn tried_out(
        tool: Tool,
        problem: &ProblemPackage,
        may_take_anything: bool,
    ) -> Result<Self> {
        // The generators are waited for only if the stored cases are too few.
        let generators = iter::once_with(|| problem.generators_of(&[Kind::Small]));
        let generated = generators
            .flat_map(|all| all.into_iter().cycle())
            .zip(0..4 * TRIALS as u64)
            .map(|(it, number)| it.generate(nth_seed(DEFAULT_SEED, number), 0));
        let mut cases = Vec::new();
        for input in chain!(problem.stored_cases().map(|it| Ok(it.input)), generated.flatten_ok())
            .take(TRIALS)
        {
            let input = input?;
            let answer = problem.claims(&input).next().transpose()?;
            cases.extend(answer.map(|it| (input, it.1)));
        }
        let mut checker = Self { tool, ending: "" };
        if let Some((input, answer)) = cases.first()
            && checker.run(input, answer, answer)? != Check::Right
        {
            checker.ending = "\n";
            if checker.run(input, answer, answer)? != Check::Right {
                checker.ending = "";
            }
        }
        let cases = cases.iter().filter(|(_, answer)| !answer.trim().is_empty()).collect_vec();
        let mut refused = 0;
        for wrong in [String::new(), "-987654321987 ?!~ wrong\n".repeat(7)] {
            let checks = cases.iter().map(|(input, answer)| checker.run(input, &wrong, answer));
            refused +=
                usize::from(checks.process_results(|mut all| all.any(|it| it != Check::Right))?);
        }
        if cases.is_empty() || refused >= if may_take_anything { 1 } else { 2 } {
            return Ok(checker);
        }
        let name = files::text(&checker.tool.path);
        Err(fault(&tr!(
            "{name} accepts an empty output or nonsense, so it can't be trusted. It is run with the files \
             INPUT OUTPUT ANSWER, and has to exit with 1 for a wrong output.",
            "{name} 체커는 빈 출력이나 엉뚱한 출력도 맞다고 판정하므로 믿을 수 없습니다. 체커는 입력, 출력, \
             정답 파일을 인자로 받고, 틀린 출력에는 종료 코드 1로 끝나야 합니다."
        )))
    }

    fn run(&self, input: &str, output: &str, answer: &str) -> Result<Check> {
        let folder = files::scratch()?;
        let [output, answer] =
            [output, answer].map(|it| trimmed(it).trim_ascii_end().to_owned() + self.ending);
        let paths =
            [("input", input), ("output", &output), ("answer", &answer)].map(|(name, text)| {
                let path = folder.path().join(name);
                fs::write(&path, text).map(|()| path.into())
            });
        let run = match self.tool.run("", &paths.into_iter().try_collect::<_, Vec<_>, _>()?) {
            Ok(run) => run,
            Err(error) => {
                return Ok(Check::BreaksChecker(error.downcast::<ProblemFault>()?.0));
            }
        };
        Ok(match run.exit_code {
            Some(0) => Check::Right,
            // testlib's codes for a wrong answer, a wrong layout, extra output and too little of it.
            Some(1 | 2 | 4 | 8) if !UNCAUGHT.iter().any(|sign| run.stderr.contains(sign)) => {
                Check::Refused(run.stderr + &run.stdout)
            }
            // So testlib says that the jury is at fault, as when an output is better than the answer.
            Some(3) if run.stderr.starts_with("FAIL") => Check::Unknown(self.tool.crash(&run)),
            _ => Check::BreaksChecker(self.tool.crash(&run)),
        })
    }
}
