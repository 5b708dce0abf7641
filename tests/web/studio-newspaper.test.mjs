// The studio's newspaper screen. The studio's today is Monday 4 January 2027.
import assert from "node:assert/strict";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { jsonLines, shell } from "./page.mjs";
import {
  answer,
  button,
  changed,
  drop,
  field,
  fromCommandLine,
  get,
  pagesOf,
  settled,
  shown,
  studioTest,
  type,
  unfold,
  unzipped,
} from "./studio-screens.mjs";

const day = (page, name) => page.locator(".calendar").getByRole("button", { name });
const issuesIn = (folder) => readdirSync(folder).filter((file) => /^\d/.test(file));
const download = async (page) => unzipped(await get(page, "Download the quarter"));
const widthOf = (path) =>
  Math.round(/size: +([\d.]+)/.exec(shell(`pdfinfo '${path}' | grep Page`))[1]);

/** The number and the id of each date. */
const indexOf = (folder) =>
  Object.fromEntries(
    readFileSync(join(folder, "index.csv"), "utf8")
      .trim()
      .split("\n")
      .slice(1)
      .map((line) => line.split(","))
      .map(([date, number, , id]) => [date, { number: Number(number), id }]),
  );

studioTest("a quarter is one download, the same as the command line's", async (studio) => {
  const page = await studio.open("#/daily");
  await type(page, "Width", "4in");
  await type(page, "Height", "5");
  assert.deepEqual(await page.locator(".measure").allTextContents(), ["4 in", "5 in"]);
  const { width, height } = await page.locator(".leaf").boundingBox();
  assert.ok(Math.abs(width / height - 0.8) < 0.005);

  const quarter = await download(page);
  assert.equal(issuesIn(quarter).length, 78);
  assert.equal(await page.locator(".day:not(.gap)").count(), 78);
  assert.match(pagesOf(join(quarter, "2027-01-12.pdf"))[0], /No\. 2/);
  const again = fromCommandLine(studio.folder, "daily newspaper.kropki");
  for (const file of readdirSync(quarter))
    assert.ok(readFileSync(join(quarter, file)).equals(again(file)), file);
});

studioTest("days are swapped, removed, restyled and carried on", async (studio) => {
  writeFileSync(studio.path("paper.kropki"), "[daily]\ndays = 7\nsize = 6\nlevel = easy\n");
  const page = await studio.open("#/daily/paper");
  const first = indexOf(await download(page));

  await day(page, "Monday 4 January").press("ArrowRight");
  await changed(page, () => button(page, "Another puzzle").click());
  for (const name of ["Thursday 7 January", "Sunday 10 January"]) {
    await day(page, name).click();
    await button(page, "Remove day").click();
    await changed(page, () => answer(page, "Remove"));
    assert.equal(await day(page, `${name} 2027, no issue`).count(), 1);
  }
  await type(page, "Title", "Evening Dots");
  await type(page, "Width", "5in");
  await type(page, "Days", "8");
  await accept(page, "Redraw these issues…", "Redraw");
  await day(page, "Monday 4 January").click();
  await page.getByRole("img", { name: "The issue of 4 January" }).waitFor();
  assert.equal(await page.locator(".measure").first().textContent(), "5 in");
  assert.equal(await page.locator(".problem:not(.news)").count(), 0);

  const mended = await download(page);
  const index = indexOf(mended);
  const dates = ["04", "05", "06", "08", "09", "11"].map((date) => `2027-01-${date}`);
  assert.deepEqual(
    issuesIn(mended),
    dates.map((date) => `${date}.pdf`),
  );
  assert.deepEqual(
    dates.filter((date) => index[date].id !== first[date]?.id),
    ["2027-01-05", "2027-01-11"],
  );
  for (const [place, file] of issuesIn(mended).entries()) {
    assert.equal(widthOf(join(mended, file)), 360);
    assert.match(pagesOf(join(mended, file))[0], new RegExp(`Evening Dots[^]*No\\. ${place + 1}`));
  }
  assert.match(pagesOf(join(mended, "proof.pdf")).join(), /4 January[^]*11 January/);

  await changed(page, () => button(page, "Next quarter").click());
  assert.equal(await field(page, "First day").inputValue(), "2027-01-12");
  assert.equal(await page.locator(".problem").count(), 0);
  const next = await download(page);
  assert.equal(issuesIn(next).length, 8);
  assert.match(pagesOf(join(next, "2027-01-12.pdf"))[0], /No\. 7/);

  await button(page, "Deal new puzzles").click();
  await changed(page, () => answer(page, "Deal new puzzles"));
  const dealt = indexOf(await download(page));
  assert.notEqual(dealt["2027-01-12"].id, indexOf(next)["2027-01-12"].id);
  assert.deepEqual(indexOf(studio.path("out/paper"))["2027-01-11"], index["2027-01-11"]);
  await changed(page, () => button(page, "Previous quarter").click());
  assert.equal(await page.locator(".day:not(.gap)").count(), 6);
});

