// Draws a view on the canvas, in the SVG's colours.
const COLOURS = {
  ink: "#1a1a1a", paper: "#ffffff", blue: "#0072b2", green: "#009e73", vermilion: "#d55e00",
  costly: "#f7cf80", wall: "#4a4a4a", reached: "#bfe3f7", reachedCostly: "#56b4e9", reachedWall: "#355f7a",
};
const canvas = document.getElementById("map");
const pixels = new OffscreenCanvas(blockColumns, blockRows);
const rgba = Object.fromEntries(Object.entries(COLOURS).map(([name, hex]) => {
  const bytes = Uint8Array.from([1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16)).concat(255));
  return [name, new Uint32Array(bytes.buffer)[0]];
}));

function groundColour(isWall, isCostly, isReached) {
  if (isWall) return isReached && !trace.is_by_cell ? "reachedWall" : "wall";
  if (isReached) return isCostly ? "reachedCostly" : "reached";
  return isCostly ? "costly" : "paper";
}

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
  const [near, far] = [width / 2 + 1, size - width / 2 - 1];
  const corners = [[near, near], [far, near], [far, far], [near, far], [near, near]];
  line(pen, corners.map(([dx, dy]) => [x + dx, y + dy]), colour, width, dashes);
}

/** What a cell can be marked with. The legend draws the same. */
const SIGNS = {
  frontier: (pen, x, y, size) => box(pen, x, y, size, COLOURS.vermilion, Math.max(1.5, size / 16), [size / 6, size / 9]),
  current: (pen, x, y, size) => box(pen, x, y, size, COLOURS.ink, Math.max(2, size / 9)),
  costly: (pen, x, y, size) => write(pen, "!", x + size * 0.82, y + size * 0.27, size * 0.36),
};

function badge(pen, { kind, number }, x, y, radius) {
  pen.beginPath();
  if (kind === "Start" || kind === "Pickup") pen.arc(x, y, radius, 0, 2 * Math.PI);
  else pen.rect(x - radius * 0.9, y - radius * 0.9, radius * 1.8, radius * 1.8);
  pen.fillStyle = { Pickup: COLOURS.green, Destination: COLOURS.blue }[kind] ?? COLOURS.ink;
  Object.assign(pen, { strokeStyle: COLOURS.paper, lineWidth: 1 });
  pen.fill();
  pen.stroke();
  if (radius < 5.5) return;
  const label = String(number ?? kind[0]);
  write(pen, label, x, y + 0.5, radius * Math.min(1.4, 3 / label.length), COLOURS.paper);
}

/** Sizes the canvas to the window, and returns its pen with the map's top left corner at (0, 0). */
function prepare() {
  const room = canvas.parentElement.clientWidth, isNarrow = innerWidth <= 700;
  const font = parseFloat(getComputedStyle(document.documentElement).fontSize) * 0.8;
  const [left, top, rim] = [font * (String(trace.cells[0]).length * 0.6 + 1.8), font * 2.6, 16];
  const wide = (isNarrow ? room : room * 0.66) - left - rim;
  const high = isNarrow ? Infinity : Math.max(300, innerHeight - canvas.offsetTop - top - rim - 12);
  const size = Math.min(wide / blockColumns, high / blockRows, 130);
  // A long, thin map is stretched, or it could not be seen.
  const [width, height] = [blockColumns, blockRows].map((count) => Math.max(count * size, trace.is_by_cell ? 0 : 60));
  const [outerWidth, outerHeight] = [left + width + rim, top + height + rim].map(Math.floor);
  Object.assign(canvas, { width: outerWidth * devicePixelRatio, height: outerHeight * devicePixelRatio });
  Object.assign(canvas.style, { width: `${outerWidth}px`, height: `${outerHeight}px` });
  const pen = canvas.getContext("2d");
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.translate(left, top);
  const [dx, dy] = [width / blockColumns / trace.block[1], height / blockRows / trace.block[0]];
  const place = ({ row, column }) => [(column + 0.5) * dx, (row + 0.5) * dy];
  return { pen, width, height, size, font, left, top, dx, dy, place };
}

