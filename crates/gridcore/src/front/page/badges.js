// The round and square labels on the map. None may hide another.
/** @typedef {{marker: object, x: number, y: number, radius: number, owner?: number[]}} Badge */

function badge(pen, { kind, number }, x, y, radius) {
  pen.beginPath();
  if (kind === "Start" || kind === "Pickup") pen.arc(x, y, radius, 0, 2 * Math.PI);
  else pen.rect(x - radius * 0.9, y - radius * 0.9, radius * 1.8, radius * 1.8);
  pen.fillStyle = { Pickup: COLOURS.green, Destination: COLOURS.blue, Obstacle: COLOURS.frontier }[kind] ?? COLOURS.ink;
  Object.assign(pen, { strokeStyle: COLOURS.paper, lineWidth: 1 });
  pen.fill();
  pen.stroke();
  if (radius < 5.5) return;
  const label = String(number ?? kind[0]);
  write(pen, label, x, y + 0.5, radius * Math.min(1.4, 3 / label.length), COLOURS.paper);
}

/** The markers that matter now: the start, and the passengers who are not yet served. */
function markersAt({ search }, sought) {
  const turn = search?.turn ?? 0, isFew = data.markers.length <= 13;
  return data.markers.flatMap((marker) => {
    if (marker.kind === "Start") return search?.turn ? { ...marker, cell: cellOf(search.found[0]) } : marker;
    const isRiding = marker.turn === turn && search.kind === "ride", isWaiting = (marker.turn ?? Infinity) >= turn && !isRiding;
    const isShown = { Pickup: isWaiting, Destination: isRiding || (isWaiting && isFew && !search) || marker.number === sought }[marker.kind];
    return isShown ?? true ? marker : [];
  });
}

/** @param {Badge} one @param {Badge} other @returns {boolean} */
const overlap = (one, other) => one !== other && Math.max(Math.abs(one.x - other.x), Math.abs(one.y - other.y)) < 0.9 * (one.radius + other.radius);

/** The badges of `markers`, each at its cell. @returns {Badge[]} */
function placeMarkers(frame, markers) {
  const { size } = frame, sharing = new Map();
  for (const marker of markers.filter((it) => frame.has(it.cell))) sharing.set(nameOf(marker.cell), [...sharing.get(nameOf(marker.cell)) ?? [], marker]);
  const placed = [...sharing.values()].flatMap((group) => group.map((marker, index) => {
    // From afar it stands just outside the corner, where it hides no wall.
    const [far, out] = marker.kind === "Start" ? [0, -9] : [1, 8];
    if (!frame.isClose) return { marker, x: frame.x.edge(marker.cell.column + far) + out, y: frame.y.edge(marker.cell.row + far) + out, radius: 9, fitting: 9 };
    // They fill the cell from its corner, which leaves room for its distance.
    const perRow = Math.max(2, Math.ceil(Math.sqrt(group.length))), room = size / perRow, [x, y] = frame.place(marker.cell);
    const [dx, dy] = [index % perRow, Math.floor(index / perRow)].map((it) => (it + 0.5) * room - size / 2);
    const fitting = room * 0.46, least = marker.kind === "Pickup" && size < 24 ? 2 : 7;
    return { marker, x: x + dx, y: y + dy, radius: Math.max(fitting, least), fitting };
  }));
  return placed.map((one) => (placed.some((other) => overlap(one, other)) ? { ...one, radius: one.fitting } : one));
}

/** `wanted`, moved to the nearest place on the map where it hides none of `placed`. @returns {Badge | undefined} */
function movedClear({ x, y }, wanted, placed) {
  const steps = [0, 1, -1, 2, -2, 3, -3].map((it) => it * wanted.radius);
  const moves = steps.flatMap((dx) => steps.map((dy) => [dx, dy])).sort((one, other) => Math.hypot(...one) - Math.hypot(...other));
  const places = moves.map(([dx, dy]) => ({ ...wanted, x: wanted.x + dx, y: wanted.y + dy }));
  const isOnMap = (it, index) => index === 0 || (it.x >= 0 && it.y >= 0 && it.x <= x.length && it.y <= y.length);
  return places.filter(isOnMap).find((it) => !placed.some((other) => overlap(it, other)));
}

/** @param {object} frame @param {object[]} markers @param {Badge[]} numbers Those of obstacles, which give way. */
function drawBadges(frame, markers, numbers) {
  frame.badges = placeMarkers(frame, markers);
  for (const { marker } of frame.badges) {
    frame.legend.set(marker.name, (sample, side) => badge(sample, { ...marker, number: marker.number && 1 }, side / 2, side / 2, side / 2.1));
  }
  for (const wanted of numbers) {
    const moved = movedClear(frame, wanted, frame.badges);
    if (!moved) continue;
    // A number that gave way may now stand beside another obstacle.
    if (moved.x !== wanted.x || moved.y !== wanted.y) line(frame.pen, [wanted.owner, [moved.x, moved.y]], COLOURS.frontier, 1);
    frame.badges.push(moved);
  }
  for (const { marker, x, y, radius } of frame.badges) badge(frame.pen, marker, x, y, radius);
}
