//! `growth`: the time or the memory at lower sizes leads past the limit. `judge/scaling.rs` has
//! measured that, since it gives the smaller counter-example too.

use anyhow::Result;
use gridcore::locale::pick;
use gridcore::tr;
use itertools::Itertools;

use crate::judge::diagnosis::context::Context;
use crate::judge::findings::Diagnosis;
use crate::judge::growth::{Growth, Law};
use crate::problem::{Field, SPEED, number};

const DAY: f64 = 86_400.0;
const TERABYTE: f64 = (1 << 20) as f64;

#[allow(clippy::unnecessary_wraps, reason = "every experiment has this type")]
pub(super) fn run(context: &Context<'_>) -> Result<Option<Diagnosis>> {
    Ok(context.found.growth.as_ref().map(|growth| {
        let (title, advice) = if growth.is_memory {
            (pick("how its memory grows", "공간 복잡도"), pick(
                "Keep less: count in place of storing, keep only the rows that you still need, or mark a cell when it enters the queue.",
                "저장하는 양을 줄이세요. 값을 모두 담는 대신 개수만 세거나, 필요한 행만 남기거나, 큐에 넣을 때 방문 처리를 하세요.",
            ))
        } else {
            (pick("how its time grows", "시간 복잡도"), pick(
                "It needs a method that does less work, or one that keeps what it has worked out.",
                "연산이 더 적은 알고리즘을 쓰거나, 한 번 구한 값을 저장해 두고 다시 써야 합니다.",
            ))
        };
        Diagnosis::of_mistake(&SPEED, "growth", title, &evidence(growth), advice)
    }))
}

fn evidence(growth: &Growth) -> String {
    let name = growth.fields[0].label();
    let amount = |cost: f64| {
        if growth.is_memory { format!("{cost:.0} MB") } else { tr!("{cost:.2} s", "{cost:.2}초") }
    };
    // The law is that of the cost beyond the base, so those are the figures to show.
    let [(low, less), (high, more)] =
        growth.points.map(|(size, cost)| (number(size), amount(cost)));
    let base = amount(growth.base);
    let measured = tr!(
        "Beyond the {base} of the smallest case, it takes {less} at {name} = {low}, and {more} at {name} = {high}.",
        "가장 작은 케이스에서도 드는 양({base})을 빼면, {name} = {low}일 때 {less}, {name} = {high}일 때 {more}입니다."
    );
    let others = growth.fields[1..].iter().map(Field::label).join(", ");
    let together = (!others.is_empty()).then(|| {
        tr!("We changed {others} in proportion.", "{others} 값도 같은 비율로 바꿨습니다.")
    });
    let law = match growth.law {
        Law::Power(halves) => {
            let power = ["", "^1.5", "²", "", "³", "", "⁴", "", "⁵"][halves as usize - 2];
            tr!("It grows about as {name}{power}.", "대략 {name}{power}에 비례해서 늘어납니다.")
        }
        Law::Exponential(factor) => tr!(
            "There it grows about {factor:.1} times with each step of {name}.",
            "이 구간에서는 {name} 값이 1 늘 때마다 약 {factor:.1}배가 됩니다."
        ),
    };
    let (bound, cost) = (number(growth.bound()), growth.cost_at_bound());
    let unit = 10_f64.powf((cost.log10().floor() - 1.0).max(0.0));
    let some = number(((cost / unit).round() * unit).max(1.0) as i64);
    let at_limit = match growth.is_memory {
        false if cost > DAY => tr!(
            "At the limit, {name} = {bound}, that would be more than a day.",
            "이대로라면 제한({name} = {bound})에서는 하루도 넘게 걸립니다."
        ),
        false => tr!(
            "At the limit, {name} = {bound}, that would be some {some} s.",
            "이대로라면 제한({name} = {bound})에서는 약 {some}초가 걸립니다."
        ),
        true if cost > TERABYTE => tr!(
            "At the limit, {name} = {bound}, that would be more than a terabyte.",
            "이대로라면 제한({name} = {bound})에서는 1 TB도 넘게 필요합니다."
        ),
        true => tr!(
            "At the limit, {name} = {bound}, that would be some {some} MB.",
            "이대로라면 제한({name} = {bound})에서는 약 {some} MB가 필요합니다."
        ),
    };
    [Some(measured), together, Some(law), Some(at_limit)].into_iter().flatten().join(" ")
}
