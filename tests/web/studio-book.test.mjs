// The studio's book screen.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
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
  studioTest,
  type,
  unfold,
  unzipped,
} from "./studio-screens.mjs";

const HOSTILE_LOGO = `<svg xmlns="http://www.w3.org/2000/svg" width="90" height="90"
  onload="window.hacked = true"><script>window.hacked = true</script>
  <circle cx="45" cy="45" r="40"/></svg>`;

const section = (page, number) => page.getByRole("group", { name: `Section ${number}` });
const figure = (page, name) => page.locator(`.report dt:text-is("${name}") + dd`).textContent();

studioTest("a book goes from a template to the press", async (studio) => {
  const page = await studio.open("#/templates");
  await page.locator(".card img").first().waitFor();
  await changed(page, () => page.getByRole("link", { name: /^Children/ }).click());
  await type(page, "Title", "Dots for Us");

  await changed(page, () => button(page, "Add a section").click());
  await type(page, "Name of section 5", "Last Lap");
  await changed(page, () => field(section(page, 5), "Level").selectOption("hard"));
  await changed(page, () => field(section(page, 5), "Grid").selectOption("6"));
  await changed(page, () => field(section(page, 5), "Puzzles").fill("3"));
  await changed(page, () => button(page, "Move section 5 up").press("Enter"));
  await changed(page, () => page.keyboard.press("Enter"));
  await button(page, "Remove section 1").click();
  await changed(page, () => answer(page, "Remove"));
  assert.equal(await field(page, "Name of section 2").inputValue(), "Last Lap");

  await unfold(page, "Your own pages");
  const before = page.getByRole("group", { name: "Pages before the puzzles" });
  await changed(page, () => drop(before, "hello.md", "# Welcome\n\nSharpen your pencil.\n"));
  await unfold(page, "Cover");
  await changed(page, () => page.getByRole("radio", { name: "Classic" }).check());
  await page.getByRole("img", { name: "Cover" }).waitFor();
  await page.locator('[data-key="cover-design"] img').nth(2).waitFor();
  await unfold(page, "Printing and price");
  await type(page, "Price", "9.99 USD");

  const book = await get(page, "PDF to read");
  const pages = pagesOf(book.path);
  assert.match(pages.join(), /Dots for Us[^]*Sharpen your pencil/);
  assert.equal(await figure(page, "Pages"), String(pages.length));
  assert.equal(await figure(page, "Printer's checks"), "Passed for KDP");
  assert.equal(await figure(page, "Printing a copy"), "2.84 USD");
  assert.equal(await figure(page, "Royalty"), "3.15 USD");
  const records = recordsOf(studio.read("out/book/puzzles.jsonl"));
  assert.deepEqual(
    [...new Set(records.map((record) => record.section))],
    ["Follow the Dots", "Last Lap", "Bigger Grids", "Dot Detective"],
  );
  assert.deepEqual(
    records.filter((each) => each.section === "Last Lap").map(({ level, size }) => level + size),
    ["hard6", "hard6", "hard6"],
  );

  const again = fromCommandLine(studio.folder, "book book.kropki");
  assert.ok(book.bytes.equals(again("book.pdf")));
  const press = unzipped(await get(page, "Files for KDP"));
  assert.deepEqual(readdirSync(press), ["cover.pdf", "interior.pdf"]);
  for (const file of readdirSync(press))
    assert.ok(readFileSync(join(press, file)).equals(again(file)), file);
  const everything = unzipped(await get(page, "All files"));
  assert.ok(readFileSync(join(everything, "out/book/cover.pdf")).equals(again("cover.pdf")));
  assert.ok(book.bytes.equals(fromCommandLine(everything, "book book.kropki")("book.pdf")));

  await unfold(page, "More settings");
  await type(page, "Margin", "3mm");
  assert.equal(await figure(page, "Printer's checks"), "Failed");
  await page
    .locator('[data-key="margin"]')
    .getByText(/KDP needs/)
    .waitFor();
});

