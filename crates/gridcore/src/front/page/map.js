// Draws a view on the canvas, in the SVG's colours. Whatever is drawn adds itself to the legend.
const COLOURS = {
  ink: "#1a1a1a", paper: "#ffffff", blue: "#0072b2", green: "#009e73", frontier: "#d55e00", purple: "#a23b8f", costly: "#f7cf80",
  wall: "#4a4a4a", partly_wall: "#858585", seen: "#bfe3f7", seen_costly: "#f0b24a", seen_partly_wall: "#52707f",
};
const rgba = Object.fromEntries(Object.entries(COLOURS).map(([name, hex]) => {
  const bytes = Uint8Array.from([1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16)).concat(255));
  return [name, new Uint32Array(bytes.buffer)[0]];
}));
/** How a dot looks, by the bits of its cells. */
const LOOKS = Array.from({ length: 2 * FRONTIER }, (_, bits) => {
  if (bits & FRONTIER) return "frontier";
  if (bits & WALL) return bits === WALL ? "wall" : bits >= SEEN ? "seen_partly_wall" : "partly_wall";
  return bits & SEEN_COSTLY ? "seen_costly" : bits & SEEN ? "seen" : bits & COSTLY ? "costly" : "paper";
});
/** Visited danger is striped in the colours of both. @param {string} look @param {number} diagonal @returns {string} */
const colourOf = (look, diagonal) => (look === "seen_costly" && diagonal % 8 < 2 ? "seen" : look);

function write(pen, text, x, y, size, colour = COLOURS.ink, align = "center") {
  Object.assign(pen, { font: `${size}px Helvetica, Arial, sans-serif`, fillStyle: colour, textAlign: align, textBaseline: "middle" });
  pen.fillText(text, x, y);
}

/** A line through `points`, with a pale edge that keeps it visible on any ground. */
function line(pen, points, colour, width, dashes = []) {
  pen.beginPath();
  for (const [x, y] of points) pen.lineTo(x, y);
  for (const [strokeStyle, lineWidth, pattern] of [["#ffffffb0", width + 2, []], [colour, width, dashes]]) {
    Object.assign(pen, { strokeStyle, lineWidth, lineJoin: "round" });
    pen.setLineDash(pattern);
    pen.stroke();
  }
  pen.setLineDash([]);
}

function box(pen, x, y, size, colour, width, dashes) {
  const far = size / 2 - width / 2 - 1;
  line(pen, [[-1, -1], [1, -1], [1, 1], [-1, 1], [-1, -1]].map(([dx, dy]) => [x + dx * far, y + dy * far]), colour, width, dashes);
}

function ring(pen, x, y, radius, colour) {
  line(pen, Array.from({ length: 25 }, (_, turn) => [x + radius * Math.cos(turn * Math.PI / 12), y + radius * Math.sin(turn * Math.PI / 12)]), colour, 2);
}

/** What a cell can be marked with, around its middle. The legend draws the same. */
const SIGNS = {
  frontier: (pen, x, y, size) => box(pen, x, y, size, COLOURS.frontier, Math.max(1.5, size / 16), [size / 6, size / 9]),
  current: (pen, x, y, size) => box(pen, x, y, size, COLOURS.ink, Math.max(2, size / 9)),
  choice: (...where) => SIGNS.current(...where),
  gap: (pen, x, y, size) => ring(pen, x, y, Math.max(11, size * 0.45), COLOURS.green),
  sought: (pen, x, y, size) => ring(pen, x, y, Math.max(12, size * 0.45), COLOURS.purple),
  centre: (pen, x, y, size) => {
    const arm = Math.min(Math.max(size / 5, 2), 9);
    for (const slope of [-arm, arm]) line(pen, [[x - arm, y - slope], [x + arm, y + slope]], COLOURS.ink, arm / 4 + 0.5);
  },
};

