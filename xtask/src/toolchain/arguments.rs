//! Fills in the words in braces of a language's commands.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::build::Build;
use super::compiler::words;

pub(super) const HARNESS: &str = "GridjudgeMain.java";
pub(super) const PROGRAM: &str = if cfg!(windows) { "solution.exe" } else { "solution" };
/// Windows takes the stack's size from the executable, and gives 1 MB by default.
pub(super) const WINDOWS_STACK: u32 = 256 << 20;

const CL_FLAGS: &str =
    "-nologo -EHsc -utf-8 -Zc:__cplusplus -DONLINE_JUDGE -DBOJ -D_CRT_SECURE_NO_WARNINGS -Iinclude";
/// Baekjoon's GCC only warns of these, and newer compilers refuse them.
const LENIENT: &str = "-Wno-error=implicit-function-declaration -Wno-error=implicit-int -Wno-error=int-conversion -Wno-error=incompatible-pointer-types -Wno-return-mismatch -Wno-error=return-type";

/// What fills in the words in braces.
#[derive(Default)]
pub(super) struct Setting<'a> {
    pub tool: &'a [OsString],
    /// What a C or C++ compiler says of itself.
    pub version: &'a str,
    /// The other files of the program.
    pub parts: &'a [PathBuf],
    pub is_zig: bool,
    pub is_static: bool,
    pub precompiled: Option<&'a Path>,
}

impl Build {
    /// The command that runs what an earlier [`run`](Self::run) left in the folder. An interpreter
    /// has to be looked for again, so such a language has none.
    pub fn built(&self) -> Option<Vec<OsString>> {
        let run = self.source.language.run;
        (!run.contains("{tool}")).then(|| self.expand(run, &Setting::default()))
    }

    pub fn expand(
        &self,
        template: &str,
        &Setting { tool, version, parts, is_zig, is_static, precompiled }: &Setting<'_>,
    ) -> Vec<OsString> {
        let source = &self.source;
        let inside = |name: &Path| vec![self.folder.join(name).into()];
        // Clang on Windows may use either Microsoft's linker or GNU's.
        let is_msvc = version.contains("-msvc");
        let calls_gnu = source.language.name == "cpp"
            && ["__gcd", "__lg"].iter().any(|it| source.text.contains(it));
        let when = |is_wanted: bool, flags: &str| words(if is_wanted { flags } else { "" });
        let prelude = |flag: &str| {
            self.prelude
                .first()
                .map_or(Vec::new(), |it| words(&format!("-DGRIDJUDGE {flag}{}", it.0)))
        };
        let folders_of_headers =
            || self.headers.iter().flat_map(|it| ["-I".into(), it.with_file_name("").into()]);
        let expand = |word: &str| match word {
            "{tool}" => tool.into(),
            "{source}" => [&source.file].into_iter().chain(parts).map(OsString::from).collect(),
            "{copy}" => inside(&source.file),
            "{classes}" => {
                env::join_paths([&self.folder].into_iter().chain(&self.jar)).into_iter().collect()
            }
            "{-cp}" => self.jar.iter().flat_map(|it| ["-cp".into(), it.into()]).collect(),
            "{harness}" => when(self.harness.is_some(), HARNESS),
            "{program}" => inside(PROGRAM.as_ref()),
            "{jar}" => inside("solution.jar".as_ref()),
            "{preload.cjs}" => inside("preload.cjs".as_ref()),
            "{class}" => vec![source.class.clone().into()],
            "{jvm}" => words(&jvm_flags(self.limits.memory >> 20)),
            "{lenient}" => words(LENIENT),
            "{-lm}" => when(!is_msvc, "-lm"),
            "{gcc}" => {
                let is_clang = version.contains("clang") && source.language.name == "cpp";
                let has_math =
                    ["math.h", "cmath", "stdc++.h"].iter().any(|it| source.text.contains(it));
                let flags = [
                    words("-DONLINE_JUDGE -DBOJ -idirafter include"),
                    precompiled.iter().flat_map(|&it| ["-I".into(), it.into()]).collect(),
                    vec!["-iquote".into(), source.home().into()],
                    // Zig would drop each `assert`, and add checks of its own.
                    when(is_zig, "-UNDEBUG -fno-sanitize=undefined -Wno-nullability-completeness"),
                    // testlib runs no quicker at -O2, and takes a third longer to build.
                    when(source.text.contains("testlib.h"), "-O1"),
                    // GCC is quickest at this level, and Clang at none.
                    when(self.is_light, if version.contains("clang") { "-O0" } else { "-Og" }),
                    folders_of_headers().collect(),
                    self.flags.clone(),
                    when(cfg!(windows), &stack_flag(is_msvc)),
                    // Another libstdc++-6.dll on the PATH would stop the program from starting.
                    when(cfg!(windows) && !is_msvc || is_static, "-static"),
                    when(is_clang && !has_math, "-include include/names.h"),
                    when(is_clang && calls_gnu, "-include include/gnu.h"),
                    prelude("-include "),
                    // GCC then skips what a tool doesn't use of testlib, which is half its work.
                    when(
                        source.text.contains("testlib.h") && !is_clang && parts.is_empty(),
                        "-fwhole-program",
                    ),
                ];
                flags.concat()
            }
            "{cl}" => {
                let home = vec!["-I".into(), source.home().join(".").into()];
                [
                    words(CL_FLAGS),
                    when(calls_gnu, "-FIgnu.h"),
                    prelude("-I. -FI"),
                    home,
                    folders_of_headers().collect(),
                    self.flags.clone(),
                ]
                .concat()
            }
            "{stack}" if cfg!(target_env = "msvc") => {
                words(&format!("-Clink-arg=/STACK:{WINDOWS_STACK}"))
            }
            "{stack}" => when(cfg!(windows), &format!("-Clink-arg={}", stack_flag(false))),
            word => vec![word.into()],
        };
        template.split(' ').flat_map(expand).collect()
    }
}

fn stack_flag(is_msvc: bool) -> String {
    format!("-Wl,{}{WINDOWS_STACK}", if is_msvc { "/STACK:" } else { "--stack," })
}

/// The heap's ceiling is Baekjoon's, so that resident memory decides. By default a JVM sizes its young
/// generation by the machine, and would fill the limit with garbage on a large one.
fn jvm_flags(megabytes: u64) -> String {
    let (heap, young) = (megabytes.max(1920), (megabytes / 16).clamp(8, 128));
    format!(
        "-Xmx{heap}m -Xms{}m -Xmn{young}m -Xss512m -XX:+UseSerialGC -XX:-UsePerfData -Djava.io.tmpdir=. \
         -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8 -DONLINE_JUDGE=1 -DBOJ=1",
        2 * young
    )
}
