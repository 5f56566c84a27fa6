//! A command line in the user's language. clap can't translate itself, so this gives it Korean help
//! and rewrites its errors. It is shared with xtask, and is no part of this crate's interface.

use std::ffi::OsString;
use std::sync::OnceLock;
use std::{env, process};

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, ArgMatches, Command};
use itertools::Itertools;

use super::diagnostic::{plain, tell};
use crate::escape;
use crate::locale::{Locale, pick};

/// Takes the language from `--locale` among `words`, or else from the machine. This comes before the
/// parsing, because the help is made in that language.
pub fn choose_locale(words: &[OsString]) {
    let words = words.iter().take_while(|&word| word != "--").filter_map(|word| word.to_str());
    let parts = words.flat_map(|word| word.splitn(2, '='));
    let chosen = parts.tuple_windows().filter(|&(flag, _)| flag == "--locale").last();
    match chosen.and_then(|(_, name)| named(name)) {
        Some(locale) => locale.set(),
        None => Locale::follow(of_machine),
    }
}

fn of_machine() -> Locale {
    static FOUND: OnceLock<Locale> = OnceLock::new();
    *FOUND.get_or_init(|| {
        let own = env::var("GRIDJUDGE_LOCALE").ok().and_then(|name| named(&name));
        own.or_else(|| named(&sys_locale::get_locale()?)).unwrap_or(Locale::English)
    })
}

fn named(name: &str) -> Option<Locale> {
    match &*name.split(['_', '-', '.']).next()?.to_lowercase() {
        "en" => Some(Locale::English),
        "ko" => Some(Locale::Korean),
        _ => None,
    }
}

/// `command` with `--locale`, and with its help in that language.
pub fn localized(command: Command) -> Command {
    let help = pick(
        "The language of what is written for people [default: GRIDJUDGE_LOCALE, or the system's]",
        "사람이 읽는 글의 언어 [기본값: GRIDJUDGE_LOCALE 또는 시스템 언어]",
    );
    let command = command.arg(
        Arg::new("locale")
            .long("locale")
            .value_name("LOCALE")
            .value_parser(["ko", "en"])
            .help(help),
    );
    if Locale::current() != Locale::Korean {
        return command;
    }
    let flag = |name, short, action, help| {
        Arg::new(name).long(name).short(short).action(action).help(help)
    };
    let version = command
        .get_version()
        .map(|_| flag("version", 'V', ArgAction::Version, "버전을 보여 줍니다"));
    let command = command.mut_args(|arg| {
        let mut help = arg.get_help().map(ToString::to_string).unwrap_or_default();
        if !arg.get_action().takes_values() {
            return arg;
        }
        if let [default] = arg.get_default_values() {
            help = format!("{help} [기본값: {}]", default.display());
        }
        if let values @ [_, ..] = &arg.get_possible_values()[..] {
            help = format!(
                "{help} [가능한 값: {}]",
                values.iter().map(clap::builder::PossibleValue::get_name).join(", ")
            );
        }
        arg.help(help).hide_default_value(true).hide_possible_values(true)
    });
    command
        .help_template(
            "{about}\n\n사용법: {usage}\n\n인자:\n{positionals}\n\n옵션:\n{options}{after-help}",
        )
        .disable_help_flag(true)
        .disable_version_flag(true)
        .arg(flag("help", 'h', ArgAction::Help, "도움말을 보여 줍니다"))
        .args(version)
}

/// Parses `words`, which begin with the program's name. Help and bad usage end the process.
pub fn parse(command: &mut Command, words: &[OsString]) -> ArgMatches {
    command.try_get_matches_from_mut(words).unwrap_or_else(|error| {
        let part = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
        let flag = part(ContextKind::InvalidArg);
        let names_a_locale = flag.starts_with("--language") && named(&part(ContextKind::InvalidValue)).is_some();
        if flag.split('=').next() == Some("--lang") || names_a_locale {
            refuse(pick(
                "the language of the report is set with --locale, as in `--locale ko` or `--locale en`",
                "보고서의 언어는 `--locale ko`나 `--locale en`처럼 --locale 옵션으로 정합니다.",
            ));
        }
        let is_help = error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand;
        if Locale::current() != Locale::Korean || !error.use_stderr() || is_help {
            error.exit();
        }
        refuse(&in_korean(&error))
    })
}

/// Ends the process for bad usage.
pub fn refuse(message: &str) -> ! {
    let hint = pick(
        "For more information, try '--help'.",
        "자세한 사용법은 --help 옵션으로 볼 수 있습니다.",
    );
    tell(&format!("{}\n\n{hint}", plain(message)));
    process::exit(2)
}

fn in_korean(error: &clap::Error) -> String {
    let part = |kind| error.get(kind).map(|it| escape(&it.to_string())).filter(|it| !it.is_empty());
    let argument = part(ContextKind::InvalidArg).unwrap_or_default();
    // Our own reasons are in Korean already. The others are about a number.
    let reason =
        std::error::Error::source(error).map(ToString::to_string).filter(|it| !it.is_ascii());
    let first = match (error.kind(), part(ContextKind::InvalidValue), part(ContextKind::PriorArg)) {
        (ErrorKind::UnknownArgument, ..) => format!("알 수 없는 인자입니다: {argument}"),
        (ErrorKind::MissingRequiredArgument, ..) => format!("필요한 인자가 빠졌습니다: {argument}"),
        (ErrorKind::ArgumentConflict, _, Some(other)) if other != argument => {
            format!("함께 쓸 수 없는 인자입니다: {argument}, {other}")
        }
        (ErrorKind::ArgumentConflict, ..) => format!("한 번만 쓸 수 있는 인자입니다: {argument}"),
        (ErrorKind::ValueValidation, Some(value), _) => {
            let reason = reason.unwrap_or("허용 범위 안의 정수여야 합니다.".into());
            format!("{argument} 옵션에 쓸 수 없는 값입니다: `{value}`. {reason}")
        }
        (_, Some(value), _) => format!("{argument} 옵션에 쓸 수 없는 값입니다: `{value}`"),
        (ErrorKind::InvalidValue, ..) => format!("{argument} 옵션에 값이 필요합니다."),
        _ => "명령을 이해할 수 없습니다.".into(),
    };
    let choices = part(ContextKind::ValidValue).map(|it| format!("가능한 값: {it}"));
    let similar = part(ContextKind::SuggestedArg).map(|it| format!("비슷한 옵션: {it}"));
    [first].into_iter().chain(choices).chain(similar).join("\n")
}
