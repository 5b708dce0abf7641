/* Starts the page, and shows the screen that the address names. */
import * as api from "./api.js";
import { ask, tell } from "./dialog.js";
import { byId, element, fill } from "./dom.js";
import { watchKeeping } from "./keeping.js";
import { problem } from "./problems.js";

/**
 * A screen draws itself in `root`, and returns what tidies up after it. The rest of the address
 * comes in `path`.
 * @typedef {(root: HTMLElement, start: import("./types.js").Start, path: string[])
 *   => (() => unknown) | Promise<() => unknown>} Mount
 */

/** @type {Record<string, {title: string, load: () => Promise<{mount: Mount}>}>} */
const SCREENS = {
  "": { title: "", load: () => import("./home.js") },
  worksheet: { title: "Worksheet", load: () => import("./worksheet.js") },
  templates: { title: "Book", load: () => import("./templates.js") },
  book: { title: "Book", load: () => import("./book.js") },
  daily: { title: "Newspaper", load: () => import("./newspaper.js") },
  check: { title: "Check a puzzle", load: () => import("./check.js") },
};

/** @type {() => unknown} */
let tidy = () => undefined;

/** @param {...import("./dom.js").Child} content All that is left on the screen. */
function showOnly(...content) {
  fill(byId("tools"));
  fill(byId("screen"), element("div", { class: "farewell" }, ...content));
}

/** @param {unknown} error */
function showFailure(error) {
  const back = element("a", { class: "button", href: "#/" }, "Back to the start");
  showOnly(element("h1", {}, "This could not be opened"), problem(error), back);
}

async function leave() {
  const last = tidy;
  tidy = () => {};
  await last();
}

/** @param {import("./types.js").Start} start */
async function route(start) {
  await leave();
  const [name = "", ...path] = location.hash.split("/").slice(1).map(decodeURIComponent);
  const { title, load } = Object.hasOwn(SCREENS, name) ? SCREENS[name] : SCREENS[""];
  const { mount } = await load();
  const root = byId("screen");
  document.title = title ? `${title} – Kropki Studio` : "Kropki Studio";
  fill(byId("place"), title);
  fill(byId("tools"));
  fill(root);
  tidy = await mount(root, start, path);
  const heading = root.querySelector("h1");
  heading?.setAttribute("tabindex", "-1");
  if (!root.contains(document.activeElement)) heading?.focus();
}

async function quit() {
  const words = "Your work stays in its folder, for the next time that you start the studio.";
  if (!(await ask("Quit the studio?", [words], ["Quit"]))) return;
  await leave();
  await api.quit();
  byId("quit").hidden = true;
  showOnly(
    element("h1", {}, "The studio has stopped"),
    element("p", {}, "You can close this tab."),
  );
}

async function begin() {
  // The cookie holds the token now, so a bookmark or a shared screen need not.
  if (location.search) history.replaceState(null, "", location.pathname + location.hash);
  const start = await api.start();
  watchKeeping(start);
  byId("quit").hidden = start.form !== "local";
  byId("quit").addEventListener("click", () => quit().catch(tell));
  let turn = Promise.resolve();
  const follow = () => (turn = turn.then(() => route(start)).catch(showFailure));
  addEventListener("hashchange", follow);
  follow();
}

// A file dropped beside its target would otherwise take the page's place.
for (const type of ["dragover", "drop"])
  addEventListener(type, (event) => {
    if (/** @type {DragEvent} */ (event).dataTransfer?.types.includes("Files"))
      event.preventDefault();
  });

begin().catch(showFailure);
