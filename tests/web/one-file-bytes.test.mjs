// The one-file studio writes the same bytes as the command line.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ADDRESS, DOWNLOADS, assertSameFiles, folderWith, openSaved, zipOf } from "./one-file.mjs";
import { browser, button, get, settled, unzipped } from "./studio-screens.mjs";
import { LAPTOP, PATIENCE, downloaded, fixDate } from "./studio.mjs";

function sameBytes(name, job, files, commands = "") {
  test(`${name} comes out as from the command line`, async () => {
    const folder = folderWith(files, commands);
    const page = await browser.newPage({ ...LAPTOP, locale: "en-GB" });
    page.setDefaultTimeout(3 * PATIENCE);
    await page.addInitScript(fixDate, process.env.SOURCE_DATE_EPOCH);
    await page.goto(ADDRESS);
    assert.match(await openSaved(page, zipOf(folder)), /is added/);
    await page.locator(".works a").click();
    await settled(page);
    await get(page, DOWNLOADS[job]);
    const saved = unzipped(await downloaded(page, () => button(page, "Save to a file").click()));
    await page.close();
    const native = folderWith({}, `cp -R '${folder}'/* .; LC_ALL=C kropki ${job} work.kropki`);
    assertSameFiles(join(native, "out/work"), join(saved, "out/work"));
  });
}

for (const file of readdirSync("templates").filter((name) => name.endsWith(".kropki"))) {
  const name = file.replace(".kropki", "");
  const [, job] = readFileSync(join("templates", file), "utf8").match(/^\[(\w+)\]/m);
  // With none of these, a run deals for the day that it is, or afresh.
  const fixed = { daily: "start = 2027-01-04\\nseed = 1", worksheet: "seed = 1" }[job];
  const start = fixed
    ? `sed -i -e '/^.${job}.$/a ${fixed}' -e '/^start/d; /^seed/d' work.kropki`
    : "";
  sameBytes(`the ${name} template`, job, {}, `kropki new ${name} work.kropki; ${start}`);
}

const PICTURES = `[book]
title = Zażółć “gęślą”
language = pl
seed = 4
size = 6
count = 40
printer = kdp
cover = yes
isbn = 978-0-306-40615-7
qr-url = https://example.org/play
cover-image = art.jpg
logo = logo.png
font = Mine.ttf
before = words.md
`;

sameBytes(
  "a book with bitmaps, a font and a Windows text",
  "book",
  {
    "work.kropki": PICTURES,
    "words.md": Buffer.from("# Wst\xeap\n\nZa\xbf\xf3\xb3\xe6 *it*.\n\n![](logo.png)\n", "latin1"),
    "Mine.ttf": readFileSync("fonts/Literata-Regular.ttf"),
  },
  `kropki book --size 4 --count 4 --seed 1 --binding screen --cover-design playful -o art > log
   kropki draw art/puzzles.jsonl --number 1 -o logo.png >> log
   mv art/cover-front.jpg art.jpg; rm -r art log`,
);

sameBytes("a newspaper in every format", "daily", {
  "work.kropki":
    "[daily]\nseed = 2\nstart = 2027-01-04\ndays = 3\nvariant = killer\nformats = pdf, png, svg\n",
});
