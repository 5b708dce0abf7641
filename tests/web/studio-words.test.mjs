// The screens speak their users' language, and do what their controls show.
import assert from "node:assert/strict";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { jsonLines, shell, writeFile } from "./page.mjs";
import {
  answer,
  button,
  changed,
  field,
  get,
  pagesOf,
  shown,
  studioTest,
  type,
  unfold,
  unzipped,
} from "./studio-screens.mjs";
import { downloaded } from "./studio.mjs";

const BOOK = "[book]\nsize = 4\ncount = 8\n";
const PRESS = `${BOOK}printer = kdp\n`;
const [SHEET, DAILY] = ["[worksheet]\n", "[daily]\nstart = 2027-01-04\ndays = 2\n"];

/** Settings, the key whose field must show the trouble, and its words. */
const TROUBLES = [
  [`${PRESS}binding = hardcover`, "binding", /Raise “Puzzles”, or lower “Puzzles on a page”/],
  [
    `${BOOK}printer = ingramspark\ncover = yes`,
    "spine",
    /“Width of the spine”.*“Make a cover” off/,
  ],
  [`${BOOK}cover = yes`, "cover", /“Printer” to “Amazon KDP”, “IngramSpark”/],
  [`${BOOK}printer = lulu\nbinding = hardcover`, "binding", /“Printer” to “Amazon KDP”/],
  [`${PRESS}cover = yes\ncover-design = own`, "cover-design", /“Your art”/],
  [`${BOOK}badge = New`, "badge", /“Badge on the front” has no effect/],
  [`${PRESS}count = 60\nprice = $1`, "price", /Raise “Price”/],
  [`${BOOK}per-page = 6\ntrim = 3x4in`, "per-page", /“Puzzles on a page”/],
  [`${BOOK}margin = 3in\ntrim = a5`, "margin", /larger “Page size”/],
  [`${BOOK}size = 5\nboxes = yes`, "boxes", /“Boxes: None”/],
  [`${SHEET}levels = easy, medium, hard\ncount = 2`, "count", /Raise “Puzzles each”/],
  [`${SHEET}pencil-marks = yes\nsize = 9\nper-page = 6\ncount = 6`, "per-page", /“Pencil marks/],
  [`${DAILY}skip = monday, tuesday`, "skip", /“Days with no issue” or “Days”/],
  [`${DAILY}width = 10mm`, "width", /./],
];

studioTest(
  "a trouble stands beside its field, and names no key, flag or command",
  async (studio) => {
    const page = await studio.open("#/worksheet");
    for (const [at, [text]] of TROUBLES.entries())
      writeFileSync(studio.path(`t${at}.kropki`), text.replace(/^(\w+) = .*\n(?=[^]*^\1 =)/gm, ""));
    const keys = await page
      .locator("[data-key]")
      .evaluateAll((all) => all.map((each) => each.dataset.key));
    const hyphenated = [...keys, "cover-design", "cover-image"].filter((key) => key.includes("-"));
    for (const [at, [text, key, words]] of TROUBLES.entries()) {
      const each = await studio.open(`#/${/\w+/.exec(text)[0]}/t${at}`);
      const beside = await each.locator(`[data-key="${key}"] > .problems`).allTextContents();
      const all = (await each.locator(".problem").allTextContents()).join("\n");
      assert.match(beside.join(), words, `${text}\n${all}`);
      assert.doesNotMatch(all, new RegExp(`\\w = |--\\w|\`|kropki \\w|${hyphenated.join("|")}`));
      await each.close();
    }
  },
);

studioTest("a publisher types a dedication, orders pages, and clears a name", async (studio) => {
  const text = "[book]\nprinter = kdp\nsize = 4\nlevel = easy\n[section Old]\ncount = 60\n";
  writeFileSync(studio.path("b.kropki"), text);
  const page = await studio.open("#/book/b");
  await type(page, "Name of section 1", "");
  assert.match(shown(page).places[0].section, /Easy/);

  await unfold(page, "Your own pages");
  const before = page.locator('[data-key="before"]');
  const write = async (start, heading, words) => {
    await start.click();
    await field(page, "Heading, if it has one").fill(heading);
    await field(page, "Words").fill(words);
    await changed(page, () => answer(page, "Put it in the book"));
  };
  const seen = () =>
    page.locator(".leaf img").evaluateAll((all) => all.map(({ alt }) => Number(/\d+/.exec(alt))));
  await write(button(before, "Type a page…"), "", "For Gran.\nWith love.");
  const open = await seen();
  await write(button(before, "Type a page…"), "Hello", "First words.");
  await write(button(before, "Type a page…"), "Thanks", "Last wrods.");
  await write(button(before, "Change Thanks.md"), "Thanks", "Last words.");
  await changed(page, () => button(before, "Move Thanks.md up").click());
  const pages = pagesOf((await get(page, "PDF to read")).path);
  assert.ok(open.includes(pages.findIndex((each) => each.includes("For Gran.")) + 1));
  assert.match(pages.join(), /For Gran.\n *With love[^]*Last words[^]*First words/);

  await unfold(page, "Printing and price");
  for (const [price, currency] of [
    ["$9.99", /USD/],
    ["£7.99", /GBP/],
    ["8.99", /GBP/],
    ["9,99 €", /EUR/],
  ]) {
    await type(page, "Price", price);
    assert.match(await page.locator('.report dt:text-is("Royalty") + dd').innerText(), currency);
  }
});

