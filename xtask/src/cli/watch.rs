//! `--watch`: judges again on each save.

use std::fs;
use std::path::Path;
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::thread;
use std::time::{Duration, SystemTime};

use anyhow::Result;
use gridcore::tr;

use crate::base::text::short;
use crate::console::{exit_code, note};
use crate::process;

/// The file is read by its name each time, so it doesn't matter how an editor saves it.
const PAUSE: Duration = Duration::from_millis(100);

static IS_ENDED: AtomicBool = AtomicBool::new(false);

/// What Ctrl-C does.
pub(super) fn end() {
    IS_ENDED.store(true, SeqCst);
    process::interrupt();
}

#[derive(PartialEq)]
struct Save {
    time: SystemTime,
    bytes: Vec<u8>,
}

/// `None` while the file is gone or empty, as it is for a moment in the middle of a save.
fn last_save(source: &Path) -> Option<Save> {
    let (time, bytes) = (source.metadata().ok()?.modified().ok()?, fs::read(source).ok()?);
    (!bytes.is_empty()).then_some(Save { time, bytes })
}

/// Calls `judge` now and after each save of `source`, until Ctrl-C. Returns the last code that it came to.
pub(super) fn watch(source: &Path, judge: impl Fn() -> Result<ExitCode>) -> ExitCode {
    let (name, mut code) = (short(source), ExitCode::from(2));
    loop {
        let (judged, is_over) = (last_save(source), AtomicBool::new(false));
        let is_saved_again = || last_save(source).is_some_and(|it| Some(it) != judged);
        thread::scope(|scope| {
            scope.spawn(|| {
                while !IS_ENDED.load(SeqCst) && !is_saved_again() {
                    thread::sleep(PAUSE);
                }
                is_over.store(true, SeqCst);
                process::interrupt();
            });
            let outcome = judge();
            if !is_over.load(SeqCst) && !IS_ENDED.load(SeqCst) {
                code = exit_code(outcome, 2);
                note(tr!(
                    "\nSave {name} to have it judged again. Ctrl-C ends.",
                    "\n{name} 파일을 저장하면 다시 채점합니다. 끝내려면 Ctrl-C를 누르세요."
                ));
            }
        });
        if IS_ENDED.load(SeqCst) {
            return code;
        }
        let _ = process::take_interrupt();
        note(tr!("\n===== {name} was saved. =====", "\n===== {name} 파일이 저장되었습니다. ====="));
    }
}
