//! Builds a source file by its language's row in the table.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::{env, fs};

use anyhow::{Result, bail, ensure};
use gridcore::tr;
use itertools::Itertools;

use super::compile_error::{CompileError, missing_library};
use super::compiler::{Compiler, MissingCompiler, words};
use super::dependencies::dependencies;
use super::languages::{Language, Runtime};
use super::library_features::{self, Feature};
use super::source::{Source, adapted, can_open};
use super::zig;
use crate::base::files;
use crate::process::{ResourceLimits, Sandbox};

pub(super) const WARM_PYTHON: &str = "include/gridjudge_warm.py";
/// Files that some programs need beside them.
const SUPPORT: [(&str, &str); 10] = [
    (WARM_PYTHON, include_str!("support/gridjudge_warm.py")),
    ("include/gridjudge_semaphores.py", include_str!("support/gridjudge_semaphores.py")),
    ("include/checked.h", include_str!("support/checked.h")),
    ("include/unwrapped.h", include_str!("support/unwrapped.h")),
    ("include/sampler.c", include_str!("support/sampler.c")),
    ("include/gnu.h", include_str!("support/gnu.h")),
    ("include/bits/stdc++.h", include_str!("support/stdc++.h")),
    ("include/names.h", include_str!("support/names.h")),
    ("include/sitecustomize.py", include_str!("support/sitecustomize.py")),
    ("preload.cjs", include_str!("support/preload.cjs")),
];
/// Changes with the flags in this file.
const METHOD: &str = include_str!("build.rs");
const HARNESS: &str = "GridjudgeMain.java";
const PROGRAM: &str = if cfg!(windows) { "solution.exe" } else { "solution" };
/// Windows takes the stack's size from the executable, and gives 1 MB by default.
const WINDOWS_STACK: u32 = 256 << 20;

const CL_FLAGS: &str =
    "-nologo -EHsc -utf-8 -Zc:__cplusplus -DONLINE_JUDGE -DBOJ -D_CRT_SECURE_NO_WARNINGS -Iinclude";
/// Baekjoon's GCC only warns of these, and newer compilers refuse them.
const LENIENT: &str = "-Wno-error=implicit-function-declaration -Wno-error=implicit-int -Wno-error=int-conversion -Wno-error=incompatible-pointer-types -Wno-return-mismatch -Wno-error=return-type";

/// How compilers say that they can't write.
const FULL_DISK: [&str; 4] =
    ["No space left on", "NoSpaceLeft", "quota exceeded", "not enough space"];

/// A source, and where and how to build it.
#[derive(Clone)]
pub(super) struct Build {
    pub source: Source,
    pub folder: PathBuf,
    /// What it may include from other folders.
    pub headers: Vec<PathBuf>,
    /// For Java: classes of ours to build with it, and a library that it needs.
    pub harness: Option<String>,
    pub jar: Option<PathBuf>,
    /// More flags for a C or C++ compiler.
    pub flags: Vec<OsString>,
    /// Whether it is one of a problem's own programs.
    pub is_tool: bool,
    /// Whether it does so little work that a quick build matters more than a quick run.
    pub is_light: bool,
    /// Headers of ours, each with its name. The first is included before the source.
    pub prelude: &'static [(&'static str, &'static str)],
    pub limits: ResourceLimits,
    /// A source can make a compiler read any file, so the compiler is confined too.
    pub sandbox: Option<Sandbox>,
    /// Which of the language's ways has built it. A variant tries no other.
    pub way: Arc<OnceLock<usize>>,
    /// What the compiler said then.
    pub said: Arc<OnceLock<String>>,
}

/// What is done to a text before it is compiled.
type Adapt = fn(&Language, &str) -> String;

/// What fills in the words in braces.
#[derive(Default)]
struct Setting<'a> {
    tool: &'a [OsString],
    /// What a C or C++ compiler says of itself.
    version: &'a str,
    /// The other files of the program.
    parts: &'a [PathBuf],
    is_zig: bool,
    is_static: bool,
}

