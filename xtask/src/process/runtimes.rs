//! The files that a compiler or an interpreter needs on Linux, wherever it is installed.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use itertools::{Itertools, chain};

use crate::base::files;

const SYSTEM: &str = "/bin /lib /lib32 /lib64 /usr/bin /usr/lib /usr/lib32 /usr/lib64 /usr/libexec /usr/include \
    /usr/share /usr/local/lib /usr/local/lib64 /usr/local/include /nix/store /gnu/store /snap \
    /etc/ld.so.cache /etc/ld.so.conf /etc/ld.so.conf.d /etc/localtime /etc/os-release /etc/debian_version /etc/ssl/openssl.cnf /etc/crypto-policies \
    /dev/zero /dev/random /dev/urandom /proc/cpuinfo /proc/meminfo /proc/stat /proc/cgroups /proc/sys/vm \
    /sys/devices/system/cpu /sys/fs/cgroup /sys/kernel/mm";
/// How the folders in `/etc` begin that hold a runtime's settings.
const SETTINGS: [&str; 4] = ["java", "python", "pypy", "clang"];
/// The parts of an installation. Its folder may be a project's or a home, which hold much else.
const PARTS: [&str; 11] = [
    "lib",
    "lib64",
    "libexec",
    "include",
    "lib_pypy",
    "lib-python",
    "conf",
    "jre",
    "release",
    "build.txt",
    "pyvenv.cfg",
];
/// The variables that name more folders of libraries or headers.
const SEARCH_PATHS: [&str; 6] = [
    "LD_LIBRARY_PATH",
    "LIBRARY_PATH",
    "CPATH",
    "C_INCLUDE_PATH",
    "CPLUS_INCLUDE_PATH",
    "PYTHONHOME",
];

/// What `program` and the `others` may read. It is an error if there is no such `program`.
pub(super) fn readable(program: &OsStr, others: &[OsString]) -> io::Result<Vec<PathBuf>> {
    let program = located(program).ok_or(io::ErrorKind::NotFound)?;
    let programs = chain!([program], others.iter().filter_map(|it| located(it)));
    let is_settings =
        |path: &PathBuf| SETTINGS.iter().any(|it| files::full_name(path).starts_with(it));
    let settings =
        files::entries("/etc".as_ref()).unwrap_or_default().into_iter().filter(is_settings);
    let searched = SEARCH_PATHS
        .into_iter()
        .filter_map(env::var_os)
        .flat_map(|it| env::split_paths(&it).collect_vec());
    let all = chain!(
        SYSTEM.split_whitespace().map_into(),
        settings,
        searched.filter(|it| it.is_absolute()),
        programs.flat_map(|it| installation(&it))
    );
    Ok(all.unique().filter(|it| it.exists()).collect())
}

fn located(program: &OsStr) -> Option<PathBuf> {
    let path = Path::new(program);
    if path.components().count() > 1 {
        return path.is_file().then(|| path.into());
    }
    env::split_paths(&env::var_os("PATH")?).map(|it| it.join(path)).find(|it| it.is_file())
}

/// `program`, and the parts of what it was installed with.
fn installation(program: &Path) -> Vec<PathBuf> {
    let real = program.canonicalize().unwrap_or_default();
    let folders = [program, &real].map(|it| it.with_file_name(""));
    // A virtual environment names the Python that it came from.
    let settings = fs::read_to_string(folders[0].with_file_name("pyvenv.cfg")).unwrap_or_default();
    let base = settings.lines().find_map(|it| it.strip_prefix("home = ")).map(PathBuf::from);
    let mut all = vec![real.clone()];
    for folder in chain!(folders, base).unique() {
        let top = if folder.ends_with("bin") { folder.with_file_name("") } else { folder.clone() };
        all.extend(PARTS.map(|it| top.join(it)));
        // A version manager's stand-in starts a program that lies elsewhere in its folder.
        if folder.ends_with("shims") || top.ends_with(".volta") {
            all.extend(folder.parent().map(Into::into));
            all.extend(env::home_dir().map(|it| it.join(".tool-versions")));
        }
        if folder.join("rustup").exists() {
            all.extend(
                env::var_os("RUSTUP_HOME")
                    .map(Into::into)
                    .or_else(|| Some(env::home_dir()?.join(".rustup"))),
            );
        }
        // A JDK's, a compiler's or conda's own `bin` has nothing else in it.
        if ["release", "build.txt", "conda-meta", "libexec"].iter().any(|it| top.join(it).exists())
        {
            let entries = files::entries(&top).unwrap_or_default().into_iter();
            all.extend(
                entries
                    .filter(|it| it.ends_with("bin") || files::full_name(it).contains("-linux-")),
            );
        }
    }
    all
}