function drawAxes({ pen, width, height, font, left, top, dx, dy }) {
  const origin = words.is_xy ? 0 : 1;
  const ticks = (count, each, gap, draw) => {
    const step = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000].find((it) => it * each >= gap) ?? 3000;
    for (let at = 0; at < count; at++) if (at === 0 || (at + origin) % step === 0 && at * each >= gap * 0.7) draw(at + origin, (at + 0.5) * each);
  };
  ticks(trace.cells[1], dx, font * String(trace.cells[1]).length * 0.8 + 4, (label, x) => write(pen, label, x, -font * 0.7, font));
  ticks(trace.cells[0], dy, font * 1.2, (label, y) => write(pen, label, -font * 0.4, y, font, COLOURS.ink, "right"));
  write(pen, words.is_xy ? "x" : "column", width / 2, font * 0.7 - top, font);
  pen.rotate(-Math.PI / 2);
  write(pen, words.is_xy ? "y" : "row", -height / 2, font * 0.6 - left, font);
  pen.rotate(Math.PI / 2);
  Object.assign(pen, { strokeStyle: COLOURS.ink, lineWidth: 1 });
  pen.strokeRect(0, 0, width, height);
}

function drawGround({ pen, width, height, size }, view) {
  const { search } = view;
  const state = new Uint8Array(blockRows * blockColumns), REACHED = 1, FRONTIER = 2;
  search?.found.forEach((block, place) => {
    if (trace.is_by_cell) state[block] = place < view.found ? REACHED : 0;
    else if (search.costs[place] <= view.level) state[block] = search.last_costs[place] > view.level && !view.isEnding ? FRONTIER : REACHED;
  });
  const isPainted = (since) => since > 0 && since <= view.strokes + 1;
  const image = new ImageData(blockColumns, blockRows), colours = new Uint32Array(image.data.buffer);
  state.forEach((reached, block) => {
    const isWall = isPainted(trace.wall_since[block]);
    const colour = reached === FRONTIER && !isWall ? "vermilion" : groundColour(isWall, isPainted(trace.costly_since[block]), reached);
    colours[block] = rgba[colour];
  });
  pixels.getContext("2d").putImageData(image, 0, 0);
  pen.imageSmoothingEnabled = false;
  pen.drawImage(pixels, 0, 0, width, height);
  if (!trace.is_by_cell) return;

  Object.assign(pen, { strokeStyle: "#88888850", lineWidth: 1 });
  state.forEach((_, block) => {
    const { row, column } = cellOf(block);
    pen.strokeRect(column * size, row * size, size, size);
    if (isPainted(trace.costly_since[block]) && !isPainted(trace.wall_since[block])) SIGNS.costly(pen, column * size, row * size, size);
  });
}

function drawShapes({ pen, width, height, dx, dy, place, font }, view) {
  const outline = ({ centre, radius, low, high }, least = 3) => {
    if (centre) {
      const [x, y] = place(centre), [rx, ry] = [dx, dy].map((each) => Math.max((radius + 0.5) * each, least));
      return [[x - rx, y], [x, y - ry], [x + rx, y], [x, y + ry], [x - rx, y]];
    }
    const [x1, y1, x2, y2] = [low.column * dx, low.row * dy, (high.column + 1) * dx, (high.row + 1) * dy];
    return [[x1, y1], [x2, y1], [x2, y2], [x1, y2], [x1, y1]];
  };
  pen.save();
  pen.beginPath();
  pen.rect(-2, -2, width + 4, height + 4);
  pen.clip();
  const arm = Math.min(Math.max(dx / 5, 2), 9), crosses = new Path2D();
  for (const { shape } of trace.strokes.slice(0, view.strokes)) {
    // On a large map, the cross would hide a small jam.
    if (!shape.centre || (!trace.is_by_cell && shape.radius * dx < 5)) continue;
    const [x, y] = place(shape.centre);
    for (const slope of [-arm, arm]) crosses.moveTo(x - arm, y - slope), crosses.lineTo(x + arm, y + slope);
  }
  for (const [strokeStyle, lineWidth] of [[COLOURS.paper, arm / 2 + 1], [COLOURS.ink, arm / 4 + 0.5]]) Object.assign(pen, { strokeStyle, lineWidth }).stroke(crosses);
  if (view.stroke) line(pen, outline(view.stroke.shape), COLOURS.vermilion, 3);
  for (const { shape } of view.isLast ? words.barrier : []) line(pen, outline(shape, words.barrier.length < 9 ? 18 : 3), COLOURS.vermilion, 3);
  pen.restore();
}

