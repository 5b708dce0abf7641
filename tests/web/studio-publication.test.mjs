// What the preview has shown stays: through edits, tabs, copies, volumes and editions.
import assert from "node:assert/strict";
import { cpSync, existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { jsonLines, shell } from "./page.mjs";
import {
  answer,
  button,
  changed,
  drop,
  field,
  get,
  idsOf,
  pagesOf,
  recordsOf,
  settled,
  shown,
  studioTest,
  type,
  unfold,
  unzipped,
} from "./studio-screens.mjs";
import { IS_FILE } from "./studio.mjs";

const SMALL = "[book]\ntitle = Small\nseed = 1\nsize = 6\nlevel = easy\ncount = 6\n";
const PHOTO =
  '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="90"><circle r="40"/></svg>';

const section = (page, number) => page.getByRole("group", { name: `Section ${number}` });
const replace = (page, number) =>
  changed(page, () => button(page, `Replace puzzle ${number}`).click());
const home = (page) => page.getByRole("link", { name: "Kropki Studio" }).click();
const idsIn = (places, name) => places.flatMap((place) => (place.section === name ? place.id : []));

async function smallBook(studio, more = "") {
  writeFileSync(studio.path("small.kropki"), SMALL + more);
  return studio.open("#/book/small");
}

async function begin(page, label) {
  await home(page);
  await changed(page, () => button(page, label).click());
}

studioTest("sections move and go before any download, and the others stay", async (studio) => {
  const page = await studio.open("#/book//children");
  assert.deepEqual(readdirSync(studio.folder), [], "a look leaves no file");
  const first = shown(page).places;
  await button(page, "Remove section 1").click();
  await changed(page, () => answer(page, "Remove"));
  await changed(page, () => button(page, "Move section 3 up").click());
  await page.reload();
  await settled(page);
  const { places } = shown(page);
  const names = new Set(places.map((place) => place.section));
  assert.equal(names.size, 3);
  for (const name of names) assert.deepEqual(idsIn(places, name), idsIn(first, name), name);
});

studioTest("a lower count, downloaded, gives way to the same puzzles again", async (studio) => {
  const page = await smallBook(studio, "[section One]\ncount = 40\n");
  const forty = idsOf(page);
  await changed(page, () => field(section(page, 1), "Puzzles").fill("4"));
  await get(page, "Download PDF");
  await changed(page, () => field(section(page, 1), "Puzzles").fill("40"));
  assert.deepEqual(idsOf(page), forty);
});

studioTest("the history gives each version, and goes back to it", async (studio) => {
  const page = await smallBook(studio);
  const dealt = idsOf(page);
  const first = await get(page, "Download PDF");
  await replace(page, 1);
  const replaced = idsOf(page);
  await type(page, "Title", "Other");
  await type(page, "Puzzles", "many");
  await changed(page, () => button(page, "Undo").click());
  assert.equal(await field(page, "Puzzles").inputValue(), "6");
  await changed(page, () => button(page, "Undo").click());
  assert.equal(await field(page, "Title").inputValue(), "Small");
  assert.deepEqual(idsOf(page), replaced);

  await button(page, "History").click();
  assert.doesNotMatch(await page.getByRole("dialog").innerText(), /--|`|kropki /);
  assert.ok((await get(page, "Download version 1")).bytes.equals(first.bytes));
  assert.deepEqual(idsOf(page), replaced);
  await button(page, "History").click();
  await changed(page, () => answer(page, "Go back to version 1"));
  assert.deepEqual(idsOf(page), dealt);
  assert.equal(studio.read("small.kropki"), SMALL);
});

studioTest("a book takes a setter's link, and keeps it", async (studio) => {
  const [own] = jsonLines("kropki generate --seed 77 --size 6 --level easy | tee own.jsonl");
  const page = await smallBook(studio);
  const dealt = idsOf(page);
  await button(page, "A setter's puzzle…").click();
  await field(page, "In place of").selectOption({ index: 2 });
  await field(page, "Link to the puzzle").fill(shell("kropki convert own.jsonl --to sudokupad"));
  await changed(page, () => answer(page, "Use this puzzle"));
  await type(page, "Title", "With a guest");
  assert.deepEqual(idsOf(page), dealt.with(2, own.id));
});

studioTest("a tab hands out nothing that its preview has not shown", async (studio) => {
  const page = await smallBook(studio);
  const other = await studio.open("#/book/small");
  await replace(other, 1);
  await changed(page, () => button(page, "Download PDF").click());
  await page.getByRole("dialog").getByText("changed in another tab").waitFor();
  await answer(page, "Close");
  assert.ok(!existsSync(studio.path("out/small/book.pdf")));
  assert.deepEqual(idsOf(page), idsOf(other));
  await get(page, "Download PDF");
});

studioTest("a copy keeps my replacements, and takes none of theirs", async (studio) => {
  const page = await smallBook(studio);
  await replace(page, 1);
  const mine = idsOf(page);
  const other = await studio.open("#/book/small");
  await replace(other, 2);
  await type(other, "Title", "Theirs");
  await field(page, "Title").fill("Mine");
  await changed(page, () => answer(page, "Keep mine as a copy"));
  assert.match(page.url(), /small-copy$/);
  assert.match(pagesOf((await get(page, "Download PDF")).path)[0], /Mine/);
  assert.deepEqual(idsOf(page), mine);
});

studioTest("a series goes on, stays whole, and is made again elsewhere", async (studio) => {
  const page = await smallBook(studio, "isbn = 978-0-306-40615-7\n");
  await replace(page, 1);
  await unfold(page, "Your own pages");
  const before = page.getByRole("group", { name: "Pages before the puzzles" });
  await changed(page, () => drop(before, "photo.svg", PHOTO));
  await changed(page, () => drop(before, "intro.md", "# Hello\n\n![](photo.svg)\n"));
  const all = idsOf(page);
  for (const name of ["small", "small-volume-2"]) {
    await begin(page, `Next volume of ${name}.kropki`);
    assert.equal(shown(page).places[0].number, all.length + 1);
    assert.equal(await page.locator(".problem").count(), 0);
    all.push(...idsOf(page));
  }
  assert.equal(new Set(all).size, 18);
  assert.equal(await field(page, "Title").inputValue(), "Small");
  const third = await get(page, "Download PDF");
  assert.doesNotMatch(pagesOf(third.path).join(), /40615/);

  const everything = unzipped(await get(page, "All files"));
  shell(`cd '${everything}'; rm out/*/book.pdf; kropki book small-volume-3.kropki`);
  const again = join(everything, "out/small-volume-3/book.pdf");
  assert.deepEqual(pagesOf(again), pagesOf(third.path));
  // A browser draws the SVG a little otherwise.
  if (!IS_FILE) shell(`cmp '${third.path}' '${again}'`);

  await home(page);
  await button(page, "Remove small.kropki").click();
  await page.getByRole("dialog").getByText("small-volume-2.kropki goes on from it").waitFor();
  await answer(page, "Close");
  assert.equal(await page.getByRole("button", { name: /^Next volume/ }).count(), 1);
});

studioTest("an edition has the book's puzzles, and its later corrections", async (studio) => {
  const page = await smallBook(studio, "isbn = 978-0-306-40615-7\n");
  await replace(page, 1);
  const corrected = idsOf(page);
  await begin(page, "Another edition of small.kropki");
  await unfold(page, "Look");
  await changed(page, () => field(page, "Language").selectOption("de"));
  assert.deepEqual(idsOf(page), corrected);
  assert.doesNotMatch(pagesOf((await get(page, "Download PDF")).path).join(), /40615/);
  const original = await studio.open("#/book/small");
  await replace(original, 2);
  await page.reload();
  await settled(page);
  assert.deepEqual(idsOf(page), idsOf(original));
});

studioTest("an edition of a later volume keeps that volume's numbers", async (studio) => {
  const page = await smallBook(studio);
  await begin(page, "Next volume of small.kropki");
  const { places } = shown(page);
  await begin(page, "Another edition of small-volume-2.kropki");
  assert.deepEqual(
    idsOf(page),
    places.map(({ id }) => id),
  );
  assert.equal(shown(page).places[0].number, 7);
  assert.equal(await page.locator(".problem").count(), 0);
});

studioTest("the works of release 1.1 open with their puzzles", async (studio) => {
  cpSync("tests/released/1.1/work", studio.folder, { recursive: true });
  shell(`cd '${studio.folder}'; grep -rl @WORK@ . | xargs sed -i "s|@WORK@|$PWD|"`);
  for (const [job, label] of [
    ["book", "All files"],
    ["worksheet", "Answer key"],
    ["daily", "Download the quarter"],
  ]) {
    const saved = recordsOf(studio.read(`out/${job}/puzzles.jsonl`)).map(({ id }) => id);
    const page = await studio.open(`#/${job}/${job}`);
    assert.deepEqual(await page.locator(".problem.error").allTextContents(), [], job);
    assert.deepEqual(idsOf(page).slice(0, saved.length), saved, job);
    await page.locator(".leaf img").first().waitFor();
    await get(page, label);
  }
});

studioTest("an issue that cannot be drawn as it was made is offered a redraw", async (studio) => {
  // The files that its settings name are not where they were.
  cpSync("tests/released/1.1/work", studio.folder, { recursive: true });
  const page = await studio.open("#/daily/daily");
  await page.getByText("cannot be shown just as it was made").waitFor();
  await button(page, "Redraw these issues…").click();
  await changed(page, () => answer(page, "Redraw"));
  await page.getByRole("img", { name: "The issue of 1 February" }).waitFor();
});

studioTest("a new work takes nothing from one that is gone", async (studio) => {
  mkdirSync(studio.path("out"));
  shell(`cd '${studio.folder}'; kropki worksheet --seed 1 -o out/worksheet`);
  writeFileSync(studio.path("next.kropki"), "[book]\navoid = out/worksheet-2/puzzles.jsonl\n");
  const page = await studio.open("#/worksheet");
  const seen = idsOf(page);
  await type(page, "Title", "New");
  assert.match(page.url(), /worksheet-3$/);
  assert.deepEqual(idsOf(page), seen);
});
