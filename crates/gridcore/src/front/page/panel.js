// The words around the map: the queue, the gauge, the legend, and the program that failed.
const MOST_LISTED = 48;
const byId = (id) => document.getElementById(id);
const element = (tag, textContent, className = "") => Object.assign(document.createElement(tag), { textContent, className });

/** @param {object} view */
function showQueue({ search, queue, fresh, isEnding, level }) {
  const items = [];
  if (!search) items.push(element("li", say("not_begun"), "plain"));
  else if (!queue) items.push(element("li", say(isEnding ? "ended" : level < 0 ? "only_start" : "frontier_only"), "plain"));
  else if (queue.length === 0) items.push(element("li", say("empty"), "plain"));
  else {
    const item = (place) => element("li", `${nameOf(cellOf(search.found[place]))} ${search.costs[place]}`, fresh.includes(place) ? "new" : "");
    const count = Math.max(0, queue.length - MOST_LISTED);
    items.push(...queue.toSpliced(MOST_LISTED / 2, count).map(item));
    if (count) items.splice(MOST_LISTED / 2, 0, element("li", say("more", { count }), "plain"));
  }
  byId("queue-order").hidden = !queue;
  byId("queue").replaceChildren(...items);
}

/** @param {object} view */
function showGauge({ search, isEnding }) {
  const fuel = search?.fuel?.[isEnding ? 1 : 0] ?? data.fuel ?? data.searches[0]?.fuel?.[0];
  byId("gauge").hidden = fuel === undefined;
  byId("fuel").value = byId("fuel-left").textContent = fuel ?? 0;
}

/** @param {object} frame What is on the canvas now. */
function showLegend({ legend, isCut, x, y }) {
  byId("legend").replaceChildren(...[...legend].map(([meaning, draw]) => {
    const sample = Object.assign(document.createElement("canvas"), { width: 48, height: 48 }), item = element("li", meaning);
    draw(sample.getContext("2d"), 48);
    item.prepend(sample);
    return item;
  }));
  const isReduced = !isCut && [x, y].some((it) => it.end - it.first > it.length);
  byId("note").textContent = [!data.is_by_cell && "by_level", isCut && "cut", isReduced && "reduced"].filter(Boolean).map((key) => say(key)).join(" ");
}

document.documentElement.lang = say("language");
document.title = say("title");
for (const it of document.querySelectorAll("[data-text]")) it.textContent = say(it.dataset.text);
for (const it of document.querySelectorAll("[data-label]")) it.setAttribute("aria-label", say(it.dataset.label));
byId("fuel").max = Math.max(1, data.fuel, ...data.searches.flatMap((search) => search.fuel ?? []));
if (data.attempt) {
  const { verdict, output, causes } = data.attempt;
  byId("attempt").hidden = false;
  byId("verdict").textContent = verdict;
  byId("output").textContent = output || say("nothing");
  byId("expected").textContent = data.answer;
  byId("causes").append(...causes.map((cause) => element("p", cause)));
  Object.assign(byId("moment"), { textContent: say(moment ? "go_to_moment" : "go_to_last"), href: `#${momentStep}` });
}
