//! From a failure to its causes.
//!
//! Some causes hold for any problem: [`general`] and [`crash`] check those directly, and [`output`]
//! reads them from what was printed. For the rest, [`survey`] runs more small cases, and two methods
//! read the [`evidence`]:
//!
//! - [`mutants`]: which known mistakes, switched on together, give the program's outputs?
//! - [`situations`]: of the cases that those leave alone, does it fail the ones with some situation?
//!
//! Where those name nothing, the [`experiments`] follow. Failing them too, [`nearest`] and [`patterns`]
//! show what can be shown without a cause.
//!
//! Each rule stands on its own evidence, so one fault doesn't hide another. A wrong diagnosis is worse
//! than none, so each method keeps quiet unless that evidence is strong.

mod context;
mod crash;
mod diagnose;
mod evidence;
mod experiments;
mod general;
mod mutants;
mod nearest;
mod neighbours;
mod output;
mod patterns;
mod profile;
mod situations;
mod survey;

pub(super) use diagnose::diagnose;
pub use general::INPUT_SOURCE;
pub(super) use general::{UNSTABLE, evident, unstable};
