//! Tells a program's own crash from one that the machine or a limit has caused.

use anyhow::{Result, bail, ensure};
use gridcore::tr;

use crate::process::Run;

/// A runtime that is refused memory says one of these and exits, while still within the limit.
const OUT_OF_MEMORY: [&str; 5] = [
    "java.lang.OutOfMemoryError",
    "\nMemoryError",
    "std::bad_alloc",
    "memory allocation of",
    "JavaScript heap out of memory",
];
/// These mean that the machine failed, and not the program.
const MACHINE_FAULTS: [&str; 3] = [
    "Error occurred during initialization of VM",
    "java.lang.UnsupportedClassVersionError",
    "Unable to locate a Java Runtime",
];

/// Where Python stops if a Manager can't listen.
const NEEDS_A_SOCKET: &str = "in _run_server";

/// Windows' codes for a DLL that is missing, lacks a function, or is for another processor.
const DLL_FAULTS: [u32; 3] = [0xc000_0135, 0xc000_0139, 0xc000_007b];

/// Fails if the crash of `run` is not the program's fault.
pub(super) fn check_is_own_fault(run: &Run, is_confined: bool) -> Result<()> {
    let says = |sign: &&str| run.stderr.contains(sign) || run.stdout.contains(sign);
    if MACHINE_FAULTS.iter().any(says) {
        bail!(tr!(
            "this machine's Java can't start the program:\n{}{}",
            "이 컴퓨터의 Java가 프로그램을 시작하지 못합니다.\n{}{}",
            run.stdout,
            run.stderr
        ));
    }
    if run.exit_code.is_some_and(|code| DLL_FAULTS.contains(&code.cast_unsigned())) {
        bail!(tr!(
            "Windows can't start the program, because a DLL is missing or of another \
                         version; build it with -static, or give the judge its source",
            "DLL이 없거나 버전이 달라서 Windows가 프로그램을 시작하지 못합니다. \
                         -static 옵션으로 빌드하거나, 소스 파일로 채점하세요."
        ));
    }
    ensure!(
        !is_confined || !run.stderr.contains(NEEDS_A_SOCKET),
        tr!(
            "the program uses a Manager of multiprocessing, which needs a socket, and a confined program has none; read it, and judge it on its own",
            "프로그램이 multiprocessing의 Manager 기능을 쓰는데, 격리된 프로그램은 여기에 필요한 소켓을 쓸 수 없습니다. 코드를 읽어 본 뒤 따로 채점하세요."
        )
    );
    Ok(())
}

pub(super) fn was_refused_memory(run: &Run) -> bool {
    OUT_OF_MEMORY.iter().any(|sign| run.stderr.contains(sign))
}
