// The studio's worksheet screen, and the class list.
import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { shell } from "./page.mjs";
import { IS_FILE, downloaded } from "./studio.mjs";
import {
  answer,
  button,
  changed,
  drop,
  field,
  fromCommandLine,
  get,
  idsOf,
  pagesOf,
  pictureOf,
  recordsOf,
  settled,
  shown,
  studioTest,
  type,
  unfold,
  unzipped,
} from "./studio-screens.mjs";

const CLASS = "Name\tLevel\nAda\teasy\nBen\tmedium\nCleo\t\n";

async function paste(page, text) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((copied) => globalThis.navigator.clipboard.writeText(copied), text);
  await field(page, "Class list").press("ControlOrMeta+v");
}

const useList = (page) => changed(page, () => answer(page, "Use this list"));

async function clear(page) {
  await button(page, "Clear the list").click();
  await changed(page, () => answer(page, "Clear the list"));
}

const setLevel = (page, pupil, level) =>
  changed(page, () => field(page, `Level for ${pupil}`).selectOption(level));

studioTest("two clicks give a sheet, the same as the command line's", async (studio) => {
  const page = await studio.open("");
  await page.getByRole("link", { name: /^Worksheet/ }).click();
  await page.getByRole("img", { name: "Sheets" }).waitFor();
  await settled(page);
  assert.deepEqual(readdirSync(studio.folder), [], "a look leaves no file");
  const seen = await pictureOf(page);

  const sheet = await get(page, "Download PDF");
  assert.equal(pagesOf(sheet.path).length, 1);
  assert.match(pagesOf(sheet.path)[0], /Kropki dot puzzles[^]*Puzzle 4/);
  assert.ok((await pictureOf(page)) === seen, "the preview is still of that sheet");
  const key = await get(page, "Answer key");
  const again = fromCommandLine(studio.folder, "worksheet worksheet.kropki");
  assert.ok(sheet.bytes.equals(again("worksheets.pdf")));
  assert.ok(key.bytes.equals(again("answers.pdf")));

  const ids = () => recordsOf(studio.read("out/worksheet/puzzles.jsonl")).map(({ id }) => id);
  const dealt = ids();
  await type(page, "Title", "Friday fun");
  await unfold(page, "Look");
  await changed(page, () => page.getByRole("radio", { name: "Large print" }).check());
  const restyled = await get(page, "Download PDF");
  assert.equal(restyled.name, "Friday fun - worksheets.pdf");
  assert.ok(pagesOf(restyled.path).length > 1, "large print takes more pages");
  assert.deepEqual(ids(), dealt);

  await changed(page, () => page.getByRole("radio", { name: "Modern" }).check());
  assert.ok(pagesOf((await get(page, "Slides")).path).length > 10);
  assert.deepEqual(ids().slice(0, 4), dealt, "the slides go with the sheet already handed out");
  await button(page, "Deal new puzzles").click();
  await answer(page, "Cancel");
  await get(page, "Download PDF");
  assert.deepEqual(ids().slice(0, 4), dealt);
  await button(page, "Deal new puzzles").click();
  await changed(page, () => answer(page, "Deal new puzzles"));
  await get(page, "Download PDF");
  assert.ok(!ids().some((id) => dealt.includes(id)));
});

studioTest("a pasted class gets a sheet each, at the levels set in its table", async (studio) => {
  const page = await studio.open("#/worksheet");
  await paste(page, CLASS);
  await useList(page);
  assert.equal(await field(page, "Level for Ben").inputValue(), "medium");
  await setLevel(page, "Cleo", "hard");
  const sheets = await get(page, "Download PDF");
  const [ada, ben, cleo] = pagesOf(sheets.path);
  assert.match(ada, /Ada[^]*Easy/);
  assert.match(ben, /Ben[^]*Medium/);
  assert.match(cleo, /Cleo[^]*Hard/);
  assert.deepEqual(readdirSync(studio.path("files")), ["worksheet.csv"]);
  shell(`cd '${studio.folder}'; rm out/*/*.pdf; kropki worksheet worksheet.kropki --amend`);
  assert.ok(sheets.bytes.equals(readFileSync(studio.path("out/worksheet/worksheets.pdf"))));

  await page.reload();
  assert.equal(await field(page, "Level for Cleo").inputValue(), "hard");
  await settled(page);
  if (IS_FILE) return; // No other program can reach its files.
  writeFileSync(studio.path("files/worksheet.csv"), "Name,Level\nAda,easy\nDev,hard\n");
  await field(page, "Level for Ada").selectOption("expert");
  await page.getByRole("dialog").getByText("changed in another tab or program").waitFor();
  await answer(page, "Close");
  await field(page, "Level for Dev").waitFor();
  assert.equal(studio.read("files/worksheet.csv"), "Name,Level\nAda,easy\nDev,hard\n");
});

