// Work that comes from elsewhere, the play page, and long jobs: in either form of the studio.
import assert from "node:assert/strict";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { folderWith, openSaved, zipOf } from "./one-file.mjs";
import {
  answer,
  browser,
  button,
  changed,
  field,
  get,
  idsOf,
  pagesOf,
  recordsOf,
  settled,
  studioTest,
  type,
  unfold,
} from "./studio-screens.mjs";
import { downloaded } from "./studio.mjs";

const book = (title) => `[book]\ntitle = ${title}\nsize = 4\ncount = 6\nbefore = words/hi.md\n`;
const idsIn = (folder) =>
  recordsOf(readFileSync(join(folder, "puzzles.jsonl"), "utf8")).map(({ id }) => id);

async function look(studio, name) {
  const page = await studio.open(`#/book/${name}`);
  return { ids: idsOf(page), text: pagesOf((await get(page, "Download PDF")).path).join() };
}

studioTest("a folder of the command line's opens, and overwrites nothing", async (studio) => {
  const [mine, theirs] = ["Mine", "Theirs"].map((title) =>
    folderWith(
      { "one.kropki": book(title), "words/hi.md": `# Hello\n\nFrom ${title}.\n` },
      "kropki book one.kropki; kropki book one.kropki --replace 2",
    ),
  );
  writeFileSync(join(theirs, "two.kropki"), "[book]\nfollows = one.kropki\n");
  const page = await studio.open("");
  assert.match(await openSaved(page, mine), /“Mine” is added to your work\./);
  assert.match(await openSaved(page, zipOf(mine)), /“Mine” is here already/);
  assert.match(
    await openSaved(page, zipOf(theirs)),
    /“Theirs” is added.*as one-2[^]*“two” is added/,
  );
  assert.match(studio.read("two.kropki"), /follows = one-2.kropki/);
  for (const [name, folder, words] of [
    ["one", mine, /From Mine/],
    ["one-2", theirs, /From Theirs/],
  ]) {
    const { ids, text } = await look(studio, name);
    assert.deepEqual(ids, idsIn(join(folder, "out/one")));
    assert.match(text, words);
  }
  assert.match((await look(studio, "two")).text, /From Theirs[^]*Puzzle 7/);
});

studioTest("an output folder alone opens, with its flags and its pages", async (studio) => {
  const folder = folderWith(
    { "one.kropki": book("Filed"), "words/hi.md": "# Hello\n\nKept words.\n" },
    "printf '[section]\\ncount = 9\\n' >> one.kropki; kropki book one.kropki --title Flagged --count 3 -o made",
  );
  assert.match(await openSaved(await studio.open(""), join(folder, "made")), /“Flagged” is added/);
  const { ids, text } = await look(studio, "made");
  assert.deepEqual(ids, idsIn(join(folder, "made")));
  assert.match(text, /Flagged[^]*Kept words/);
});

studioTest("a zip that names a file outside itself is refused whole", async (studio) => {
  const page = await studio.open("");
  const plain = readFileSync(zipOf(folderWith({ "a.kropki": "[book]\n", "XX/evil.md": "!" })));
  const linked = zipOf(folderWith({ "a.kropki": "[book]\n" }, "ln -s /etc/hostname link.md"));
  for (const [start, words] of [
    ["../evil", /"\.\.\/evil.md".*nothing was opened/],
    ["/X/evil", /nothing was opened/],
    ["..\\evil", /nothing was opened/],
  ]) {
    const path = join(studio.home, "hostile.zip");
    writeFileSync(path, plain.toString("latin1").replaceAll("XX/evil", start), "latin1");
    assert.match(await openSaved(page, path), words);
  }
  assert.match(await openSaved(page, linked), /"link.md", which is a link/);
  writeFileSync(join(studio.home, "cut.zip"), plain.subarray(0, 50));
  assert.match(await openSaved(page, join(studio.home, "cut.zip")), /damaged/);
  assert.match(await openSaved(page, folderWith({ "a.txt": "a" })), /no book, worksheet or/);
  assert.deepEqual(readdirSync(studio.folder), []);

  const outside = "[book]\nsize = 4\ncount = 2\nbefore = /tmp/request.json, ../x.md\n";
  await openSaved(page, zipOf(folderWith({ "a.kropki": outside })));
  const opened = await studio.open("#/book/a");
  assert.equal(
    await opened
      .locator(".problem")
      .getByText(/outside the studio's folder/)
      .count(),
    2,
  );
});

async function playPage(page, choice) {
  await unfold(page, "Playing online");
  await button(page, "Download a page to play on…").click();
  const file = await downloaded(page, () => answer(page, choice));
  await settled(page);
  return file;
}

studioTest("a worksheet's play page has its puzzles, and no pupil's name", async (studio) => {
  const page = await studio.open("#/worksheet");
  await field(page, "Class list").fill("Wilhelmina\nBen");
  await button(page, "Use these names").click();
  await changed(page, () => button(page, "Use this list").click());
  const { path, bytes } = await playPage(page, "Download");
  for (const id of idsOf(page)) assert.ok(bytes.includes(id));
  assert.ok(!bytes.includes("Wilhelmina"));
  const player = await browser.newPage();
  await player.goto(`${pathToFileURL(path)}#${idsOf(page)[0]}`);
  assert.equal(await player.locator("[data-cell]").count(), 36);
  await player.close();
});

studioTest("a newspaper's play page keeps back the issues to come", async (studio) => {
  writeFileSync(
    studio.path("p.kropki"),
    "[daily]\nstart = 2027-01-03\ndays = 4\nsize = 4\nlevel = easy\n",
  );
  const page = await studio.open("#/daily/p");
  const held = ({ bytes }) => idsOf(page).filter((id) => bytes.includes(id)).length;
  assert.equal(held(await playPage(page, "Issues up to today")), 2);
  await unfold(page, "Playing online");
  assert.equal(held(await playPage(page, "Every issue, even those to come")), 4);
});

studioTest(
  "a long job shows its progress, leaves the page alive, and is cancelled",
  async (studio) => {
    writeFileSync(studio.path("b.kropki"), "[book]\nlevel = master\ncount = 2\n");
    const page = await studio.open("#/book/b");
    const ids = idsOf(page);
    await field(page, "Puzzles").fill("4000");
    await page
      .locator(".doing")
      .getByText(/: \d+ of \d+/)
      .waitFor();
    const before = await page.locator(".leaf img").last().getAttribute("alt");
    await button(page, "Previous page").click();
    await page.getByRole("img", { name: before, exact: true }).waitFor({ state: "detached" });
    await button(page, "Cancel").click();
    await button(page, "Try again").waitFor();
    assert.equal(await page.locator(".problem.error").count(), 0);
    await type(page, "Puzzles", "2");
    assert.deepEqual(idsOf(page), ids);
  },
);
