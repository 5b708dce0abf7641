// What each release saved opens in the one-file studio, and is carried on with its puzzles.
import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { ADDRESS, DOWNLOADS, folderWith, openSaved, zipOf } from "./one-file.mjs";
import { browser, button, get, settled, unzipped } from "./studio-screens.mjs";
import { LAPTOP, PATIENCE, downloaded } from "./studio.mjs";

const idsIn = (folder, name) =>
  readFileSync(join(folder, "out", name, "puzzles.jsonl"), "utf8").match(/(?<="id":")\w+/g);

/** Each work of the folder opens with no error, and is made again with the puzzles that it had. */
async function assertCarriedOn(folder) {
  const page = await browser.newPage({ ...LAPTOP, locale: "en-GB" });
  page.setDefaultTimeout(3 * PATIENCE);
  await page.goto(ADDRESS);
  await openSaved(page, zipOf(folder));
  const names = readdirSync(join(folder, "out"));
  for (const name of names) {
    const [, job] = readFileSync(join(folder, `${name}.kropki`), "utf8").match(/^\[(\w+)\]/m);
    await page.goto(`${ADDRESS}#/${job}/${name}`);
    await page.reload();
    await settled(page);
    assert.deepEqual(await page.locator(".problem.error").allTextContents(), [], name);
    await get(page, DOWNLOADS[job]);
  }
  const saved = unzipped(await downloaded(page, () => button(page, "Save to a file").click()));
  await page.close();
  for (const name of names) {
    const before = idsIn(folder, name);
    assert.deepEqual(idsIn(saved, name).slice(0, before.length), before, name);
    assert.ok(
      readdirSync(join(saved, "out", name)).some((file) => file.endsWith(".pdf")),
      name,
    );
  }
}

for (const release of readdirSync("tests/released"))
  for (const kind of ["work", "browser"]) {
    const stored = resolve("tests/released", release, kind);
    if (!existsSync(stored)) continue;
    test(`the ${kind} folder of release ${release} is carried on`, async () => {
      const folder = folderWith(
        {},
        `cp -R '${stored}'/. .; find out -type f -exec sed -i "s|@WORK@|$PWD|g" {} +`,
      );
      await assertCarriedOn(folder);
    });
  }
