// A course, a class with needs of its own, and marking an attempt, in the studio.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { downloaded } from "./studio.mjs";
import {
  answer,
  button,
  changed,
  drop,
  field,
  get,
  pagesOf,
  recordsOf,
  settled,
  studioTest,
  type,
} from "./studio-screens.mjs";

const dialogSays = (page, words) => page.getByRole("dialog").getByText(words).waitFor();

studioTest("one press makes a course, and each week can be changed", async (studio) => {
  const page = await studio.open("#/worksheet");
  await settled(page);
  await changed(page, () => button(page, "Make it a half-term course").click());
  const sheets = await get(page, "Download PDF");
  assert.equal(pagesOf(sheets.path).length, 6);
  assert.match(pagesOf(sheets.path)[5], /Week 6[^]*New this week: 6×6 Kropki/);
  assert.match(pagesOf((await get(page, "Slides")).path)[1], /What goes in cell A/);

  const dealt = () => recordsOf(studio.read("out/worksheet/puzzles.jsonl")).map(({ id }) => id);
  const before = dealt();
  await changed(page, () => field(page, "Kind of puzzle, week 1").selectOption("killer"));
  await type(page, "Weeks of sheets", "7");
  const longer = pagesOf((await get(page, "Download PDF")).path);
  assert.match(longer[0], /4×4 Killer/);
  assert.doesNotMatch(longer[6], /New this week/);
  assert.deepEqual(dealt().slice(2, 12), before.slice(2), "the other weeks stay");
});

studioTest("a list is read as on the command line, and a pupil may have more", async (studio) => {
  const page = await studio.open("#/worksheet");
  const list =
    "Teacher: Mrs Hill\nNom;Prénom\nLee;1. Ada\nNom;Prénom\nRay (dyslexic);Bo\nPrinted 31/12/2026\n";
  await drop(field(page, "Class list"), "register.csv", Buffer.from(list));
  await dialogSays(page, /^2 pupils.*for Ada Lee\.$/);
  await changed(page, () => answer(page, "Use this list"));
  await button(page, "More for Bo Ray").click();
  await field(page.getByRole("dialog"), "Kind of puzzle").selectOption("xv");
  await field(page.getByRole("dialog"), "Large print").check();
  await changed(page, () => answer(page, "Use these"));
  const pages = pagesOf((await get(page, "Download PDF")).path);
  assert.match(pages[0], /Kropki[^]*Ada Lee/);
  assert.equal(pages.filter((text) => /XV[^]*Bo Ray/.test(text)).length, 5);
  assert.doesNotMatch(pages.join(), /dyslexic/);
});

studioTest("a second column is not printed unasked, and a workbook is read", async (studio) => {
  const page = await studio.open("#/worksheet");
  await drop(field(page, "Class list"), "notes.csv", Buffer.from("Ann,Dyslexic\nBob,Deaf\n"));
  await dialogSays(page, /The first sheet is for Ann\.$/);
  await field(page, "Column 2 holds").selectOption("last");
  await dialogSays(page, /The first sheet is for Ann Dyslexic\.$/);
  await answer(page, "Cancel");
  await drop(
    field(page, "Class list"),
    "class.xlsx",
    readFileSync("tests/fuzz/inputs/workbooks/good-stored"),
  );
  await dialogSays(page, /^2 pupils.*for Ann Example\.$/);
});

studioTest("a pupil's grid is marked, with a picture to send back", async (studio) => {
  const sheets = await studio.open("#/worksheet");
  await settled(sheets);
  await get(sheets, "Download PDF");
  const [{ solution }] = recordsOf(studio.read("out/worksheet/puzzles.jsonl"));
  await sheets.evaluate(() => (globalThis.location.hash = "#/check"));
  await field(sheets, "Or from your own work").selectOption("worksheet");
  await button(sheets, "Check an attempt…").click();
  await field(sheets, "Their digits").fill(solution);
  await answer(sheets, "Mark it");
  await dialogSays(sheets, "This is the answer.");
  await field(sheets, "Their digits").fill(solution.slice(6) + solution.slice(0, 6));
  await answer(sheets, "Mark it");
  await dialogSays(sheets, "This is not the answer.");
  await sheets
    .getByRole("listitem")
    .filter({ hasText: /dot between r\dc\d/ })
    .first()
    .waitFor();
  const picture = await downloaded(sheets, () => answer(sheets, "Picture to send back"));
  assert.equal(picture.bytes.subarray(1, 4).toString(), "PNG");
  await field(sheets, "Their digits").fill("123");
  await answer(sheets, "Mark it");
  await dialogSays(sheets, /has 3 cells, and a 6×6 grid has 36/);
});
