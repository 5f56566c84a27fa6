//! `faulty-line`: a small edit of one line mends the failures, and breaks nothing.
//!
//! Each edit is run on the counter-example, and the few that get it right on the other cases. The best
//! is then checked on new cases, since an edit can fit by chance.

mod bench;
mod cases;
mod choice;
mod confirm;
mod locate;
mod telltale;

pub(super) use locate::locate;
