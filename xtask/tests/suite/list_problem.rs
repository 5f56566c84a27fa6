//! A problem that lives in this process: N, and then N numbers. It has every part that a folder can have.

use std::sync::Mutex;

use anyhow::Result;
use itertools::Itertools;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use xtask::base::{Allowance, StatedLimits};
use xtask::input::{Field, FieldId, Reading, Value};
use xtask::problem::{
    Comparison, Generate, Generation, Kind, Made, MadeCase, Maker, ProblemPackage, Reference, Size,
    Tier,
};

use crate::scripted::SECOND;

pub const MOST: i64 = 4000;
const VALUES: [i64; 2] = [-500, 500];

pub type Solve = fn(&[i64]) -> String;

pub fn numbers(input: &str) -> Vec<i64> {
    input.split_whitespace().skip(1).map(|it| it.parse().unwrap()).collect()
}

fn text(all: &[i64]) -> String {
    format!("{}\n{}\n", all.len(), all.iter().join("\n"))
}

fn legal(input: &str) -> Option<Vec<i64>> {
    let all: Vec<i64> = input.lines().skip(1).map(str::parse).try_collect().ok()?;
    let fits = all.iter().all(|it| (VALUES[0]..=VALUES[1]).contains(it));
    (fits && (1..=MOST).contains(&(all.len() as i64)) && text(&all) == input).then_some(all)
}

fn fields(all: &[i64]) -> Vec<Field> {
    let field = |id, name: &str, all: &[i64], [lowest, highest]: [i64; 2]| Field {
        id,
        name: name.into(),
        is_text: false,
        is_size: id == 0,
        counts_tests: false,
        count: all.len() as u64,
        lowest,
        highest: Some(highest),
        least: *all.iter().min().unwrap(),
        most: *all.iter().max().unwrap(),
        arrangement: None,
    };
    vec![field(0, "N", &[all.len() as i64], [1, MOST]), field(1, "A", all, VALUES)]
}

pub struct Lists(pub Solve);

impl Lists {
    fn made(&self, shape: &str, size: i64) -> MadeCase {
        let value = |index: i64| match shape {
            "lowest" => VALUES[0],
            "highest" => VALUES[1],
            _ => (index * 37 + 5) % 401 - 200,
        };
        let all = (0..size).map(value).collect_vec();
        let made = Made { fields: fields(&all), recipe: shape.into() };
        MadeCase { made, input: text(&all), answer: self.0(&all) }
    }
}

impl Maker for Lists {
    fn count(&self, tier: Tier) -> usize {
        match tier {
            Tier::Boundary => 6,
            Tier::Between | Tier::Largest => 2,
            Tier::Random | Tier::StandIn => 0,
        }
    }

    fn case(&self, tier: Tier, index: usize, _: u64) -> Result<Option<MadeCase>> {
        let size = match tier {
            Tier::Boundary => [1, 3][index / 3],
            Tier::Between => [40, MOST / 20][index],
            _ => MOST,
        };
        Ok(Some(self.made(["mixed", "lowest", "highest"][index % 3], size)))
    }

    fn resized(&self, made: &Made, caps: &[(FieldId, i64)]) -> Result<Option<MadeCase>> {
        let size = caps.iter().rfind(|it| it.0 == 0).map_or(made.fields[0].most, |it| it.1);
        Ok(Some(self.made(&made.recipe, size.clamp(1, MOST))))
    }

    fn read(&self, input: &str) -> Result<Option<Reading>> {
        let value = |(line, text): (usize, &str)| Value {
            field: u64::from(line > 0),
            line,
            text: text.into(),
        };
        let values = input.lines().enumerate().map(value).collect();
        Ok(legal(input).map(|all| Reading { fields: fields(&all), values }))
    }

    fn other_answers(&self, _: &str) -> Result<Option<Vec<String>>> {
        Ok(Some(Vec::new()))
    }
}

impl Generate for Lists {
    fn name(&self) -> &'static str {
        "lists"
    }

    fn kind(&self) -> Kind {
        Kind::Small
    }

    fn about(&self) -> &'static str {
        "short lists"
    }

    fn generate(&self, seed: u64, _: u32) -> Result<Option<String>> {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let size = random.random_range(2..=7);
        Ok(Some(text(&(0..size).map(|_| random.random_range(-4..=25)).collect_vec())))
    }
}

pub fn list_problem(solve: Solve) -> ProblemPackage {
    let reference =
        Reference { name: "right".into(), solve: Box::new(move |it| Ok(solve(&numbers(it)))) };
    ProblemPackage {
        name: "list".into(),
        home: None,
        notes: Vec::new(),
        limits: StatedLimits {
            time: SECOND,
            allowance: Allowance::Nothing,
            megabytes: 1024,
            jvm_megabytes: None,
        },
        stored: Vec::new(),
        generation: Generation {
            generators: vec![Box::new(Lists(solve))],
            maker: Some(Box::new(Lists(solve))),
            ..Generation::default()
        }
        .ready(),
        usual_cases: 100,
        references: vec![reference],
        users_reference: None,
        reference_program: None,
        runs_unchecked: false,
        repeats: None,
        validator: Some(Box::new(|it| Ok(legal(it).is_none().then(String::new)))),
        checker: Box::new(|_, output, answer| Ok(Comparison::Lines.check(output, answer))),
        reader: Box::new(xtask::base::files::read_text),
        size: Box::new(Size::in_bytes),
        edits: xtask::input::edits(),
        knows_sizes: false,
        tutor: None,
        answers: Mutex::default(),
    }
}
