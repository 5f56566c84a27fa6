//! A report as one JSON object. The fields are documented in the crate's README.

use std::cell::RefCell;
use std::io::{self, Write};

use serde::{Serialize, Serializer};

use crate::report::Report;

#[derive(Serialize)]
struct Object<'a> {
    problem: &'a str,
    answer: Option<u64>,
    failure: Option<Failure<'a>>,
    legs: Legs<'a>,
}

#[derive(Serialize)]
struct Failure<'a> {
    reason: &'a str,
    message: &'a str,
}

#[derive(Serialize)]
struct Leg {
    kind: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    passenger: Option<usize>,
    route: Vec<[u64; 2]>,
    cost: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    fuel: Option<u64>,
}

/// Written as they are found, so that only one route is ever in memory.
struct Legs<'a>(RefCell<&'a mut dyn Iterator<Item = Leg>>);

impl Serialize for Legs<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(&mut *self.0.borrow_mut())
    }
}

pub(super) fn write(report: Report<'_>, problem: &str, mut out: impl Write) -> io::Result<()> {
    let coordinates = report.picture.coordinates;
    let mut legs = report.legs.map(|leg| Leg {
        kind: leg.kind.name(),
        passenger: leg.passenger,
        route: leg.route.points().iter().map(|&cell| coordinates.pair(cell)).collect(),
        cost: leg.cost,
        fuel: leg.fuel,
    });
    let failure = report.outcome.as_ref().err();
    let object = Object {
        problem,
        answer: report.outcome.as_ref().ok().copied(),
        failure: failure
            .map(|failure| Failure { reason: failure.reason, message: &failure.message }),
        legs: Legs(RefCell::new(&mut legs)),
    };
    serde_json::to_writer(&mut out, &object)?;
    writeln!(out)?;
    out.flush()
}