impl Build {
    /// The usual build of `source`.
    pub fn new(source: Source, folder: PathBuf, limits: ResourceLimits) -> Self {
        Self {
            source,
            folder,
            headers: Vec::new(),
            harness: None,
            jar: None,
            flags: Vec::new(),
            is_tool: false,
            is_light: false,
            prelude: &[],
            limits,
            sandbox: None,
            way: Arc::default(),
            said: Arc::default(),
        }
    }

    /// Builds it, and returns the command that runs it from any folder.
    pub fn run(&self) -> Result<Vec<OsString>> {
        let Source { language, text, .. } = &self.source;
        match self.run_with(adapted) {
            // An error must be the source's own, and not come of our change.
            Err(error) if error.is::<CompileError>() && adapted(language, text) != *text => {
                self.run_with(|_, text| text.into())
            }
            built => built,
        }
    }

    fn run_with(&self, adapt: Adapt) -> Result<Vec<OsString>> {
        let Self { source, folder, .. } = self;
        self.write_files(adapt)?;
        let candidates = Compiler::candidates(source.language, self.sandbox.as_ref());
        for compiler in candidates.iter().cloned().map(Compiler::located) {
            let compiler = compiler.unwrapped(folder)?;
            // The flags for C and C++ depend on the compiler. The others need not be asked yet.
            let is_c = source.language.variable.is_some();
            let Some(version) =
                (if is_c { compiler.version(folder)? } else { Some(String::new()) })
            else {
                continue;
            };
            let is_zig = compiler.is_zig();
            let is_static =
                is_c && self.may_be_static() && compiler.has_static_libraries(&version, folder)?;
            let setting = Setting {
                tool: &compiler.command,
                version: &version,
                parts: &[],
                is_zig,
                is_static,
            };
            let Some(mut complaints) = self.compile(&compiler, &setting)? else { continue };
            if !complaints.is_empty()
                && let parts @ [_, ..] = &self.copied_parts(adapt)?[..]
            {
                complaints =
                    self.compile(&compiler, &Setting { parts, ..setting })?.unwrap_or_default();
            }
            // The standard that the file was written for has the least to say. An old compiler's
            // refusal of a standard says nothing about the file.
            let is_about_flag =
                |text: &String| text.contains("-std=") && source.line_in(text).is_none();
            let is_old = complaints.first().is_some_and(is_about_flag);
            let Some(complaint) =
                complaints.into_iter().min_by_key(|it| (is_about_flag(it), it.len()))
            else {
                let tool = &compiler.command;
                #[cfg(unix)]
                if self.sandbox.is_some() && source.language.runtime == Runtime::Native {
                    // A confined compiler can't do this itself.
                    fs::set_permissions(
                        folder.join(PROGRAM),
                        std::os::unix::fs::PermissionsExt::from_mode(0o700),
                    )?;
                }
                return Ok(
                    self.expand(source.language.run, &Setting { tool, ..Setting::default() })
                );
            };
            if is_c || compiler.version(folder)?.is_some() {
                let name = compiler.command[0].display();
                ensure!(
                    !FULL_DISK.iter().any(|sign| complaint.contains(sign)),
                    tr!("the disk is full:\n{complaint}", "디스크가 가득 찼습니다.\n{complaint}")
                );
                ensure!(
                    !is_about_flag(&complaint),
                    tr!(
                        "the compiler `{name}` is too old:\n{complaint}",
                        "`{name}` 컴파일러가 너무 오래된 버전입니다.\n{complaint}"
                    )
                );
                if let Some(advice) = missing_library(&complaint) {
                    let path = files::text(&source.path);
                    bail!(tr!(
                        "{path} uses a library that Baekjoon has and `{name}` lacks. {advice}",
                        "{path} 파일은 백준에는 있지만 `{name}` 컴파일러에는 없는 라이브러리를 씁니다. {advice}"
                    ));
                }
                for feature in library_features::at_first_error(source, &complaint) {
                    let (path, used) = (files::text(&source.path), feature.name);
                    ensure!(
                        self.has(feature, &compiler, &setting)?,
                        tr!(
                            "{path} uses `{used}`, which the compiler `{name}` on this machine lacks. That says nothing about your program: Baekjoon's is newer. Install a newer compiler, or write the program without it.",
                            "{path} 파일은 이 컴퓨터의 `{name}` 컴파일러에 없는 `{used}` 기능을 씁니다. 백준의 컴파일러는 더 새 버전이므로, 내 프로그램이 틀렸다는 뜻은 아닙니다. 새 컴파일러를 설치하거나 그 기능 없이 작성하세요."
                        )
                    );
                }
                bail!(CompileError::new(
                    source,
                    &self.renamed_in(complaint.trim_end()),
                    is_old,
                    self.limits
                ));
            }
        }
        let (path, names) =
            (files::text(&source.path), candidates.iter().filter(|it| !it.is_zig()));
        let names = names.map(|it| it.command[0].display()).join("` / `");
        let mut message = tr!(
            "the compiler for {path} is missing: install `{names}`, or put it on the PATH",
            "{path} 파일에 필요한 컴파일러가 없습니다. `{names}` 컴파일러를 설치하거나 PATH에 추가하세요."
        );
        if candidates.iter().any(Compiler::is_zig) {
            let command = zig::install_command();
            message = tr!(
                "{message}\nThis command installs one: {command}",
                "{message}\n설치하는 명령: {command}"
            );
        }
        bail!(MissingCompiler(message))
    }