studioTest("the week's levels and days off are set day by day", async ({ open }) => {
  const page = await open("#/daily");
  await type(page, "Days", "7");
  await changed(page, () => field(page, "Levels: Tuesday").selectOption("hard"));
  await changed(page, () => page.getByRole("checkbox", { name: "Sat" }).check());
  await type(page, "Holidays", "2027-01-13");
  await changed(page, () => field(page, "Answer").selectOption("same"));
  await page.getByRole("radio", { name: "Answer" }).check();
  await page.getByRole("img", { name: "The answer of 11 January 2027" }).waitFor();
  const week = await download(page);
  assert.deepEqual(
    Object.keys(indexOf(week)),
    ["11", "12", "14", "15"].map((date) => `2027-01-${date}`),
  );
  assert.match(pagesOf(join(week, "2027-01-12.pdf"))[0], /Hard/);
  assert.ok(issuesIn(week).includes("2027-01-12-answer.pdf"));
});

/** A fortnight from Monday 11 January that has been downloaded, and its index. */
async function fortnight({ open }) {
  const page = await open("#/daily");
  await type(page, "Days", "14");
  return { page, sent: indexOf(await download(page)) };
}

async function accept(page, offer, reply) {
  await button(page, offer).click();
  await changed(page, () => answer(page, reply));
}

async function changes(page) {
  const names = readdirSync(unzipped(await get(page, "Download what changed")));
  assert.equal(names.pop(), "index.csv");
  return names;
}

studioTest("a new level or grid is offered to the days already made", async (studio) => {
  const { page, sent } = await fortnight(studio);
  await changed(page, () => field(page, "Levels: Tuesday").selectOption("hard"));
  await changed(page, () => field(page, "Grids: Wednesday").selectOption("5"));
  await page.getByText("old kind, level or grid: 12, 13, 19 and 20 January").waitFor();
  await button(page, "Deal these days again…").click();
  await field(page, "Starting with").selectOption("2027-01-19");
  await changed(page, () => answer(page, "Deal again"));
  await page.getByText("old kind, level or grid: 12 and 13 January").waitFor();
  await page.getByText("19, 20 and 21 January changed").waitFor();
  const mended = await download(page);
  const index = indexOf(mended);
  assert.deepEqual(
    Object.keys(index).filter((date) => index[date].id !== sent[date].id),
    ["2027-01-19", "2027-01-20"],
  );
  assert.match(pagesOf(join(mended, "2027-01-19.pdf"))[0], /Hard/);
  assert.match(pagesOf(join(mended, "2027-01-20.pdf"))[0], /1 to 5/);
});

studioTest("the holidays and the calendar are brought to agree", async (studio) => {
  const { page, sent } = await fortnight(studio);
  await type(page, "Holidays", "21 Jan 2027");
  await accept(page, "Remove from the calendar…", "Remove");
  assert.equal(await day(page, "Thursday 21 January 2027, no issue").count(), 1);
  assert.equal(await field(page, "Holidays").inputValue(), "21 Jan 2027");
  await page.getByText("Withdraw 21 January. 22 and 23 January changed.").waitFor();
  assert.deepEqual(await changes(page), ["2027-01-22.pdf", "2027-01-23.pdf"]);

  await type(page, "Holidays", "");
  await day(page, "Thursday 21 January").click();
  await changed(page, () => button(page, "Bring this day back").click());
  await changed(page, () => page.getByRole("checkbox", { name: "Sun" }).uncheck());
  await changed(page, () => button(page, "Bring back").click());
  const index = indexOf(await download(page));
  assert.equal(Object.keys(index).length, 14);
  for (const [date, { id }] of Object.entries(sent)) assert.equal(index[date].id, id, date);
  assert.equal(await page.locator(".problem").count(), 0);
});

studioTest("the issues that a correction changed are listed until downloaded", async (studio) => {
  const { page } = await fortnight(studio);
  await day(page, "Tuesday 12 January").click();
  await changed(page, () => button(page, "Another puzzle").click());
  await page.reload();
  await settled(page);
  await page.getByText("12 and 13 January changed").waitFor();
  assert.deepEqual(await changes(page), ["2027-01-12.pdf", "2027-01-13.pdf"]);
  assert.equal(await page.locator(".offer").count(), 0);
});

const issuesOf = (page) => Object.fromEntries(shown(page).places.map((each) => [each.date, each]));
const summary = (page) => shown(page).places.map(({ date, number, id }) => [date, number, id]);

