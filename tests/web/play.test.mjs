// The play page, played in Chromium from the file that `kropki play` writes.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { PHONE, board, cell, jsonLines, launch, open, shell } from "./page.mjs";

const browser = await launch();
after(() => browser.close());

const puzzles = jsonLines(`
  for kind in '6 --level easy --count 2' '9 --level medium' '9 --level master' '6 --level hard' \\
      '8 --level hard --boxes --dots some' '4 --level easy --one-two black'; do
    kropki generate --seed 1 --size $kind
  done | tee all.jsonl
  kropki play all.jsonl -o all > log`);
const [easy, secondEasy, medium, master] = puzzles;

/** A test on a fresh page, which must log no error and fetch nothing. */
function onPage(name, address, options, body) {
  test(name, async () => {
    const { page, faults } = await open(browser, address, options);
    await body(page);
    assert.deepEqual(faults, []);
    await page.close();
  });
}

const at = (puzzle) => `all/index.html#${puzzle.id}`;
const says = async (page, selector, pattern) =>
  assert.match(await page.innerText(selector), pattern);
const emptyCells = ({ givens }) =>
  [...givens].flatMap((given, index) => (given === "." ? [index] : []));

async function write(page, index, key) {
  await cell(page, index).click();
  await page.keyboard.press(String(key));
}

async function solveByKeyboard(page, { size, givens, solution }) {
  await page.locator("#start").press("Enter");
  for (let i = 0; i < size; i++) await page.keyboard.press("ArrowUp");
  for (let index = 0; index < size * size; index++) {
    if (index % size === 0) for (let i = 1; i < size; i++) await page.keyboard.press("ArrowLeft");
    if (givens[index] === ".") await page.keyboard.press(solution[index]);
    await page.keyboard.press((index + 1) % size ? "ArrowRight" : "ArrowDown");
  }
}

async function solveByTouch(page, puzzle) {
  await page.tap("#start");
  for (const index of emptyCells(puzzle)) {
    assert.equal(await page.innerText("#message"), "");
    await cell(page, index).tap();
    await page.tap(`[data-digit="${puzzle.solution[index]}"]`);
  }
}

for (const puzzle of [easy, medium]) {
  for (const [way, solve, options] of [
    ["keyboard", solveByKeyboard, {}],
    ["touch", solveByTouch, PHONE],
  ]) {
    onPage(
      `a ${puzzle.size}×${puzzle.size} is played to the end by ${way}`,
      at(puzzle),
      options,
      async (page) => {
        await solve(page, puzzle);
        assert.equal((await board(page)).digits, puzzle.solution);
        await says(page, "#message", /^Solved in \d+:\d\d.*new best time/);
        assert.equal(await page.innerText("#mistakes"), "0");
        assert.equal(await page.innerText("#best"), await page.innerText("#time"));
      },
    );
  }
}

onPage(
  "hints alone finish a master puzzle, in the words of `explain`",
  at(master),
  {},
  async (page) => {
    const [{ steps }] = jsonLines(`kropki explain all.jsonl --id ${master.id} --json`);
    const told = new Set();
    await page.click("#start");
    for (const { text, place } of steps.filter((step) => step.place.length)) {
      await page.locator("#hint").press("Enter");
      const sentences = await page.locator("#steps li").allTextContents();
      const [[name, digit]] = place;
      assert.equal(sentences.at(-1), text);
      assert.equal(await page.innerText(`.marked[aria-label^="${name},"]`), String(digit));
      sentences.forEach((sentence) => told.add(sentence));
    }
    assert.deepEqual(told, new Set(steps.map(({ text }) => text)));
    await says(page, "#message", /^Solved in/);
    assert.equal(await page.innerText("#best"), "–");
  },
);

onPage(
  "Fill writes the C program's marks, under every kind of rules",
  at(easy),
  {},
  async (page) => {
    const marks = jsonLines("marks all.jsonl");
    for (const [index, { id }] of puzzles.entries()) {
      await page.selectOption("#puzzle", id);
      await page.click("#start");
      await page.click("#fill");
      assert.deepEqual((await board(page)).notes, marks[index]);
    }
  },
);