studioTest(
  "a new pupil gets the level that their group shows, and one level stays",
  async ({ open }) => {
    const page = await open("#/worksheet");
    await page.getByRole("checkbox", { name: "Easy" }).click();
    assert.ok(await page.getByRole("checkbox", { name: "Easy" }).isChecked());
    await field(page, "Class list").fill("Name,Group\nAda,Red\nBen,Red\nCy,Red");
    await button(page, "Use these names").click();
    await field(page, "Level for group Red").selectOption("hard");
    await field(page, "Level of row 1").selectOption("medium");
    await button(page, "Add a pupil").click();
    await field(page, "Row 4, column 1").fill("Di");
    await field(page, "Row 4, column 2").pressSequentially("Red");
    assert.equal(await field(page, "Level for group Red").inputValue(), "hard");
    await changed(page, () => button(page, "Use this list").click());
    assert.equal(await field(page, "Level for Di").inputValue(), "hard");
    assert.equal(await page.locator(".problem").count(), 0);
  },
);

studioTest("a quarter's zip has an index of its own files", async (studio) => {
  writeFileSync(studio.path("p.kropki"), `${DAILY}size = 4\nlevel = easy\n`);
  const page = await studio.open("#/daily/p");
  await get(page, "Download the quarter");
  await changed(page, () => button(page, "Next quarter").click());
  await page.getByText("6 Jan to").waitFor();
  const folder = unzipped(await get(page, "Download the quarter"));
  assert.deepEqual(
    readFileSync(join(folder, "index.csv"), "utf8").match(/[\d-]+\.pdf/g),
    readdirSync(folder).filter((name) => /^2027/.test(name)),
  );
});

async function paste(page, text, verdict) {
  await field(page, "Paste a link or text").fill(text);
  await button(page, "Read it").click();
  await page
    .locator('[aria-busy="false"]')
    .getByRole("heading", { name: verdict, exact: true })
    .waitFor();
}

const clues = (record) =>
  JSON.stringify({ ...record, id: undefined, solution: undefined, level: undefined });

studioTest("the check screen has our own rules, and offers others", async ({ open }) => {
  const page = await open("#/check");
  await page.getByRole("radio", { name: "6", exact: true }).check();
  for (const name of ["None", "Either colour"])
    assert.ok(await page.getByRole("radio", { name, exact: true }).isChecked(), name);
  const [six] = jsonLines("kropki generate --seed 1 --size 6 --level hard");
  await paste(page, clues({ ...six, box: [2, 3] }), "No solution");
  assert.match(await page.locator(".check-cures li").first().innerText(), /Take away its boxes/);
  assert.equal(await page.locator(".check-drawing .clash").count(), 0);

  const [nine] = jsonLines("kropki generate --seed 1 --level hard");
  await paste(page, clues({ ...nine, h: nine.h.replace("w", "b") }), "No solution");
  await page.getByText("The likeliest slip is marked in red").waitFor();
  assert.equal(await page.locator(".check-drawing .clash").count(), 1);
});

studioTest(
  "a link is read from a sentence, or wrapped; a hopeless puzzle has its answer",
  async ({ open }) => {
    const page = await open("#/check");
    const [nine] = jsonLines("kropki generate --seed 1 --level easy");
    writeFile("nine", JSON.stringify(nine));
    const link = shell("kropki convert nine --to sudokupad").trim();
    await paste(page, `Here it is (${link}). Enjoy!`, "One solution");
    await button(page, "Clear").click();
    await paste(page, `Hi,\n> ${link.match(/.{1,70}/g).join("\n> ")}\nThanks`, "One solution");
    assert.equal(
      await page.innerText(".check-id b"),
      jsonLines(`kropki check '${link}' --json`)[0].id,
    );

    const hardest =
      "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
    await paste(page, hardest, "May need guessing");
    await button(page, "Solution").click();
    assert.equal(await page.locator(".check-drawing .earlier").count(), 60);
  },
);

studioTest("names that were typed and left are offered before a download", async ({ open }) => {
  const page = await open("#/worksheet");
  await field(page, "Class list").fill("Ada\nBen");
  await button(page, "Download PDF").click();
  const { path } = await downloaded(page, () => answer(page, "Use this list"));
  assert.match(pagesOf(path)[1], /Ben/);
});
