/* The page on which readers play a work's puzzles, as a download. */
import * as api from "./api.js";
import { ask } from "./dialog.js";
import { button, download } from "./dom.js";
import { Failure } from "./problems.js";
import { counted } from "./values.js";

const ABOUT =
  "This is one web page that holds these puzzles, with hints and answers. Put it on your website, or send it to your readers.";
const [UP_TO_TODAY, ALL] = ["Issues up to today", "Every issue, even those to come"];

/** @param {import("./editor.js").Editor} editor */
async function make(editor) {
  const { work } = editor;
  const isDaily = work.job === "daily";
  const paper = /** @type {import("./types.js").Paper | undefined} */ (editor.preview?.publication);
  const issues = (isDaily && paper?.places) || [];
  const dates = issues.map(({ date }) => date).sort();
  const out = dates.filter((date) => date <= editor.start.today).length;
  const later = `So far, ${out} of ${counted(dates.length, "issue")} ${out === 1 ? "is" : "are"} out. A page with every issue shows each on its day, but a curious reader could dig the answers out of it.`;
  const answers = isDaily ? [UP_TO_TODAY, ALL].slice(out ? 0 : 1) : ["Download"];
  const choice = await ask("A page to play on", [ABOUT, isDaily && later], answers);
  if (!choice) return;
  await editor.act("Making the page…", async () => {
    // From now on its puzzles are those that the page has.
    await editor.make("approve");
    await editor.refresh();
    const input = await editor.previewFile("puzzles.jsonl");
    const given = ["title", "language", "wording"].map((key) => [key, work.value(key)]);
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