onPage(
  "a digit clears the notes that it rules out, and Undo brings them back",
  at(medium),
  {},
  async (page) => {
    await page.click("#start");
    await page.click("#fill");
    const filled = await board(page);
    const index = emptyCells(medium)[7];
    await write(page, index, medium.solution[index]);
    const { digits, notes } = await board(page);
    const [marks] = jsonLines(`echo '${JSON.stringify({ ...medium, givens: digits })}' | marks -`);
    assert.deepEqual(notes, marks);
    assert.ok(notes.some((set, other) => other !== index && set !== filled.notes[other]));
    await page.keyboard.press("Control+z");
    assert.deepEqual(await board(page), filled);

    await page.keyboard.press(String((medium.solution[index] % 9) + 1));
    await page.click("#undo");
    assert.deepEqual(await board(page), filled);
    assert.equal(await page.innerText("#mistakes"), "1");
  },
);

onPage(
  "digits and notes are written, cleared and erased, and givens stay",
  at(easy),
  {},
  async (page) => {
    await page.click("#start");
    const [index] = emptyCells(easy);
    for (const clear of [easy.solution[index], "Backspace", "Delete"]) {
      await write(page, index, easy.solution[index]);
      const copies = [...(await board(page)).digits].filter(
        (digit) => digit === easy.solution[index],
      );
      assert.equal(await page.locator(".same").count(), copies.length);
      await page.keyboard.press(clear);
      assert.equal((await board(page)).digits, easy.givens);
    }
    for (const key of "n135") await page.keyboard.press(key);
    await page.click('[data-digit="3"]');
    assert.equal((await board(page)).notes[index], 0b10001);
    await page.click("#erase");
    assert.equal((await board(page)).notes[index], 0);
    await write(page, easy.givens.search(/\d/), "Delete");
    await says(page, "#message", /is given/);
    assert.equal((await board(page)).digits, easy.givens);
  },
);

shell(
  `echo '{"size":4,"h":"www/w.w/wb./.ww","v":"b.b./ww.w/.b.b"}' | kropki play - -o small > log`,
);

onPage(
  "conflicts are ringed and named, and a screen reader is told the dots",
  "small/index.html",
  {},
  async (page) => {
    await page.click("#start");
    assert.equal(
      await page.getAttribute(":focus", "aria-label"),
      "r1c1, empty, white dot to the right, black dot below",
    );
    await write(page, 0, 4);
    for (const [index, digit, rings, pattern] of [
      [1, 2, 1, /r1c1 and r1c2 have a white dot, but 4 and 2 do not/],
      [4, 3, 1, /r1c1 and r2c1 have a black dot/],
      [3, 4, 0, /4 comes twice in row 1: at r1c1 and r1c4/],
    ]) {
      await write(page, index, digit);
      await says(page, "#message", pattern);
      assert.equal(await page.locator(".ring").count(), rings);
      assert.match(await page.getAttribute(":focus", "aria-label"), /in conflict/);
      await page.click("#undo");
    }
    await write(page, 5, 1);
    await write(page, 6, 2);
    await says(page, "#message", /r2c2 and r2c3 have no dot, but 1 and 2 would need one/);
    assert.equal(await page.locator(".ring").count(), 1);
  },
);

onPage(
  "a wrong digit is told, unless that is turned off, and a hint points to it first",
  "small/index.html",
  {},
  async (page) => {
    await page.click("#start");
    await write(page, 0, 3);
    await says(page, "#message", /clashes with no other digit yet, but it is not the answer/);
    await page.uncheck("#tell-wrong");
    assert.equal(await page.innerText("#message"), "");
    await page.click("#hint");
    await says(page, "#message", /r1c1: the 3 there is wrong/);
    assert.equal((await board(page)).digits, "3".padEnd(16, "."));
  },
);

const frozenAt = (time) => ({
  timezoneId: "Asia/Tokyo",
  before: (page) => page.clock.setFixedTime(time),
});

onPage(
  "a reload keeps the board, the undo list and a clock in real time",
  at(easy),
  frozenAt(1e12),
  async (page) => {
    await page.click("#start");
    await page.click("#fill");
    const filled = await board(page);
    await page.click("#hint");
    const hinted = await board(page);
    await page.clock.setFixedTime(1e12 + 125000);
    await page.reload();
    assert.deepEqual(await board(page), hinted);
    assert.equal(await page.innerText("#time"), "2:05");
    await page.click("#undo");
    assert.deepEqual(await board(page), filled);
  },
);

