//! The command line that every solver shares: flags, files, errors, and the renderers.

mod args;
mod blocks;
#[doc(hidden)]
pub mod cli;
mod diagnostic;
mod drawing;
mod files;
mod json;
mod kind;
mod page;
mod text;

use std::ffi::OsString;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;

use args::{Args, Output};
pub use diagnostic::describe;
pub use drawing::svg;
pub use files::{read_input, write_whole};
use kind::check_kind;
pub use page::{page, page_for};
pub use text::{aligned, explanation};

use crate::escape;
use crate::input::{Input, Limit, Title};
use crate::locale::{Locale, Phrase, os_error, pick};
use crate::report::Explain;
use crate::tr;

/// What the command line says about one solver.
#[derive(Clone, Debug)]
pub struct Program {
    name: &'static str,
    version: &'static str,
    about: Phrase,
    format: Phrase,
    size: Option<Limit>,
    has_page: bool,
}

impl Program {
    /// `about` is one line. `format` ends `--help`, and gives the input's format and an example.
    pub const fn new(
        name: &'static str,
        version: &'static str,
        about: &'static str,
        format: &'static str,
    ) -> Self {
        let (about, format) = (Phrase::new(about, about), Phrase::new(format, format));
        Self { name, version, about, format, size: None, has_page: false }
    }

    /// Gives `about` and `format` in Korean too.
    #[must_use]
    pub fn with_korean(mut self, about: &'static str, format: &'static str) -> Self {
        (self.about, self.format) = (self.about.or_korean(about), self.format.or_korean(format));
        self
    }

    /// Adds the flag `--size`, which sets [`Settings::size`](crate::Settings::size).
    #[must_use]
    pub const fn with_size(mut self, limit: Limit) -> Self {
        self.size = Some(limit);
        self
    }

    /// Adds the flag `--html`, for a problem that has a [`trace`](Explain::trace).
    #[must_use]
    pub const fn with_page(mut self) -> Self {
        self.has_page = true;
        self
    }

    /// The whole of a solver's `main`. The code is 0 for any answer and 1 for input that can't be
    /// read or output that can't be written. Bad usage ends the process with 2.
    pub fn run<P: Explain>(&self) -> ExitCode {
        self.run_with::<P>(&std::env::args_os().collect::<Vec<_>>())
    }

    /// The same for another command line, whose first word is the program's name.
    pub fn run_with<P: Explain>(&self, words: &[OsString]) -> ExitCode {
        match self.answer::<P>(&Args::parse(self, words)) {
            Ok(()) => ExitCode::SUCCESS,
            Err(message) => {
                diagnostic::tell(&message);
                ExitCode::FAILURE
            }
        }
    }

    fn answer<P: Explain>(&self, args: &Args) -> Result<(), String> {
        let file = args.file.as_deref();
        let bytes = read_input(file).map_err(|error| diagnostic::plain(&error.to_string()))?;
        let refuse = |error| describe(&error, &files::name(file));
        let input = Input::new(&bytes).map_err(refuse)?;
        for Title { line, text } in input.titles() {
            diagnostic::tell(&tr!(
                "note: skipped line {line} as a title: {text}",
                "참고: {line}번째 줄은 제목으로 보고 건너뛰었습니다: {text}"
            ));
        }
        let instance = P::from_input(&input, args.settings).map_err(refuse)?;
        for Title { line, text } in input.notes() {
            diagnostic::tell(&tr!(
                "note: skipped line {line} as a note: {text}",
                "참고: {line}번째 줄은 메모로 보고 건너뛰었습니다: {text}"
            ));
        }
        for (path, extensions, beginning) in
            [(&args.svg, &["svg"][..], "<svg"), (&args.html, &["html", "htm"], "<!doctype html")]
        {
            if let Some(path) = path.as_deref().filter(|&path| !files::is_input(path, file)) {
                check_kind(path, extensions, beginning)
                    .map_err(|error| diagnostic::plain(&error.to_string()))?;
            }
        }

        let trace = args.html.as_ref().map(|_| instance.trace()).transpose();
        let trace = trace.map_err(|reason| {
            diagnostic::plain(&tr!(
                "no page for --html: {reason}",
                "--html 페이지를 만들 수 없습니다. {reason}"
            ))
        })?;
        let save = |path: &Path, contents: String| {
            files::replace(path, contents.as_bytes(), file).map_err(|error| {
                let (path, error) = (escape(&path.to_string_lossy()), os_error(&error));
                diagnostic::plain(&tr!(
                    "can't write {path}: {error}",
                    "{path} 파일을 쓸 수 없습니다: {error}"
                ))
            })
        };
        let mut report = None;
        if let Some(path) = &args.svg {
            save(path, svg(report.insert(instance.explain()), self.name))?;
        }
        if let Some((path, trace)) = args.html.as_ref().zip(trace) {
            save(path, page(report.get_or_insert_with(|| instance.explain()), &trace, self.name))?;
        }
        let written = match args.output {
            Output::Answer => print_line(&instance.solve()),
            Output::Textbook => {
                let too_large = || {
                    diagnostic::plain(pick(
                        "this is too large for the textbook method",
                        "입력이 너무 커서 기본 방법으로는 풀 수 없습니다.",
                    ))
                };
                print_line(&instance.solve_textbook().ok_or_else(too_large)?)
            }
            Output::Explanation => {
                let text =
                    explanation(&report.unwrap_or_else(|| instance.explain()), terminal_width());
                anstream::stdout().write_all(text.as_bytes())
            }
            Output::Json => {
                // What programs read never depends on the language.
                let locale = Locale::current();
                Locale::English.set();
                let report = instance.explain();
                locale.set();
                json::write(report, self.name, BufWriter::new(io::stdout().lock()))
            }
        };
        match written {
            // A reader that has seen enough, such as `head`, is no failure.
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(diagnostic::plain(
                &tr!("can't write the answer: {error}", "답을 출력할 수 없습니다: {error}"),
            )),
            _ => Ok(()),
        }
    }
}

fn print_line(answer: &dyn std::fmt::Display) -> io::Result<()> {
    io::stdout().write_all(format!("{answer}\n").as_bytes())
}

fn terminal_width() -> usize {
    let size = io::stdout().is_terminal().then(terminal_size::terminal_size).flatten();
    size.map_or(100, |(width, _)| width.0.into())
}
