// The studio's "Check a puzzle" screen, judged against the command line.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { jsonLines, launch, scratch, shell, writeFile } from "./page.mjs";
import { LAPTOP, TABLET, downloaded, openStudio, startStudio } from "./studio.mjs";

const [browser, studio] = await Promise.all([launch(), startStudio()]);
after(() => Promise.all([browser.close(), studio.stop()]));

const generated = (flags) => jsonLines(`kropki generate --seed 1 ${flags}`)[0];
const clues = ({ size, box, dots, one_two, givens, h, v }) => ({
  size,
  box,
  dots,
  one_two,
  givens,
  h,
  v,
});
const nine = generated("--size 9 --level hard");
const four = generated("--size 4 --level easy");
const impossible = { ...clues(nine), h: nine.h.replace("w", "b") };
const ambiguous = {
  ...clues(four),
  dots: "some",
  givens: ".".repeat(16),
  h: "w../.../.../...",
  v: "..../..../....",
};

/** What a job prints for a puzzle. `check` exits with 1 when it finds a fault. */
function run(job, puzzle, flags) {
  writeFile("puzzle", typeof puzzle === "string" ? puzzle : JSON.stringify(puzzle));
  return shell(`kropki ${job} puzzle ${flags} || [ $? = 1 ]`).trim();
}
const said = (job, puzzle) => JSON.parse(run(job, puzzle, "--json"));
const reason = (puzzle, kind) => said("check", puzzle).reasons.find((each) => each.kind === kind);

function onScreen(name, body, options = LAPTOP) {
  test(name, async () => {
    const { page, faults } = await openStudio(browser, studio, "#/check", options);
    try {
      await verdict(page, "Nothing to check yet");
      await body(page);
      assert.deepEqual(faults(), []);
    } finally {
      await page.context().close();
    }
  });
}

const button = (page, name) => page.getByRole("button", { name, exact: true });
const radio = (page, name) => page.getByRole("radio", { name, exact: true });
const box = (page) => page.getByLabel("Paste a link or text");
const verdict = (page, name) => page.getByRole("heading", { name, exact: true }).waitFor();
const shownId = (page) => page.innerText('[aria-busy="false"] .check-id b');
const marked = (page, look) =>
  page
    .locator(`.check-drawing .${look}`)
    .evaluateAll((all) => all.map((each) => each.dataset.at).sort());

/** Pastes through the browser's own clipboard. */
async function paste(page, puzzle) {
  await box(page).fill(typeof puzzle === "string" ? puzzle : JSON.stringify(puzzle));
  for (const key of ["a", "x", "v"]) await page.keyboard.press(`ControlOrMeta+${key}`);
}

async function drop(page, name, text) {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new globalThis.DataTransfer();
      transfer.items.add(new File([file.text], file.name));
      return transfer;
    },
    { name, text },
  );
  await page.dispatchEvent(".check-board", "drop", { dataTransfer });
}

/** Each cell in reading order, with its given and the clicks that its two boundaries need. */
function entriesOf({ size, givens, h, v }) {
  const clicks = (rows, row, column) => ".wb".indexOf(rows.split("/")[row]?.[column] ?? ".");
  return [...givens].map((given, index) => {
    const [row, column] = [Math.floor(index / size), index % size];
    const sides = { right: clicks(h, row, column), below: clicks(v, row, column) };
    return { cell: `r${row + 1}c${column + 1}`, given: Number(given) || 0, sides };
  });
}

onScreen("a pasted link gives the command line's verdict and explanation", async (page) => {
  const link = run("convert", nine, "--to sudokupad");
  const [{ id, level, solution }, { moves }] = [said("check", link), said("explain", link)];
  await paste(page, link);
  await verdict(page, "One solution");
  assert.equal(await shownId(page), id);
  assert.equal((await page.textContent(".check-level")).toLowerCase(), `level: ${level}`);
  assert.match(await page.innerText(".check-headline"), /no guessing/);
  const lines = await page.locator(".check-moves li span").allTextContents();
  assert.deepEqual(
    lines.slice(1, -1),
    moves.map(({ text }) => text),
  );

  for (const move of moves.slice(0, 3)) {
    await button(page, "Next move").click();
    assert.equal(await page.innerText('[aria-current="step"] span'), move.text);
    assert.deepEqual(await marked(page, "placed"), move.place.map(([cell]) => cell).sort());
    assert.deepEqual(await marked(page, "used"), move.cells.toSorted());
  }
  await button(page, "Solution").click();
  const digits = await page
    .locator(".check-drawing :is(.given, .earlier)")
    .evaluateAll((all) => all.map((each) => each.dataset.at + each.textContent).sort());
  assert.equal(digits.map((each) => each.at(-1)).join(""), solution);
});

