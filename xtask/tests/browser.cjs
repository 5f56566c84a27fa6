// Opens a page for each problem in headless Chromium. `.ci/run` runs this from the checkout's top.
const assert = require("assert");
const { execFileSync } = require("child_process");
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

/** Twenty passengers are five moves from the taxi. */
async function aLargeTieFits(browser, width, height) {
  const cells = Array.from({ length: 121 }, (_, at) => [Math.floor(at / 11) + 1, (at % 11) + 1]);
  const ring = cells.filter(([row, column]) => Math.abs(row - 6) + Math.abs(column - 6) === 5);
  const input = `11 20 99 ${"0 ".repeat(121)} 6 6 ${ring.map((cell) => `${cell.join(" ")} 1 1`).join(" ")}`;
  const page = await open(browser, "start-taxi", [], input, { viewport: { width, height } });
  await page.keyboard.press("KeyN");
  while (!(await page.$("#choices button"))) await page.keyboard.press("ArrowRight");
  await page.waitForTimeout(100);
  for (const part of ["#back", "#next-phase", "#slider", "#choices button", "#map", "#queue li"]) {
    const box = await page.locator(part).first().boundingBox();
    assert.ok(box.y >= 0 && box.y + box.height <= height && box.x + box.width <= width, `${part} ${JSON.stringify(box)}`);
    assert.ok(part !== "#map" || box.height > 200);
  }
  await page.fill("#find", "20");
  assert.equal(await page.textContent("#found"), "Passenger 20 goes from (11, 6) to (1, 1).");
  await page.close();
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
  for (const [width, height] of [[375, 553], [667, 331]]) await aLargeTieFits(browser, width, height);
  for (const entry of NARROW) await oneCellShows(browser, entry);
  assert.deepEqual(faults, []);
  await browser.close();
  console.log("browser: all passed");
})().catch((error) => {
  console.error(error);
  process.exit(1);
});
