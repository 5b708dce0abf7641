/* What a shared studio keeps in the tab's own storage, since it holds pupils' names: a worksheet's
 * class, and its publication. */

/**
 * A browser may forbid its storage, or fill it. What was meant for it then lasts until the page is
 * left.
 * @param {() => string | null | void} use
 */
export function ifAllowed(use) {
  try {
    return use() ?? "";
  } catch {
    return "";
  }
}

/** @param {string} kind */
const recaller = (kind) => (/** @type {string} */ work) =>
  ifAllowed(() => sessionStorage.getItem(`${kind} ${work}`));

/** @param {string} kind An empty text is forgotten. */
const holder = (kind) => (/** @type {string} */ work, /** @type {string} */ text) =>
  ifAllowed(() => {
    sessionStorage.removeItem(`${kind} ${work}`);
    if (text) sessionStorage.setItem(`${kind} ${work}`, text);
  });

export const [recallClass, holdClass] = [recaller("class"), holder("class")];

/** @type {(content: Blob, coder: CompressionStream | DecompressionStream) => Response} */
const through = (content, coder) => new Response(content.stream().pipeThrough(coder));

/** @type {Promise<unknown>} Holds take turns, so that the last one stays. */
let turn = Promise.resolve();

/**
 * It is packed, since the storage has room for only a few terms' sheets otherwise.
 * @param {string} work
 * @param {string} state Empty to forget it.
 */
export function holdState(work, state) {
  const hold = async () => {
    const packed = await through(new Blob([state]), new CompressionStream("gzip")).arrayBuffer();
    const letters = Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte));
    holder("state")(work, state && letters.join(""));
  };
  return (turn = turn.then(hold));
}

/** @param {string} work */
export async function recallState(work) {
  await turn;
  const packed = Uint8Array.from(recaller("state")(work), (letter) => letter.charCodeAt(0));
  return packed.length ? through(new Blob([packed]), new DecompressionStream("gzip")).text() : "";
}
