// Opens a page for each problem in headless Chromium. `.ci/run` runs this from the checkout's top.
const assert = require("assert");
const { execFileSync, spawnSync } = require("child_process");
const fs = require("fs");
const { pathToFileURL } = require("url");
const { chromium } = require("playwright-core");

// The package, its arguments, the end of the last sentence, and the choice that wins the tie.
const CASES = [
  ["start-taxi", ["fixtures/start-taxi/tie-in-a-row-is-not-the-last-one-found.in"], "The answer is 17.", "Passenger 1 at (2, 3)"],
  ["start-taxi", ["fixtures/start-taxi/unreachable-destination-fails.in"], "The answer is -1."],
  ["school-path", ["fixtures/school-path/smallest-grid.in"], "The answer is YES 2."],
  ["school-path", ["fixtures/school-path/giant-jams-need-no-filling.in"], "The answer is YES 5998."],
  ["danger-game", ["crates/danger-game/examples/small-board.in", "--size", "7"], "The answer is 5."],
  ["danger-game", ["fixtures/danger-game/diagonal-touch-seals-the-way.in"], "The answer is -1."],
];

const faults = [];

async function open(browser, name, args, input, options) {
  const file = "target/browser/page.html", env = { ...process.env, GRIDJUDGE_LOCALE: "en" };
  execFileSync("cargo", ["run", "--quiet", "--package", name, "--", ...args, "--html", file], { input, env });
  const page = await browser.newPage(options);
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => /^(file|data):/.test(request.url()) || faults.push(request.url()));
  await page.goto(pathToFileURL(file).href);
  return page;
}

