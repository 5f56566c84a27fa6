//! Locking.

use std::sync::{Mutex, MutexGuard};

/// The value in `mutex`.
pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().expect("nothing panics under a lock")
}
