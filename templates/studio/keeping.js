/* Work as a file: saving all of it as a zip, opening a zip or a folder, and saying when the browser
 * cannot keep it. */
import * as api from "./api.js";
import { ask, tell } from "./dialog.js";
import { button, byId, download, element, fill, icon } from "./dom.js";
import { takeFiles } from "./uploads.js";

const TROUBLES = {
  full: "This browser has no room left to keep your work.",
  blocked: "This browser will not keep your work.",
  overtaken: "Another tab has changed the same work, so this one's changes cannot be kept.",
};

/** @param {number} time */
export const dateAndTime = (time) =>
  new Date(time).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });

/** It tells the screens first, so that what is being typed is in it. */
async function saveAll() {
  /** @type {Promise<unknown>[]} */
  const waits = [];
  dispatchEvent(new CustomEvent("saving-all", { detail: waits }));
  await Promise.all(waits);
  const time = Date.now();
  download(await api.saveAll(), `Kropki work ${new Date(time).toLocaleDateString("sv")}.zip`);
  await api.link.keeping?.noteSaved(time);
  dispatchEvent(new Event("saved-all"));
}

/** @param {import("./types.js").Start} start */
export function watchKeeping({ form }) {
  const { keeping } = api.link;
  const save = () => saveAll().catch(tell);
  byId("save-all").hidden = form !== "file";
  byId("save-all").addEventListener("click", save);
  if (!keeping) return;
  const show = () => {
    const words =
      keeping.trouble &&
      `${TROUBLES[keeping.trouble]} Save it to a file before you close this tab.`;
    const way = button([icon("download"), "Save my work now"], save);
    fill(
      byId("alarm"),
      words && element("div", { class: "problem error offer" }, element("p", {}, words), way),
    );
  };
  keeping.addEventListener("trouble", show);
  show();
  addEventListener("beforeunload", (event) => keeping.wouldBeLost && event.preventDefault());
}

/**
 * A folder's files as a cpio archive, which is the simplest that the studio can read.
 * @param {File[]} files
 */
function archiveOf(files) {
  const padding = (/** @type {number} */ length) => "\0".repeat(-length & 3);
  /** @type {(path: string, content: Blob) => BlobPart[]} */
  const entry = (path, content) => {
    const name = new Blob([path, "\0"]);
    const numbers = [0, 0o100644, 0, 0, 1, 0, content.size, 0, 0, 0, 0, name.size, 0];
    const head = `070701${numbers.map((each) => each.toString(16).padStart(8, "0")).join("")}`;
    return [head, name, padding(head.length + name.size), content, padding(content.size)];
  };
  const wanted = files.filter((file) => !/\/\.(?!kropki)/.test(file.webkitRelativePath));
  const entries = wanted.flatMap((file) => entry(file.webkitRelativePath || file.name, file));
  return new Blob([...entries, ...entry("TRAILER!!!", new Blob())]);
}

/**
 * @param {Blob} archive
 * @param {() => Promise<unknown>} refresh
 */
async function open(archive, refresh) {
  const opened = await api.openAll(archive);
  const works = await api.works();
  await refresh();
  const lines = opened.map(({ name, had, wasHere }) => {
    const title = `“${works.find((work) => work.name === name)?.title || had}”`;
    if (wasHere) return `${title} is here already, just as it is.`;
    const beside = `, as ${name}.kropki, beside your own ${had}.kropki`;
    return `${title} is added to your work${name === had ? "" : beside}.`;
  });
  return ask("Opened", lines, [], "Close");
}

/**
 * @param {import("./types.js").Start} start
 * @param {() => Promise<unknown>} refresh Shows the works anew.
 */
export function keepingButtons({ form }, refresh) {
  const node = element("div", { class: "buttons" });
  const folders = element("span");
  const opening = (/** @type {Blob} */ archive) => open(archive, refresh);
  const chooseZip = takeFiles(node, { accept: ".zip,.kropki" }, ([file]) =>
    opening(file.name.endsWith(".kropki") ? archiveOf([file]) : file),
  );
  const chooseFolder = takeFiles(folders, { webkitdirectory: true }, (files) =>
    opening(archiveOf(files)),
  );
  const forget = async () => {
    const words =
      "All your work, class lists and sheets are deleted from this browser. Files that you have saved stay yours.";
    if (!(await ask("Forget everything here?", [words], ["Forget it all"]))) return;
    await api.link.keeping?.forgetAll();
    await refresh();
  };
  node.append(
    ...(form === "shared" ? [button("Save to a file", () => saveAll().catch(tell))] : []),
    button("Open a saved file…", chooseZip),
    button("Open a folder…", chooseFolder),
    ...(form === "file"
      ? [button("Forget everything…", () => forget().catch(tell), { class: "button quiet" })]
      : []),
    folders,
  );
  return node;
}

/** @type {(start: import("./types.js").Start, hasWork: boolean) => Promise<string>} */
export async function whereWorkIs({ form, folder }, hasWork) {
  if (form === "local") return `Saved as you go, in ${folder}`;
  const { changed, saved } = (await api.link.keeping?.times()) ?? {};
  if (changed === undefined)
    return "This studio is shared. Your files last only for this visit, so download what you want to keep.";
  const since = saved && changed > saved ? ", and changed since" : "";
  const last = saved
    ? `It was last saved to a file on ${dateAndTime(saved)}${since}.`
    : "It has never been saved to a file.";
  return `Kept as you go, in this browser alone, which may clear it. ${hasWork ? last : ""}`;
}
