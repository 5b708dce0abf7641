// The one-file studio beside the native program and the local studio. docs/speed.md has the method.
import { ADDRESS, folderWith, openSaved, zipOf } from "./one-file.mjs";
import { launch, shell } from "./page.mjs";
import { LAPTOP, startStudio } from "./studio.mjs";

const ROUNDS = 5;
const browser = await launch();
const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

async function timed(action) {
  const start = performance.now();
  await action();
  return performance.now() - start;
}

/** Runs in the page. Its first preview becomes an order for all the files, and is timed. */
function watchFirstJob() {
  const { Blob, Worker } = globalThis;
  const { postMessage } = Worker.prototype;
  let megabytes = 0;
  globalThis.measured = new Promise((resolve) => {
    Worker.prototype.postMessage = function (question) {
      if (question.request?.worker) {
        const order = { ...JSON.parse(new TextDecoder().decode(question.body)), action: "print" };
        question.request.path = "/api/make";
        question.body = new TextEncoder().encode(JSON.stringify(order));
        const start = performance.now();
        this.addEventListener("message", ({ data: { bytes, answer, failure } }) => {
          megabytes = bytes ? bytes / 1e6 : megabytes;
          const isDone = answer?.changes.some(([path]) => path.endsWith(".pdf"));
          if (answer || failure) resolve({ time: performance.now() - start, megabytes, isDone });
        });
      }
      postMessage.call(this, question);
    };
  });
  const gauge = `{ const { grow } = WebAssembly.Memory.prototype;
    WebAssembly.Memory.prototype.grow = function (pages) {
      const before = grow.call(this, pages);
      postMessage({ bytes: this.buffer.byteLength });
      return before;
    }; }`;
  globalThis.Blob = class extends Blob {
    constructor(parts, options) {
      super(options?.type === "text/javascript" ? [gauge, ...parts] : parts, options);
    }
  };
}

async function buildInFile(zip) {
  const page = await browser.newPage(LAPTOP);
  await page.addInitScript(watchFirstJob);
  await page.goto(ADDRESS);
  await openSaved(page, zip);
  await page.locator(".works a").click();
  const result = await page.evaluate(() => globalThis.measured);
  await page.close();
  if (!result.isDone) throw new Error("the book was not made");
  return result;
}

async function firstSheet(address) {
  const page = await browser.newPage(LAPTOP);
  const time = await timed(async () => {
    await page.goto(`${address}#/worksheet`, { waitUntil: "commit" });
    await page.waitForFunction(() => globalThis.document.querySelector(".leaf img"));
  });
  await page.close();
  return time;
}

function report(line, isMet) {
  console.log(isMet ? line : `${line}  MISSED`);
  if (!isMet) process.exitCode = 1;
}

async function compare(name, required, ours, peer) {
  const pairs = [];
  for (let round = 0; round < ROUNDS; round++) pairs.push([await ours(), await peer()]);
  const [own, other] = [0, 1].map((side) => median(pairs.map((pair) => pair[side])) / 1000);
  const times = `${own.toFixed(2)} s and ${other.toFixed(2)} s`;
  report(
    `${name}: ${times}, ${(own / other).toFixed(2)}× (≤ ${required}×)`,
    own <= required * other,
  );
}

const variety = folderWith(
  {},
  "kropki new variety b.kropki; sed -i 's/^seed.*/seed = 1/' b.kropki",
);
const zip = zipOf(variety);
await compare(
  "The variety book, in the one file and natively on one core",
  1.5,
  async () => (await buildInFile(zip)).time,
  () => timed(() => shell(`cd '${variety}'; rm -rf out; kropki book b.kropki --jobs 1`)),
);

const studio = await startStudio();
await compare(
  "The first worksheet on screen, in the one file and in the local studio",
  3,
  () => firstSheet(ADDRESS),
  () => firstSheet(studio.address),
);
await studio.stop();

const thousand =
  "[book]\nseed = 1\ncount = 1000\nlevel = hard\nhints = yes\ntrim = 8.5x11in\nprinter = kdp\ncover = yes\n";
const { megabytes } = await buildInFile(zipOf(folderWith({ "b.kropki": thousand })));
console.log(`A book of 1,000 puzzles, in the one file: ${Math.round(megabytes)} MB of its 1,074`);
await browser.close();