    /// A program that is linked statically starts in less than half the time. The sanitizers can't be
    /// linked so, nor can threads with an old C library.
    fn may_be_static(&self) -> bool {
        let is_plain = self.flags.iter().all(|flag| flag.as_encoded_bytes().starts_with(b"-DFOR_"));
        is_plain
            && !["thread", "async", "future"].iter().any(|word| self.source.text.contains(word))
    }

    /// Whether the library of `compiler` has `feature`, under any standard.
    fn has(&self, feature: &Feature, compiler: &Compiler, setting: &Setting<'_>) -> Result<bool> {
        let text =
            format!("#include <version>\nint main() {{ return {} == 0; }}\n", feature.test_macro);
        let trial = Self {
            source: self.source.edited(text),
            way: Arc::default(),
            said: Arc::default(),
            ..self.clone()
        };
        trial.write_files(adapted)?;
        Ok(self.source.language.name != "cpp"
            || trial.compile(compiler, setting)?.is_some_and(|it| it.is_empty()))
    }

    /// Stands for all that decides what is built: each of its files, and how they are compiled.
    pub fn fingerprint(&self) -> String {
        let Self { source, headers, harness, jar, flags, is_light, prelude, .. } = self;
        let language = source.language;
        // Another PATH may mean another compiler. A tool gives the same answers with any, unless it
        // needs the Java that built it.
        let path =
            env::var_os("PATH").filter(|_| !self.is_tool || language.runtime == Runtime::Jvm);
        let compiler = (language.variable.and_then(env::var_os), path, env::consts::ARCH);
        let how = (
            language.name,
            language.builds,
            flags,
            is_light,
            prelude,
            harness,
            jar,
            SUPPORT,
            METHOD,
        );
        // A report quotes the file's name.
        let names = (files::full_name(&source.file), &source.class);
        let others = dependencies(source, headers).into_iter();
        let others = others.map(|it| (files::full_name(&it), fs::read(it).ok().map(files::digest)));
        files::digest(format!(
            "{:?}",
            (compiler, how, names, adapted(language, &source.text), others.collect_vec())
        ))
    }

