// The real studio on a scratch folder, and a browser's page of it. With KROPKI_FORM=file, it is the
// one-file studio in place of the server.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { Mirror } from "./mirror.mjs";
import { build, scratch, visit } from "./page.mjs";

// With the date fixed, the studio and the command line write the same bytes.
process.env.SOURCE_DATE_EPOCH = "1799020800";

export const IS_FILE = process.env.KROPKI_FORM === "file";
export const STUDIO_FILE = resolve("out/kropki-studio.html");

/** Runs in the page, and gives it the date that the command line has. */
export function fixDate(seconds) {
  globalThis.Date = class extends Date {
    constructor(...given) {
      super(...(given.length ? given : [seconds * 1000]));
    }
  };
}

/** In milliseconds, for any one step. */
export const PATIENCE = Number(process.env.PATIENCE ?? 60000);

export const LAPTOP = { viewport: { width: 1366, height: 768 } };
export const TABLET = { viewport: { width: 820, height: 1180 }, hasTouch: true, isMobile: true };

/** Starts a studio. All that it writes is under `home`: its work in `folder`, and its TMPDIR. */
export async function startStudio(...flags) {
  const home = mkdtempSync(join(scratch, "studio-"));
  const [folder, TMPDIR] = [join(home, "work"), join(home, "tmp")];
  for (const each of [folder, TMPDIR]) mkdirSync(each);
  if (IS_FILE) return { address: pathToFileURL(STUDIO_FILE).href, home, folder, stop() {} };
  const server = spawn(
    join(build, "kropki"),
    ["studio", folder, "--port", "0", "--no-browser", ...flags],
    { env: { ...process.env, TMPDIR }, stdio: ["ignore", "pipe", "inherit"] },
  );
  const ended = once(server, "exit");
  const [line] = await Promise.race([once(createInterface(server.stdout), "line"), ended]);
  const address = /http\S+/.exec(line)?.[0];
  if (!address) throw new Error(`the studio gave no address, but: ${line}`);
  const stop = () => (server.kill(), ended);
  return { address, home, folder, ended, stop };
}

/** The pages of a one-file studio are tabs of one browser. */
async function contextOf(browser, studio, options) {
  if (!studio.context?.pages().length) {
    await studio.context?.close();
    studio.context = await browser.newContext({ ...options, locale: "en-GB" });
    studio.mirror = new Mirror(studio.folder, studio.home);
    await studio.mirror.attach(studio.context);
    await studio.context.addInitScript(fixDate, process.env.SOURCE_DATE_EPOCH);
  }
  await studio.mirror.fill(studio.context);
  return studio.context;
}

/** Opens a screen, such as "#/check". `faults()` gives its errors, and its requests elsewhere. */
export async function openStudio(browser, studio, hash = "", options = LAPTOP) {
  const { origin } = new URL(studio.address);
  const isOwn = (url) =>
    IS_FILE
      ? /^(blob:|data:|file:.*kropki-studio\.html)/.test(url)
      : new URL(url).origin === origin;
  if (IS_FILE) options = { ...options, context: await contextOf(browser, studio, options) };
  const { page, faults } = await visit(browser, studio.address + hash, isOwn, options);
  page.setDefaultTimeout(PATIENCE);
  // The browser logs the answers that the page expects: refused, changed elsewhere, overtaken
  // and cancelled.
  return {
    page,
    faults: () => faults.filter((fault) => !/status of (400|41[02]|499)/.test(fault)),
  };
}

/** Does what starts a download, and gives the file's name, place and bytes. */
export async function downloaded(page, action) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  const name = download.suggestedFilename();
  const path = join(mkdtempSync(join(scratch, "download-")), name);
  await download.saveAs(path);
  return { name, path, bytes: readFileSync(path) };
}
