//! Builds a source file by its language's row in the table.

use std::ffi::OsString;
use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Result, anyhow, bail, ensure};
use gridcore::tr;
use itertools::Itertools;

use super::arguments::{HARNESS, PROGRAM, Setting, WINDOWS_STACK};
use super::build::{Build, EDITS_RUNTIME, FOR_LINUX, SUPPORT};
use super::compile_error::{CompileError, missing_library};
use super::compiler::{Compiler, MissingCompiler, words};
use super::gcc::Shortcuts;
use super::languages::{Language, Runtime};
use super::library_features::{self, Feature};
use super::source::{Source, adapted, can_open};
use super::zig;
use crate::base::files;

/// How compilers say that they can't write.
const FULL_DISK: [&str; 4] =
    ["No space left on", "NoSpaceLeft", "quota exceeded", "not enough space"];

/// What is done to a text before it is compiled.
type Adapt = fn(&Language, &str) -> String;

fn is_about_flag(source: &Source, complaint: &str) -> bool {
    complaint.contains("-std=") && source.line_in(complaint).is_none()
}

impl Build {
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
            // An experiment's flags may go with no shortcut, and our own testlib is not the one that is precompiled.
            let is_plain = is_c
                && self.flags.iter().all(|flag| {
                    [FOR_LINUX, EDITS_RUNTIME, "-Og", "-w"].iter().any(|it| flag == it)
                });
            let headers = if self.prelude.is_empty() { &self.headers[..] } else { &[] };
            let shortcuts =
                is_plain.then(|| Shortcuts::find(&compiler, &version, source, headers, folder));
            let Shortcuts { is_static, precompiled } = shortcuts.transpose()?.unwrap_or_default();
            let precompiled = precompiled.as_deref();
            let setting = Setting {
                tool: &compiler.command,
                version: &version,
                parts: &[],
                is_zig,
                is_static,
                precompiled,
            };
            let Some(mut complaints) = self.compile(&compiler, &setting)? else { continue };
            if precompiled.is_some() && complaints.iter().any(|it| it.contains("PCH")) {
                // The precompiled header is damaged.
                complaints = self
                    .compile(&compiler, &Setting { precompiled: None, ..setting })?
                    .unwrap_or_default();
            }
            if !complaints.is_empty()
                && let parts @ [_, ..] = &self.copied_parts(adapt)?[..]
            {
                complaints =
                    self.compile(&compiler, &Setting { parts, ..setting })?.unwrap_or_default();
            }
            // The standard that the file was written for has the least to say. An old compiler's
            // refusal of a standard says nothing about the file.
            let is_old = complaints.first().is_some_and(|it| is_about_flag(source, it));
            let Some(complaint) =
                complaints.into_iter().min_by_key(|it| (is_about_flag(source, it), it.len()))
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
                return Err(self
                    .refusal(&compiler, &setting, &complaint, is_old)
                    .unwrap_or_else(|it| it));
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

    /// The error for a `complaint`: the source's own, or as `Err` the machine's.
    fn refusal(
        &self,
        compiler: &Compiler,
        setting: &Setting<'_>,
        complaint: &str,
        is_old: bool,
    ) -> Result<anyhow::Error> {
        let source = &self.source;
        let name = compiler.command[0].display();
        ensure!(
            !FULL_DISK.iter().any(|sign| complaint.contains(sign)),
            tr!("the disk is full:\n{complaint}", "디스크가 가득 찼습니다.\n{complaint}")
        );
        ensure!(
            !is_about_flag(source, complaint),
            tr!(
                "the compiler `{name}` is too old:\n{complaint}",
                "`{name}` 컴파일러가 너무 오래된 버전입니다.\n{complaint}"
            )
        );
        if let Some(advice) = missing_library(complaint) {
            let path = files::text(&source.path);
            bail!(tr!(
                "{path} uses a library that Baekjoon has and `{name}` lacks. {advice}",
                "{path} 파일은 백준에는 있지만 `{name}` 컴파일러에는 없는 라이브러리를 씁니다. {advice}"
            ));
        }
        for feature in library_features::at_first_error(source, complaint) {
            let (path, used) = (files::text(&source.path), feature.name);
            ensure!(
                self.has(feature, compiler, setting)?,
                tr!(
                    "{path} uses `{used}`, which the compiler `{name}` on this machine lacks. That says nothing about your program: Baekjoon's is newer. Install a newer compiler, or write the program without it.",
                    "{path} 파일은 이 컴퓨터의 `{name}` 컴파일러에 없는 `{used}` 기능을 씁니다. 백준의 컴파일러는 더 새 버전이므로, 내 프로그램이 틀렸다는 뜻은 아닙니다. 새 컴파일러를 설치하거나 그 기능 없이 작성하세요."
                )
            );
        }
        Ok(anyhow!(CompileError::new(
            source,
            &self.renamed_in(complaint.trim_end()),
            is_old,
            self.limits
        )))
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
}
