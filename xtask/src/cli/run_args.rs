//! The flags that say how to run a program.

use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use gridcore::locale::pick;

use crate::toolchain::{Language, Options, inner_path};

#[derive(clap::Args)]
pub struct RunArgs {
    #[arg(help = pick(
        "The language, where the file's extension doesn't tell it",
        "확장자로 알 수 없을 때의 프로그래밍 언어",
    ))]
    #[arg(long, value_name = "NAME", value_parser = language())]
    language: Option<&'static Language>,
    #[arg(help = pick(
        "Also put each case in a file of this name, for a program that reads one",
        "파일을 읽는 프로그램을 위해, 케이스를 이 이름의 파일로도 줍니다",
    ))]
    #[arg(long, value_name = "NAME", value_parser = inner_path)]
    input_file: Option<PathBuf>,
    #[arg(help = pick(
        "CPU time; replaces the problem's limit and the language's allowance",
        "CPU 시간 제한(초). 문제의 제한과 언어별 추가 시간 대신 씁니다",
    ))]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    #[arg(help = pick(
        "Replaces the problem's limit and the language's allowance",
        "메모리 제한. 문제의 제한과 언어별 추가 메모리 대신 씁니다",
    ))]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u64).range(1..=1 << 20))]
    memory_limit: Option<u64>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or(pick(
        "it must be a number from 0.001 to 86400",
        "0.001 이상 86400 이하의 수여야 합니다.",
    ))
}

fn language() -> impl TypedValueParser<Value = &'static Language> {
    PossibleValuesParser::new(Language::names())
        .map(|name| Language::named(&name).expect("clap has checked the name"))
}

impl RunArgs {
    pub fn options(&self) -> Options {
        let Self { language, time_limit, memory_limit, .. } = *self;
        Options { language, input_file: self.input_file.clone(), time_limit, memory_limit }
    }
}
