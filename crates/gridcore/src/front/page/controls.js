// The buttons, the keys, the address and the panel beside the map.
const MOST_LISTED = 48;
const byId = (id) => document.getElementById(id);
const element = (tag, textContent, className = "") => Object.assign(document.createElement(tag), { textContent, className });
let view, timer = null, addressTimer;

function showQueue({ search, queue, fresh, isEnding }) {
  const items = [];
  if (!search) items.push(element("li", "The search has not begun.", "plain"));
  else if (!queue) items.push(element("li", isEnding ? "The search has ended." : "It holds the frontier, which has too many cells to list.", "plain"));
  else if (queue.length === 0) items.push(element("li", "It is empty.", "plain"));
  else {
    const item = (place) => element("li", `${nameOf(cellOf(search.found[place]))} ${search.costs[place]}`, fresh.includes(place) ? "new" : "");
    const hidden = Math.max(0, queue.length - MOST_LISTED);
    items.push(...queue.toSpliced(MOST_LISTED / 2, hidden).map(item));
    if (hidden) items.splice(MOST_LISTED / 2, 0, element("li", `${hidden} more`, "plain"));
  }
  const name = trace.is_deque ? "Deque" : "Queue";
  byId("queue-title").textContent = queue ? `${name}, front first: cell and ${trace.unit}` : name;
  byId("queue").replaceChildren(...items);
}

/** `verdict` is what to say first, after an answer to a question. */
function show(step, verdict = "") {
  view = viewAt(Math.max(0, Math.min(step, stepCount - 1)));
  if (view.question || view.isLast) pause();
  byId("sentence").textContent = verdict + view.sentence;
  byId("slider").value = view.step;
  byId("position").textContent = `${view.step} / ${stepCount - 1}`;
  byId("phases").value = view.phase.first;
  byId("choices").replaceChildren(...(view.question?.choices ?? []).map(([label], index) => {
    const onclick = () => show(view.step + 1, index === view.question.right ? "Right. " : "No. ");
    return Object.assign(element("button", label), { onclick });
  }));
  const fuel = (view.search ?? trace.searches[0])?.fuel?.[view.isEnding ? 1 : 0];
  byId("gauge").hidden = fuel === undefined;
  byId("fuel").value = byId("fuel-left").textContent = fuel ?? 0;
  showQueue(view);
  drawMap(view);
  // Browsers refuse to change the address many times a second.
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => history.replaceState(null, "", `#${view.step}`), 350);
}

function pause() {
  clearTimeout(timer);
  timer = null;
  byId("play").textContent = "Play";
}

function play() {
  const speed = Number(byId("speed").value);
  // A long phase of a large map goes several steps at a time.
  const end = (phases.find(({ first }) => first > view.step)?.first ?? stepCount) - 1;
  const stride = trace.is_by_cell ? 1 : Math.ceil((end - view.phase.first) / 100);
  const hasMoreToRead = view.isEnding || view.step === view.phase.first;
  byId("play").textContent = "Pause";
  timer = setTimeout(() => {
    show(Math.max(view.step + 1, Math.min(view.step + stride, end)));
    if (timer) play();
  }, (hasMoreToRead ? 6000 : 1200) / speed);
}

function toggle() {
  if (timer) return pause();
  if (view.isLast) show(0);
  play();
}

function jump(step) {
  pause();
  show(step);
}

const nextPhase = () => jump(phases.find(({ first }) => first > view.step)?.first ?? stepCount);
const lastPhase = () => jump(phases.findLast(({ first }) => first < view.step)?.first ?? 0);
const back = () => jump(view.step - 1), forward = () => jump(view.step + 1);
const stepInAddress = () => Number(location.hash.match(/\d+/)?.[0] ?? 0);
const KEYS = {
  " ": toggle, ArrowLeft: back, ArrowRight: forward, KeyN: nextPhase, PageDown: nextPhase,
  KeyP: lastPhase, PageUp: lastPhase, Home: () => jump(0), End: () => jump(stepCount),
};

document.title = byId("title").textContent = `${words.problem}: the textbook method`;
byId("phases").append(...phases.map(({ title, first }) => new Option(title, first)));
byId("slider").max = stepCount - 1;
byId("fuel").max = Math.max(1, ...trace.searches.flatMap((search) => search.fuel ?? []));
if (!trace.is_by_cell) {
  const reduced = trace.block[0] * trace.block[1] > 1 ? ` Each square stands for ${trace.block.join(" by ")} cells.` : "";
  byId("note").textContent = `This map is large, so the search steps by ${trace.is_deque ? trace.unit : "level"} and not cell by cell.${reduced}`;
}
for (const [meaning, draw] of legendEntries()) {
  const sample = Object.assign(document.createElement("canvas"), { width: 48, height: 48 });
  draw(sample.getContext("2d"), 48);
  byId("legend").appendChild(element("li", meaning)).prepend(sample);
}
for (const [id, action] of Object.entries({ back, forward, play: toggle, "next-phase": nextPhase })) byId(id).onclick = action;
byId("slider").oninput = byId("phases").onchange = (event) => jump(Number(event.target.value));
addEventListener("keydown", (event) => {
  // By the key's place too, because a Korean keyboard types other letters.
  const action = KEYS[event.key] ?? KEYS[event.code];
  const isForTheControl = event.target.matches("select") || (event.key === " " && event.target.matches("#choices *"));
  if (!action || isForTheControl || event.ctrlKey || event.altKey || event.metaKey) return;
  event.preventDefault();
  action();
});
addEventListener("hashchange", () => stepInAddress() !== view.step && jump(stepInAddress()));
addEventListener("resize", () => drawMap(view));
show(stepInAddress());
