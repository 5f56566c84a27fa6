//! A problem's limits on time and memory.

use std::time::Duration;

/// The limits in a problem's statement, before a language adds to them.
#[derive(Clone, Copy)]
pub struct StatedLimits {
    /// CPU time.
    pub time: Duration,
    /// What a language may add.
    pub allowance: Allowance,
    /// Memory.
    pub megabytes: u64,
    /// The memory of Java and Kotlin, where that doesn't follow from `megabytes`.
    pub jvm_megabytes: Option<u64>,
}

/// Which limits a language may add to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Allowance {
    /// As in most problems on Baekjoon.
    TimeAndMemory,
    /// The problem has no extra time.
    Memory,
    /// As in the olympiad.
    Nothing,
}
