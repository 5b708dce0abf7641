// Making a play page with the real program, and driving it in a real browser.
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

export const build = process.env.KROPKI_BUILD ?? resolve("build");
const { chromium } = createRequire(resolve("build/node/tools.js"))("playwright-core");
export const scratch = mkdtempSync(join(tmpdir(), "kropki-web-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

export const PHONE = { viewport: { width: 375, height: 553 }, hasTouch: true, isMobile: true };

/** Runs a shell command in the scratch folder, with the built programs on its path. */
export function shell(command) {
  const PATH = [build, join(build, "tests/tools"), process.env.PATH].join(delimiter);
  const options = { cwd: scratch, env: { ...process.env, PATH }, encoding: "utf8", stdio: "pipe" };
  return execFileSync("sh", ["-ec", command], options);
}

export const readFile = (name) => readFileSync(join(scratch, name), "utf8");
export const writeFile = (name, text) => writeFileSync(join(scratch, name), text);

/** Lets `change` alter the data of the page in a folder. */
export function editData(folder, change) {
  const edited = readFile(`${folder}/index.html`).replace(/(?<=id="data">)[^<]*/, (json) => {
    const data = JSON.parse(json);
    change(data);
    return JSON.stringify(data);
  });
  writeFile(`${folder}/index.html`, edited);
}

export const jsonLines = (command) =>
  shell(command)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

function launching() {
  const executablePath = process.env.PATH.split(delimiter)
    .flatMap((folder) => ["chromium", "chromium-browser"].map((name) => join(folder, name)))
    .find(existsSync);
  if (!executablePath) throw new Error("There is no chromium here. Run 'make setup test-web'.");
  return { executablePath, args: ["--disable-quic"] };
}

export const launch = () => chromium.launch(launching());

/** Gives a context whose storage outlasts it. */
export const launchWithProfile = (folder, options) =>
  chromium.launchPersistentContext(folder, { ...launching(), ...options });

/** Opens an address. `faults` gathers errors, and requests that `isOwn` does not know. */
export async function visit(browser, address, isOwn, { before, context, ...options } = {}) {
  context ??= await browser.newContext({ viewport: { width: 1100, height: 800 }, ...options });
  const page = await context.newPage();
  const faults = [];
  page.setDefaultTimeout(15000);
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("request", (request) => isOwn(request.url()) || faults.push(request.url()));
  await before?.(page);
  await page.goto(address);
  return { page, faults };
}

/** Opens the file itself, which must ask for no other. */
export function open(browser, address, options) {
  const isOwn = (url) => /^(data:|file:.*index\.html)/.test(url);
  return visit(browser, `${pathToFileURL(scratch)}/${address}`, isOwn, options);
}

export const cell = (page, index) => page.locator(`[data-cell="${index}"]`);

/** What the cells show: the digits as a string with dots for gaps, and the notes as bit masks. */
export function board(page) {
  return page.locator("[data-cell]").evaluateAll((cells) => {
    const notes = cells.map((each) => each.querySelector(".notes")?.textContent);
    return {
      digits: cells
        .map((each, index) => (notes[index] === undefined ? each.textContent : "."))
        .join(""),
      notes: notes.map((text = "") =>
        [...text].reduce((set, digit) => set | (1 << (digit - 1)), 0),
      ),
    };
  });
}
