// The one-file studio: what it keeps, what it asks for, and how it fails.
import assert from "node:assert/strict";
import { once } from "node:events";
import { copyFileSync, readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { fillStore } from "./mirror.mjs";
import { ADDRESS, folderWith, newFolder, openSaved, zipOf } from "./one-file.mjs";
import { launchWithProfile, shell } from "./page.mjs";
import {
  answer,
  browser,
  button,
  changed,
  countPreviews,
  drop,
  field,
  get,
  pagesOf,
  pictureOf,
  settled,
  type,
  unfold,
  unzipped,
} from "./studio-screens.mjs";
import { LAPTOP, PATIENCE, STUDIO_FILE, downloaded } from "./studio.mjs";

async function openTab(context, address) {
  const page = await context.newPage();
  page.setDefaultTimeout(PATIENCE);
  await page.addInitScript(countPreviews);
  await page.goto(address);
  await page.locator("h1").waitFor();
  if (await page.locator(".desk").count()) await settled(page);
  return page;
}

function inBrowser(name, body) {
  test(name, async () => {
    const context = await browser.newContext(LAPTOP);
    try {
      await body((hash = "") => openTab(context, ADDRESS + hash), context);
    } finally {
      await context.close();
    }
  });
}

const saved = async (page, name = "Save to a file") =>
  unzipped(await downloaded(page, () => button(page, name).click()));

async function enterClass(page, names) {
  await field(page, "Class list").fill(names);
  await button(page, "Use these names").click();
  await changed(page, () => button(page, "Use this list").click());
}

/** All the text in the browser's store. */
const storedText = (page) =>
  page.evaluate(
    () =>
      new Promise((resolve) => {
        const request = globalThis.indexedDB.open("kropki-studio");
        request.onsuccess = () => {
          const all = request.result.transaction("bytes").objectStore("bytes").getAll();
          all.onsuccess = () =>
            resolve(all.result.map((each) => new TextDecoder().decode(each)).join());
        };
      }),
  );

test("it is at most 12 MB", () => assert.ok(statSync(STUDIO_FILE).size <= 12e6));

inBrowser("from a static host, it asks for nothing but itself", async (_, context) => {
  const [served, asked] = [[], []];
  const server = createServer((request, response) => {
    served.push(request.url);
    response.writeHead(200, { "Content-Type": "text/html" }).end(readFileSync(STUDIO_FILE));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const address = `http://127.0.0.1:${server.address().port}/studio.html`;
  context.on(
    "request",
    (request) => /^(blob|data):/.test(request.url()) || asked.push(request.url()),
  );
  try {
    const page = await openTab(context, `${address}#/worksheet`);
    await enterClass(page, "Ada\nBen");
    assert.match(pagesOf((await get(page, "Download PDF")).path)[1], /Ben/);
    assert.equal(
      await page.evaluate(
        (url) =>
          fetch(url).then(
            () => "sent",
            () => "refused",
          ),
        address,
      ),
      "refused",
    );
  } finally {
    server.close();
  }
  assert.deepEqual(served, ["/studio.html"]);
  assert.deepEqual(asked, [address]);
});

test("work survives a reload, a restart and a newer file", async () => {
  const [profile, file] = [newFolder(), join(newFolder(), "studio.html")];
  const address = pathToFileURL(file).href;
  copyFileSync(STUDIO_FILE, file);
  let context = await launchWithProfile(profile, LAPTOP);
  let page = await openTab(context, `${address}#/worksheet`);
  await type(page, "Title", "Lasting");
  await enterClass(page, "Ada\nBen");
  const [sheets, shown] = [pagesOf((await get(page, "Download PDF")).path), await pictureOf(page)];
  await page.reload();
  await settled(page);
  assert.ok((await pictureOf(page)) === shown);
  await context.close();

  writeFileSync(file, `${readFileSync(STUDIO_FILE, "utf8")}<!-- newer -->`);
  context = await launchWithProfile(profile, LAPTOP);
  try {
    page = await openTab(context, address);
    await page.getByText("It has never been saved to a file.").waitFor();
    await saved(page);
    await page.getByText(/last saved to a file on .*:\d\d\.$/).waitFor();
    await changed(page, () => page.getByRole("link", { name: /^Lasting/ }).click());
    assert.deepEqual(pagesOf((await get(page, "Download PDF")).path), sheets);
  } finally {
    await context.close();
  }
});

inBrowser("a store of the first form still opens", async (open, context) => {
  const blank = join(newFolder(), "blank.html");
  writeFileSync(blank, "");
  const page = await context.newPage();
  await page.goto(pathToFileURL(blank).href);
  await page.evaluate(fillStore, [["old.kropki", [...Buffer.from("[worksheet]\ntitle = Old\n")]]]);
  await (await open()).getByRole("link", { name: /^Old/ }).waitFor();
});

inBrowser("the command line carries on from a saved zip", async (open) => {
  const page = await open("#/book//pocket");
  await changed(page, () =>
    page
      .getByRole("button", { name: /^Replace puzzle/ })
      .first()
      .click(),
  );
  const book = await get(page, "Download PDF");
  const folder = await saved(page);
  shell(`cd '${folder}'; kropki book book.kropki -o again`);
  assert.deepEqual(pagesOf(join(folder, "again/book.pdf")), pagesOf(book.path));
});

inBrowser("two tabs never overwrite each other", async (open) => {
  const [one, two] = [await open("#/worksheet"), await open("#/worksheet")];
  await Promise.all([type(one, "Title", "One"), type(two, "Title", "Two")]);
  assert.notEqual(one.url(), two.url());
  const three = await open(new URL(one.url()).hash);
  await type(one, "Title", "One again");
  await field(three, "Title").fill("Three");
  await answer(three, "Keep mine as a copy");
  await three.waitForURL(/copy/);
  const folder = await saved(two);
  const titles = shell(`cat '${folder}'/*.kropki`).match(/(?<=^title = ).*/gm);
  assert.deepEqual(titles.sort(), ["One again", "Three", "Two"]);
});

for (const [trouble, words, impose] of [
  [
    "full",
    /no room left/,
    async (page) => {
      const session = await page.context().newCDPSession(page);
      await session.send("Storage.overrideQuotaForOrigin", { origin: "file://", quotaSize: 1 });
    },
  ],
  [
    "blocked",
    /will not keep/,
    (page) =>
      page.addInitScript(() => {
        globalThis.IDBFactory.prototype.open = () => {
          throw new DOMException("denied", "SecurityError");
        };
      }),
  ],
])
  inBrowser(`a ${trouble} store is said at once, and the work can be had`, async (open) => {
    const page = await open("#/worksheet");
    await impose(page);
    await page.reload();
    await settled(page);
    await type(page, "Title", "Not lost");
    assert.match(await page.locator("#alarm").innerText(), words);
    assert.match(pagesOf((await get(page, "Download PDF")).path)[0], /Not lost/);
    const folder = await saved(page, "Save my work now");
    assert.match(readFileSync(join(folder, "worksheet.kropki"), "utf8"), /Not lost/);
    assert.ok(readdirSync(join(folder, "out/worksheet")).includes("worksheets.pdf"));
  });

inBrowser("a class is forgotten with its sheets, and so is everything", async (open) => {
  const page = await open("#/worksheet");
  await enterClass(page, "Wilhelmina\nBen");
  await get(page, "Download PDF");
  assert.match(await storedText(page), /Wilhelmina/);
  await button(page, "Clear the list").click();
  await changed(page, () => answer(page, "Clear the list"));
  await field(page, "Class list").waitFor();
  await settled(page);
  assert.doesNotMatch(await storedText(page), /Wilhelmina|%PDF/);

  await enterClass(page, "Wilhelmina\nBen");
  await page.getByRole("link", { name: "Kropki Studio" }).click();
  await button(page, "Remove worksheet.kropki").click();
  await answer(page, "Remove");
  await page.getByText("Nothing yet").waitFor();
  assert.equal(await storedText(page), "");

  await openSaved(page, zipOf(folderWith({ "a.kropki": "[book]\n" })));
  await button(page, "Forget everything…").click();
  await answer(page, "Forget it all");
  await page.getByText("Nothing yet").waitFor();
  assert.equal(await storedText(page), "");
});

inBrowser("a job that runs out of memory ends alone", async (open) => {
  const folder = folderWith({ "big.kropki": "[book]\nsize = 6\nlevel = easy\ncount = 3000\n" });
  const page = await open();
  // A browser may allow less than the program's own ceiling.
  await page.addInitScript(() => {
    const { Blob } = globalThis;
    const limit = `{ const { grow } = WebAssembly.Memory.prototype;
      WebAssembly.Memory.prototype.grow = function (pages) {
        return grow.call(this, this.buffer.byteLength + pages * 65536 > 4e7 ? 1e6 : pages);
      }; }`;
    globalThis.Blob = class extends Blob {
      constructor(parts, options) {
        super(options?.type === "text/javascript" ? [limit, ...parts] : parts, options);
      }
    };
  });
  await openSaved(page, zipOf(folder));
  await page.goto(`${ADDRESS}#/book/big`);
  await page.reload();
  await page
    .locator(".problem")
    .getByText(/needs more memory than the browser gives/)
    .waitFor();
  await type(page, "Puzzles", "4");
  await page.locator(".leaf img").first().waitFor();
});

inBrowser("an SVG is drawn by the browser, with its text, and runs nothing", async (open) => {
  const page = await open("#/worksheet");
  const plain = await pictureOf(page);
  await unfold(page, "Look");
  const logo = page.locator('[data-key="logo"] [role="group"]');
  const svg = (inner) =>
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 30" onload="top.hacked = 1">${inner}</svg>`;
  const script = "<script>top.hacked = 1</script>";
  await changed(page, () =>
    drop(logo, "a.svg", svg(`${script}<text y="25" font-size="30">School</text>`)),
  );
  assert.ok((await pictureOf(page)) !== plain);
  const { path } = await get(page, "Download PDF");
  shell(`pdfimages -png '${path}' '${path}'; test $(wc -c < '${path}-000.png') -gt 2000`);
  await changed(page, () => drop(logo, "a.svg", svg('<image href="file:///etc/hostname"/>')));
  await page
    .locator(".problem")
    .getByText(/links to .* which is not inside it/)
    .waitFor();
  assert.equal(await page.evaluate(() => globalThis.hacked), undefined);
});

inBrowser("it carries each licence, and the colour profile unchanged", async (open) => {
  const page = await open();
  await button(page, "Licences and source").click();
  await page.getByText("make setup web").waitFor();
  const listed = await page.locator(".licences summary").allInnerTexts();
  const libraries = readFileSync("src/web/libraries/sources.txt", "utf8").match(/^\w+/gm);
  const fonts = readdirSync("fonts").flatMap((name) => /^(.*)-OFL/.exec(name)?.[1] ?? []);
  for (const name of [...libraries, ...fonts]) assert.ok(listed.includes(name), name);
  await page.locator("summary", { hasText: "default_cmyk.icc" }).click();
  const profile = await downloaded(page, () => button(page, "Download default_cmyk.icc").click());
  const original = JSON.parse(readFileSync("build/cmyk_profile.inc", "utf8"));
  assert.ok(profile.bytes.equals(readFileSync(original)));
});
