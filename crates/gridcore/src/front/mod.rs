//! The command line that every solver shares: flags, files, errors, and the renderers.

mod args;
mod blocks;
mod diagnostic;
mod drawing;
mod files;
mod json;
mod kind;
mod page;
mod text;

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;

use args::{Args, Output};
pub use diagnostic::describe;
pub use drawing::svg;
pub use files::read_input;
pub use kind::check_kind;
pub use page::{page, page_for};
pub use text::{aligned, explanation};

use crate::escape;
use crate::input::{Input, Limit, Title};
use crate::report::Explain;

/// What the command line says about one solver.
#[derive(Clone, Debug)]
pub struct Program {
    name: &'static str,
    version: &'static str,
    about: &'static str,
    format: &'static str,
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
        Self { name, version, about, format, size: None, has_page: false }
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
        match self.answer::<P>(&Args::parse(self)) {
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
            diagnostic::tell(&format!("note: skipped line {line} as a title: {text}"));
        }
        let instance = P::from_input(&input, args.settings).map_err(refuse)?;
        for Title { line, text } in input.notes() {
            diagnostic::tell(&format!("note: skipped line {line} as a note: {text}"));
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
        let trace =
            trace.map_err(|reason| diagnostic::plain(&format!("no page for --html: {reason}")))?;
        let save = |path: &Path, contents: String| {
            files::replace(path, contents.as_bytes(), file).map_err(|error| {
                let path = escape(&path.to_string_lossy());
                diagnostic::plain(&format!("can't write {path}: {error}"))
            })
        };
        let mut report = None;
        if let Some(path) = &args.svg {
            save(path, svg(report.insert(instance.explain()), self.name))?;
        }
        if let Some((path, trace)) = args.html.as_ref().zip(trace) {
            save(path, page(report.get_or_insert_with(|| instance.explain()), &trace, self.name))?;
        }
        let report = || report.unwrap_or_else(|| instance.explain());
        let written = match args.output {
            Output::Answer => print_line(&instance.solve()),
            Output::Textbook => {
                let too_large = || diagnostic::plain("this is too large for the textbook method");
                print_line(&instance.solve_textbook().ok_or_else(too_large)?)
            }
            Output::Explanation => {
                let text = explanation(&report(), terminal_width());
                anstream::stdout().write_all(text.as_bytes())
            }
            Output::Json => json::write(report(), self.name, BufWriter::new(io::stdout().lock())),
        };
        match written {
            // A reader that has seen enough, such as `head`, is no failure.
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                Err(diagnostic::plain(&format!("can't write the answer: {error}")))
            }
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