function drawSearch({ pen, size, width, height }, view) {
  const { search } = view;
  const corner = (place) => [cellOf(search.found[place]).column * size, cellOf(search.found[place]).row * size];
  if (view.isEnding) {
    const points = search.route.map(cellOf).map(({ row, column }) => [(column + 0.5) * width / blockColumns, (row + 0.5) * height / blockRows]);
    const isApproach = search.kind === "approach", thick = Math.min(Math.max(size / 8, 2.5), 8);
    line(pen, points, isApproach ? COLOURS.green : COLOURS.blue, thick, isApproach ? [thick * 2, thick] : []);
  }
  if (!trace.is_by_cell) return;
  for (const place of view.queue) SIGNS.frontier(pen, ...corner(place), size);
  if (view.current !== null) SIGNS.current(pen, ...corner(view.current), size);
  for (let place = 0; size >= 12 && place < view.found; place++) {
    const [x, y] = corner(place).map((at) => at + size * 0.55), label = String(search.costs[place]);
    if (view.isEnding) {
      pen.fillStyle = "#ffffffd0";
      pen.fillRect(x - size * 0.13 * label.length, y - size * 0.15, size * 0.26 * label.length, size * 0.4);
    }
    write(pen, label, x, y + size * 0.07, size * (size < 30 ? 0.52 : 0.42));
  }
}

/** The markers that matter now: the start, and the passengers who are not yet served. */
function markersAt({ search }) {
  const turn = search?.turn ?? 0, isFew = words.markers.length <= 13;
  return words.markers.flatMap((marker) => {
    if (marker.kind === "Start") return search?.turn ? { ...marker, cell: cellOf(search.found[0]) } : marker;
    const isRiding = marker.turn === turn && search.kind === "ride", isWaiting = (marker.turn ?? Infinity) >= turn && !isRiding;
    const isShown = { Pickup: isWaiting, Destination: isRiding || (isWaiting && isFew && !search) }[marker.kind];
    return isShown ?? true ? marker : [];
  });
}

function drawMap(view) {
  const frame = prepare(), { pen, size, place } = frame;
  drawGround(frame, view);
  drawAxes(frame);
  drawShapes(frame, view);
  if (view.search) drawSearch(frame, view);
  for (const [, cell] of view.question?.choices ?? []) SIGNS.current(pen, cell.column * size, cell.row * size, size);
  const sharing = new Map();
  for (const marker of markersAt(view)) {
    const before = sharing.get(nameOf(marker.cell)) ?? 0, [x, y] = place(marker.cell);
    sharing.set(nameOf(marker.cell), before + 1);
    if (trace.is_by_cell) {
      // In a corner of the cell, which leaves room for its distance.
      const [dx, dy] = [[-1, -1], [1, -1], [-1, 1], [1, 1]][before % 4].map((side) => side * size * 0.28);
      badge(pen, marker, x + dx, y + dy, Math.max(size * 0.22, marker.kind === "Pickup" && size < 24 ? 3 : 7));
    } else {
      // Just outside the corner, where it hides no wall.
      const out = marker.kind === "Start" ? -16 : 7;
      badge(pen, marker, x + out, y + out, 9);
    }
  }
}

/** Pairs of a meaning and a way to draw its sample in a square of `size`. */
function legendEntries() {
  const fill = (colour, sign) => (pen, size) => {
    Object.assign(pen, { fillStyle: COLOURS[colour], strokeStyle: "#888888" });
    pen.fillRect(0, 0, size, size);
    pen.strokeRect(0, 0, size, size);
    if (trace.is_by_cell) sign?.(pen, 0, 0, size);
  };
  const stroke = (colour) => (pen, size) => line(pen, [[0, size / 2], [size, size / 2]], COLOURS[colour], size / 6);
  const hasCostly = trace.costly_since.some(Boolean);
  const markers = new Map(words.markers.map((marker) => [marker.name, { ...marker, number: marker.number && 1 }]));
  return [
    [words.wall, fill("wall")],
    hasCostly && [words.costly, fill("costly", SIGNS.costly)],
    [trace.is_by_cell ? `visited, with its ${trace.unit}` : "visited", fill("reached")],
    hasCostly && [`visited, ${words.costly}`, fill("reachedCostly", SIGNS.costly)],
    !trace.is_by_cell && [`visited, partly ${words.wall}`, fill("reachedWall")],
    ["frontier: in the queue", trace.is_by_cell ? fill("reached", SIGNS.frontier) : fill("vermilion")],
    trace.is_by_cell && ["current cell", fill("reached", SIGNS.current)],
    trace.strokes[0]?.shape.centre && ["centre", (pen, size) => write(pen, "×", size / 2, size / 2, size)],
    ["route", stroke("blue")],
    words.barrier.length > 0 && ["blocks the way", stroke("vermilion")],
    ...[...markers].map(([name, marker]) => [name, (pen, size) => badge(pen, marker, size / 2, size / 2, size / 2.1)]),
  ].filter(Boolean);
}