studioTest("a correction in the last quarter comes out in that quarter's look", async (studio) => {
  const { page } = await fortnight(studio);
  const width = widthOf(studio.path("out/newspaper/2027-01-12.pdf"));
  await changed(page, () => button(page, "Next quarter").click());
  await type(page, "Width", "5in");
  await type(page, "Title", "Renamed");
  await download(page);
  await changed(page, () => button(page, "Previous quarter").click());
  assert.equal(await page.locator(".problem:not(.offer)").count(), 0);
  await day(page, "Tuesday 12 January").click();
  await changed(page, () => button(page, "Another puzzle").click());
  const file = join(unzipped(await get(page, "Download what changed")), "2027-01-12.pdf");
  assert.equal(widthOf(file), width);
  assert.doesNotMatch(pagesOf(file)[0], /Renamed/);
});

studioTest("the first day is removed, with or without renumbering, and is back", async (studio) => {
  const { page } = await fortnight(studio);
  const sent = summary(page);
  await accept(page, "Remove day", "Remove");
  assert.equal(await field(page, "First day").inputValue(), "2027-01-11");
  assert.equal(shown(page).places[0].number, 1);
  await changed(page, () => button(page, "Undo").click());
  assert.deepEqual(summary(page), sent);
  assert.equal(await page.locator(".offer").count(), 0);

  await button(page, "Remove day").click();
  await field(page, "Later issues keep their numbers").check();
  await changed(page, () => answer(page, "Remove"));
  assert.deepEqual(summary(page), sent.slice(1));
  await changed(page, () => button(page, "Bring this day back").click());
  assert.deepEqual(summary(page), sent);
});

studioTest("a day takes a link, a file, another's puzzle or another kind", async (studio) => {
  const own = jsonLines(
    "kropki generate --seed 77 --size 6 --level easy --count 5 | tee own.jsonl",
  );
  const link = (at) =>
    shell(`sed -n ${at + 1}p own.jsonl | kropki convert - --to sudokupad`).trim();
  const text = `[daily]\nstart = 2027-01-11\ndays = 3\nfrom = ${[0, 1, 2].map(link)}\n`;
  writeFileSync(studio.path("paper.kropki"), text);
  const page = await studio.open("#/daily/paper");
  await button(page, "A setter's puzzle…").click();
  await field(page, "Link to the puzzle").fill(link(3));
  await changed(page, () => answer(page, "Use this puzzle"));
  await day(page, "Tuesday 12 January").click();
  await button(page, "A setter's puzzle…").click();
  await drop(field(page, "Link to the puzzle").locator(".."), "a.jsonl", JSON.stringify(own[4]));
  await changed(page, () => answer(page, "Use this puzzle"));
  await accept(page, "Swap with a day…", "Swap");
  await type(page, "Title", "Guests");
  assert.deepEqual(
    Object.values(indexOf(await download(page))).map(({ id }) => id),
    [3, 2, 4].map((at) => own[at].id),
  );

  await button(page, "Kind or level…").click();
  await field(page.getByRole("dialog"), "Kind of puzzle").selectOption("killer");
  await field(page.getByRole("dialog"), "Level").selectOption("medium");
  await changed(page, () => answer(page, "Deal it"));
  await page.getByText("No. 2 · Killer · Medium").waitFor();
  assert.deepEqual(await page.locator(".problem:not(.offer)").allTextContents(), []);
});

studioTest(
  "the history has every issue of a version, and Undo the last quarter",
  async (studio) => {
    const { page, sent } = await fortnight(studio);
    const before = readFileSync(studio.path("out/newspaper/2027-01-11.pdf"));
    await changed(page, () => button(page, "Another puzzle").click());
    const version = async (number) => {
      await button(page, "History").click();
      return unzipped(await get(page, `Download version ${number}`));
    };
    const last = shown(page).version;
    const past = await version(last - 1);
    assert.deepEqual(
      issuesIn(past),
      Object.keys(sent).map((date) => `${date}.pdf`),
    );
    assert.ok(readFileSync(join(past, "2027-01-11.pdf")).equals(before));
    assert.deepEqual(issuesIn(await version(last)), issuesIn(past));

    await changed(page, () => button(page, "Next quarter").click());
    await changed(page, () => button(page, "Undo").click());
    assert.equal(await field(page, "First day").inputValue(), "2027-01-11");
    await page.getByText("11 and 12 January changed").waitFor();
  },
);

studioTest("downloading what changed leaves the next quarter a draft", async (studio) => {
  const { page } = await fortnight(studio);
  await changed(page, () => button(page, "Another puzzle").click());
  await changed(page, () => button(page, "Next quarter").click());
  const all = summary(page);
  assert.deepEqual(await changes(page), ["2027-01-11.pdf", "2027-01-12.pdf"]);
  assert.deepEqual(summary(page), all);
  await type(page, "Width", "5in");
  assert.equal(await page.locator(".problem").count(), 0);
});