studioTest("a click replaces that puzzle alone, and a new look keeps them all", async (studio) => {
  writeFileSync(studio.path("small.kropki"), "[book]\ntitle = Small\nsize = 6\ncount = 24\n");
  const page = await studio.open("#/book/small");
  const spread = await pictureOf(page);
  await type(page, "Subtitle", "With no seed");
  await get(page, "Download PDF");
  const ids = () => idsOf(page);
  const dealt = ids();
  while (!(await button(page, "Replace puzzle 2").count())) {
    const shown = await page.locator(".leaf img").last().elementHandle();
    await button(page, "Next page").click();
    await shown.waitForElementState("hidden");
  }
  assert.ok((await pictureOf(page)) === spread, "the puzzles that were first shown are kept");

  await changed(page, () => button(page, "Replace puzzle 2").click());
  const replaced = ids();
  assert.deepEqual(
    replaced.flatMap((id, index) => (id === dealt[index] ? [] : index + 1)),
    [2],
  );
  assert.ok((await pictureOf(page)) !== spread);
  assert.equal(await page.locator(":focus").getAttribute("aria-label"), "Replace puzzle 2");

  await unfold(page, "Look");
  await changed(page, () => page.getByRole("radio", { name: "Bookish" }).check());
  await type(page, "Title", "Retitled");
  assert.match(pagesOf((await get(page, "Download PDF")).path)[0], /Retitled/);
  assert.deepEqual(ids(), replaced);

  assert.deepEqual(
    recordsOf(studio.read("out/small/puzzles.jsonl")).map(({ id }) => id),
    replaced,
  );

  for (let step = 0; step < 2; step++) await changed(page, () => button(page, "Undo").click());
  assert.deepEqual(ids(), dealt);
  assert.equal(await field(page, "Title").inputValue(), "Small");
});

studioTest(
  "a thin book says that it is padded, and a bare price takes its currency",
  async (studio) => {
    const text =
      "[book]\ntitle = Thin\nprinter = kdp\ncover = yes\ncount = 40\n[section One]\nsize = 6\n";
    writeFileSync(studio.path("thin.kropki"), text);
    const page = await studio.open("#/book/thin");
    await changed(page, () => field(section(page, 1), "Puzzles").fill("4"));
    assert.match(
      await page.locator(".report").innerText(),
      /Padded with \d+ pages.*spine has no text/,
    );
    assert.equal(await page.locator(".problem").count(), 0);
    assert.equal(await page.locator(".primary:visible").innerText(), "Files for KDP");

    await unfold(page, "Printing and price");
    await type(page, "Price", "9.99");
    assert.equal(await figure(page, "Royalty"), "3.69 USD");
    await field(page, "Price").blur();
    assert.equal(await field(page, "Price").inputValue(), "9.99 USD");

    await get(page, "Files for KDP");
    await button(page, "Details").click();
    const details = await page.getByRole("dialog").innerText();
    assert.match(details, /checks for KDP passed[^]*Cost[^]*Royalty/);
    assert.doesNotMatch(details, /Reused/);
  },
);

const picture = (words) => `<svg xmlns="http://www.w3.org/2000/svg" width="90" height="90">
  <title>${words}</title><circle cx="45" cy="45" r="${words.length}"/></svg>`;

studioTest("a corrected upload replaces the old one, in this book only", async (studio) => {
  const text = "[book]\nseed = 1\nsize = 4\ncount = 2\nbefore = files/intro.md\n";
  const intro = (words) => `# Hello\n\n${words}\n\n![](my%20photo.svg)\n`;
  mkdirSync(studio.path("files"));
  writeFileSync(studio.path("files/intro.md"), intro("Old words."));
  writeFileSync(studio.path("files/my photo.svg"), picture("Old"));
  for (const name of ["one", "two"]) writeFileSync(studio.path(`${name}.kropki`), text);
  const other = () => fromCommandLine(studio.folder, "book two.kropki")("book.pdf");
  const untouched = other();

  const page = await studio.open("#/book/one");
  await unfold(page, "Your own pages");
  const before = page.getByRole("group", { name: "Pages before the puzzles" });
  await changed(page, () => drop(before, "my photo.svg", picture("A larger one")));
  const withPhoto = await get(page, "Download PDF");
  assert.ok(!withPhoto.bytes.equals(untouched));
  assert.match(pagesOf(withPhoto.path).join(), /Old words/);
  for (const words of ["New words.", "Newest words."]) {
    await changed(page, () => drop(before, "intro.md", intro(words)));
    const printed = pagesOf((await get(page, "Download PDF")).path).join();
    assert.deepEqual(printed.match(/\w+ words\./g), [words]);
  }
  assert.deepEqual(await before.getByRole("listitem").allTextContents(), ["intro.md"]);

  await unfold(page, "Look");
  await changed(page, () => drop(field(page, "Logo"), "my photo.svg", picture("A logo")));
  assert.equal(studio.read("files/one/before/my photo.svg"), picture("A larger one"));
  assert.ok(other().equals(untouched));
});

