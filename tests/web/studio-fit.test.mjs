// Every screen at a phone's, a tablet's and a laptop's width: each control can be reached, and a
// touch on its middle lands on it.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { answer, button, changed, field, studioTest } from "./studio-screens.mjs";

const BOOK = "[book]\nprinter = kdp\ncover = yes\nprice = $9.99\n[section]\nsize = 6\ncount = 40\n";
const CLASS =
  "Surname,First name,Group,Grid size\nFeatherstonehaugh,Wilhelmina,Support,6\nLi,Bo,Core,6";

/** Runs in the page. Names what cannot be reached by scrolling, or lies under something else. */
function outOfReach() {
  const { document, innerWidth } = globalThis;
  const root = document.querySelector("dialog") ?? document.body;
  for (const fold of root.querySelectorAll("details")) fold.open = true;
  const faults = [...document.querySelectorAll("html, .bar, main, .panel, .desk, dialog")]
    .filter((box) => box.scrollWidth > box.clientWidth + 1)
    .map((box) => `${box.className || box.tagName} is too wide`);
  for (const control of root.querySelectorAll("a, button, input, select, textarea, summary")) {
    if (!control.checkVisibility() || control.closest(".unseen")) continue;
    control.scrollIntoView({ block: "center", inline: "center" });
    const { x, y, width, height } = control.getBoundingClientRect();
    const hit = document.elementFromPoint(x + width / 2, y + height / 2);
    if (
      !control.contains(hit) ||
      x < -1 ||
      x + width > innerWidth + 1 ||
      Math.min(width, height) < 12
    )
      faults.push(control.ariaLabel ?? (control.innerText || control.labels?.[0]?.innerText));
  }
  return faults;
}

for (const [width, height, touch] of [
  [390, 700, true],
  [820, 1180, true],
  [1280, 720, false],
])
  studioTest(`every control is in reach at ${width} pixels`, async (studio) => {
    const options = { viewport: { width, height }, hasTouch: touch, isMobile: touch };
    const press = (target) => (touch ? target.tap() : target.click());
    writeFileSync(studio.path("a-long-name-for-the-second-volume.kropki"), BOOK);
    for (const hash of [
      "",
      "#/templates",
      "#/worksheet",
      "#/book/a-long-name-for-the-second-volume",
      "#/daily",
      "#/check",
    ]) {
      const page = await studio.open(hash, options);
      const check = async (what) => {
        assert.deepEqual(await page.evaluate(outOfReach), [], what);
      };
      await check(hash);
      if (hash === "#/worksheet") {
        await field(page, "Class list").fill(CLASS);
        await press(button(page, "Use these names"));
        await page.getByRole("dialog").waitFor();
        const roll = page.locator("dialog .roll");
        if (width > 1000)
          assert.ok(await roll.evaluate((box) => box.scrollWidth <= box.clientWidth));
        await check("the class");
        await changed(page, () => press(button(page, "Use this list")));
        await press(button(page, "History"));
        await check("the history");
        await answer(page, "Close");
      }
      await page.close();
    }
  });
