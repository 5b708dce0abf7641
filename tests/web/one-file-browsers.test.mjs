// A worksheet and a book from the one-file studio, in Firefox and in WebKitGTK.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ADDRESS, folderWith, zipOf } from "./one-file.mjs";
import { firefox, webkit } from "./other-browsers.mjs";
import { shell, writeFile } from "./page.mjs";
import { PATIENCE, fixDate } from "./studio.mjs";

const BOOK = "[book]\nseed = 3\nsize = 6\ncount = 40\nprinter = kdp\ncover = yes\n";
const folder = folderWith({
  "sheet.kropki": "[worksheet]\nseed = 3\npaper = a4\nnames = class.csv\n",
  "class.csv": "Name,Level\nAda,easy\nZoë,hard\n",
  "book.kropki": BOOK,
  "logo.kropki": "[worksheet]\nlogo = logo.svg\n",
  "logo.svg":
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 30"><text y="25" font-size="30">School</text></svg>',
});
const zip = readFileSync(zipOf(folder), "base64");
shell(`cd '${folder}'; kropki worksheet sheet.kropki; kropki book book.kropki`);

/** Runs in the page: opens the zip if one is given, and then a screen, and presses a button there. */
async function act({ archive, hash, label }, patience) {
  const { document, location, DataTransfer, FileReader, window } = globalThis;
  const found = async (find) => {
    for (const deadline = Date.now() + patience; !find();) {
      if (Date.now() > deadline) throw new Error(`${find} is not in: ${document.body.innerText}`);
      const trouble = document.querySelector(".problem.error");
      if (trouble) throw new Error(trouble.textContent);
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
    return find();
  };
  const named = (words) =>
    [...document.querySelectorAll("button")].find((each) => each.textContent === words);
  const input = await found(() => document.querySelector('input[accept^=".zip"]'));
  if (archive) {
    const transfer = new DataTransfer();
    transfer.items.add(new File([Uint8Array.from(atob(archive), (c) => c.charCodeAt(0))], "a.zip"));
    input.files = transfer.files;
    input.dispatchEvent(new Event("change"));
    (await found(() => named("Close"))).click();
  }
  location.hash = hash;
  await found(() => document.querySelector('.desk[aria-busy="false"] .leaf img')?.naturalWidth);
  let pdf;
  const { createObjectURL } = window.URL;
  window.URL.createObjectURL = (blob) => {
    if (blob.type === "application/pdf") pdf = blob;
    return createObjectURL(blob);
  };
  window.HTMLAnchorElement.prototype.click = () => {};
  named(label).click();
  const reader = new FileReader();
  reader.readAsDataURL(await found(() => pdf));
  return (await found(() => reader.readyState === 2 && reader.result)).split(",")[1];
}

for (const launch of [firefox, webkit])
  test(`${launch.name} makes a worksheet and a book, and keeps them`, async () => {
    const browser = await launch();
    const pdfOf = async (task) => {
      await browser.go("about:blank");
      await browser.go(ADDRESS);
      const result = await browser.run(`
        (${fixDate.toString().replace("globalThis", "window")})(${process.env.SOURCE_DATE_EPOCH});
        (${act.toString().replace("globalThis", "globalThis.window")})(${JSON.stringify(task)}, ${PATIENCE})
          .then((pdf) => ({ pdf }), (error) => ({ failure: String(error) })).then(arguments[0]);`);
      assert.equal(result.failure, undefined);
      return Buffer.from(result.pdf, "base64");
    };
    const native = (path) => readFileSync(join(folder, "out", path));
    try {
      const sheets = await pdfOf({
        archive: zip,
        hash: "#/worksheet/sheet",
        label: "Download PDF",
      });
      assert.ok(sheets.equals(native("sheet/worksheets.pdf")));
      const book = await pdfOf({ hash: "#/book/book", label: "PDF to read" });
      assert.ok(book.equals(native("book/book.pdf")));
      writeFile("logo.pdf", await pdfOf({ hash: "#/worksheet/logo", label: "Download PDF" }));
      shell("pdfimages -png logo.pdf logo; test $(wc -c < logo-000.png) -gt 2000");
    } finally {
      await browser.stop();
    }
  });
