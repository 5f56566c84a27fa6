//! The time that a program is charged.
//!
//! That is its CPU time, so that a busy machine changes nothing. A JVM compiles on threads that run
//! beside the program's own, so of threads that are alive together only the busiest counts. A program
//! that only waits uses no CPU time, so waiting has a limit of its own.

use std::time::{Duration, Instant};

use super::job::Ending;
use super::usage::Usage;

/// A program has waited through such a span if it used almost no CPU time in it.
const SPAN: Duration = Duration::from_millis(500);
const ALMOST_NONE: Duration = Duration::from_millis(10);
/// A program may wait this much longer than it may compute.
const GRACE: Duration = Duration::from_secs(2);

pub(super) struct Clock {
    limit: Duration,
    started: Instant,
    now: Instant,
    cpu: Duration,
    side_threads: Duration,
    waited: Duration,
    /// When the current span began, and the CPU time then.
    span: (Instant, Duration),
}

impl Clock {
    pub fn start(limit: Duration) -> Self {
        let (now, zero) = (Instant::now(), Duration::ZERO);
        Self {
            limit,
            started: now,
            now,
            cpu: zero,
            side_threads: zero,
            waited: zero,
            span: (now, zero),
        }
    }

    pub fn observe(&mut self, usage: &Usage, now: Instant) {
        self.stop(usage.cpu, now);
        self.side_threads = self.side_threads.max(usage.side_threads);
        let (began, cpu_then) = self.span;
        if now - began >= SPAN {
            if !usage.wants_cpu && self.cpu <= cpu_then + ALMOST_NONE {
                self.waited += now - began;
            }
            self.span = (now, self.cpu);
        }
    }

    pub fn stop(&mut self, cpu: Duration, now: Instant) {
        (self.cpu, self.now) = (self.cpu.max(cpu), now);
    }

    /// Where threads can't be told apart, the time that has passed still bounds the busiest one.
    pub fn charged(&self) -> Duration {
        self.cpu.saturating_sub(self.side_threads).min(self.now - self.started)
    }

    pub fn cost(&self) -> Duration {
        self.cpu + self.waited
    }

    /// How the run ends, if its time is up.
    pub fn ending(&self) -> Option<Ending> {
        if self.charged() > self.limit {
            Some(Ending::OutOfTime)
        } else {
            (self.waited > self.limit + GRACE).then_some(Ending::Idle)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Ten seconds under a limit of one. `cpu` and `side` are what each second adds, in ms.
    #[rstest::rstest]
    #[case::on_a_busy_machine(90, 0, false, None)]
    #[case::starved(0, 0, true, None)]
    #[case::with_a_compiler_beside_it(170, 80, true, None)]
    #[case::slow(110, 0, true, Some(Ending::OutOfTime))]
    #[case::asleep(1, 0, false, Some(Ending::Idle))]
    fn only_computing_and_waiting_count(
        #[case] cpu: u32,
        #[case] side: u32,
        #[case] wants_cpu: bool,
        #[case] ending: Option<Ending>,
    ) {
        let mut clock = Clock::start(Duration::from_secs(1));
        for second in 1..=10 {
            let [cpu, side_threads, passed] =
                [cpu, side, 1000].map(|each| Duration::from_millis(1) * each * second);
            let usage = Usage { cpu, side_threads, wants_cpu, memory: 0 };
            clock.observe(&usage, clock.started + passed);
        }
        assert_eq!(clock.ending(), ending);
    }
}
