// The buttons, the keys and the address.
/** Browsers refuse to change the address much more often than this, in ms. */
const ADDRESS_PAUSE = 350;
let view, frame, timer = null, addressTimer = null, gapIndex = -1;

function redraw() {
  frame = drawMap(view, byId("find").valueAsNumber);
  showLegend(frame);
  byId("zoom-in").disabled = (zoom?.span ?? Math.max(rows, columns)) <= CLOSEST;
  byId("zoom-out").disabled = byId("whole").disabled = !zoom;
  byId("next-gap").hidden = frame.gaps.length === 0;
}

/** The cell that a step is about, if there is one. @param {object} view @returns {Cell | undefined} */
function subjectOf(view) {
  const { step, search, current, question, stroke, model, isEnding } = view;
  const region = (step === momentStep && model?.regions[0]) || stroke?.region;
  if (region) return region.centre ?? region.low;
  if (Number.isInteger(current)) return cellOf(search.found[current]);
  if (question) return question.choices[0][1];
  if (!search) return undefined;
  if (isEnding) return search.route.at(-1);
  if (data.is_by_cell) return cellOf(search.found[0]);
  // Of a whole level, the cell that is last on the map is nearest to the goal.
  const index = costsOf(search).lastIndexOf(Math.max(view.level, 0));
  return index < 0 ? undefined : cellOf(index);
}

/** `text` in parts, so that no cell's coordinates break across lines. @param {string} text @returns {(string | Element)[]} */
const withWholeCells = (text) => text.split(/(\(\d+, \d+\))/).map((part, index) => (index % 2 ? element("span", part, "cell") : part));

function keepAddress() {
  if (addressTimer || view.step === stepInAddress()) return;
  history.replaceState(null, "", `#${view.step}`);
  addressTimer = setTimeout(() => {
    addressTimer = null;
    keepAddress();
  }, ADDRESS_PAUSE);
}

/** @param {number} step @param {"right" | "wrong" | undefined} verdict What to say first, after an answer to a question. */
function show(step, verdict) {
  view = viewAt(Math.max(0, Math.min(step, stepCount - 1)));
  if (view.question || view.isLast) pause();
  byId("sentence").replaceChildren(...(verdict ? [element("b", say(verdict), verdict), " "] : []), ...withWholeCells(view.sentence));
  byId("model").hidden = !view.model;
  byId("model-sentence").replaceChildren(...withWholeCells(view.step === momentStep ? view.model?.sentence ?? "" : say("model_last")));
  byId("slider").value = view.step;
  byId("position").textContent = `${view.step} / ${stepCount - 1}`;
  byId("phases").value = view.phase.first;
  const wasChoosing = byId("choices").contains(document.activeElement);
  byId("choices").replaceChildren(...(view.question?.choices ?? []).map(([label], index) => {
    const onclick = () => show(view.step + 1, index === view.question.right ? "right" : "wrong");
    return Object.assign(element("button", label), { onclick });
  }));
  // The group takes the focus, and not a choice, so that a stray Space answers nothing.
  if (view.question && !byId("slider").matches(":active")) byId("choices").focus({ preventScroll: true });
  byId("play").disabled = Boolean(view.question);
  if (wasChoosing && !view.question) byId("play").focus({ preventScroll: true });
  const subject = zoom && subjectOf(view);
  if (subject && !frame.has(subject)) zoom.centre = subject;
  showGauge(view);
  showQueue(view);
  redraw();
  keepAddress();
}

function pause() {
  clearTimeout(timer);
  timer = null;
  byId("play").textContent = say("play");
}

function play() {
  const speed = Number(byId("speed").value);
  // A long phase of a large map goes several steps at a time.
  const end = (phases.find(({ first }) => first > view.step)?.first ?? stepCount) - 1;
  const stride = data.is_by_cell ? 1 : Math.ceil((end - view.phase.first) / 100);
  const hasMoreToRead = view.isEnding || view.step === view.phase.first;
  byId("play").textContent = say("pause");
  timer = setTimeout(() => {
    show(Math.max(view.step + 1, Math.min(view.step + stride, end)));
    if (timer) play();
  }, (hasMoreToRead ? 6000 : 1200) / speed);
}

function toggle() {
  if (timer) return pause();
  if (view.question) return;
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
  " ": toggle, ArrowLeft: back, ArrowRight: forward, KeyN: nextPhase,
  KeyP: lastPhase, Home: () => jump(0), End: () => jump(stepCount), Escape: () => (zoomOut(), redraw()),
};

const TOOLS = {
  "zoom-in": () => zoomIn(zoom?.centre ?? frame.gaps[0] ?? subjectOf(view) ?? cellUnder(frame, frame.left + frame.x.length / 2, frame.top + frame.y.length / 2)),
  "zoom-out": zoomOut,
  whole: () => (zoom = null),
  "next-gap": () => (zoom = { span: CLOSEST, before: zoom?.span === CLOSEST ? zoom.before : zoom, centre: frame.gaps[++gapIndex % frame.gaps.length] }),
  map: (event) => Math.max(rows, columns) > CLOSEST && zoomIn(cellUnder(frame, event.offsetX, event.offsetY)),
};

byId("phases").append(...phases.map(({ title, first }) => new Option(title, first)));
byId("slider").max = stepCount - 1;
byId("zoom-in").hidden = byId("zoom-out").hidden = byId("whole").hidden = Math.max(rows, columns) <= CLOSEST;
byId("finder").hidden = !data.markers.some((marker) => marker.number > 1);
for (const [id, action] of Object.entries({ back, forward, play: toggle, "next-phase": nextPhase })) byId(id).onclick = action;
// After a click, Space plays. Whoever came to a button by the keyboard presses it with Space.
for (const button of document.querySelectorAll("nav button, #tools button")) {
  button.addEventListener("click", ({ detail: clicks }) => clicks > 0 && button.blur());
}
for (const [id, action] of Object.entries(TOOLS)) byId(id).onclick = (event) => (action(event), redraw());
byId("slider").oninput = byId("phases").onchange = (event) => jump(Number(event.target.value));
byId("moment").onclick = (event) => {
  event.preventDefault();
  jump(momentStep);
  byId("player").scrollIntoView();
};
byId("find").oninput = ({ target: { value, valueAsNumber: number } }) => {
  const [from, to] = data.markers.filter((marker) => marker.number === number).map((marker) => marker.cell);
  byId("found").textContent = to ? say("found", { number, from: nameOf(from), to: nameOf(to) }) : value && say("nobody");
  if (zoom && from) zoom.centre = from;
  redraw();
};
addEventListener("keydown", (event) => {
  // By the key's place too, because a Korean keyboard types other letters.
  const action = KEYS[event.key] ?? KEYS[event.code];
  const isForTheControl = event.target.matches("#find") || (event.key === " " && event.target.matches("button, select"));
  if (!action || isForTheControl || event.ctrlKey || event.altKey || event.metaKey) return;
  event.preventDefault();
  // Firefox changes a list on an arrow key even so, unless the list has lost the focus.
  if (event.target.matches("select")) event.target.blur();
  action();
});
addEventListener("hashchange", () => stepInAddress() !== view.step && jump(stepInAddress()));
show(stepInAddress());
new ResizeObserver(redraw).observe(byId("frame"));