function sign(frame, name, cell) {
  if (!frame.has(cell)) return;
  SIGNS[name](frame.pen, ...frame.place(cell), frame.size);
  frame.legend.set(say(name), (pen, size) => SIGNS[name](pen, size / 2, size / 2, size));
}

const lineSample = (colour, dashes) => (pen, size) => line(pen, [[0, size / 2], [size, size / 2]], COLOURS[colour], size / 6, dashes);

function drawAxes({ pen, x, y, font, left, top, isCut }) {
  const origin = data.is_xy ? 0 : 1;
  const ticks = ({ first, end, length, edges, middle }, gap, draw) => {
    const step = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000].find((it) => it * length / (end - first) >= gap) ?? 3000;
    let last = -Infinity;
    for (let at = first; at < end; at++) {
      const isWanted = isCut ? edges.includes(at) : at === first || (at + origin) % step === 0;
      if (isWanted && middle(at) - last >= gap * 0.9) draw(at + origin, (last = middle(at)));
    }
  };
  ticks(x, font * String(columns).length * 0.7 + 4, (label, at) => write(pen, label, at, -font * 0.7, font));
  ticks(y, font * 1.2, (label, at) => write(pen, label, -font * 0.4, at, font, COLOURS.ink, "right"));
  write(pen, data.is_xy ? "x" : say("column"), x.length / 2, font * 0.7 - top, font);
  pen.rotate(-Math.PI / 2);
  write(pen, data.is_xy ? "y" : say("row"), -y.length / 2, font * 0.6 - left, font);
  pen.rotate(Math.PI / 2);
  Object.assign(pen, { strokeStyle: COLOURS.ink, lineWidth: 1 });
  pen.strokeRect(-0.5, -0.5, x.length + 1, y.length + 1);
}

/** Whether the dots around `dot` look as it does, so that a mark on it can't be taken for a gap. */
function isDeepInside(dots, dot, width) {
  return [1, 2, 3, 4].every((far) => [-1, 1, -width, width].every((step) => LOOKS[dots[dot + far * step]] === LOOKS[dots[dot]]));
}

function drawDots({ pen }, image) {
  const layer = new OffscreenCanvas(image.width, image.height);
  layer.getContext("2d").putImageData(image, 0, 0);
  pen.imageSmoothingEnabled = false;
  pen.drawImage(layer, 0, 0);
}

/** Paints thin walls and the rims of thick ones again, over any line that crosses them. */
function restoreWalls(frame) {
  const { x, y, dots } = frame, image = new ImageData(x.length, y.length), colours = new Uint32Array(image.data.buffer);
  dots.forEach((bits, dot) => bits & WALL && !isDeepInside(dots, dot, x.length) && (colours[dot] = rgba[LOOKS[bits]]));
  drawDots(frame, image);
}

/** The bits of every dot of the map. @returns {Uint8Array} */
function dotsOf({ x, y }, bitsAt) {
  const dots = new Uint8Array(x.length * y.length), merged = new Uint8Array(columns);
  y.ranges.forEach(([first, end], down) => {
    merged.fill(0);
    for (let row = first; row < end; row++) for (let column = x.first; column < x.end; column++) merged[column] |= bitsAt(row * columns + column);
    x.ranges.forEach(([from, to], across) => {
      for (let column = from; column < to; column++) dots[down * x.length + across] |= merged[column];
    });
  });
  return dots;
}

