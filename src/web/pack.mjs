// Writes the studio as one HTML file: node pack.mjs BUILD LIBRARIES PROFILE VERSION OUTPUT
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const MOST_BYTES = 12e6;
const [build, libraries, profile, version, output] = process.argv.slice(2);

/** @param {string} path */
const text = (path) => readFileSync(path, "utf8");

/**
 * @param {string} folder
 * @param {string} [ending]
 */
const filesIn = (folder, ending = "") =>
  readdirSync(folder)
    .filter((name) => name.endsWith(ending))
    .map((name) => `${folder}/${name}`);

function about() {
  const sources = text("src/web/libraries/sources.txt").match(/^\w+ \S+/gm) ?? [];
  return text("src/web/about.txt")
    .replace("{version}", version)
    .replace("{sources}", sources.map((line) => `  ${line.split(" ")[1]}`).join("\n"));
}

/** @returns {[string, string | Buffer][]} By the paths that the page knows them by. */
function carried() {
  const data = [
    ...filesIn("fonts", ".ttf"),
    ...filesIn("templates", ".kropki"),
    ...["languages", "themes", "patterns", "play"].flatMap((folder) =>
      filesIn(`templates/${folder}`),
    ),
  ];
  const licences = [
    ["kropki", "LICENSE"],
    ...readdirSync(`${libraries}/licences`).map((name) => [name, `${libraries}/licences/${name}`]),
    ["emscripten and its C library", "/usr/share/doc/emscripten/copyright"],
    ...filesIn("fonts", "-OFL.txt").map((path) => [path.slice(6, -8), path]),
    ["default_cmyk.icc", "src/web/profile.txt", "/usr/share/doc/libgs-common/copyright"],
  ];
  return [
    ["program.wasm", readFileSync(`${build}/program.wasm`)],
    ["worker.js", text(`${build}/program.js`) + text("templates/browser/worker.js")],
    ["default_cmyk.icc", readFileSync(profile)],
    ["about.txt", about()],
    ...data.map((path) => /** @type {[string, Buffer]} */ ([path, readFileSync(path)])),
    ...licences.map(
      ([name, ...paths]) =>
        /** @type {[string, string]} */ ([`licences/${name}`, paths.map(text).join("\n")]),
    ),
  ];
}

/** @param {[string, string | Buffer]} file */
const packed = ([path, content]) =>
  `<script type="application/gzip" data-file="${path}">` +
  `${gzipSync(content, { level: 9 }).toString("base64")}</script>\n`;

/** @param {string} source */
const allowed = (source) => `'sha256-${createHash("sha256").update(source).digest("base64")}'`;

const page = text("templates/studio/index.html");
const script = execFileSync(
  "esbuild",
  ["templates/browser/main.js", "--bundle", "--format=iife", "--log-level=warning"],
  { encoding: "utf8" },
);
// The script adds the fonts, from the files that it carries for the program.
const style = [...page.matchAll(/"app\/(\S+\.css)"/g)]
  .map(([, name]) => text(`templates/studio/${name}`))
  .join("")
  .replace(/@font-face \{[^}]*\}/g, "");
// So the browser itself sees to it that nothing is fetched or sent, and that no other script runs.
const policy =
  `default-src 'none'; script-src ${allowed(script)} 'wasm-unsafe-eval'; worker-src blob:; ` +
  `style-src ${allowed(style)}; img-src blob: data:; font-src data:; base-uri 'none'; form-action 'none'`;
const icon = `data:image/svg+xml;base64,${readFileSync("templates/studio/icon.svg", "base64")}`;

const html = page
  .replace(/ *<(link rel="stylesheet"|script type="module").*\n/g, "")
  .replaceAll("app/icon.svg", icon)
  .replace("<title>", `<meta http-equiv="Content-Security-Policy" content="${policy}" />\n<title>`)
  .replace("</head>", () => `<style>${style}</style></head>`)
  .replace("</body>", () => `${carried().map(packed).join("")}<script>${script}</script></body>`);

if (Buffer.byteLength(html) > MOST_BYTES)
  throw new Error(`${output} would be ${Buffer.byteLength(html)} bytes, over ${MOST_BYTES}`);
writeFileSync(output, html);