studioTest("hostile text and a hostile logo stay text and picture", async (studio) => {
  const markup = "<script>window.hacked = true</script><img src=x>";
  const page = await studio.open("#/book//pocket");
  const isInert = async () => {
    assert.equal(await page.evaluate("window.hacked"), undefined);
    assert.equal(
      await page.locator('main script, header script, img[src="x"], body svg[onload]').count(),
      0,
    );
  };
  await type(page, "Title", markup);
  await type(page, "Name of section 1", "<img src=x>");
  await unfold(page, "Look");
  const logo = page.getByRole("group", { name: "Logo" });
  await changed(page, () => drop(logo, "<img src=x>.svg", HOSTILE_LOGO));
  assert.match(studio.read("book.kropki"), /^logo = files\/book\/logo\/img src=x\.svg$/m);
  assert.match(pagesOf((await get(page, "Download PDF")).path)[0], /<script>/);
  await type(page, "Puzzles", "<img src=x>");
  await page.locator(".problem").getByText("<img src=x>").first().waitFor();
  await settled(page);
  await isInert();
  await page.getByRole("link", { name: "Kropki Studio" }).click();
  await page.getByRole("link", { name: markup }).waitFor();
  await isInert();
});

const flat = (width, height, inner) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">${inner}</svg>`;

studioTest("a publisher brings their own cover, words and frame", async (studio) => {
  const book = "[book]\ntitle = Ours\nprinter = kdp\ncover = yes\nsize = 6\ncount = 40\n";
  writeFileSync(studio.path("ours.kropki"), book);
  const page = await studio.open("#/book/ours");
  await unfold(page, "Cover");
  await type(page, "Badge on the front", "Gift edition");
  const blurb = page.locator('[data-key="blurb"] textarea');
  await changed(page, () => blurb.fill("Why you will **love** it\n- Big grids\n- No guessing"));
  const [cover] = pagesOf(join(unzipped(await get(page, "Files for KDP")), "cover.pdf"));
  assert.match(cover, /Gift[^]*edition/i);
  assert.match(cover, /•\s+Big grids[^]*•\s+No guessing/);

  await changed(page, () => page.getByRole("radio", { name: "Your finished cover" }).check());
  const art = page.locator('[data-key="cover-image"] [role="group"]');
  await changed(page, () => drop(art, "art.svg", flat(9, 9, '<rect width="9" height="9"/>')));
  await page.locator('[data-key="cover-image"] .problem.error').waitFor();
  const [guide] = pagesOf((await get(page, "Template for a designer")).path);
  const [, width, height] = /The whole sheet: ([\d.]+) × ([\d.]+) in/.exec(guide);
  const wrap = flat(width, height, '<rect width="99" height="99" fill="teal"/>');
  await changed(page, () => drop(art, "art.svg", wrap));
  const [own] = pagesOf(join(unzipped(await get(page, "Files for KDP")), "cover.pdf"));
  assert.equal(own.trim(), "");

  await unfold(page, "Look");
  await changed(page, () => field(page, "Language").selectOption("en-US"));
  assert.equal(await field(page, "Language").inputValue(), "en-US");
  const theme = page.locator('[data-key="theme"] [role="group"]').last();
  const frame = flat(90, 90, '<rect width="90" height="90" fill="none" stroke="black"/>');
  await changed(page, () => drop(theme, "house.theme", "based-on = modern\nframe = frame.svg\n"));
  await page.locator(".problem.error", { hasText: "frame.svg" }).waitFor();
  await changed(page, () => drop(theme, "frame.svg", frame));
  assert.equal(await page.locator(".problem.error", { hasText: "frame.svg" }).count(), 0);
});
