// The words around the map: the queue, the gauge, the legend, and the program that failed.
/** The most cells of the queue to list, and the fewest: a step adds up to four at either end. */
const MOST_LISTED = 48, LEAST_LISTED = 8;
const byId = (id) => document.getElementById(id);
const element = (tag, textContent, className = "") => Object.assign(document.createElement(tag), { textContent, className });

/** Lists both ends of the queue, and as much between them as has room. @param {object} view */
function showQueue({ search, queue, fresh, isEnding, level }) {
  const list = byId("queue"), plain = (text) => element("li", text, "plain");
  byId("queue-order").hidden = !queue;
  if (!search) return list.replaceChildren(plain(say("not_begun")));
  if (!queue) return list.replaceChildren(plain(say(isEnding ? "ended" : level < 0 ? "only_start" : "frontier_only")));
  if (queue.length === 0) return list.replaceChildren(plain(say("empty")));
  const item = (place) => element("li", `${nameOf(cellOf(search.found[place]))} ${search.costs[place]}`, fresh.includes(place) ? "new" : "");
  for (let most = MOST_LISTED; most >= LEAST_LISTED; most -= 4) {
    const count = Math.max(0, queue.length - most), items = queue.toSpliced(most / 2, count).map(item);
    list.replaceChildren(...(count ? items.toSpliced(most / 2, 0, plain(say("more", { count }))) : items));
    if (list.offsetHeight <= parseFloat(getComputedStyle(list).minHeight) + 1) break;
  }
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
  const { verdict, input, output, causes, notes } = data.attempt;
  byId("attempt").hidden = false;
  byId("verdict").textContent = verdict;
  byId("input").textContent = input;
  byId("output").textContent = output || say("nothing");
  byId("expected").textContent = data.answer;
  byId("causes").append(...causes.map((cause) => element("p", cause)), ...notes.map((note) => element("p", say("note", { note }))));
  Object.assign(byId("moment"), { textContent: say(moment ? "go_to_moment" : "go_to_last"), href: `#${momentStep}` });
}