studioTest(
  "a dropped list keeps its accents, and shows though its levels are strange",
  async (studio) => {
    const page = await studio.open("#/worksheet");
    const list = Buffer.from("Name;Level\r\nZoë;3a\r\nRené;hard\r\n", "latin1");
    await drop(field(page, "Class list"), "register.csv", list);
    assert.equal(await field(page, "Level for group 3a").inputValue(), "");
    await useList(page);
    assert.match(pagesOf((await get(page, "Download PDF")).path)[0], /Zoë/);
    await setLevel(page, "René", "medium");
    assert.match(pagesOf((await get(page, "Download PDF")).path)[1], /René[^]*Medium/);
    assert.equal(await page.locator(".panel .problem").count(), 0);

    await clear(page);
    assert.ok(!existsSync(studio.path("files/worksheet.csv")));
    assert.equal(pagesOf((await get(page, "Download PDF")).path).length, 1);
  },
);

studioTest(
  "in a shared studio, the class list reaches no file",
  async ({ open, home }) => {
    const page = await open("");
    await page.getByText("Your files last only for this visit").waitFor();
    assert.equal(await button(page, "Quit").count(), 0);
    await changed(page, () => page.getByRole("link", { name: /^Worksheet/ }).click());
    await type(page, "Title", "Kept title");
    await paste(page, CLASS.replace("Cleo", "Quenby"));
    await useList(page);
    await setLevel(page, "Quenby", "hard");
    assert.match(pagesOf((await get(page, "Download PDF")).path)[2], /Quenby[^]*Hard/);
    assert.match(pagesOf((await get(page, "Answer key")).path).join(), /Quenby/);

    const files = readdirSync(home, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath ?? entry.path, entry.name));
    const holding = (text) => files.filter((file) => readFileSync(file).includes(text));
    assert.equal(holding("Kept title").length, 1, "the search reaches the visitor's folder");
    assert.deepEqual([...holding("Quenby"), ...holding("%PDF")], []);
  },
  "--share",
  "127.0.0.1",
);

studioTest(
  "in a shared studio, the class and its key survive a reload",
  async ({ open }) => {
    const page = await open("#/worksheet");
    await paste(page, CLASS);
    await useList(page);
    const key = await get(page, "Answer key");
    await page.reload();
    await field(page, "Level for Cleo").waitFor();
    assert.ok((await get(page, "Answer key")).bytes.equals(key.bytes));
    await clear(page);
    assert.deepEqual(await page.evaluate("Object.keys(sessionStorage)"), ["state worksheet"]);
    await page.reload();
    await settled(page);
    assert.doesNotMatch(JSON.stringify(shown(page)), /Cleo/);
  },
  "--share",
  "127.0.0.1",
);

