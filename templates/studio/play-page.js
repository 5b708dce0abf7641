/* The page on which readers play a work's puzzles, as a download. */
import * as api from "./api.js";
import { ask } from "./dialog.js";
import { datesOf } from "./days.js";
import { button, download, element } from "./dom.js";
import { Failure } from "./problems.js";
import { counted } from "./values.js";

const ABOUT =
  "This is one web page that holds these puzzles, with hints and answers. Put it on your website, by itself or in a frame, or send it to your readers.";
const [UP_TO_TODAY, ALL] = ["Issues up to today", "Every issue, even those to come"];

/**
 * It is no setting of the printed work, so it is the browser that remembers it, if it may.
 * @param {string} name The work's.
 */
function colourField(name) {
  const key = `kropki-studio:colour:${name}`;
  const input = element("input", { type: "text", placeholder: "Such as #c8102e" });
  try {
    input.value = localStorage.getItem(key) ?? "";
    input.addEventListener("change", () => localStorage.setItem(key, input.value));
  } catch {
    // It then has to be typed each time.
  }
  return { input, node: element("label", { class: "field" }, "Your site's colour", input) };
}

/** @param {import("./editor.js").Editor} editor */
async function make(editor) {
  const { work } = editor;
  const isDaily = work.job === "daily";
  const paper = /** @type {import("./types.js").Paper | undefined} */ (editor.preview?.publication);
  const issues = (isDaily && paper?.places) || [];
  const dates = datesOf(issues);
  const out = dates.filter((date) => date <= editor.start.today).length;
  const later = `So far, ${out} of ${counted(dates.length, "issue")} ${out === 1 ? "is" : "are"} out. A page with every issue shows each on its day, but a curious reader could dig the answers out of it.`;
  const answers = isDaily ? [UP_TO_TODAY, ALL].slice(out ? 0 : 1) : ["Download"];
  const colour = colourField(work.name);
  const choice = await ask("A page to play on", [ABOUT, isDaily && later, colour.node], answers);
  if (!choice) return;
  await editor.act("Making the page…", async () => {
    // From now on its puzzles are those that the page has.
    await editor.make("approve");
    await editor.refresh();
    const input = await editor.previewFile("puzzles.jsonl");
    const given = ["title", "language", "wording", "logo"].map((key) => [key, work.value(key)]);
    given.push(["colour", colour.input.value.trim()]);
    const until = choice === ALL ? [["until", dates.at(-1)]] : [];
    const flags = Object.fromEntries([...given, ...until].filter(([, value]) => value));
    const { id, files, diagnostics } = await api.preview("play", { job: "play", flags, input });
    if (!id) throw new Failure(diagnostics);
    download(await api.previewFile(id, files[files.length - 1].name), editor.fileName("play.html"));
    await api.dropPreview(id);
  });
}

/** @param {import("./editor.js").Editor} editor */
export const playButton = (editor) => button("Download a page to play on…", () => make(editor));
