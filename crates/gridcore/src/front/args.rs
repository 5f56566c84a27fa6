//! The flags.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Arg, ArgAction, Command, value_parser};
use itertools::Itertools;

use super::Program;
use super::cli;
use super::files::is_one_file;
use crate::Settings;
use crate::locale::pick;
use crate::tr;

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
    /// `words` begin with the program's name.
    pub fn parse(program: &Program, words: &[OsString]) -> Self {
        cli::choose_locale(words);
        // Building the parser takes longer than solving most inputs, so it waits for a flag.
        match words {
            [_] => Self::default(),
            [_, file] if !file.as_encoded_bytes().starts_with(b"-") => {
                Self { file: Some(file.into()), ..Self::default() }
            }
            _ => Self::parse_flags(program, words),
        }
    }

    #[cold]
    fn parse_flags(program: &Program, words: &[OsString]) -> Self {
        let mut matches = cli::parse(&mut cli::localized(command(program)), words);
        let is_strict = matches.get_flag("strict") || matches.get_flag("textbook");
        let mut settings = if is_strict { Settings::STRICT } else { Settings::default() };
        if let Some(limit) = &program.size
            && let Some(&size) = matches.get_one::<u64>("size")
        {
            if let Err(error) = limit.check(size, settings.limits, "--size") {
                cli::refuse(&[error.message()].into_iter().chain(error.advice()).join("\n"));
            }
            settings = settings.with_size(size as u32);
        }
        let [svg, html] = ["svg", "html"].map(|flag| {
            let path = matches.try_remove_one::<PathBuf>(flag).ok().flatten();
            if path.as_ref().is_some_and(|path| path == "-") {
                let message = tr!(
                    "--{flag} needs a file's name: standard output is for the answer",
                    "--{flag} 옵션에는 파일 이름이 필요합니다. 표준 출력은 답을 내보내는 데 \
                         씁니다."
                );
                cli::refuse(&message);
            }
            path
        });
        if svg.as_deref().zip(html.as_deref()).is_some_and(|(svg, html)| is_one_file(svg, html)) {
            cli::refuse(pick(
                "--svg and --html need different files",
                "--svg 옵션과 --html 옵션에는 서로 다른 파일을 주세요.",
            ));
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
        let help = tr!(
            "The board's far corner, up to {most} [default: {usual}]",
            "게임 판의 도착지 좌표, 최대 {most} [기본값: {usual}]"
        );
        Arg::new("size").long("size").value_name("N").value_parser(value_parser!(u64)).help(help)
    });
    Command::new(program.name)
        .version(program.version)
        .about(program.about.text())
        .after_help(program.format.text())
        .arg(path("file").help(pick(
            "The input; standard input if absent or -",
            "입력 파일. 생략하거나 -를 주면 표준 입력을 읽습니다",
        )))
        .arg(flag("strict", pick("Enforce the judge's limits", "문제의 제한을 그대로 적용합니다")))
        .arg(flag(
            "textbook",
            pick(
                "Use the textbook method; implies --strict",
                "기본 방법으로 풉니다. --strict도 함께 적용됩니다",
            ),
        ))
        .args(size)
        .arg(
            flag("explain", pick("Show the map and each step", "지도와 해설을 보여 줍니다"))
                .conflicts_with("textbook"),
        )
        .arg(
            flag(
                "json",
                pick("Print the answer and its routes as JSON", "답과 경로를 JSON으로 출력합니다"),
            )
            .conflicts_with_all(["textbook", "explain"]),
        )
        .arg(
            path("svg")
                .long("svg")
                .help(pick("Also draw the solution to FILE", "해설 그림도 이 파일에 그립니다")),
        )
        .args(program.has_page.then(|| {
            path("html").long("html").help(pick(
                "Also write a page to FILE that steps through the search",
                "탐색을 한 단계씩 보는 페이지도 이 파일에 씁니다",
            ))
        }))
}
