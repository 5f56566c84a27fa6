// From a step's number to what is on show. Everything here is looked up in the recording.
const [words, trace] = JSON.parse(document.getElementById("data").textContent);
const [blockRows, blockColumns] = trace.blocks;

/** @param {number} block @returns {{row: number, column: number}} */
const cellOf = (block) => ({ row: Math.floor(block / blockColumns), column: block % blockColumns });
/** @param {{row: number, column: number}} cell @returns {string} */
const nameOf = ({ row, column }) => (words.is_xy ? `(${column}, ${row})` : `(${row + 1}, ${column + 1})`);

// Step 0 is the bare map. Then each stroke is a step, and then come the steps of each search.
const phases = [{ title: "The input", first: 0 }];
trace.strokes.forEach((stroke, index) => {
  if (stroke.phase !== phases.at(-1).title) phases.push({ title: stroke.phase, first: index + 1 });
});
let stepCount = 1 + trace.strokes.length;
for (const search of trace.searches) {
  // A large map steps through the costs at which some block is entered.
  search.levels = trace.is_by_cell ? [] : [...new Set(search.costs)].sort((a, b) => a - b);
  search.work = trace.is_by_cell ? search.added.length : search.levels.length;
  phases.push({ title: search.title, first: stepCount, search });
  stepCount += 2 + search.work + (search.question ? 1 : 0);
}

/** The queue after `taken` cells have left it, as places in `search.found`. */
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

/** What one turn of the search's loop does, and why. */
function describeTake(search, { current, fresh, front }) {
  const names = (places) => places.map((place) => nameOf(cellOf(search.found[place]))).join(", ");
  const cost = search.costs[current];
  const taken = `Take ${names([current])} from the front (${trace.unit} ${cost})`;
  if (fresh.length === 0) return `${taken}. It adds no new cell.`;
  if (!trace.is_deque) {
    return `${taken} and add ${names(fresh)} to the back with distance ${cost + 1}, so that all nearer cells come first.`;
  }
  const back = fresh.filter((place) => !front.includes(place));
  const parts = [
    front.length && `safe ${names(front)} to the front, still at ${cost}`,
    back.length && `${words.costly} ${names(back)} to the back, at ${cost + 1}`,
  ];
  return `${taken} and add ${parts.filter(Boolean).join(", and ")}, so that the cheapest cell stays first.`;
}

/** All that is on show at `step`. */
function viewAt(step) {
  const phase = phases.findLast(({ first }) => first <= step);
  const { search } = phase;
  const view = { step, phase, search, strokes: Math.min(step, trace.strokes.length), isLast: step === stepCount - 1 };
  if (search) {
    const within = step - phase.first, done = Math.min(within, search.work);
    view.question = within === search.work + 1 ? search.question : null;
    view.isEnding = within > search.work && !view.question;
    if (trace.is_by_cell) Object.assign(view, replay(search, done));
    else view.level = search.levels[done - 1] ?? -1;
    if (within > search.work) Object.assign(view, { current: null, fresh: [] });

    if (within === 0) view.sentence = search.introduction;
    else if (view.question) view.sentence = view.question.text;
    else if (view.isEnding) view.sentence = search.ending;
    else if (trace.is_by_cell) view.sentence = describeTake(search, view);
    else view.sentence = `The search has reached every cell with ${trace.unit} ${view.level} or less. It goes on from the frontier, so that cheaper cells always come first.`;
  } else {
    view.stroke = trace.strokes[step - 1];
    view.sentence = view.stroke?.caption ?? trace.introduction;
  }
  if (view.isLast) view.sentence += ` ${words.summary} The answer is ${words.answer.replace("\n", " ")}.`;
  return view;
}