for (const flags of [[], ["--share", "127.0.0.1"]]) {
  const where = flags.length ? "in a shared studio" : "on one's own machine";
  studioTest(
    `${where}, Undo takes back changes to the class, one after another`,
    async ({ open }) => {
      const page = await open("#/worksheet");
      const sheets = () => shown(page).places.map(({ pupil, id }) => `${pupil} ${id}`);
      await paste(page, CLASS);
      await useList(page);
      await get(page, "Download PDF");
      const first = sheets();
      await setLevel(page, "Ada", "hard");
      const second = sheets();
      await button(page, "Edit the list…").click();
      await button(page, "Remove row 2").click();
      await useList(page);
      // Elsewhere, that forgets the history too.
      if (!flags.length && !IS_FILE) {
        await clear(page);
        await changed(page, () => button(page, "Undo").click());
      }
      await changed(page, () => button(page, "Undo").click());
      assert.deepEqual(sheets(), second);
      assert.equal(await field(page, "Level for Ben").inputValue(), "medium");
      await changed(page, () => button(page, "Undo").click());
      assert.deepEqual(sheets(), first);
    },
    ...flags,
  );

  studioTest(
    `${where}, the key fits every sheet handed out, and any is printed again`,
    async ({ open }) => {
      const page = await open("#/worksheet");
      await paste(page, CLASS);
      await useList(page);
      await type(page, "Weeks of sheets", "2");
      const [, ben] = pagesOf((await get(page, "Download PDF")).path);
      const handedOut = shown(page).places;
      await type(page, "Weeks of sheets", "3");
      await type(page, "Puzzles each", "5");
      await button(page, "Edit the list…").click();
      await page.locator("dialog input").first().fill("Adah");
      await useList(page);
      await type(page, "Puzzles each", "4");
      await page.reload();
      await settled(page);
      const now = shown(page).places.map(({ id, code }) => id + code);
      for (const { id, code } of handedOut) assert.ok(now.includes(id + code));
      await type(page, "Weeks of sheets", "1");
      const key = pagesOf((await get(page, "Answer key")).path).join();
      for (const { code } of handedOut) assert.ok(key.includes(code), code);

      await button(page, "Deal new puzzles").click();
      await changed(page, () => answer(page, "Deal new puzzles"));
      await button(page, "Reprint a sheet…").click();
      const { code } = handedOut.find(({ pupil }) => pupil === "Ben");
      await field(page, "Name, or the code on the sheet").fill(code);
      const [again] = pagesOf((await get(page, "Download it")).path);
      assert.ok(ben.includes(code) && again.includes(code));
      assert.match(again, /Ben/);

      await button(page, "History").click();
      const past = page.locator(".history li", { hasText: "downloaded" }).last();
      const zip = await downloaded(page, () => past.getByText("Download", { exact: true }).click());
      assert.equal(pagesOf(join(unzipped(zip), "worksheets.pdf"))[1], ben);
    },
    ...flags,
  );

  studioTest(
    `${where}, new puzzles at 4×4 repeat none`,
    async ({ open }) => {
      const page = await open("#/worksheet");
      await changed(page, () => field(page, "Grid").selectOption("4"));
      await type(page, "Number of sheets", "8");
      const all = idsOf(page);
      for (let deal = 0; deal < 2; deal++) {
        await get(page, "Download PDF");
        await button(page, "Deal new puzzles").click();
        await changed(page, () => answer(page, "Deal new puzzles"));
        all.push(...idsOf(page));
      }
      assert.equal(new Set(all).size, 96);
    },
    ...flags,
  );
}

const REGISTER = [
  "Ash\tMia\tSupport",
  "Birch\tSam\tCore",
  "Birch\tSam\tStretch",
  "Elm\tLeo\tSupport",
  "Oak\tIvy\tOwls",
];

for (const header of [["Surname\tForename\tGroup"], []])
  studioTest(`groups become levels, with ${header.length} header rows`, async (studio) => {
    const page = await studio.open("#/worksheet");
    await paste(page, [...header, ...REGISTER].join("\n"));
    await field(page, "Level for group Owls").selectOption("expert");
    const values = (menus) => page.locator(menus).evaluateAll((all) => all.map((one) => one.value));
    // With no header, nothing says that the surname comes first.
    for (const [column, use] of header.length ? [] : ["last", "first"].entries())
      await page.locator("dialog th select").nth(column).selectOption(use);
    assert.deepEqual(await values("dialog th select"), ["last", "first", "level"]);
    assert.deepEqual(await values(".groups select"), ["easy", "medium", "hard", "expert"]);
    await field(page, "Row 1, column 2").fill("Mila");
    await button(page, "Remove row 4").click();
    await useList(page);
    const sheets = async () =>
      pagesOf((await get(page, "Download PDF")).path).map((text) =>
        /Name +(\w+(?: \w+)?)[^]*?(Easy|Medium|Hard|Expert)/.exec(text).slice(1).join(),
      );
    assert.deepEqual(await sheets(), [
      "Mila Ash,Easy",
      "Sam Birch,Medium",
      "Sam Birch,Hard",
      "Ivy Oak,Expert",
    ]);
    const [warning, ...others] = await page.locator(".problem").allTextContents();
    assert.match(warning, /^Warning: "Sam Birch" is in the list more than once/);
    assert.deepEqual(others, []);

    await button(page, "Edit the list…").click();
    await field(page, "Level for group Support").selectOption("medium");
    await useList(page);
    assert.equal((await sheets())[0], "Mila Ash,Medium");
    await page.getByRole("link", { name: "Kropki Studio" }).click();
    await page.getByText("Worksheet, 4 pupils").waitFor();
  });

studioTest("a theme that fits fewer on a page keeps a file's puzzles", async (studio) => {
  writeFileSync(studio.path("own.kropki"), "[worksheet]\nseed = 3\npupils = 2\n");
  const page = await studio.open("#/worksheet/own");
  await get(page, "Download PDF");
  const before = studio.read("out/own/puzzles.jsonl");
  await unfold(page, "Look");
  await changed(page, () => page.getByRole("radio", { name: "Large print" }).check());
  await get(page, "Download PDF");
  assert.match(studio.read("own.kropki"), /theme = large-print/);
  assert.equal(studio.read("out/own/puzzles.jsonl"), before);
});