for (const [gesture, options] of [
  ["click", LAPTOP],
  ["tap", TABLET],
])
  onScreen(
    `a puzzle entered by ${gesture} has its record's id, and outlasts a reload`,
    async (page) => {
      const oneTwo = { black: "Always black", either: "Either colour" }[four.one_two];
      for (const name of ["4", four.box ? "2×2" : "None", oneTwo])
        await radio(page, name)[gesture]();
      for (const { cell, given, sides } of entriesOf(four)) {
        const target = page.locator(`[data-cell="${cell}"]`);
        for (const [side, times] of Object.entries(sides))
          for (let done = 0; done < times; done++) await target.locator(`.${side}`)[gesture]();
        if (!given) continue;
        await target[gesture]();
        await button(page, `${given}`)[gesture]();
      }
      assert.equal(await shownId(page), four.id);
      await page.reload();
      assert.equal(await shownId(page), four.id);
    },
    options,
  );

onScreen(
  "the keyboard alone enters a puzzle, undoes a slip and follows the moves",
  async (page) => {
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    async function tabTo(selector, key = "Tab") {
      for (let tries = 0; !(await page.locator(`${selector}:focus`).count()); tries++) {
        assert.ok(tries < 40, `${key} never reaches ${selector}`);
        await press(key);
      }
    }
    const choose = async (value) => {
      const wanted = `[type=radio][value='${JSON.stringify(value)}']`;
      await tabTo(`.segments:has(${wanted}) input`);
      await tabTo(wanted, "ArrowRight");
    };
    for (const key of ["size", "box", "one_two"]) await choose(four[key]);
    await tabTo("[role=gridcell]");
    for (const { cell, given, sides } of entriesOf(four)) {
      await press(...Array(sides.right).fill("Shift+ArrowRight"));
      await press(...Array(sides.below).fill("Shift+ArrowDown"));
      await press("1", given ? `${given}` : "Delete");
      await press(
        ...(cell.endsWith("c4") ? ["ArrowDown", ...Array(3).fill("ArrowLeft")] : ["ArrowRight"]),
      );
    }
    assert.equal(await shownId(page), four.id);
    await press("Shift+ArrowUp");
    await verdict(page, "No solution");
    await press("ControlOrMeta+z");
    assert.equal(await shownId(page), four.id);
    await tabTo(".check-moves");
    await press("ArrowDown");
    assert.equal(await page.innerText("#spoken"), `Move 1. ${said("explain", four).moves[0].text}`);
  },
);

onScreen("with no solution the clash is marked, and the cure works", async (page) => {
  const { digits, marks } = reason(impossible, "conflict");
  await paste(page, impossible);
  await verdict(page, "No solution");
  await page.getByText("All the clues that clash").click();
  await page.locator(".check-drawing .clash").nth(1).waitFor();
  const places = [...digits.map(([cell]) => cell), ...marks.map(([from, to]) => `${from} ${to}`)];
  assert.deepEqual(await marked(page, "clash"), places.sort());
  const cells = [...new Set(places.join(" ").split(" "))].sort();
  assert.deepEqual(await marked(page, "clashing"), cells);
  assert.equal(
    await page.getByRole("gridcell", { name: "part of the clash" }).count(),
    cells.length,
  );

  assert.ok(await button(page, "Get a link").isDisabled());
  await button(page, "Download…").click();
  assert.deepEqual(await page.locator("dialog button").allInnerTexts(), ["Puzzle file", "Close"]);
  await button(page, "Close").click();
  await button(page, "Apply").first().click();
  assert.equal(await shownId(page), nine.id);
});

onScreen(
  "with several solutions the cells that differ are marked, and can be settled",
  async (page) => {
    const cells = new Set(reason(ambiguous, "differ").digits.map(([cell]) => cell));
    await paste(page, ambiguous);
    await verdict(page, "More than one solution");
    assert.deepEqual(await marked(page, "open"), [...cells].sort());
    const settling = reason(ambiguous, "settle").digits.map(([cell]) => cell);
    assert.deepEqual(await marked(page, "advice"), settling.sort());
    await button(page, "Apply").first().click();
    await shownId(page);
    assert.deepEqual(await marked(page, "open"), []);
  },
);

onScreen("a half-copied puzzle shows its trouble only when asked", async (page) => {
  await radio(page, "6").click();
  await page.click('[data-cell="r2c2"] .right');
  for (const [rule, title, look] of [
    ["All of them", "No solution yet", "clash"],
    ["Only some", "Several solutions so far", "open"],
  ]) {
    await radio(page, rule).click();
    await verdict(page, title);
    assert.deepEqual(await marked(page, look), []);
    await button(page, "Show the trouble").click();
    assert.notDeepEqual(await marked(page, look), []);
  }
});