    /// The command that runs what an earlier [`run`](Self::run) left in the folder. An interpreter
    /// has to be looked for again, so such a language has none.
    pub fn built(&self) -> Option<Vec<OsString>> {
        let run = self.source.language.run;
        (!run.contains("{tool}")).then(|| self.expand(run, &Setting::default()))
    }

    /// What a copy of a script needs to find the modules beside the original.
    pub fn variables(&self) -> [(String, OsString); 4] {
        let is_confined = self.sandbox.is_some() && Sandbox::can_confine();
        [
            ("GRIDJUDGE_CONFINED".into(), if is_confined { "1" } else { "" }.into()),
            ("GRIDJUDGE_HOME".into(), self.source.home().into()),
            // Set on the user's machine, it would make every `print` slow.
            ("PYTHONUNBUFFERED".into(), "".into()),
            ("PYTHONPATH".into(), self.folder.join("include").into()),
        ]
    }

    /// `text` with the user's name for the file in place of ours.
    pub fn renamed_in(&self, text: &str) -> String {
        let source = &self.source;
        let own = self.folder.join(&source.file);
        let text = text.replace(&*own.to_string_lossy(), &files::text(&source.path));
        if self.sandbox.is_none() {
            return text;
        }
        let [copy, home] = [source.home(), source.path.with_file_name("")].map(|it| it.join(""));
        text.replace(&*copy.to_string_lossy(), &files::text(home))
    }

    fn write_files(&self, adapt: Adapt) -> Result<()> {
        let Source { file, language, text, .. } = &self.source;
        let text = adapt(language, text);
        let copy = file.to_str().filter(|_| file.is_relative()).map(|it| (it, &*text));
        let harness = self.harness.as_deref().map(|it| (HARNESS, it));
        for (name, contents) in
            SUPPORT.iter().chain(self.prelude).copied().chain(copy).chain(harness)
        {
            fs::create_dir_all(self.folder.join(name).with_file_name(""))?;
            fs::write(self.folder.join(name), contents)?;
        }
        Ok(())
    }

    fn copied_parts(&self, adapt: Adapt) -> Result<Vec<PathBuf>> {
        let copies = self.source.parts().into_iter().enumerate().map(|(index, part)| {
            let folder = PathBuf::from(format!("part{index}"));
            fs::create_dir_all(self.folder.join(&folder))?;
            let mut copy = folder.join(files::full_name(&part.path));
            if !can_open(part.language, &copy) {
                copy = folder.join("part").with_extension(part.language.extensions[0]);
            }
            fs::write(self.folder.join(&copy), adapt(part.language, &part.text))?;
            Ok(copy)
        });
        copies.collect()
    }

    /// The complaint of each way to build it, or no complaint once one works. `None` if the compiler
    /// is not installed.
    fn compile(&self, compiler: &Compiler, setting: &Setting<'_>) -> Result<Option<Vec<String>>> {
        let (language, mut complaints) = (self.source.language, Vec::new());
        let ways = if compiler.is_cl() { language.msvc_builds } else { language.builds };
        let is_wanted = |way: usize| self.way.get().is_none_or(|&it| it == way);
        for (way, build) in ways.iter().enumerate().filter(|it| is_wanted(it.0)) {
            let mut arguments = self.expand(build, setting);
            if compiler.is_cl() {
                arguments.extend(words(&format!("-Fe{PROGRAM} -link -STACK:{WINDOWS_STACK}")));
            } else if language.runtime == Runtime::Native {
                arguments.extend(["-o".into(), PROGRAM.into()]);
            }
            match compiler.run(&arguments, &self.folder)? {
                None => return Ok(None),
                Some(Ok(said)) => {
                    let _ = (self.way.set(way), self.said.set(said));
                    return Ok(Some(Vec::new()));
                }
                Some(Err(complaint)) => complaints.push(complaint),
            }
        }
        Ok(Some(complaints))
    }

    fn expand(
        &self,
        template: &str,
        &Setting { tool, version, parts, is_zig, is_static }: &Setting<'_>,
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
