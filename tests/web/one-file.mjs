// What the tests of the one-file studio share. Its store is the browser's own here.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { scratch, shell } from "./page.mjs";
import { browser, button, get, settled, unzipped } from "./studio-screens.mjs";
import { LAPTOP, PATIENCE, STUDIO_FILE, downloaded } from "./studio.mjs";

export const ADDRESS = pathToFileURL(STUDIO_FILE).href;
export const DOWNLOADS = {
  book: "All files",
  worksheet: "Download PDF",
  daily: "Download the quarter",
};
export const newFolder = () => mkdtempSync(join(scratch, "folder-"));

/** A folder with these files, in which these commands have been run. */
export function folderWith(files, commands = "") {
  const folder = newFolder();
  for (const [name, content] of Object.entries(files)) {
    shell(`mkdir -p "$(dirname '${join(folder, name)}')"`);
    writeFileSync(join(folder, name), content);
  }
  shell(`cd '${folder}'; ${commands}`);
  return folder;
}

export function zipOf(folder) {
  shell(`cd '${folder}'; zip -qry '${folder}.zip' .`);
  return `${folder}.zip`;
}

/** Gives a zip or a folder to the first screen, and returns what that says. */
export async function openSaved(page, path) {
  const input = path.endsWith(".zip") ? 'input[accept^=".zip"]' : "input[webkitdirectory]";
  await page.locator(input).setInputFiles(path);
  const dialog = page.getByRole("dialog");
  const words = await dialog.innerText();
  await dialog.getByRole("button", { name: "Close" }).click();
  return words;
}

/** Every file that the command line made is in the other folder too, byte for byte. */
export function assertSameFiles(expected, actual) {
  const names = readdirSync(expected, { recursive: true }).filter((name) => /\.\w+$/.test(name));
  assert.ok(names.some((name) => name.endsWith(".pdf")));
  for (const name of names)
    assert.ok(readFileSync(join(expected, name)).equals(readFileSync(join(actual, name))), name);
}

const idsIn = (folder, name) =>
  readFileSync(join(folder, "out", name, "puzzles.jsonl"), "utf8").match(/(?<="id":")\w+/g);

/** Each work of the folder opens with no error, and is made again with the puzzles that it had. */
export async function assertCarriedOn(folder) {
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