onScreen("an error stands beside the box with its remedy, and the grid stays", async (page) => {
  await paste(page, run("convert", four, "--to text"));
  assert.equal(await shownId(page), four.id);
  const beside = page.locator(`#${await box(page).getAttribute("aria-describedby")}`);
  for (const [text, words] of [
    ["https://sudokupad.app/abc", /short link.*Ask the setter for the full/s],
    [`${JSON.stringify(nine)}\n{"size":4}`, /Line 2: "h" must be/],
    ["# Only a remark", /no puzzles.*Give a link/s],
  ]) {
    await paste(page, text);
    assert.match(await beside.locator(".error").innerText(), words);
    assert.equal(await box(page).getAttribute("aria-invalid"), "true");
    assert.equal(await shownId(page), four.id);
  }
});

onScreen("a dropped file lists its puzzles, each with its verdict", async (page) => {
  const unruled = { ...clues(four), dots: undefined, one_two: undefined };
  const records = [nine, impossible, ambiguous, nine, unruled];
  await drop(page, "week.jsonl", records.map((each) => JSON.stringify(each)).join("\n"));
  const list = page.getByLabel(/^5 puzzles, \d with a fault/);
  await list.selectOption({ label: "2. No solution · 9×9" });
  await verdict(page, "No solution");
  await list.selectOption({ label: "3. More than one solution · 4×4" });
  await verdict(page, "More than one solution");
  await list.selectOption({ label: "4. A repeat · 9×9" });
  await page.getByText("duplicate of the puzzle at line 1").waitFor();
  await list.selectOption({ index: 4 });
  await page.getByText(/Assumed.*all dots are shown and the dot between 1 and 2/).waitFor();
});

onScreen("hostile text in a title, a byline, rules or a file's name stays text", async (page) => {
  const text = "<img src=x onerror=alert(1)><b>bold</b>";
  const record = JSON.stringify({ ...four, title: text, author: text, ruleset: text });
  await drop(page, `${text}.jsonl`, `${record}\n${record}`);
  await verdict(page, "One solution");
  assert.equal(await page.textContent("h1"), text);
  assert.equal(await page.textContent("h1 + p"), `By ${text} · From ${text}.jsonl`);
  for (const place of ["option", ".check-details"])
    assert.ok((await page.locator(place).allTextContents()).join().includes(text), place);
  assert.equal(await page.locator("main img, main b:text-is('bold')").count(), 0);
});

onScreen("the downloads are the command line's, and the link holds the puzzle", async (page) => {
  const save = (name) => downloaded(page, () => button(page, name).click());
  const digitsIn = ({ path }) => shell(`pdftotext -layout ${path} -`).replace(/\D/g, "");
  await paste(page, nine);
  await button(page, "Download…").click();
  await page.getByLabel("Width in mm").fill("2");
  await button(page, "Puzzle").click();
  assert.match(await page.innerText("dialog .error"), /Use a length from/);
  await page.getByLabel("Width in mm").fill("127");

  const puzzle = await save("Puzzle");
  shell(`qpdf --check ${puzzle.path}`);
  assert.match(shell(`pdfinfo ${puzzle.path}`), /Pages: +1\n.*Page size: +360 x/s);
  assert.equal(digitsIn(puzzle), nine.givens.replaceAll(".", ""));
  assert.equal(digitsIn(await save("Answer")), nine.solution);
  const told = shell(`pdftotext -raw ${(await save("Explanation")).path} -`).replace(/\s/g, "");
  for (const { text } of said("explain", nine).moves)
    assert.ok(told.includes(text.replace(/\s/g, "")), text);

  for (const format of ["pdf", "png", "svg", "eps"]) {
    await radio(page, format.toUpperCase()).check();
    const { name, bytes } = await save("Puzzle");
    assert.equal(name, `puzzle.${format}`);
    run("draw", nine, `--width 127mm -o ${name}`);
    assert.ok(bytes.equals(readFileSync(join(scratch, name))), name);
  }
  assert.equal(said("check", `${(await save("Puzzle file")).bytes}`).id, nine.id);

  await button(page, "Close").click();
  await button(page, "Get a link").click();
  await button(page, "Copy the link").click();
  await button(page, "Close").click();
  await box(page).fill("");
  await page.keyboard.press("ControlOrMeta+v");
  assert.equal(await box(page).inputValue(), run("convert", nine, "--to sudokupad"));
});

