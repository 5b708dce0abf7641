// What the tests of the worksheet, book and newspaper screens share.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { launch, scratch, shell } from "./page.mjs";
import { IS_FILE, LAPTOP, PATIENCE, downloaded, openStudio, startStudio } from "./studio.mjs";

export const browser = await launch();
after(() => browser.close());

/** Notes the publication of each preview that a page keeps, as the page reads it. */
function watchPreviews() {
  const { json } = Response.prototype;
  Response.prototype.json = async function () {
    const answer = await json.call(this);
    if (answer.id && (answer.stamp || answer.state)) await globalThis.note(answer.publication);
    return answer;
  };
}

/** Counts the previews that a page orders, from a server or from its workers. */
export function countPreviews() {
  const { stringify } = JSON;
  globalThis.previews = 0;
  JSON.stringify = (value, ...rest) => {
    globalThis.previews += / main$/.test(value?.slot);
    return stringify(value, ...rest);
  };
}

const publications = new WeakMap();

async function before(page) {
  await page.exposeFunction("note", (publication) => void publications.set(page, publication));
  await page.addInitScript(watchPreviews);
  await page.addInitScript(countPreviews);
}

/** The publication that the page's preview shows, and its puzzles. */
export const shown = (page) => publications.get(page);
export const idsOf = (page) => shown(page).places.map(({ id }) => id);

/** A test with a studio of its own. `open` gives a page of it, which must end with no faults. */
export function studioTest(name, body, ...flags) {
  test(name, { skip: IS_FILE && flags.length > 0 }, async () => {
    const studio = await startStudio(...flags);
    const visits = [];
    const open = async (hash, options = LAPTOP) => {
      visits.push(await openStudio(browser, studio, hash, { ...options, before }));
      const { page } = visits.at(-1);
      await page.locator("h1").waitFor();
      if (await page.locator(".desk").count()) await settled(page);
      return page;
    };
    const path = (file) => join(studio.folder, file);
    const read = (file) => readFileSync(path(file), "utf8");
    try {
      await body({ ...studio, open, path, read });
      const faults = visits.flatMap((visit) => visit.faults());
      assert.deepEqual(faults, []);
    } finally {
      for (const { page } of visits) await page.context().close();
      await studio.stop();
    }
  });
}

/** For what only a server can do. */
export const serverTest = (name, body) => IS_FILE || studioTest(name, body);

export const settled = (page) => page.locator('.desk[aria-busy="false"]').waitFor();

/** Does something, and waits until it is saved and the preview has followed. */
export async function changed(page, action) {
  const count = () => page.evaluate(() => globalThis.previews);
  const [earlier, deadline] = [await count(), Date.now() + PATIENCE];
  await action();
  while ((await count()) === earlier) {
    assert.ok(Date.now() < deadline, "no preview followed");
    await page.waitForTimeout(20);
  }
  await page
    .locator('body:not(:has(.saved:text-is("Saving…"))) .desk[aria-busy="false"]')
    .waitFor();
}

export const field = (page, name) => page.getByLabel(name, { exact: true }).first();
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const answer = (page, name) => button(page.getByRole("dialog"), name).click();
export const unfold = (page, name) =>
  page.locator("summary").getByText(name, { exact: true }).click();
export const type = (page, name, text) => changed(page, () => field(page, name).fill(text));

export async function get(page, name) {
  const file = await downloaded(page, () => button(page, name).click());
  await settled(page);
  return file;
}

/** Drops a file on an element, as from the desktop. */
export async function drop(target, name, content) {
  const dataTransfer = await target.page().evaluateHandle(
    ([fileName, bytes]) => {
      const transfer = new globalThis.DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], fileName));
      return transfer;
    },
    [name, [...Buffer.from(content)]],
  );
  await target.dispatchEvent("drop", { dataTransfer });
}

/** The text of each page of a PDF, which must be sound. */
export const pagesOf = (path) =>
  shell(`qpdf --check '${path}' >/dev/null; pdftotext -layout '${path}' -`)
    .split("\f")
    .slice(0, -1);

/** Gives the folder that a zip was opened into. */
export function unzipped({ path }) {
  const folder = mkdtempSync(join(scratch, "unzipped-"));
  shell(`unzip -q '${path}' -d '${folder}'`);
  return folder;
}

/** Runs the command line in a folder, and gives a reader of the files that it makes afresh. */
export function fromCommandLine(folder, command) {
  const output = mkdtempSync(join(scratch, "again-"));
  shell(`cd '${folder}'; kropki ${command} -o '${output}'`);
  return (file) => readFileSync(join(output, file));
}

export const recordsOf = (text) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** The pixels of the pages on the desk. */
export const pictureOf = (page) =>
  page.locator(".leaf img").evaluateAll((images) =>
    images
      .map((image) => {
        const canvas = image.ownerDocument.createElement("canvas");
        Object.assign(canvas, { width: image.naturalWidth, height: image.naturalHeight });
        canvas.getContext("2d").drawImage(image, 0, 0);
        return canvas.toDataURL();
      })
      .join(),
  );