studioTest("an earlier quarter is dealt again, and a redraw reaches the later", async (studio) => {
  const { page, sent } = await fortnight(studio);
  await changed(page, () => button(page, "Next quarter").click());
  const later = indexOf(await download(page));
  await changed(page, () => button(page, "Previous quarter").click());
  await accept(page, "Deal new puzzles", "Deal new puzzles");
  const ids = Object.fromEntries(shown(page).places.map(({ date, id }) => [date, id]));
  assert.notEqual(ids["2027-01-11"], sent["2027-01-11"].id);
  assert.equal(ids["2027-01-26"], later["2027-01-26"].id);
  await type(page, "Width", "5in");
  await accept(page, "Redraw these issues…", "Redraw");
  await button(page, "Remove day").click();
  await changed(page, () => answer(page, "Remove"));
  assert.ok((await changes(page)).includes("2027-01-30.pdf"));
  await page.getByText("Tell the paper to drop 11 January.").waitFor();
});

studioTest("a holiday comes round every year", async ({ open }) => {
  const page = await open("#/daily");
  await type(page, "Days", "7");
  await type(page, "Holidays", "01-12");
  assert.ok(!issuesOf(page)["2027-01-12"]);
  await type(page, "First day", "2028-01-10");
  assert.ok(issuesOf(page)["2028-01-11"] && !issuesOf(page)["2028-01-12"]);
});

studioTest("a paper gains puzzles, and each is corrected by itself", async (studio) => {
  writeFileSync(studio.path("paper.kropki"), "[daily]\nstart = 2027-01-11\ndays = 3\nsize = 6\n");
  const page = await studio.open("#/daily/paper");
  const ids = (name) =>
    shown(page).places.flatMap(({ section, id }) => (section === name ? id : []));
  const alone = ids(undefined);
  assert.equal(await field(page, "Levels: Thursday").inputValue(), "hard");
  await changed(page, () => button(page, "Add a puzzle to each day").click());
  await type(page, "Name of puzzle 1", "Dots");
  await type(page, "Width of one block for a day's answers", "90");
  assert.deepEqual(ids("Dots"), alone);
  assert.equal(await page.locator(".problem").count(), 0);

  const first = await download(page);
  assert.deepEqual(
    issuesIn(first).slice(0, 3),
    ["answers", "dots", "sudoku"].map((name) => `2027-01-11-${name}.pdf`),
  );
  assert.equal(issuesIn(first).length, 9);

  const sudokus = ids("Sudoku");
  await page.getByRole("radio", { name: "Sudoku" }).check();
  await day(page, "Tuesday 12 January").click();
  await changed(page, () => button(page, "Another puzzle").click());
  assert.deepEqual(ids("Dots"), alone);
  assert.deepEqual(
    ids("Sudoku").map((id, index) => id === sudokus[index]),
    [true, false, true],
  );
  assert.deepEqual(issuesIn(unzipped(await get(page, "Download what changed"))), [
    "2027-01-12-sudoku.pdf",
    "2027-01-13-answers.pdf",
  ]);

  await button(page, "Remove day").click();
  await changed(page, () => answer(page, "Remove only Sudoku"));
  assert.deepEqual([ids("Dots").length, ids("Sudoku").length], [3, 2]);
  await changed(page, () => button(page, "Add this puzzle").click());
  await button(page, "Remove day").click();
  await changed(page, () => answer(page, "Remove the whole day"));
  assert.deepEqual([ids("Dots").length, ids("Sudoku").length], [2, 2]);

  await changed(page, () => button(page, "Next quarter").click());
  await button(page, "Remove puzzle 2").click();
  await changed(page, () => answer(page, "Remove"));
  assert.deepEqual([ids("Dots").length, ids("Sudoku").length], [5, 2]);
  assert.match(pagesOf(join(await download(page), "2027-01-14-answers.pdf"))[0], /Dots +Sudoku/);
});

studioTest("a page's play page has the paper's logo and colour", async (studio) => {
  writeFileSync(
    studio.path("logo.svg"),
    "<svg xmlns='http://www.w3.org/2000/svg' width='40' height='20'><circle cx='20' cy='10' r='9'/></svg>",
  );
  writeFileSync(
    studio.path("paper.kropki"),
    "[daily]\ndays = 1\nsize = 6\nlogo = logo.svg\n[puzzle Kropki]\n[puzzle Sudoku]\n",
  );
  const page = await studio.open("#/daily/paper");
  await unfold(page, "Playing online");
  await button(page, "Download a page to play on…").click();
  await field(page, "Your site's colour").fill("#c8102e");
  const html = (await get(page, "Issues up to today")).bytes.toString();
  assert.match(
    html,
    /--house:#c8102e[^]*<img id="logo"[^]*"address":"kropki"[^]*"address":"sudoku"/,
  );
});