/** Calls `judge` in each state that has controls or a layout of its own. */
async function inEveryState(page, judge) {
  await judge("empty");
  const long = { ...nine, title: "Long".repeat(15), author: "Dot Press ".repeat(5) };
  await drop(
    page,
    "week.jsonl",
    [long, impossible, ambiguous].map((each) => JSON.stringify(each)).join("\n"),
  );
  for (const [index, name] of ["One solution", "No solution", "More than one solution"].entries()) {
    await page.getByRole("combobox", { name: /puzzles/ }).selectOption({ index });
    await verdict(page, name);
    await judge(name);
  }
  await page.getByRole("combobox", { name: /puzzles/ }).selectOption({ index: 0 });
  await paste(page, "x".repeat(200));
  await page.waitForSelector(".error");
  await judge("error");
  for (const name of ["Download…", "Get a link"]) {
    await button(page, name).click();
    await page.waitForSelector("dialog");
    await judge(name);
    await button(page, "Close").click();
  }
  await page.getByLabel("Kind of puzzle").selectOption("mixed");
  for (const name of ["Digits and marks", "Thermometers", "Cages"]) {
    await radio(page, name).check();
    await judge(name);
  }
}

/** The roles of the controls that a screen reader could not name. */
async function nameless(page) {
  const session = await page.context().newCDPSession(page);
  const { nodes } = await session.send("Accessibility.getFullAXTree");
  const controls = nodes.filter(({ properties }) =>
    properties?.some(({ name }) => name === "focusable"),
  );
  assert.ok(controls.length > 3);
  return controls.filter(({ name }) => !name?.value.trim()).map(({ role }) => role.value);
}

/** Runs in the page: what scrolls sideways or leaves the window, and whether the page scrolls. */
function overflowing() {
  const { document, getComputedStyle, screen } = globalThis;
  const spills = (node) => {
    const { left, right } = node.getBoundingClientRect();
    const scrolls =
      getComputedStyle(node).overflowX === "auto" && node.scrollWidth > node.clientWidth;
    const isTall =
      node.matches("main, dialog, .check-desk") && node.scrollHeight > node.clientHeight;
    return left < 0 || right > screen.width || scrolls || isTall;
  };
  return [...document.querySelectorAll("body *:not(svg *)")]
    .filter(spills)
    .map((node) => `${node.tagName}.${node.className}`);
}

for (const viewport of [TABLET.viewport, { width: 1180, height: 820 }])
  onScreen(
    `every control has a name, and nothing overflows, on a tablet ${viewport.width} wide`,
    (page) =>
      inEveryState(page, async (state) => {
        assert.deepEqual(await nameless(page), [], state);
        assert.deepEqual(await page.evaluate(overflowing), [], state);
      }),
    { ...TABLET, viewport },
  );

onScreen(
  "regions, diagonals and targets are pasted, and keep their ids through an edit",
  async (page) => {
    for (const kind of ["--boxes jigsaw", "--variant diagonal", "--variant calcudoku --size 5"]) {
      const puzzle = generated(kind);
      await paste(page, puzzle);
      await page.getByText(puzzle.id).waitFor();
      const free = puzzle.givens.indexOf(".");
      const cell = `r${Math.floor(free / puzzle.size) + 1}c${(free % puzzle.size) + 1}`;
      await page.locator(`[data-cell="${cell}"]`).focus();
      await page.keyboard.press(puzzle.solution[free]);
      const givens = puzzle.givens.replace(".", puzzle.solution[free]);
      await page.getByText(said("check", { ...puzzle, givens }).id).waitFor();
    }
  },
);

onScreen("a jigsaw's regions and a Calcudoku's cages are entered by keyboard", async (page) => {
  const enter = async (cells, keys = "") => {
    for (const cell of cells) {
      await page.locator(`[data-cell="${cell}"]`).focus();
      await page.keyboard.press("Space");
    }
    for (const key of [...keys, "Enter"]) await page.keyboard.press(key);
  };
  const jigsaw = generated("--variant jigsaw --size 4 --level easy");
  const cells = [...jigsaw.givens].map((_, at) => `r${Math.floor(at / 4) + 1}c${(at % 4) + 1}`);
  await radio(page, "4").check({ force: true });
  await page.getByLabel("Kind of puzzle").selectOption("jigsaw");
  for (const region of "123") await enter(cells.filter((_, at) => jigsaw.regions[at] === region));
  await radio(page, "Digits").check({ force: true });
  for (const [at, cell] of cells.entries()) {
    await page.locator(`[data-cell="${cell}"]`).focus();
    if (jigsaw.givens[at] !== ".") await page.keyboard.press(jigsaw.givens[at]);
  }
  await page.getByText(jigsaw.id).waitFor();

  const calcudoku = generated("--variant calcudoku --size 4");
  await button(page, "Clear").click();
  await page.getByLabel("Kind of puzzle").selectOption("calcudoku");
  for (const { cells: caged, target, op } of calcudoku.cages) await enter(caged, target + op);
  await page.getByText(calcudoku.id).waitFor();
});
