// The play page in a newspaper's own site: a day of several puzzles, a frame, a logo and a colour.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { after, test } from "node:test";
import { browser, emptyCells, frozenAt, onPage, says } from "./harness.mjs";
import { board, cell, jsonLines, open, readFile, shell, visit, writeFile } from "./page.mjs";

writeFile(
  "logo.svg",
  `<svg xmlns="http://www.w3.org/2000/svg" width="160" height="40"><title>PRIVATE</title><rect width="160" height="40" fill="#c8102e"/></svg>`,
);
writeFile(
  "p",
  `[daily]\nseed = 1\nlevel = easy\nformats = svg\nqr-url = https://example.org/p/\n[puzzle Kropki]\n[puzzle Killer]\n[puzzle Łatwe]\nvariant = sudoku\nsize = 6\ntitle = <b>Quick</b>\n`,
);
const PLAY = "kropki play out/p/puzzles.jsonl --until 2027-03-02";
const issues = jsonLines(`
  kropki daily p --start 2027-03-01 --days 3 > log
  ${PLAY} --logo logo.svg --colour c8102e --title 'The Evening Example' -o site > log
  cat out/p/puzzles.jsonl`);
const TUESDAY = frozenAt(Date.parse("2027-03-02T03:00Z"));

async function serve(answer) {
  const server = createServer((request, response) => {
    response.setHeader("content-type", "text/html; charset=utf-8");
    response.end(answer(new URL(request.url, "http://localhost").searchParams));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  after(() => server.close());
  return server.address().port;
}

// The two have different origins.
const puzzlePort = await serve(() => readFile("site/index.html"));
const paperPort = await serve(
  (query) => `<!doctype html><link rel="icon" href="data:,"><div style="height: 900px"></div>
  <iframe src="http://127.0.0.1:${puzzlePort}/" style="border: 0" ${query.get("frame")}></iframe>`,
);

async function inFrame(attributes, body) {
  const address = `http://localhost:${paperPort}/?frame=${encodeURIComponent(attributes)}`;
  const isOwn = (url) => /^(data:|http:\/\/(localhost|127\.0\.0\.1):)/.test(url);
  const { page, faults } = await visit(browser, address, isOwn, TUESDAY);
  try {
    await body(page.frames()[1], page);
  } finally {
    await page.context().close();
  }
  assert.deepEqual(faults, []);
}

/** Runs in the frame. */
function overflow() {
  const { document, innerWidth, innerHeight } = globalThis;
  const outside = [...document.querySelectorAll("main button, #logo, #grid, #card")].filter(
    (each) => {
      const { left, top, right, bottom } = each.getBoundingClientRect();
      return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
    },
  );
  const { scrollWidth, scrollHeight } = document.documentElement;
  return [
    scrollWidth - innerWidth,
    scrollHeight - innerHeight,
    ...outside.map(({ outerHTML }) => outerHTML.slice(0, 40)),
  ];
}

for (const [width, height, leastGrid] of [
  [300, 420, 190],
  [320, 600, 280],
  [480, 320, 210],
  [500, 500, 260],
  [640, 480, 290],
  [600, 800, 480],
  [970, 550, 470],
])
  test(`a frame of ${width} by ${height} holds the game with no scrolling`, () =>
    inFrame(`width=${width} height=${height}`, async (frame, page) => {
      await frame.waitForSelector("#start");
      assert.equal(await page.evaluate(() => globalThis.scrollY), 0);
      await frame.click("#start");
      const grid = await frame.locator("#grid").boundingBox();
      assert.ok(grid.width >= leastGrid, `the grid has ${grid.width} pixels`);
      await frame.click("#hint");
      await frame.click("#hint");
      assert.deepEqual(await frame.evaluate(overflow), [0, 0]);
    }));

test("a sandboxed frame, with no storage and no questions, can do everything", () =>
  inFrame("width=400 height=600 sandbox=allow-scripts", async (frame, page) => {
    await assert.rejects(frame.evaluate(() => globalThis.localStorage));
    const [, killer] = issues.slice(3);
    await frame.getByRole("button", { name: "Killer" }).click();
    await frame.click("#start");
    const [index] = emptyCells(killer);
    await cell(frame, index).click();
    await page.keyboard.press(killer.solution[index]);
    await frame.getByRole("button", { name: "Kropki" }).click();
    await frame.getByRole("button", { name: "Killer" }).click();
    assert.equal((await board(frame)).digits[index], killer.solution[index]);

    await frame.click("#open-menu");
    await frame.click("#solve");
    await page.keyboard.press("Escape");
    await frame.click("#restart");
    await frame.click("#go-ahead");
    assert.equal((await board(frame)).digits, killer.givens);
    await frame.click("#open-menu");
    await frame.click("#solve");
    await frame.click("#go-ahead");
    assert.equal((await board(frame)).digits, killer.solution);
    await frame.click("#open-menu");
    await frame.selectOption("#puzzle", issues[0].id);
    await frame.click("#start");
    await says(frame, "#name", /Monday/);
  }));

onPage(
  "each of a day's puzzles has a button and an address",
  "site/index.html",
  TUESDAY,
  async (page) => {
    assert.deepEqual(await page.locator("#day button").allTextContents(), [
      "Kropki",
      "Killer",
      "<b>Quick</b>",
    ]);
    for (const [address, index] of [
      ["killer", 4],
      ["2027-03-01-łatwe", 2],
      [issues[1].id, 1],
      ["2027-03-01", 0],
    ]) {
      await page.evaluate((hash) => (globalThis.location.hash = hash), address);
      await page.locator(`#day [value="${issues[index].id}"][aria-pressed=true]`).waitFor();
    }
    assert.ok(!readFile("site/index.html").includes(issues[6].solution));
  },
);

test("a replaced puzzle's printed code still opens it, under its name", async () => {
  shell(`cp -r site again; cp -r out/p corrected; kropki daily -o corrected --replace 2027-03-01 --puzzle killer > log
    kropki play corrected/puzzles.jsonl --until 2027-03-02 -o again > log`);
  const { page, faults } = await open(browser, `again/index.html#${issues[1].id}`, TUESDAY);
  await says(page, "#kind", /^Killer$/);
  assert.equal(await page.inputValue("#puzzle"), issues[1].id);
  await page.context().close();
  assert.deepEqual(faults, []);
});

/** Runs in the page. */
function contrastOf(element) {
  const light = (colour) =>
    colour
      .match(/\d+/g)
      .slice(0, 3)
      .map((part) => part / 255)
      .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4))
      .reduce((sum, part, index) => sum + part * [0.2126, 0.7152, 0.0722][index], 0.05);
  const { color, backgroundColor } = globalThis.getComputedStyle(element);
  const ratio = light(color) / light(backgroundColor);
  return { ratio: Math.max(ratio, 1 / ratio), backgroundColor };
}

