//! A cause in words.

use gridcore::tr;
use itertools::{Itertools, chain};
use serde::Serialize;

use super::wording::{Wording, quoted};
use super::{crash, faulty_line, logic, speed};
use crate::base::files;
use crate::judge::{Cause, Evidence, HotLine, Line};
use crate::report::renamed::renamed;

/// A cause as the JSON has it.
#[derive(Clone, Serialize)]
pub struct Diagnosis {
    /// The stable code of the broken rule.
    pub rule: &'static str,
    /// The stable code of the known mistake, if one fits.
    pub mistake: Option<&'static str>,
    line: Option<usize>,
    /// Only for the faulty line.
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    edit: Option<String>,
    message: String,
}

impl Diagnosis {
    /// Makes it about the same program in a `new` file.
    pub fn rename(&mut self, old: &str, new: &str) {
        self.file = self.file.take().map(|_| new.into());
        self.message = renamed(&self.message, old, new);
    }
}

impl From<&Cause> for Diagnosis {
    fn from(cause: &Cause) -> Self {
        let line = cause.line.as_ref().or(cause.hot_lines.first().map(|it| &it.line));
        let found =
            if let Evidence::FaultyLine(found) = &cause.evidence { Some(found) } else { None };
        Self {
            file: found.map(|it| files::text(&it.file)),
            edit: found.and_then(|it| it.first.change.as_ref()).map(faulty_line::edit),
            rule: cause.rule,
            mistake: cause.mistake,
            line: line.map(|it| it.number),
            message: message(cause),
        }
    }
}

/// The cause, the evidence and what to look at.
pub fn message(cause: &Cause) -> String {
    let first = wording(&cause.evidence, cause.line.as_ref());
    let (title, details) = (first.title, first.details());
    // The faulty line is a place, and so has no title.
    let first = if title.is_empty() {
        details
    } else {
        tr!("Likely cause: {title}. {details}", "유력한 원인: {title}. {details}")
    };
    let more = cause.more.iter().map(|it| wording(it, None).details());
    // A crash names its other input.
    let is_of_a_rule =
        matches!(cause.evidence, Evidence::Mistake { .. } | Evidence::Situation { .. });
    let apart = (cause.is_elsewhere && is_of_a_rule).then(|| {
        tr!("It doesn't show in this counter-example.", "이번 반례에서는 드러나지 않는 실수입니다.")
    });
    let hot = cause.hot_lines.iter().map(|HotLine { line, percent: share }| {
        let (number, line) = quoted(line);
        tr!(
            "It is at line {number} in {share}% of our samples: `{line}`.",
            "실행 시간의 약 {share}%를 {number}번째 줄에서 씁니다: `{line}`."
        )
    });
    chain!([first], more, apart, hot).join(" ")
}

fn wording(evidence: &Evidence, line: Option<&Line>) -> Wording {
    match evidence {
        Evidence::Recheck(recheck) => logic::recheck(recheck),
        Evidence::Crash { error, is_named, other_input } => {
            crash::elsewhere(crash::crash(error, *is_named, line), other_input.as_deref())
        }
        Evidence::ExitCode { how, other_input } => {
            crash::elsewhere(crash::exit_code(how), other_input.as_deref())
        }
        Evidence::Slow { how, size, fields, seconds, limit } => {
            speed::slow(how, &speed::size_words(size, fields), *seconds, *limit)
        }
        &Evidence::NoOutput { ended } => logic::no_output(ended),
        &Evidence::OutputFormat { cases, with_answer } => logic::output_format(cases, with_answer),
        &Evidence::Mistake { mistake, is_named, relevant, agreed } => {
            logic::mistake(mistake, is_named, relevant, agreed)
        }
        &Evidence::Situation { situation, having, controls } => {
            logic::situation(situation, having, controls)
        }
        &Evidence::Recursion { depth, .. } => speed::recursion(depth, line),
        &Evidence::LeftoverState { tests, failing } => logic::leftover_state(tests, failing),
        Evidence::Precision { right, own, digit, decimals, language } => {
            logic::precision(right, own, *digit, *decimals, language)
        }
        &Evidence::Order { is_by_text } => logic::order(is_by_text),
        Evidence::Overflow { how, language } => logic::overflow(how, language, line),
        Evidence::Boundary { field, bound, passed } => logic::boundary(field, *bound, *passed),
        &Evidence::EndlessLoop { verdict, seconds } => speed::endless_loop(verdict, seconds),
        Evidence::SlowIo { seconds, lines, language } => speed::slow_io(*seconds, lines, language),
        Evidence::FaultyLine(found) => Wording::new("", faulty_line::message(found), ""),
        Evidence::Growth(growth) => speed::growth(growth),
    }
}