function drawGround(frame, { bitsAt }, route) {
  const { x, y, legend } = frame, dots = (frame.dots = dotsOf(frame, bitsAt));
  const image = new ImageData(x.length, y.length), colours = new Uint32Array(image.data.buffer), looks = new Set();
  dots.forEach((bits, dot) => {
    const look = LOOKS[bits], striped = colourOf(look, (dot % x.length) + Math.floor(dot / x.length));
    colours[dot] = rgba[striped === look || isDeepInside(dots, dot, x.length) ? striped : look];
  });
  for (const bits of new Set(dots)) looks.add(LOOKS[bits]);
  // From afar the route is one dot wide, and is widened only over safe ground.
  for (const [across, down] of along(frame.isClose ? [] : route.map((cell) => frame.place(cell).map(Math.floor)))) {
    for (const [dx, dy] of [[0, 0], [1, 0], [-1, 0], [0, 1], [0, -1]]) {
      const dot = (down + dy) * x.length + across + dx, isInside = across + dx >= 0 && across + dx < x.length;
      if (isInside && (dx === dy || !(dots[dot] & (WALL | COSTLY | SEEN_COSTLY)))) colours[dot] = rgba.blue;
    }
  }
  drawDots(frame, image);
  for (const look of Object.keys(COLOURS).filter((it) => it !== "paper" && looks.has(it))) {
    legend.set(say(look), (sample, size) => {
      for (let x = 0; x < size; x += 2) for (let y = 0; y < size; y += 2) Object.assign(sample, { fillStyle: COLOURS[colourOf(look, (x + y) / 2)] }).fillRect(x, y, 2, 2);
    });
  }
}

/** The lines between cells, and each cell's cost, where there is room for them. */
function drawCells(frame, { bitsAt, costAt }, walks) {
  const { pen, x, y, size } = frame;
  const walked = new Set(walks.flatMap((walk) => [...along(walk.map((it) => [it.column, it.row]))]).map(([column, row]) => row * columns + column));
  for (let row = y.first; row < y.end; row++) {
    for (let column = x.first; column < x.end; column++) {
      const index = row * columns + column, [across, down] = frame.place({ row, column }), label = String(costAt(index));
      Object.assign(pen, { strokeStyle: "#88888850", lineWidth: 1 });
      pen.strokeRect(across - size / 2, down - size / 2, size, size);
      if (size >= 12 && bitsAt(index) & (COSTLY | SEEN_COSTLY)) write(pen, "!", across + size * 0.32, down - size * 0.23, size * 0.36);
      const font = size * Math.min(size < 30 ? 0.52 : 0.42, 1.6 / label.length), small = size * Math.min(0.34, 0.68 / label.length);
      if (label === "-1" || font < 6) continue;
      // A route runs through the middle of a cell, so there the cost goes in a corner, or else on a patch over the line.
      if (walked.has(index) && small >= 8) write(pen, label, across + size * 0.47, down + size * 0.31, small, COLOURS.ink, "right");
      else {
        const width = label.length * font * 0.58;
        if (walked.has(index)) Object.assign(pen, { fillStyle: COLOURS.paper }).fillRect(across - width / 2, down - font * 0.25, width, font * 0.92);
        write(pen, label, across, down + font * 0.25, font);
      }
      frame.legend.set(say("cost"), (sample, side) => write(sample, "7", side / 2, side / 2, side * 0.8));
    }
  }
}

/** Outlines `region` from the outside, so that even one cell stays visible, and says whether any of it is on show. */
function outline({ pen, x, y, place, isClose }, { centre, radius, low, high }, colour) {
  const [first, last] = centre ? [-radius, radius].map((it) => ({ row: centre.row + it, column: centre.column + it })) : [low, high];
  const [x1, y1, x2, y2] = [x.edge(first.column) - 2, y.edge(first.row) - 2, x.edge(last.column + 1) + 2, y.edge(last.row + 1) + 2];
  const [across, down] = centre ? place(centre) : [];
  // A diamond's corners are the outer edges of its tips.
  const points = centre ? [[x1, down], [across, y1], [x2, down], [across, y2]] : [[x1, y1], [x2, y1], [x2, y2], [x1, y2]];
  line(pen, [...points, points[0]], COLOURS[colour], isClose ? 3 : 2);
  const isOnShow = x2 > 2 && y2 > 2 && x1 < x.length - 2 && y1 < y.length - 2;
  const inside = (one, other, length) => (Math.max(one, 0) + Math.min(other, length)) / 2;
  const isSmall = Math.min(x2 - x1, y2 - y1) < 36, at = [inside(x1, x2, x.length), inside(y1, y2, y.length)];
  // The number of a small obstacle stands beside it.
  const side = x2 - x1 < y2 - y1 ? 0 : 1, away = at[side] < [x, y][side].length / 2 ? [x2, y2][side] + 12 : [x1, y1][side] - 12;
  return isOnShow && { middle: at, label: isSmall ? at.with(side, away) : at };
}