test("any colour is the buttons' own, and leaves their text readable", async () => {
  for (const [colour, ground] of [
    ["#ff0", "255, 255, 0"],
    ["fff", "255, 255, 255"],
    ["777777", "119, 119, 119"],
    ["red", "192, 32, 43"],
  ]) {
    shell(`${PLAY} --color '${colour}' -o tinted > log`);
    const { page } = await open(browser, "tinted/index.html", TUESDAY);
    const [start, key] = await Promise.all(
      ["#start", "#pad button"].map((each) => page.locator(each).first().evaluate(contrastOf)),
    );
    await page.context().close();
    assert.equal(start.backgroundColor, `rgb(${ground})`);
    assert.ok(Math.min(start.ratio, key.ratio) >= 4.5, `${colour}: ${start.ratio}, ${key.ratio}`);
  }
  assert.throws(
    () => shell(`${PLAY} --colour 'red}body{display:none' -o tinted`),
    /such as #c8102e/,
  );
});

onPage("only a logo's pixels reach the page", "site/index.html", TUESDAY, async (page) => {
  assert.match(await page.getAttribute("#logo", "src"), /^data:image\/png;/);
  assert.deepEqual(
    await page.locator("#logo").evaluate((logo) => [logo.naturalWidth, logo.naturalHeight]),
    [512, 128],
  );
  assert.ok(!readFile("site/index.html").includes("PRIVATE"));
});
