// What the tests of the one-file studio share. Its store is the browser's own here.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { scratch, shell } from "./page.mjs";
import { STUDIO_FILE } from "./studio.mjs";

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
