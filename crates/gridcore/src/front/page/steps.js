// From a step's number to what is on show. Everything here is looked up in the recording.
const data = JSON.parse(document.getElementById("data").textContent);
const [rows, columns] = data.cells;

/** @typedef {{row: number, column: number}} Cell */
/** @param {string} key @param {Object<string, string | number>} values @returns {string} */
const say = (key, values = {}) => data.words[key].replace(/\{(\w+)\}/g, (whole, name) => values[name] ?? whole);
/** @param {number} index @returns {Cell} */
const cellOf = (index) => ({ row: Math.floor(index / columns), column: index % columns });
/** @param {Cell} cell @returns {string} */
const nameOf = ({ row, column }) => (data.is_xy ? `(${column}, ${row})` : `(${row + 1}, ${column + 1})`);

/** The reverse of `pack` in packed.rs. @param {string} text @returns {number[]} */
function unpack(text) {
  const numbers = [];
  let value = 0, scale = 1;
  for (const letter of atob(text)) {
    const byte = letter.charCodeAt(0);
    value += (byte % 128) * scale;
    scale *= 128;
    if (byte >= 128) continue;
    numbers.push(value % 2 ? -(value + 1) / 2 : value / 2);
    [value, scale] = [0, 1];
  }
  return numbers;
}

// Step 0 is the bare map. Then each stroke is a step, and then come the steps of each search.
const phases = [{ title: say("input"), first: 0 }];
data.strokes.forEach((stroke, index) => {
  if (stroke.phase !== phases.at(-1).title) phases.push({ title: stroke.phase, first: index + 1 });
  stroke.number = index + 2 - phases.at(-1).first;
});
let stepCount = 1 + data.strokes.length;
for (const search of data.searches) {
  Object.assign(search, search.steps);
  const moves = unpack(search.route);
  search.route = [];
  for (let at = 0, row = 0, column = 0; at < moves.length; at += 2) search.route.push({ row: (row += moves[at]), column: (column += moves[at + 1]) });
  search.work = data.is_by_cell ? search.added.length : search.last_level;
  phases.push({ title: search.title, first: stepCount, search });
  stepCount += 2 + search.work + (search.question ? 1 : 0);
  search.lastStep = stepCount - 1;
}
const moment = data.attempt?.moment;
/** The step that a counter-example's page links to. */
const momentStep = moment?.stroke === undefined ? data.searches[moment?.ending]?.lastStep ?? stepCount - 1 : moment.stroke + 1;

/** The queue after `taken` cells have left it, as places in `search.found`. @param {object} search @param {number} taken */
function replay(search, taken) {
  const atFront = new Set(search.at_front);
  const queue = [0];
  let found = 1, current = null, fresh = [];
  for (const count of search.added.slice(0, taken)) {
    current = queue.shift();
    fresh = Array.from({ length: count }, () => found++);
    for (const place of fresh) atFront.has(place) ? queue.unshift(place) : queue.push(place);
  }
  return { queue, found, current, fresh, front: fresh.filter((place) => atFront.has(place)) };
}

/** What one turn of the search's loop does, and why. @param {object} search @returns {string} */
function describeTake(search, { current, fresh, front }) {
  const names = (places) => places.map((place) => nameOf(cellOf(search.found[place]))).join(", ");
  const cost = search.costs[current], back = fresh.filter((place) => !front.includes(place));
  return [
    say("take", { cell: names([current]), cost }),
    fresh.length === 0 && say("add_none"),
    front.length > 0 && say("add_front", { cells: names(front), cost }),
    back.length > 0 && say(data.is_deque ? "add_back" : "add", { cells: names(back), next: cost + 1 }),
  ].filter(Boolean).join(" ");
}

/** All that is on show at `step`. @param {number} step */
function viewAt(step) {
  const phase = phases.findLast(({ first }) => first <= step);
  const { search } = phase;
  const view = { step, phase, search, strokes: Math.min(step, data.strokes.length), isLast: step === stepCount - 1 };
  if (search) {
    const within = step - phase.first, done = Math.min(within, search.work);
    view.question = within === search.work + 1 ? search.question : null;
    view.isEnding = within > search.work && !view.question;
    if (data.is_by_cell) Object.assign(view, replay(search, done));
    else view.level = within > search.work ? search.last_level : done - 1;
    if (within > search.work) Object.assign(view, { current: null, fresh: [] });

    if (within === 0) view.sentence = search.introduction;
    else if (view.question) view.sentence = view.question.text;
    else if (view.isEnding) view.sentence = search.ending;
    else if (data.is_by_cell) view.sentence = describeTake(search, view);
    else view.sentence = say("level", { cost: view.level, next: view.level + 1 });
  } else {
    view.stroke = data.strokes[step - 1];
    view.sentence = view.stroke?.caption ?? data.introduction;
  }
  if (view.isLast) view.sentence += ` ${say("last")}`;
  view.model = step === momentStep || (view.isLast && data.attempt?.model?.walk.length) ? data.attempt?.model : null;
  return view;
}
