//! The flags.

use std::env;
use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Arg, ArgAction, Command, error::ErrorKind, value_parser};

use super::Program;
use super::files::is_one_file;
use crate::Settings;

#[derive(Clone, Copy, Default)]
pub(super) enum Output {
    #[default]
    Answer,
    Textbook,
    Explanation,
    Json,
}

#[derive(Default)]
pub(super) struct Args {
    /// `None` is standard input.
    pub file: Option<PathBuf>,
    pub settings: Settings,
    pub output: Output,
    pub svg: Option<PathBuf>,
    pub html: Option<PathBuf>,
}

impl Args {
    pub fn parse(program: &Program) -> Self {
        // Building the parser takes longer than solving most inputs, so it waits for a flag.
        match &env::args_os().skip(1).collect::<Vec<OsString>>()[..] {
            [] => Self::default(),
            [file] if !file.as_encoded_bytes().starts_with(b"-") => {
                Self { file: Some(file.into()), ..Self::default() }
            }
            _ => Self::parse_flags(program),
        }
    }

    #[cold]
    fn parse_flags(program: &Program) -> Self {
        let mut command = command(program);
        let mut matches = command.get_matches_mut();
        let is_strict = matches.get_flag("strict") || matches.get_flag("textbook");
        let mut settings = if is_strict { Settings::STRICT } else { Settings::default() };
        if let Some(limit) = &program.size
            && let Some(&size) = matches.get_one::<u64>("size")
        {
            if let Err(error) = limit.check(size, settings.limits, "--size") {
                let advice = error.advice().map_or(String::new(), |advice| format!("; {advice}"));
                command.error(ErrorKind::ValueValidation, format!("{error}{advice}")).exit();
            }
            settings = settings.with_size(size as u32);
        }
        let [svg, html] = ["svg", "html"].map(|flag| {
            let path = matches.try_remove_one::<PathBuf>(flag).ok().flatten();
            if path.as_ref().is_some_and(|path| path == "-") {
                let message =
                    format!("--{flag} needs a file's name: standard output is for the answer");
                command.error(ErrorKind::ValueValidation, message).exit();
            }
            path
        });
        if svg.as_deref().zip(html.as_deref()).is_some_and(|(svg, html)| is_one_file(svg, html)) {
            command
                .error(ErrorKind::ArgumentConflict, "--svg and --html need different files")
                .exit();
        }
        let outputs = [
            ("textbook", Output::Textbook),
            ("explain", Output::Explanation),
            ("json", Output::Json),
        ];
        let output = outputs.into_iter().find(|(flag, _)| matches.get_flag(flag));
        Self {
            file: matches.remove_one::<PathBuf>("file").filter(|path| path != "-"),
            settings,
            output: output.map_or(Output::Answer, |(_, output)| output),
            svg,
            html,
        }
    }
}

fn command(program: &Program) -> Command {
    let flag = |name, help| Arg::new(name).long(name).help(help).action(ArgAction::SetTrue);
    let path = |name| Arg::new(name).value_name("FILE").value_parser(value_parser!(PathBuf));
    let size = program.size.as_ref().map(|limit| {
        let (usual, most) = (limit.judge.end(), limit.solver.end());
        let help = format!("The board's far corner, up to {most} [default: {usual}]");
        Arg::new("size").long("size").value_name("N").value_parser(value_parser!(u64)).help(help)
    });
    Command::new(program.name)
        .version(program.version)
        .about(program.about)
        .after_help(program.format)
        .arg(path("file").help("The input; standard input if absent or -"))
        .arg(flag("strict", "Enforce the judge's limits"))
        .arg(flag("textbook", "Use the textbook method; implies --strict"))
        .args(size)
        .arg(flag("explain", "Show the map and each step").conflicts_with("textbook"))
        .arg(
            flag("json", "Print the answer and its routes as JSON")
                .conflicts_with_all(["textbook", "explain"]),
        )
        .arg(path("svg").long("svg").help("Also draw the solution to FILE"))
        .args(program.has_page.then(|| {
            path("html")
                .long("html")
                .help("Also write a page to FILE that steps through the search")
        }))
}
