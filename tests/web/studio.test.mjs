// What holds on every screen of the studio: saving, errors, fields, the keyboard and the fit.
import assert from "node:assert/strict";
import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { TABLET, downloaded } from "./studio.mjs";
import {
  answer,
  button,
  changed,
  field,
  pagesOf,
  pictureOf,
  serverTest,
  settled,
  studioTest,
  type,
  unfold,
} from "./studio-screens.mjs";

const MINE = "# For Fridays.\n[worksheet]\n\n# Keep it short.\ntitle = Mine\nseed = 5\ncount = 2\n";

serverTest("a change keeps the comments, and saved work opens and is removed", async (studio) => {
  writeFileSync(studio.path("mine.kropki"), MINE);
  const page = await studio.open("");
  await changed(page, () => page.getByRole("link", { name: /^Mine/ }).click());
  await field(page, "Title").fill("Ours");
  await page.getByRole("link", { name: "Kropki Studio" }).click();
  await page.getByRole("link", { name: /^Ours/ }).waitFor();
  assert.equal(studio.read("mine.kropki"), MINE.replace("Mine", "Ours"));

  await button(page, "Remove mine.kropki").click();
  await answer(page, "Remove");
  await page.getByText("Nothing yet").waitFor();
  assert.ok(!existsSync(studio.path("mine.kropki")));
  await button(page, "Quit").click();
  await answer(page, "Quit");
  await page.getByText("The studio has stopped").waitFor();
  assert.equal((await studio.ended)[0], 0);
});

serverTest("a change made elsewhere is never overwritten unasked", async (studio) => {
  writeFileSync(studio.path("mine.kropki"), MINE);
  const page = await studio.open("#/worksheet/mine");
  const clash = async (theirs, mine, choice) => {
    await theirs();
    const stored = studio.read("mine.kropki");
    await field(page, "Title").fill(mine);
    await page.getByRole("dialog").waitFor();
    assert.equal(studio.read("mine.kropki"), stored);
    await answer(page, choice);
    await page.getByText(/^Saved as/).waitFor();
  };
  const inEditor = (title) => () =>
    writeFileSync(studio.path("mine.kropki"), MINE.replace("Mine", title));

  await clash(inEditor("Editor"), "One", "Take theirs");
  assert.equal(await field(page, "Title").inputValue(), "Editor");
  await clash(inEditor("Editor again"), "Two", "Overwrite theirs");
  assert.match(studio.read("mine.kropki"), /title = Two/);
  const inTab = async () => type(await studio.open("#/worksheet/mine"), "Title", "Other tab");
  await clash(inTab, "Three", "Keep mine as a copy");
  assert.match(studio.read("mine.kropki"), /title = Other tab/);
  assert.match(studio.read("mine-copy.kropki"), /title = Three/);
  assert.match(page.url(), /mine-copy$/);
});

studioTest("an error stands beside its field, and the last good preview stays", async (studio) => {
  const page = await studio.open("#/worksheet");
  const good = await pictureOf(page);
  await type(page, "Puzzles each", "many");
  const input = field(page, "Puzzles each");
  const [beside] = (await input.getAttribute("aria-describedby")).split(" ");
  assert.match(await page.locator(`#${beside}`).innerText(), /Puzzles each.*many[^]*whole number/);
  assert.equal(await input.getAttribute("aria-invalid"), "true");
  assert.ok((await pictureOf(page)) === good);

  await changed(page, () => button(page, "Download PDF").click());
  assert.equal(await page.locator(":focus").inputValue(), "many");
  assert.deepEqual(readdirSync(studio.path("out/worksheet")), ["publication.json"]);
  await type(page, "Puzzles each", "2");
  assert.equal(await page.locator(".problem, .stale").count(), 0);
  assert.ok((await pictureOf(page)) !== good);
});

studioTest("a misspelt key is mended in the file's own text", async (studio) => {
  writeFileSync(studio.path("mine.kropki"), MINE.replace("title", "titel"));
  const page = await studio.open("#/worksheet/mine");
  await page.locator(".desk").getByText("Did you mean title?").waitFor();
  await button(page, "Go to the problem").click();
  await page.locator(":focus").fill(MINE);
  await changed(page, () => page.keyboard.press("Tab"));
  await page.getByRole("img", { name: "Sheets" }).waitFor();
  assert.equal(await field(page, "Title").inputValue(), "Mine");
});

serverTest("a preview that has lapsed is asked for again", async ({ open }) => {
  const page = await open("#/worksheet");
  const [request] = await Promise.all([
    page.waitForRequest("**/api/previews/*?file=*"),
    type(page, "Number of sheets", "2"),
  ]);
  await page.evaluate((url) => fetch(url, { method: "DELETE" }), request.url().split("?")[0]);
  await changed(page, () => button(page, "Next page").click());
  await page.getByRole("img", { name: "Sheets, page 2" }).waitFor();
});

serverTest("a preview that a stale order overtakes is ordered again", async ({ open }) => {
  const page = await open("#/worksheet");
  const lapsed = { status: 410, json: { message: "this preview has lapsed" } };
  await page.route("**/api/previews", (route) => route.fulfill(lapsed), { times: 1 });
  await changed(page, () => button(page, "Download PDF").click());
  assert.equal(await page.locator(".problem, .stale").count(), 0);
});

