/* The studio's routes, as functions. A server answers them, or workers in the page itself. */
import { server, tab } from "./server.js";

/** @typedef {import("./types.js").Order} Order */

export let link = server;

/** @param {import("./types.js").Link} other In place of the server. */
export const connect = (other) => (link = other);

/** The studio said no. A job that finds wrong input is not this: it answers with diagnostics. */
export class Refusal extends Error {
  /**
   * @param {number} status 409 or 412 if a work has changed elsewhere, 410 if a preview has lapsed or was
   *   overtaken, 499 if the user cancelled, 503 if the server is busy, and 0 if it does not answer.
   * @param {string} message
   * @param {string | null} remedy
   */
  constructor(status, message, remedy) {
    super(message);
    this.status = status;
    this.remedy = remedy;
  }
}

/**
 * @param {string} address
 * @param {RequestInit} [options]
 * @returns {Promise<Response>}
 */
async function ask(address, options) {
  const response = await link.send(address, options).catch((error) => {
    if (options?.signal?.aborted) throw error;
    throw new Refusal(0, "the studio does not answer", "start it again, and open its new link");
  });
  if (response.ok) return response;
  const reason = await response.json().catch(() => ({ message: response.statusText }));
  throw new Refusal(response.status, reason.message, reason.remedy ?? null);
}

/** @param {string} address */
const get = async (address) => (await ask(address)).json();

/**
 * @param {string} address
 * @param {object} body
 * @param {AbortSignal} [signal]
 */
const post = (address, body, signal) =>
  ask(address, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
    signal,
  });

/**
 * The input goes as base 64, so that the server sees a file's own bytes.
 * @template {Order} T
 * @param {T} order
 */
async function packed(order) {
  if (order.input === undefined) return { ...order, tab };
  const bytes = new Uint8Array(await new Blob([order.input]).arrayBuffer());
  const input = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return { ...order, tab, input };
}

/** @returns {Promise<import("./types.js").Start>} */
export async function start() {
  const told = await get("api/start");
  return { ...told, shared: told.form === "shared" };
}

/** @returns {Promise<import("./types.js").WorkSummary[]>} The newest first. */
export const works = () => get("api/works");

/**
 * @param {string} name
 * @returns {Promise<import("./types.js").Work>}
 */
export const work = (name) => get(`api/works/${encodeURIComponent(name)}`);

/**
 * Saves a new work under the first name like this one that is free.
 * @param {{name: string, text: string, state?: string, from?: string}} wanted It starts with the
 *   publication that `state` gives, or with a copy of that of the work `from`.
 * @returns {Promise<import("./types.js").Work>}
 */
export const createWork = async (wanted) => (await post("api/works", wanted)).json();

/**
 * Takes away the file, its output folder and its uploads, unless another work needs it.
 * @param {string} name
 */
export const removeWork = (name) =>
  ask(`api/works/${encodeURIComponent(name)}`, { method: "DELETE" });

/**
 * @param {string} name
 * @returns {Promise<import("./types.js").Draft>} With a fresh seed.
 */
export const template = (name) => get(`api/templates/${encodeURIComponent(name)}`);

/**
 * Changes only the lines that it must, and stores nothing.
 * @param {string} text
 * @param {import("./types.js").Change[]} changes
 * @returns {Promise<import("./types.js").Draft>}
 */
export const edit = async (text, changes) => (await post("api/edit", { text, changes })).json();

/**
 * Where to download NAME.kropki, files/NAME or out/NAME/FILE.
 * @param {string} path
 */
const fileAddress = (path) => `api/files/${path.split("/").map(encodeURIComponent).join("/")}`;

/**
 * Writes NAME.kropki or files/NAME, unless other bytes than the version's would be lost.
 * @param {string} path
 * @param {Blob | string} content
 * @param {string | null} version Null for a new file. An upload may give "*" for any.
 * @returns {Promise<string>} Its new version.
 */
export async function store(path, content, version) {
  /** @type {Record<string, string>} */
  const headers = version ? { "If-Match": `"${version}"` } : {};
  const response = await ask(fileAddress(path), { method: "PUT", headers, body: content });
  return (await response.json()).version;
}

