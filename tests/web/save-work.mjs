// Makes a book, a course and a quarter in the one-file studio, and unpacks the zip that it saves
// into the folder that is named. tests/tools/release.sh keeps that.
import { cpSync } from "node:fs";
import { test } from "node:test";
import { ADDRESS, DOWNLOADS } from "./one-file.mjs";
import {
  browser,
  button,
  changed,
  countPreviews,
  field,
  get,
  settled,
  type,
  unzipped,
} from "./studio-screens.mjs";
import { LAPTOP, PATIENCE, downloaded } from "./studio.mjs";

test("work is saved", async () => {
  const page = await browser.newPage(LAPTOP);
  page.setDefaultTimeout(3 * PATIENCE);
  await page.addInitScript(countPreviews);
  const open = async (hash) => {
    await page.goto(ADDRESS + hash);
    await page.reload();
    await settled(page);
  };

  await open("#/book");
  await type(page, "Puzzles", "4");
  await changed(page, () =>
    page
      .getByRole("button", { name: /^Replace puzzle/ })
      .first()
      .click(),
  );
  await get(page, DOWNLOADS.book);

  await open("#/worksheet//course");
  await field(page, "Class list").fill("Pupil A\nPupil B");
  await button(page, "Use these names").click();
  await changed(page, () => button(page, "Use this list").click());
  await get(page, DOWNLOADS.worksheet);

  await open("#/daily");
  await type(page, "Title", "Saved");
  await get(page, DOWNLOADS.daily);

  const zip = await downloaded(page, () => button(page, "Save to a file").click());
  cpSync(unzipped(zip), process.argv[2], { recursive: true });
});
