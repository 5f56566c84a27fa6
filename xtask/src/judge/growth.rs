//! How a program's time or memory grows.

use crate::input::Field;

/// A way to grow.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Law {
    /// As a power of the size. This is twice the exponent.
    Power(u32),
    /// By this factor with each step of the size.
    Exponential(f64),
}

/// What was measured. A cost is in seconds or in megabytes.
#[derive(Clone, Debug)]
pub struct Growth {
    /// The failing input's fields that were lowered together. The size is that of the first.
    pub fields: Vec<Field>,
    /// Whether the cost is memory.
    pub is_memory: bool,
    /// The cost at the lowest size.
    pub base: f64,
    /// Two sizes, each with its cost above the base.
    pub points: [(i64, f64); 2],
    /// What they follow.
    pub law: Law,
}

impl Growth {
    /// The size at the problem's limit.
    pub fn bound(&self) -> i64 {
        self.fields[0].highest.unwrap_or(self.fields[0].most)
    }

    /// The cost to expect at `size`.
    pub fn cost_at(&self, size: i64) -> f64 {
        let (known, cost) = self.points[1];
        let factor = match self.law {
            Law::Power(halves) => (size as f64 / known as f64).powf(f64::from(halves) / 2.0),
            Law::Exponential(factor) => factor.powf((size - known) as f64),
        };
        self.base + cost * factor
    }

    /// The cost to expect at the problem's limit.
    pub fn cost_at_bound(&self) -> f64 {
        self.cost_at(self.bound())
    }

    /// A round size at which to expect at least `cost`.
    pub fn size_for(&self, cost: f64) -> i64 {
        let (known, factor) = (self.points[1].0 as f64, (cost / self.points[1].1).max(1.0));
        let size = match self.law {
            Law::Power(halves) => known * factor.powf(2.0 / f64::from(halves)),
            Law::Exponential(step) => known + factor.log(step),
        };
        let unit = 10_f64.powf((size.log10().floor() - 1.0).max(0.0));
        ((size / unit).ceil() * unit) as i64
    }
}
