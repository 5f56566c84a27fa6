// What each real cell is at a step. A dot of the picture is the bits of all its cells together.
const [OPEN, COSTLY, WALL, SEEN, SEEN_COSTLY, FRONTIER] = [1, 2, 4, 8, 16, 32];
/** The furthest that two obstacles may be from the route for it to be in a gap. */
const NARROW = 2;

/** `work`, remembering its last result. @template K, V @param {(key: K) => V} work @returns {(key: K) => V} */
function remembered(work) {
  let last;
  return (key) => (last && last.key === key ? last : (last = { key, value: work(key) })).value;
}

/** Each cell's ground after `count` strokes. @type {(count: number) => Uint8Array} */
const groundAfter = remembered((count) => {
  const ground = new Uint8Array(rows * columns).fill(OPEN), ends = new Int32Array(columns);
  for (const kind of [COSTLY, WALL]) {
    for (const [index, isWall, since] of data.painted) if (since <= count && isWall === (kind === WALL)) ground[index] = kind;
    const regions = data.is_by_cell ? [] : data.strokes.slice(0, count).filter((it) => it.is_wall === (kind === WALL)).map((it) => it.region);
    for (let row = 0; regions.length > 0 && row < rows; row++) {
      // For each column, where the longest region that begins there ends.
      ends.fill(0);
      for (const { centre, radius, low, high } of regions) {
        const reach = centre ? radius - Math.abs(row - centre.row) : Math.min(row - low.row, high.row - row);
        if (reach < 0) continue;
        const first = centre ? Math.max(0, centre.column - reach) : low.column;
        ends[first] = Math.max(ends[first], (centre ? centre.column + reach : high.column) + 1);
      }
      for (let column = 0, end = 0; column < columns; column++) {
        end = Math.max(end, ends[column]);
        if (column < end) ground[row * columns + column] = kind;
      }
    }
  }
  return ground;
});

/** Each cell's cost in a search of a large map, or -1. See `costs` in packed.rs. @type {(search: object) => Int32Array} */
const costsOf = remembered((search) => {
  const costs = new Int32Array(rows * columns).fill(-1), numbers = unpack(search.runs);
  for (let at = 0, index = 0, cost = -1; at < numbers.length; at++) {
    const end = index + Math.floor(numbers[at] / 4), slope = (numbers[at] % 4) - 2;
    const near = columns > 2 && index > columns ? costs.subarray(index - columns - 1, index - columns + 2).find((it) => it >= 0) : cost;
    if (slope > -2) for (cost = (near ?? cost) + numbers[++at] - slope; index < end; index++) costs[index] = cost += slope;
    index = end;
  }
  return costs;
});

/** The bits of each cell, and the cost to write on it or -1, both by the cell's index. @param {object} view */
function cellsAt({ search, strokes, found, level, isEnding }) {
  const ground = groundAfter(strokes);
  if (!search) return { bitsAt: (index) => ground[index], costAt: () => -1 };
  const costs = data.is_by_cell ? new Int32Array(rows * columns).fill(-1) : costsOf(search);
  if (data.is_by_cell) for (let place = 0; place < found; place++) costs[search.found[place]] = search.costs[place];
  const last = level ?? 2 ** 30, isDeque = data.is_deque;
  const bitsAt = (index) => {
    const cost = costs[index], kind = ground[index];
    if (cost < 0 || kind === WALL) return kind;
    if (cost <= last) return kind === COSTLY ? SEEN_COSTLY : SEEN;
    // Between two levels a deque holds only the cells that cost something to enter.
    return cost === last + 1 && last >= 0 && !isEnding && (!isDeque || kind === COSTLY) ? FRONTIER : kind;
  };
  return { bitsAt, costAt: (index) => (bitsAt(index) >= SEEN ? costs[index] : -1) };
}

/** Each whole step from one point to the next. @param {number[][]} points @returns {Generator<number[]>} */
function* along(points) {
  let [x, y] = points[0] ?? [];
  if (points.length > 0) yield [x, y];
  for (const [toX, toY] of points) while (x !== toX || y !== toY) yield [(x += Math.sign(toX - x)), (y += Math.sign(toY - y))];
}

/** The middle of each stretch of a route that has obstacles close by on both sides. @type {(search: object) => Cell[]} */
const gapsOf = remembered((search) => {
  const ground = groundAfter(data.strokes.length), stretches = [];
  // 2 for an obstacle, 1 for the map's edge, and 0 for neither.
  const meets = (row, column, down, right) => {
    for (let far = 1; far <= NARROW; far++) {
      const [r, c] = [row + far * down, column + far * right];
      if (r < 0 || c < 0 || r >= rows || c >= columns) return 1;
      if (ground[r * columns + c] === WALL) return 2;
    }
    return 0;
  };
  let since = Infinity;
  for (const [row, column] of along(search.route.map((it) => [it.row, it.column]))) {
    const isNarrow = [[0, 1], [1, 0], [1, 1], [1, -1]].some(([down, right]) => meets(row, column, down, right) + meets(row, column, -down, -right) >= (down && right ? 4 : 3));
    if (isNarrow && since > 2 * NARROW) stretches.push([]);
    if (isNarrow) stretches.at(-1).push({ row, column });
    since = isNarrow ? 0 : since + 1;
  }
  return stretches.map((cells) => cells[Math.floor(cells.length / 2)]);
});
