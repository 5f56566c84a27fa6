//! Builds a program again with one thing changed, for the experiments that look for a cause.

use std::ffi::OsString;
use std::fs;
use std::sync::Arc;

use anyhow::Result;
use itertools::Itertools;

use super::build::{Build, WARM_PYTHON};
use super::compiler::words;
use super::languages::Language;
use super::source::Source;
use super::stack_samples::deep_stack;
use super::submission::Variant;
use super::{cached, rewrite};
use crate::process::ResourceLimits;

const CHECKED: &str = "-O0 -g -D_GLIBCXX_ASSERTIONS -include include/checked.h";
/// On some versions of macOS, a program that is built with `address` hangs at its start.
const SANITIZERS: &str = if cfg!(target_os = "macos") {
    "-fsanitize=undefined -fno-sanitize-recover=all"
} else {
    "-fsanitize=address,undefined -fno-sanitize-recover=all"
};
const PATTERN: &str = "-ftrivial-auto-var-init=pattern";
/// For Clang, and for GCC, which refuses those at once.
const UNWRAPPED: [&str; 2] = [
    "-O0 -ftrapv -ftrapv-handler=gridjudge_overflow -include include/unwrapped.h",
    "-O0 -ftrapv -include include/unwrapped.h",
];
const ZEROED: &str = "-Wall -ftrivial-auto-var-init=zero";
/// The addresses at run time have to be those in the file, and a recursion must stay one.
const SAMPLED: &str = if cfg!(windows) {
    "-g -fno-optimize-sibling-calls -Wl,--disable-dynamicbase include/sampler.c"
} else {
    "-g -fno-optimize-sibling-calls -no-pie include/sampler.c"
};

/// What a variant has of its own.
#[derive(Clone)]
pub(super) struct Rebuilt {
    pub build: Build,
    pub command: Vec<OsString>,
    pub variables: Vec<(String, OsString)>,
}

/// `None` if the language or its compiler has no such variant. `checked_java` checks the arithmetic of a text.
pub(super) fn rebuild(
    build: &Build,
    variant: &Variant,
    checked_java: impl FnOnce(&str) -> Option<String>,
) -> Option<Rebuilt> {
    let text = &build.source.text;
    let with_flags = |flags: &str| again(build, |it| it.flags.extend(words(flags)));
    let with_text = |text: String| again(build, |it| it.source = it.source.edited(text));
    match (build.source.language.name, variant) {
        ("c" | "cpp", Variant::Checked) => {
            // GCC fills variables from version 12 on, and MinGW has no sanitizers.
            let choices =
                [&[CHECKED, SANITIZERS, PATTERN][..], &[CHECKED, SANITIZERS], &[CHECKED, PATTERN]];
            let mut checked = choices.into_iter().find_map(|it| with_flags(&it.join(" ")))?;
            checked.variables.extend([
                ("ASAN_OPTIONS".into(), "detect_leaks=0:handle_abort=1".into()),
                ("UBSAN_OPTIONS".into(), "print_stacktrace=1".into()),
            ]);
            Some(with_more_room(checked))
        }
        ("c" | "cpp", Variant::Zeroed) => with_flags(ZEROED),
        ("c" | "cpp", Variant::Widened) => with_text(rewrite::widened(text)).map(with_more_room),
        ("c" | "cpp", Variant::Unwrapped) => UNWRAPPED.into_iter().find_map(with_flags),
        ("c" | "cpp", Variant::Sampled) => with_flags(SAMPLED),
        ("cpp", Variant::FastIo) => with_text(rewrite::untied(text)),
        ("java", Variant::Checked) => with_text(checked_java(text)?),
        ("java", Variant::Unwrapped) => {
            let mut unwrapped = with_text(checked_java(text)?)?;
            unwrapped.variables.push(("GRIDJUDGE_UNWRAPPED".into(), "1".into()));
            Some(unwrapped)
        }
        ("java", Variant::FastIo) => {
            java_within(build, &rewrite::without_scanner(text), include_str!("support/FastIo.java"))
                .ok()
        }
        ("java", Variant::Sampled) => {
            let mut sampled =
                java_within(build, text, include_str!("support/Sampled.java")).ok()?;
            // The later compilers leave no place to stop in a counted loop.
            sampled.command.insert(1, "-XX:TieredStopAtLevel=1".into());
            Some(with_more_room(sampled))
        }
        ("java", Variant::Warm) => warm_java(build, text).ok()?,
        (_, Variant::Edited(text)) => with_text(text.clone()),
        ("python" | "pypy", Variant::Warm) => {
            let mut warm = again(build, |_| ())?;
            warm.command.insert(warm.command.len() - 1, warm.build.folder.join(WARM_PYTHON).into());
            Some(warm)
        }
        ("python" | "pypy", Variant::FastIo) => python_with(build, "fast-io"),
        ("python", Variant::DeepRecursion) => {
            python_with(build, "deep-recursion").map(with_more_room)
        }
        ("python", Variant::Sampled) => python_with(build, "sampled"),
        ("python", Variant::PyPy) => again(build, |it| {
            it.source.language = Language::named("pypy").expect("it is in the table");
            it.limits.memory += 96 << 20;
        }),
        _ => None,
    }
}

