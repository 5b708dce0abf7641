/* Starts the studio that is one HTML file: its screens, with workers in place of a server. */
import { connect } from "../studio/api.js";
import { Bundle } from "./bundle.js";
import { Folder } from "./folder.js";
import { Link } from "./link.js";
import { Store } from "./store.js";

/** @type {[string, string, string][]} The family, weight and file of each face that the screens use. */
const FACES = [
  ["Inter", "normal", "fonts/Inter-Regular.ttf"],
  ["Inter", "bold", "fonts/Inter-Bold.ttf"],
  ["Literata", "normal", "fonts/Literata-Regular.ttf"],
];

/** @param {Bundle} bundle */
async function addFonts(bundle) {
  for (const [family, weight, file] of FACES) {
    const face = new FontFace(family, await bundle.bytes(file), { weight });
    document.fonts.add(await face.load());
  }
}

async function begin() {
  const bundle = new Bundle();
  connect(new Link(bundle, new Folder(new Store())));
  await import("../studio/main.js");
  await addFonts(bundle);
}

if ("DecompressionStream" in window && "WebAssembly" in window) begin();
else /** @type {HTMLElement} */ (document.getElementById("too-old")).hidden = false;