/** @returns {Badge[]} The numbers of the obstacles that it outlines. */
function drawShapes(frame, view) {
  const { pen, x, y, legend } = frame;
  const named = [[view.stroke ? [view.stroke] : [], "stroke"], [view.isLast ? data.barrier : [], "barrier"]];
  const numbers = [];
  pen.save();
  pen.beginPath();
  pen.rect(-4, -4, x.length + 8, y.length + 8);
  pen.clip();
  for (const [obstacles, name] of named) {
    obstacles.forEach(({ region, number }, index) => {
      const at = outline(frame, region, "frontier");
      if (at) legend.set(say(name), lineSample("frontier"));
      // A sentence lists at most this many.
      if (at && index < 20) numbers.push({ marker: { kind: "Obstacle", number }, x: at.label[0], y: at.label[1], radius: 10, owner: at.middle });
    });
  }
  if (view.isLast && data.barrier.length > 0) restoreWalls(frame);
  for (const { region } of data.strokes.slice(0, view.strokes)) if (region.centre && frame.isClose) sign(frame, "centre", region.centre);
  for (const region of view.step === momentStep ? view.model?.regions ?? [] : []) {
    if (outline(frame, region, "purple")) legend.set(say("model_cells"), lineSample("purple"));
  }
  const route = view.isEnding ? view.search.route : [], thick = Math.min(Math.max(frame.size / 8, 2.5), 8);
  const [name, colour, dashes] = view.search?.kind === "approach" ? ["approach", "green", [thick * 2, thick]] : ["route", "blue", []];
  if (frame.isClose) line(pen, route.map(frame.place), COLOURS[colour], thick, dashes);
  if (route.length > 1) legend.set(say(name), lineSample(colour, dashes.map((it) => it * 2)));
  const walk = view.isLast ? view.model?.walk ?? [] : [];
  Object.assign(pen, { strokeStyle: COLOURS.purple, lineWidth: thick }).setLineDash([thick * 2, thick * 2]);
  pen.beginPath();
  for (const cell of walk) pen.lineTo(...frame.place(cell));
  pen.stroke();
  if (walk.length > 1) legend.set(say("model_walk"), lineSample("purple", [12, 8]));
  pen.restore();
  return numbers;
}

/** @param {object} view @param {number} sought A passenger's number. @returns {object} The frame that was drawn. */
function drawMap(view, sought) {
  const frame = prepare(), cells = cellsAt(view), { search } = view, route = view.isEnding ? search.route : [];
  drawGround(frame, cells, route);
  drawAxes(frame);
  const numbers = drawShapes(frame, view);
  for (const place of view.queue ?? []) sign(frame, "frontier", cellOf(search.found[place]));
  if (Number.isInteger(view.current)) sign(frame, "current", cellOf(search.found[view.current]));
  for (const [, cell] of view.question?.choices ?? []) sign(frame, "choice", cell);
  if (frame.isClose) drawCells(frame, cells, [route, (view.isLast && view.model?.walk) || []]);
  frame.gaps = route.length > 0 && !data.is_by_cell ? gapsOf(search) : [];
  // Rings too close together would hide the map.
  let last = [-Infinity, -Infinity];
  for (const gap of frame.gaps.filter(frame.has)) {
    const [x, y] = frame.place(gap);
    if (Math.hypot(x - last[0], y - last[1]) > 60) sign(frame, "gap", gap), (last = [x, y]);
  }
  drawBadges(frame, markersAt(view, sought), numbers);
  for (const { cell, number } of data.markers) if (number === sought) sign(frame, "sought", cell);
  return frame;
}