async function check(browser, [name, args, ending, winner]) {
  const page = await open(browser, name, args);
  const sentence = () => page.textContent("#sentence");
  const state = async () => [await sentence(), await page.$eval("#map", (map) => map.toDataURL())];

  await page.click("#forward");
  const first = await state();
  await page.keyboard.press("ArrowRight");
  assert.notEqual((await state())[0], first[0]);
  await page.click("#back");
  assert.deepEqual(await state(), first);
  await page.waitForURL(/#1$/);
  await page.reload();
  assert.deepEqual(await state(), first);

  if (winner) {
    await page.selectOption("#speed", "fast");
    await page.click("#play");
    await page.waitForSelector("#choices button");
    assert.equal(await page.evaluate(() => document.activeElement.id), "choices");
    assert.doesNotMatch(await page.textContent("#phases"), /passenger \d/i);
    await page.keyboard.press("Space");
    await page.waitForTimeout(400);
    assert.match(await sentence(), /Who goes first/);
    await page.focus(`#choices >> text="${winner}"`);
    await page.keyboard.press("Space");
    assert.match(await sentence(), /^Right\. .*smaller column number/);
    assert.equal(await page.textContent("#sentence b.right"), "Right.");
    await page.click("#back");
    await page.click("#choices button:last-child");
    assert.match(await sentence(), /^No\. /);
  }
  await page.click("#next-phase");
  await page.keyboard.press("End");
  assert.ok((await sentence()).endsWith(ending), await sentence());
  await page.close();
}

const step = (page) => page.$eval("#slider", (slider) => Number(slider.value));

async function theAddressAndTheKeys(browser) {
  const page = await open(browser, "school-path", [], "40 40 1 20 20 5");
  await page.selectOption("#speed", "fast");
  await page.click("#play");
  await page.waitForURL(/#\d\d$/);
  assert.equal(await page.textContent("#play"), "Pause");
  await page.focus("#phases");
  await page.selectOption("#phases", "2");
  await page.keyboard.press("ArrowRight");
  assert.equal(await step(page), 3);
  await page.focus("#back");
  await page.keyboard.press("Space");
  assert.deepEqual([await step(page), await page.textContent("#play")], [2, "Play"]);
  await page.close();
}

const PHONES = [[375, 553], [667, 331]];
const boxes = (page, parts) => page.$$eval(parts, (all) => all.map((it) => ({ ...it.getBoundingClientRect().toJSON(), isCut: it.scrollHeight > it.clientHeight + 1, id: it.id })));

/** `count` passengers are five moves from the taxi. */
async function aTieFits(browser, [width, height], count) {
  const cells = Array.from({ length: 121 }, (_, at) => [Math.floor(at / 11) + 1, (at % 11) + 1]);
  const ring = cells.filter(([row, column]) => Math.abs(row - 6) + Math.abs(column - 6) === 5).slice(-count);
  const input = `11 ${count} 99 ${"0 ".repeat(121)} 6 6 ${ring.map((cell) => `${cell.join(" ")} 1 1`).join(" ")}`;
  const page = await open(browser, "start-taxi", [], input, { viewport: { width, height } });
  await page.keyboard.press("KeyN");
  while (!(await page.$("#choices button"))) {
    const [list] = await boxes(page, "#queue"), fresh = await boxes(page, "#queue .new");
    assert.equal(fresh.length, await page.evaluate(() => view.fresh.length));
    assert.ok(!list.isCut && fresh.every((it) => it.right <= width && it.bottom <= list.bottom + 1));
    await page.keyboard.press("ArrowRight");
  }
  await page.waitForTimeout(100);
  // Twenty choices need more than a screen, but only downwards.
  for (const box of await boxes(page, "nav button, #slider, #choices button")) {
    assert.ok(box.height >= 44 && box.right <= width && (count > 4 || box.bottom <= height), JSON.stringify(box));
  }
  assert.ok((await boxes(page, "#map"))[0].height > 200);
  await page.keyboard.press("End");
  assert.ok(!(await boxes(page, "#words"))[0].isCut && (await boxes(page, "#sentence"))[0].bottom <= height);
  await page.fill("#find", String(count));
  assert.equal(await page.textContent("#found"), `Passenger ${count} goes from (11, 6) to (1, 1).`);
  await page.close();
}

/** The colour on the canvas in the middle of each of `cells`. */
const coloursAt = (page, cells) => page.evaluate((cells) => cells.map(([row, column]) => {
  const [x, y] = frame.place({ row, column }).map(Math.floor);
  return `#${[...frame.pen.getImageData(frame.left + x, frame.top + y, 1, 1).data.slice(0, 3)].map((it) => it.toString(16).padStart(2, "0")).join("")}`;
}), cells);
const column = (x, from, to) => Array.from({ length: to - from }, (_, at) => [from + at, x]);

async function thinZonesAreWhole(browser) {
  // So many zones leave each strip only a dot or two.
  const others = Array.from({ length: 45 }, (_, at) => `${300 + 4 * at} ${at * 11} ${301 + 4 * at} ${at * 11 + 2}`).join(" ");
  const size = { viewport: { width: 390, height: 664 } };
  let page = await open(browser, "danger-game", [], `46 250 500 250 0 ${others} 0`, size);
  await page.keyboard.press("ArrowRight");
  assert.match(await page.textContent("#sentence"), /given as \(250, 500\) and \(250, 0\), so sort/);
  await page.keyboard.press("End");
  assert.ok(!(await coloursAt(page, column(250, 1, 500))).includes(await page.evaluate(() => COLOURS.seen)));
  await page.keyboard.press("ArrowLeft");
  assert.doesNotMatch(await page.textContent("#legend"), /queue/);
  await page.close();

  page = await open(browser, "danger-game", [], `45 ${others} 2 250 0 250 300 251 299 251 500`, size);
  await page.keyboard.press("End");
  assert.deepEqual([...new Set(await coloursAt(page, [...column(250, 200, 301), ...column(251, 299, 340)]))], [await page.evaluate(() => COLOURS.wall)]);
  await page.close();
}

const generated = (name, family) => execFileSync("cargo", ["xtask", "gen", name, "--family", family, "--seed", "1"], { encoding: "utf8" });
const PHONE = { viewport: { width: 390, height: 664 } };

async function theRouteHidesNoZoneThatItAvoids(browser) {
  const page = await open(browser, "danger-game", [], generated("danger-game", "most-lines"), PHONE);
  await page.keyboard.press("End");
  const hidden = await page.evaluate(() => {
    const { bitsAt } = cellsAt(view), within = ([first, end], at) => first <= at && at < end;
    const costly = [...along(view.search.route.map((it) => [it.row, it.column]))].filter(([row, column]) => bitsAt(row * columns + column) & (COSTLY | SEEN_COSTLY));
    const colours = new Uint32Array(frame.pen.getImageData(frame.left, frame.top, frame.x.length, frame.y.length).data.buffer);
    const isWalked = (dot) => costly.some(([row, column]) => within(frame.y.ranges[Math.floor(dot / frame.x.length)], row) && within(frame.x.ranges[dot % frame.x.length], column));
    return [...frame.dots].filter((bits, dot) => bits & (COSTLY | SEEN_COSTLY) && colours[dot] === rgba.blue && !isWalked(dot)).length;
  });
  assert.equal(hidden, 0);
  await page.close();
}

async function noBadgeHidesAnother(browser) {
  const wall = Array.from({ length: 8 }, (_, at) => `${at} ${7 - at} ${at} ${7 - at}`).join(" ");
  const page = await open(browser, "danger-game", [], `0 8 ${wall}`, PHONE);
  await page.keyboard.press("End");
  const badges = await page.evaluate(() => frame.badges);
  assert.ok(badges.length > 4);
  for (const one of badges) for (const other of badges) assert.ok(one === other || Math.hypot(one.x - other.x, one.y - other.y) >= 0.9 * (one.radius + other.radius));
  await page.close();
}

async function theRoutesCellsHaveTheirDistances(browser) {
  const page = await open(browser, "school-path", [], "20 20 1 10 10 3", PHONE);
  await page.keyboard.press("End");
  const labels = await page.evaluate(() => {
    const all = [], { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) { all.push(text), fillText.call(this, text, ...rest); };
    redraw();
    return all;
  });
  // Only the goal, which is on the route, is so far.
  assert.ok(labels.includes("38"));
  await page.close();
}

async function theZoomFollowsAndTheRouteShows(browser) {
  const page = await open(browser, "school-path", [], "40 40 2 35 5 1 5 35 1");
  const shows = (row, column) => page.evaluate((cell) => frame.has(cell), { row, column });
  await page.keyboard.press("ArrowRight");
  await page.click("#zoom-in");
  assert.deepEqual([await shows(34, 4), await shows(4, 34)], [true, false]);
  await page.click("#forward");
  assert.ok(await shows(4, 34));
  await page.click("#zoom-out");
  assert.ok((await shows(0, 0)) && (await shows(39, 39)));
  await page.keyboard.press("End");
  await page.click("#zoom-in");
  await page.evaluate(() => ((zoom.centre = { row: 39, column: 39 }), redraw()));
  const route = await page.evaluate(() => [...along(view.search.route.map((it) => [it.row, it.column]))].slice(-7, -1));
  assert.deepEqual([...new Set(await coloursAt(page, route))], [await page.evaluate(() => COLOURS.blue)]);
  await page.keyboard.press("Escape");
  assert.ok(await shows(0, 0));
  await page.close();
}

async function theZoomRetracesAndTheKeysDoAsUsual(browser) {
  const page = await open(browser, "school-path", [], "1500 1500 0");
  const span = () => page.evaluate(() => zoom?.span ?? null), spans = [];
  for (let clicks = 0; clicks < 3; clicks++) spans.push(await span()), await page.click("#zoom-in");
  await page.evaluate(() => jump(2000));
  assert.ok(await page.evaluate(() => frame.x.first > 400 && [...frame.dots].some((bits) => bits & FRONTIER)));
  for (const earlier of spans.reverse()) await page.click("#zoom-out"), assert.equal(await span(), earlier);
  await page.keyboard.press("PageDown");
  assert.equal(await step(page), 2000);
  await page.click("#forward");
  await page.keyboard.press("Space");
  assert.equal(await page.textContent("#play"), "Pause");
  await page.close();
}

/** The second program fails on the first one's find. */
async function aCounterExamplesPageIsCurrent(browser) {
  const finds = "target/browser/finds";
  fs.rmSync(finds, { recursive: true, force: true });
  for (const [output, locale] of [["777", "en"], ["888", "ko"]]) {
    const program = ["node", "-e", `require("fs").readFileSync(0); console.log(${output})`];
    spawnSync("cargo", ["xtask", "judge", "19238", "--save", finds, "--no-diagnosis", "--time-limit", "60", "--locale", locale, "--", ...program]);
    const page = await browser.newPage();
    await page.goto(pathToFileURL(`${finds}/counterexample.html`).href);
    const shown = [await page.textContent("#input"), await page.textContent("#output"), await page.getAttribute("html", "lang")];
    assert.deepEqual(shown, [fs.readFileSync(`${finds}/counterexample.in`, "utf8"), output, locale]);
    await page.close();
  }
}

/** `free` and `shut` are cells side by side, and `gaps` has a cell of each gap that the route passes. */
async function oneCellShows(browser, [name, input, free, shut, gaps]) {
  const page = await open(browser, name, [], input, { viewport: { width: 390, height: 664 }, deviceScaleFactor: 3 });
  await page.keyboard.press("End");
  assert.ok((await page.locator("#map").boundingBox()).height < 664);
  const marked = await page.evaluate(() => frame.gaps);
  const isNear = ({ row, column }, cell) => Math.abs(row - cell[0]) + Math.abs(column - cell[1]) <= 2;
  assert.deepEqual(marked.map((gap) => gaps.findIndex((cell) => isNear(gap, cell))), [...gaps.keys()]);
  if (name === "school-path") {
    for (let clicks = 0; clicks <= marked.findIndex((gap) => isNear(gap, free)); clicks++) await page.click("#next-gap");
  }
  const isWall = ([row, column]) => {
    const [x, y] = frame.place({ row, column }).map(Math.floor);
    return dotsOf(frame, cellsAt(view).bitsAt)[y * frame.x.length + x] === WALL;
  };
  assert.deepEqual([await page.evaluate(isWall, free), await page.evaluate(isWall, shut)], [false, true]);
  await page.close();
}

const NARROW = [
  ["danger-game", "0 2 250 0 250 299 250 301 250 500", [300, 250], [299, 250], [[300, 250]]],
  ["school-path", "3000 2 1 1500 1 0", [1499, 1], [1499, 0], [[1499, 1]]],
  // The jams also leave one cell at the map's edge, at the start and at the goal.
  ["school-path", "3000 3000 2 1 1501 1499 3000 1501 1498", [1500, 1500], [1499, 1500], [[0, 0], [1500, 1500], [2999, 2999]]],
];

(async () => {
  const executablePath = execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  const browser = await chromium.launch({ executablePath });
  for (const entry of CASES) await check(browser, entry);
  await theAddressAndTheKeys(browser);
  for (const phone of PHONES) for (const count of [4, 20]) await aTieFits(browser, phone, count);
  await thinZonesAreWhole(browser);
  await theRouteHidesNoZoneThatItAvoids(browser);
  await noBadgeHidesAnother(browser);
  await theRoutesCellsHaveTheirDistances(browser);
  await theZoomFollowsAndTheRouteShows(browser);
  await theZoomRetracesAndTheKeysDoAsUsual(browser);
  await aCounterExamplesPageIsCurrent(browser);
  for (const entry of NARROW) await oneCellShows(browser, entry);
  assert.deepEqual(faults, []);
  await browser.close();
  console.log("browser: all passed");
})().catch((error) => {
  console.error(error);
  process.exit(1);
});