serverTest("every key of the table has a field, even one that is new", async (studio) => {
  const page = await studio.open("");
  const start = await page.evaluate(async () => (await fetch("api/start")).json());
  const like = start.settings.find(({ name }) => name === "symmetry");
  const settings = [...start.settings, { ...like, name: "new-key", help: "What it does." }];
  await page.route("**/api/start", (route) => route.fulfill({ json: { ...start, settings } }));
  for (const [job, hash] of [
    ["book", "#/book//pocket"],
    ["daily", "#/daily"],
    ["worksheet", "#/worksheet"],
  ]) {
    await page.goto("about:blank");
    await page.goto(studio.address + hash);
    await settled(page);
    const shown = await page
      .locator("[data-key]:not(.section *)")
      .evaluateAll((all) => all.map((each) => each.dataset.key));
    const wanted = settings.filter(({ jobs, oneRun }) => jobs.includes(job) && !oneRun);
    // A newspaper has its kind for every day at once, and for each.
    const twice = job === "daily" ? ["variant"] : [];
    assert.deepEqual(shown.sort(), [...wanted.map(({ name }) => name), ...twice].sort());
    assert.ok(await field(page, "Kind of puzzle").isVisible(), "the variant is not folded away");
  }
  await unfold(page, "More settings");
  assert.ok(await page.getByText("What it does.").isVisible());
  await changed(page, () => field(page, "Symmetry").selectOption("mirror"));
  assert.match(studio.read("worksheet.kropki"), /^symmetry = mirror$/m);
});

studioTest("a class's sheets can be made by keyboard alone", async ({ open }) => {
  const page = await open("");
  const { keyboard } = page;
  async function tabTo(target, key = "Tab") {
    for (let presses = 0; !(await target.and(page.locator(":focus")).count()); presses++) {
      assert.ok(presses < 40, `${target} is out of reach`);
      await keyboard.press(key);
    }
  }
  await tabTo(page.getByRole("link", { name: /^Worksheet/ }));
  await changed(page, () => keyboard.press("Enter"));
  await tabTo(field(page, "Title"));
  await changed(page, () => keyboard.insertText("No mouse"));
  await tabTo(field(page, "Class list"));
  await keyboard.type("Ada\nBen");
  await tabTo(button(page, "Use these names"));
  await keyboard.press("Enter");
  await page.getByRole("dialog").waitFor();
  await tabTo(button(page, "Use this list"));
  await changed(page, () => keyboard.press("Enter"));
  await tabTo(field(page, "Level for Ben"));
  await changed(page, () => keyboard.press("h"));
  await tabTo(button(page, "Download PDF"), "Shift+Tab");
  const { path } = await downloaded(page, () => keyboard.press("Enter"));
  assert.match(pagesOf(path)[1], /No mouse[^]*Ben[^]*Hard/);
});

const CONTROLS = /^(button|link|textbox|combobox|checkbox|radio|radiogroup|slider|Date|image)$/;

async function unnamedControls(page) {
  const session = await page.context().newCDPSession(page);
  const { nodes } = await session.send("Accessibility.getFullAXTree");
  const controls = nodes.filter(({ ignored, role }) => !ignored && CONTROLS.test(role?.value));
  assert.ok(controls.length > 5);
  return controls.filter(({ name }) => !name?.value.trim()).map(({ role }) => role.value);
}

/** What is wider than the screen, or than the box that holds it. */
const overflowing = (page) =>
  page
    .locator("body, .bar, main, .panel, .desk, .desk-bar, .report, .calendar, .segments, .row")
    .evaluateAll(
      (all, width) =>
        all
          .filter(
            (box) =>
              box.scrollWidth > box.clientWidth + 1 || box.getBoundingClientRect().right > width,
          )
          .map((box) => box.className || box.tagName),
      page.viewportSize().width,
    );

studioTest("every control has a name, and nothing overflows a tablet", async (studio) => {
  const name = "a-long-name-for-the-second-volume-of-the-series";
  const book =
    "[book]\nprinter = kdp\ncover = yes\nprice = 9.99 USD\n[section One]\nsize = 6\ncount = 40\n";
  writeFileSync(studio.path(`${name}.kropki`), book);
  for (const hash of ["", "#/templates", "#/worksheet", `#/book/${name}`, "#/daily"]) {
    const page = await studio.open(hash, TABLET);
    if (hash === "#/worksheet") {
      await field(page, "Class list").fill("Ada\nBen");
      await button(page, "Use these names").click();
      await page.getByRole("dialog").waitFor();
      assert.deepEqual(await unnamedControls(page), [], "the class");
      await changed(page, () => button(page, "Use this list").click());
    }
    await page.locator("details").evaluateAll((all) => all.forEach((fold) => (fold.open = true)));
    assert.deepEqual(await unnamedControls(page), [], hash);
    assert.deepEqual(await overflowing(page), [], hash);
    await page.setViewportSize({ width: 1180, height: 820 });
    assert.deepEqual(await overflowing(page), [], `${hash} on its side`);
    await page.close();
  }
});