/**
 * Makes ready for files that are to replace those of the same names, in one field alone.
 * @param {{name: string, text: string, key: string, section: number, files: string[]}} wanted
 * @returns {Promise<{targets: string[], paths: string[]}>} Where to store each, and what the field
 *   is to name in place of what it names now.
 */
export const prepareUploads = async (wanted) => (await post("api/uploads", wanted)).json();

/**
 * Deletes files/NAME, if it is still this version.
 * @param {string} path
 * @param {string} version
 */
export const remove = (path, version) =>
  ask(fileAddress(path), { method: "DELETE", headers: { "If-Match": `"${version}"` } });

/**
 * @param {string} path
 * @returns {Promise<{content: Blob, version: string}>}
 */
export async function read(path) {
  const response = await ask(fileAddress(path));
  const version = (response.headers.get("ETag") ?? "").replace(/^W\/|"/g, "");
  return { content: await response.blob(), version };
}

/**
 * Lays a job out, and writes no pages. It stops an unfinished preview of the same slot, and one that
 * succeeds takes the place of the slot's last.
 * @param {string} slot
 * @param {Order} order
 * @param {AbortSignal} [signal]
 * @returns {Promise<import("./types.js").Preview>}
 */
export async function preview(slot, order, signal) {
  const body = { ...(await packed(order)), slot: `${tab} ${slot}` };
  for (let tries = 3; ; tries--)
    try {
      return await (await post("api/previews", body, signal)).json();
    } catch (error) {
      // An order that was given up may reach the server after this one, and overtake it.
      const isOvertaken = error instanceof Refusal && error.status === 410;
      if (!isOvertaken || !signal || signal.aborted || !tries) throw error;
    }
}

/**
 * @param {string} id
 * @param {string} file
 * @param {number} page From 0.
 * @param {number} width In pixels.
 * @param {AbortSignal} [signal]
 * @returns {Promise<Blob>} A PNG.
 */
export async function previewPage(id, file, page, width, signal) {
  const query = new URLSearchParams({ file, page: `${page}`, width: `${Math.round(width)}` });
  return (await ask(`api/previews/${id}?${query}`, { signal })).blob();
}

/**
 * @param {string} id
 * @param {string} file
 * @returns {Promise<Blob>} The bytes that the job would store.
 */
export const previewFile = async (id, file) =>
  (await ask(`api/previews/${id}?${new URLSearchParams({ file })}`)).blob();

/** @param {string} id The request outlives the page, so that a closed tab leaves no names behind. */
export const dropPreview = (id) => ask(`api/previews/${id}`, { method: "DELETE", keepalive: true });

/**
 * Reads the class list that a worksheet's `names` gives, and deals nothing.
 * @param {Order} order
 * @returns {Promise<import("./types.js").ClassTable>}
 */
export const readClass = async (order) => (await post("api/class", await packed(order))).json();

/**
 * Changes the work's publication, and makes NAME.kropki agree with it.
 * @param {Order & {action: import("./types.js").Action, stamp?: string, shown?: string}} order
 *   Nothing is done unless the publication has that `stamp`, and the pages would be as `shown`.
 * @returns {Promise<import("./types.js").Made>}
 */
export const make = async (order) => (await post("api/make", await packed(order))).json();

/**
 * @param {string[]} paths As for fileAddress(). The folder that they all share is left off.
 * @param {string} [id] That of a preview, whose files they are instead.
 * @returns {Promise<Blob>}
 */
export const zip = async (paths, id) => (await post("api/zip", { paths, preview: id })).blob();

/**
 * @param {Order} order
 * @param {string[]} paths
 * @returns {Promise<Blob>} A zip of those, and of all that the command line needs to make them.
 */
export const bundle = async (order, paths) =>
  (await post("api/bundle", { ...(await packed(order)), paths })).blob();

/** @param {string} name A worksheet, whose sheets and history are deleted from the browser. */
export const forgetSheets = (name) => post("api/forget", { name });

/** @returns {Promise<Blob>} A zip of all the work. */
export const saveAll = async () => (await ask("api/folder")).blob();

/**
 * Adds the works in an archive, and overwrites nothing.
 * @param {Blob} archive A zip, or cpio.
 * @returns {Promise<{name: string, had: string, wasHere: boolean}[]>}
 */
export const openAll = async (archive) =>
  (await ask("api/folder", { method: "PUT", body: archive })).json();

export const quit = () => post("api/quit", {});
