// Which cells are on the canvas, and where each one lies.
const canvas = document.getElementById("map");
/** The most cells a side in the closest view. */
const CLOSEST = data.is_by_cell ? 10 : 24;
/** @type {{span: number, centre: Cell, before: object | null} | null} The part of the map on show, unless that is all of it, and the view that it was reached from. */
let zoom = null;

/**
 * Lays `count` cells from `first` on `length` dots. Between two cuts lies a dot at least, and a long
 * strip gets less than its share. @param {number} first @param {number} count @param {number} length @param {number[]} cuts
 */
function axis(first, count, length, cuts) {
  const end = first + count, edges = [first, ...cuts.filter((it) => it > first && it < end), end];
  const weights = edges.slice(1).map((edge, index) => (edge - edges[index]) ** 0.4), total = weights.reduce((sum, it) => sum + it);
  const least = length >= weights.length ? Math.min(2, Math.floor(length / weights.length)) : 0, at = new Float64Array(count + 1);
  let before = 0, start = 0;
  weights.forEach((weight, strip) => {
    before += weight;
    const stop = least * (strip + 1) + Math.round((length - least * weights.length) * before / total), [low, high] = edges.slice(strip);
    for (let cell = low; cell <= high; cell++) at[cell - first] = start + (stop - start) * (cell - low) / (high - low);
    start = stop;
  });
  // The cells of each dot: those that begin in it, or else the one that covers it.
  const ranges = [];
  for (let dot = 0, next = 0; dot < length; dot++) {
    const from = next;
    while (next < count && Math.floor(at[next] + 1e-6) <= dot) next++;
    ranges.push([first + Math.min(from, next - 1), first + next]);
  }
  const edge = (cell) => at[Math.max(0, Math.min(cell - first, count))] + (cell < first ? cell - first : Math.max(0, cell - end)) * length / count;
  const middle = (cell) => (Math.floor(edge(cell) + 1e-6) + Math.floor(edge(cell + 1) + 1e-6)) / 2;
  return { first, end, length, edges, ranges, edge, middle };
}

/** Sizes the canvas to its room, and returns its pen with the map's top left corner at (0, 0). */
function prepare() {
  const font = parseFloat(getComputedStyle(document.documentElement).fontSize) * 0.8, room = canvas.parentElement;
  const [left, top, rim] = [font * (String(rows).length * 0.6 + 1.8), font * 2.6, data.is_by_cell ? 4 : 18].map(Math.round);
  const [wide, high] = [room.clientWidth - left - rim, room.clientHeight - top - rim].map((it) => Math.max(it, 60));
  const counts = data.cells.map((side) => Math.min(side, zoom?.span ?? side));
  const fit = Math.min(high / counts[0], wide / counts[1], 130), size = fit >= 6 ? Math.floor(fit) : fit;
  const isCut = Boolean(data.cuts) && size < 6;
  const [y, x] = counts.map((count, index) => {
    const middle = zoom?.centre[index ? "column" : "row"] ?? 0;
    const first = Math.max(0, Math.min(middle - Math.floor(count / 2), data.cells[index] - count));
    // A long, thin map is stretched, or it could not be seen.
    return axis(first, count, Math.max(Math.floor(count * size), size < 6 && !data.is_by_cell ? 60 : 1), isCut ? data.cuts[index] : []);
  });
  const [width, height] = [left + x.length + rim, top + y.length + rim];
  Object.assign(canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
  Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
  const pen = canvas.getContext("2d");
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.translate(left, top);
  const place = ({ row, column }) => [x.middle(column), y.middle(row)];
  const has = ({ row, column }) => row >= y.first && row < y.end && column >= x.first && column < x.end;
  return { pen, x, y, size, font, left, top, place, has, isCut, isClose: data.is_by_cell || size >= 6, legend: new Map() };
}

/** Shows a quarter as much of each side, around `centre`. @param {Cell} centre */
function zoomIn(centre) {
  const span = Math.max(CLOSEST, Math.floor((zoom?.span ?? Math.max(rows, columns)) / 4));
  zoom = { centre, span, before: span === zoom?.span ? zoom.before : zoom };
}

/** Shows as much as before the last zoom in, around the same cell. */
function zoomOut() {
  zoom = zoom?.before ? { ...zoom.before, centre: zoom.centre } : null;
}

/** The cell under a point of the canvas. @param {object} frame @param {number} across @param {number} down @returns {Cell} */
function cellUnder({ x, y, left, top }, across, down) {
  const at = ({ ranges }, dot) => ranges[Math.max(0, Math.min(Math.floor(dot), ranges.length - 1))][0];
  return { row: at(y, down - top), column: at(x, across - left) };
}
