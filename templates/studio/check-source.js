/* Bringing puzzles in from a link, a text or files, and choosing among them. */
import * as api from "./api.js";
import { readPuzzles } from "./check-jobs.js";
import { briefly } from "./check-verdict.js";
import { button, element, fill, newId } from "./dom.js";
import { notice, problem } from "./problems.js";
import { variantOf } from "./variants.js";

/** @typedef {import("./check-jobs.js").Entry} Entry */
/** @typedef {import("./check-history.js").History} History */

/** @param {History} history */
function picker(history) {
  const select = element("select", { id: newId() });
  const label = element("label", { for: select.id });
  const root = element("div", { class: "field" }, label, select);
  /** @type {Entry[] | undefined} */
  let listed;
  select.addEventListener("change", () => {
    const place = select.selectedIndex;
    history.change({ place, puzzle: history.now.entries[place].puzzle });
  });

  /** @param {Entry[]} entries */
  function list(entries) {
    const faulty = entries.filter(({ verdict }) => !verdict.ok).length;
    fill(label, `${entries.length} puzzles, ${faulty ? `${faulty} with a fault` : "all sound"}`);
    fill(select);
    for (const [index, { puzzle, verdict, label: place }] of entries.entries()) {
      const kind = puzzle.variant && variantOf(puzzle).name;
      const words = [place, briefly(verdict), `${puzzle.size}×${puzzle.size}`, kind, puzzle.title];
      select.append(element("option", {}, `${index + 1}. ${words.filter(Boolean).join(" · ")}`));
    }
    root.hidden = entries.length < 2;
    listed = entries;
  }

  function show() {
    if (listed !== history.now.entries) list(history.now.entries);
    select.selectedIndex = history.now.place;
  }
  return { root, show };
}

/**
 * The puzzles that have gone out, of a saved book, worksheet or newspaper.
 * @param {(files: File[]) => void} take
 * @param {HTMLElement} news
 */
function ownWork(take, news) {
  const select = element("select", { id: newId() }, element("option", { value: "" }, "Choose…"));
  const label = element("label", { for: select.id }, "Or from your own work");
  const root = element("div", { class: "field", hidden: true }, label, select);
  const list = async () => {
    for (const { name, title } of await api.works())
      select.append(element("option", { value: name }, title ? `${title} (${name})` : name));
    root.hidden = select.length < 2;
  };
  list().catch(() => {});
  select.addEventListener("change", async () => {
    const name = select.value;
    const stored = name && (await api.read(`out/${name}/puzzles.jsonl`).catch(() => null));
    select.value = "";
    if (stored) take([new File([stored.content], `${name}.kropki`)]);
    else fill(news, element("p", { class: "help" }, "Nothing of that has been downloaded yet."));
  });
  return root;
}

/**
 * @param {HTMLElement} zone
 * @param {(files: File[]) => void} take
 */
function takeDrops(zone, take) {
  zone.addEventListener("dragover", (event) =>
    zone.classList.toggle("dropping", Boolean(event.dataTransfer?.types.includes("Files"))),
  );
  zone.addEventListener("dragleave", () => zone.classList.remove("dropping"));
  zone.addEventListener("drop", (event) => {
    zone.classList.remove("dropping");
    take([...(event.dataTransfer?.files ?? [])]);
  });
}

/**
 * @param {History} history
 * @param {HTMLTextAreaElement} box
 * @param {number} mostBytes
 */
function reader(history, box, mostBytes) {
  const news = element("div", { id: newId(), class: "check-notice", role: "status" });
  let latest = new AbortController();
  box.setAttribute("aria-describedby", news.id);

  /** @param {...HTMLElement} parts */
  function say(...parts) {
    box.removeAttribute("aria-invalid");
    fill(news, ...parts);
  }

  /** @type {(input: File | string, trouble: HTMLElement) => void} */
  function refuse(input, trouble) {
    const isText = typeof input === "string";
    const words = `${isText ? "That" : input.name} could not be read, so the grid is as it was.`;
    say(trouble, element("p", { class: "help" }, words));
    if (isText) box.setAttribute("aria-invalid", "true");
  }

  /** @param {(File | string)[]} inputs None is taken unless all can be read. */
  async function read(inputs) {
    if (inputs.length === 0) return;
    latest.abort();
    const { signal } = (latest = new AbortController());
    const large = inputs.find((input) => new Blob([input]).size > mostBytes);
    if (large) {
      const message = `it is larger than ${Math.round(mostBytes / 1e6)} MB`;
      return refuse(large, notice({ severity: "error", message, remedy: "split it into parts" }));
    }
    say(element("p", { class: "help" }, "Reading…"));
    /** @type {Entry[]} */
    let entries = [];
    for (const input of inputs) {
      const source = typeof input === "string" ? "what was pasted" : input.name;
      try {
        entries = entries.concat(await readPuzzles(input, source, signal));
      } catch (error) {
        return signal.aborted || refuse(input, problem(error));
      }
    }
    say();
    if (typeof inputs[0] !== "string") box.value = "";
    box.scrollTop = 0;
    history.change({ entries, place: 0, puzzle: entries[0].puzzle });
  }
  box.addEventListener("input", () => say());
  return { news, read, stop: () => latest.abort() };
}

/**
 * @param {History} history
 * @param {HTMLElement} zone Where files may be dropped.
 * @param {number} mostBytes The most that the server takes.
 */
export function sourceForm(history, zone, mostBytes) {
  const chooser = picker(history);
  const placeholder = "f-puzzles, SudokuPad, puzz.link, or a grid drawn in text";
  const text = element("textarea", { id: newId(), rows: 3, spellcheck: "false", placeholder });
  const { news, read, stop } = reader(history, text, mostBytes);
  const files = element("input", { type: "file", multiple: true, hidden: true });
  const readText = () => (text.value.trim() ? read([text.value]) : text.focus());

  // The next link takes the last one's place, unless the user puts the caret somewhere.
  text.addEventListener("focus", () => text.select());
  text.addEventListener("input", (event) => {
    const { inputType } = /** @type {InputEvent} */ (event);
    if (inputType !== "insertFromPaste" && inputType !== "insertFromDrop") return;
    text.select();
    readText();
  });
  files.addEventListener("change", () => {
    read([...(files.files ?? [])]);
    files.value = "";
  });
  takeDrops(zone, read);

  const label = element("label", { for: text.id }, "Paste a link or text");
  const root = element(
    "section",
    {},
    element("h2", {}, "Bring a puzzle in"),
    element("div", { class: "field" }, label, text),
    news,
    element(
      "div",
      { class: "buttons" },
      button("Read it", readText),
      button("Open a file…", () => files.click()),
      files,
    ),
    element("p", { class: "help" }, "Or drop files anywhere on this page."),
    ownWork(read, news),
    chooser.root,
  );
  return { root, show: chooser.show, stop };
}