/// Builds what `change` makes of `build`, in a folder of its own.
fn again(build: &Build, change: impl FnOnce(&mut Build)) -> Option<Rebuilt> {
    try_again(build, change).ok()
}

pub(super) fn try_again(build: &Build, change: impl FnOnce(&mut Build)) -> Result<Rebuilt> {
    fs::create_dir_all(&build.folder)?;
    let folder = tempfile::TempDir::new_in(&build.folder)?.keep();
    let mut build = Build { folder, said: Arc::default(), ..build.clone() };
    change(&mut build);
    // The cache doesn't keep warnings.
    let command =
        if build.flags.contains(&"-Wall".into()) { build.run() } else { cached::build(&build) };
    Ok(Rebuilt { variables: build.variables().into(), command: command?, build })
}

fn with_more_room(mut rebuilt: Rebuilt) -> Rebuilt {
    let limits = rebuilt.build.limits;
    rebuilt.build.limits = ResourceLimits {
        memory: 4 * limits.memory.max(256 << 20),
        time: 2 * limits.time,
        ..limits
    };
    rebuilt
}

fn python_with(build: &Build, name: &str) -> Option<Rebuilt> {
    let mut rebuilt = again(build, |_| ())?;
    rebuilt.variables.push(("GRIDJUDGE_VARIANT".into(), name.into()));
    Some(rebuilt)
}

/// Java's `text`, for many runs in one process. `None` if it would read our pipe in place of the case.
pub(super) fn warm_java(build: &Build, text: &str) -> Result<Option<Rebuilt>> {
    if text.contains("FileDescriptor") || text.contains("/dev/std") {
        return Ok(None);
    }
    let text = text.replace("System.exit(", "GridjudgeMain.exit(");
    let mut warm = java_within(build, &text, include_str!("support/Warm.java"))?;
    // Each run's classes are new, so neither the slower compiler nor checking them again would pay.
    let flags = "-XX:+IgnoreUnrecognizedVMOptions -XX:+UnlockDiagnosticVMOptions -XX:TieredStopAtLevel=1 \
        -XX:-BytecodeVerificationRemote -XX:-DontCompileHugeMethods";
    warm.command.splice(1..1, words(flags));
    Ok(Some(warm))
}

/// Java's `text`, started by the class `GridjudgeMain` in `harness`.
fn java_within(build: &Build, text: &str, harness: &str) -> Result<Rebuilt> {
    let Source { class, file, .. } = &build.source;
    let harness = [harness, include_str!("support/Start.java")]
        .concat()
        .replace("STACK_BYTES", &deep_stack(build.limits).to_string())
        .replace("FILE_NAME", &file.to_string_lossy())
        .replace("MAIN_CLASS", class);
    let package = class.rsplit_once('.').map(|it| it.0);
    try_again(build, |it| {
        it.source = it.source.edited(text.into());
        it.source.class = package.iter().chain(&["GridjudgeMain"]).join(".");
        it.harness =
            Some(package.map(|it| format!("package {it};\n")).unwrap_or_default() + &harness);
    })
}