onPage(
  "Solve asks, stops the clock and earns no fame; New game moves on",
  at(easy),
  frozenAt(1e12),
  async (page) => {
    await page.click("#start");
    page.once("dialog", (dialog) => dialog.dismiss());
    await page.click("#solve");
    assert.equal((await board(page)).digits, easy.givens);
    page.once("dialog", (dialog) => dialog.accept());
    await page.click("#solve");
    await page.clock.setFixedTime(1e12 + 9000);
    await page.reload();
    assert.equal((await board(page)).digits, easy.solution);
    assert.equal(await page.innerText("#time"), "0:00");
    assert.equal(await page.locator("#results tr").count(), 0);
    await page.click("#restart");
    await solveByKeyboard(page, easy);
    assert.equal(await page.locator("#results tr").count(), 0);
    await page.click("#new-game");
    assert.equal(await page.inputValue("#puzzle"), secondEasy.id);
    await page.selectOption("#level", "master");
    assert.equal(await page.inputValue("#puzzle"), master.id);
  },
);

function blockStorage(page) {
  return page.addInitScript(() =>
    Object.defineProperty(globalThis, "localStorage", {
      get() {
        throw new Error("blocked");
      },
    }),
  );
}

onPage(
  "it works with storage blocked, and a player's name stays text",
  at(easy),
  { before: blockStorage },
  async (page) => {
    await solveByKeyboard(page, easy);
    await page.fill("#player", "<b>N1</b>");
    await says(page, "#results", /6×6 Easy\s+<b>N1<\/b>\s+0:/);
  },
);

shell(
  "kropki daily --start 2027-01-04 --days 5 --seed 1 > log; kropki play out/daily/puzzles.jsonl -o dated > log",
);

// It is already the 6th in Tokyo.
onPage(
  "a dated puzzle waits for its day",
  "dated/index.html",
  frozenAt("2027-01-05T16:00Z"),
  async (page) => {
    assert.equal(await page.locator("#puzzle option").count(), 3);
    for (const [fragment, name] of [
      ["2027-01-05", "Puzzle 2"],
      ["1", "Puzzle 1"],
      ["2027-01-07", "Puzzle 3"],
    ]) {
      await page.evaluate((hash) => (globalThis.location.hash = hash), fragment);
      await page.getByRole("heading", { name }).waitFor();
    }
    await says(page, "#message", /opens on .*7 January 2027/);
  },
);

onPage(
  "a page with no puzzle open yet says when one will be",
  "dated/index.html",
  frozenAt("2026-12-01T00:00Z"),
  async (page) => {
    await says(page, "#closed", /opens on .*4 January 2027/);
    assert.equal(await page.isVisible("#game"), false);
  },
);

async function assertInSight(page) {
  await page.evaluate(() =>
    globalThis.scrollTo(0, globalThis.document.getElementById("table").offsetTop),
  );
  for (const part of ["#grid", "#feedback", "#pad", "#tools"]) {
    const { y, height } = await page.locator(part).boundingBox();
    assert.ok(y >= -1 && y + height <= page.viewportSize().height, `${part} shares the screen`);
  }
}

const TITLE = "</script><i>{data} & Łódź</i>";
for (const language of ["en", "de", "fr", "es", "pl"]) {
  shell(`kropki play all.jsonl --language ${language} --title '${TITLE}' -o ${language} > log`);
  onPage(
    `the page fits a phone in ${language}, and its title stays text`,
    `${language}/index.html#3`,
    PHONE,
    async (page) => {
      await page.tap("#start");
      await page.tap("#hint");
      assert.equal(await page.innerText("h1"), TITLE);
      assert.equal(await page.getAttribute("html", "lang"), language);
      assert.doesNotMatch(await page.innerText("main"), /undefined|[{}]/);
      assert.ok((await page.locator("#rules li").count()) >= 4);
      const overflowing = await page
        .locator("html, button")
        .evaluateAll((all) =>
          all
            .filter((each) => each.scrollWidth > each.clientWidth)
            .map((each) => each.outerHTML.slice(0, 80)),
        );
      assert.deepEqual(overflowing, []);
      await page.setViewportSize({ width: 740, height: 360 });
      await assertInSight(page);
      await page.setViewportSize({ width: 360, height: 640 });
      await assertInSight(page);
    },
  );
}

test("200 master puzzles stay under 2 MB", () => {
  const bytes = shell(
    "kropki generate --level master --count 200 --seed 1 | kropki play - -o big > log; wc -c < big/index.html",
  );
  assert.ok(Number(bytes) < 2e6, bytes);
});
