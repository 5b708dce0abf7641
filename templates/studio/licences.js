/* What the studio that is one file says of its parts: their licences, and how to build it again. */
import { ask } from "./dialog.js";
import { button, download, element } from "./dom.js";

const PROFILE = "default_cmyk.icc";

/** @param {NonNullable<import("./types.js").Link["bundle"]>} bundle */
export async function showLicences(bundle) {
  const textOf = async (/** @type {string} */ path) =>
    element("pre", {}, await (await bundle.file(path)).text());
  const saveProfile = async () => download(await bundle.file(PROFILE), PROFILE);
  const parts = bundle
    .pathsIn("licences/")
    .map(async (path) =>
      element(
        "details",
        {},
        element("summary", {}, path.replace("licences/", "")),
        path.endsWith(PROFILE) && button(`Download ${PROFILE}`, saveProfile),
        await textOf(path),
      ),
    );
  const all = element(
    "div",
    { class: "licences", tabindex: 0 },
    await textOf("about.txt"),
    ...(await Promise.all(parts)),
  );
  await ask("Licences and source", [all], [], "Close");
}
