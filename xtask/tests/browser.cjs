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

async function check(browser, [name, args, ending, winner]) {
  const file = "target/browser/page.html";
  execFileSync("cargo", ["run", "--quiet", "--package", name, "--", ...args, "--html", file]);
  const page = await browser.newPage(), faults = [];
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => /^(file|data):/.test(request.url()) || faults.push(request.url()));
  await page.goto(pathToFileURL(file).href);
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
    await page.click(`#choices >> text="${winner}"`);
    assert.match(await sentence(), /^Right\. .*lower column/);
    await page.click("#back");
    await page.click("#choices button:last-child");
    assert.match(await sentence(), /^No\. /);
  }
  await page.click("#next-phase");
  await page.keyboard.press("End");
  assert.ok((await sentence()).endsWith(ending), await sentence());
  assert.deepEqual(faults, []);
  await page.close();
}

(async () => {
  const executablePath = execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  const browser = await chromium.launch({ executablePath });
  for (const entry of CASES) await check(browser, entry);
  await browser.close();
  console.log(`browser: ${CASES.length} passed, 0 failed`);
})().catch((error) => {
  console.error(error);
  process.exit(1);
});
