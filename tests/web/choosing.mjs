// Which puzzles a page holds and offers, and what it calls them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { frozenAt, onPage, says, solveByKeyboard } from "./harness.mjs";
import { jsonLines, readFile, shell, writeFile } from "./page.mjs";

const issues = jsonLines(`
  kropki daily --start 2027-01-04 --days 5 --seed 1 > log
  kropki play out/daily/puzzles.jsonl --until 2027-01-08 -o dated > log
  cat out/daily/puzzles.jsonl`);

// It is already the 6th in Tokyo.
const WEDNESDAY = "2027-01-05T16:00Z";
const THURSDAY = "2027-01-06T16:00Z";

const options = (page) => page.locator("#puzzle option").allTextContents();

async function follow(page, fragment) {
  await page.evaluate(
    (hash) =>
      new Promise((resolve) => {
        globalThis.addEventListener("hashchange", () => resolve());
        globalThis.location.hash = hash;
      }),
    fragment,
  );
  return page.innerText("#name");
}

onPage(
  "issues are listed from today's back, and each waits for its day",
  "dated/index.html",
  frozenAt(WEDNESDAY),
  async (page) => {
    assert.match(
      (await options(page)).join("|"),
      /^Today · Wednesday 6 [^|]*\|Tuesday 5 [^|]*\|Monday 4 [^|]*$/,
    );
    assert.equal(await page.innerText("#name"), "Wednesday 6 January 2027");
    await says(page, "#detail", /^Today/);
    assert.equal(await follow(page, "2027-01-05"), "Tuesday 5 January 2027");
    assert.equal(await follow(page, "1"), "Monday 4 January 2027");
    assert.equal(await follow(page, "2027-01-07"), "Wednesday 6 January 2027");
    await says(page, "#message", /opens on .*7 January 2027/);
    assert.equal(await follow(page, issues[1].id), "Tuesday 5 January 2027");
    await page.click("#today");
    await says(page, "#name", /Wednesday/);
    await follow(page, issues[0].level);
    await says(page, "#detail", new RegExp(issues[0].level, "i"));
  },
);

for (const [choices, name] of [
  [[0], "Monday"],
  [[0, 2], "Wednesday"],
]) {
  onPage(
    `a choice of ${name}'s issue lasts for today, and tomorrow opens tomorrow's`,
    "dated/index.html",
    frozenAt(WEDNESDAY),
    async (page) => {
      for (const index of choices) await page.selectOption("#puzzle", issues[index].id);
      await page.reload();
      await says(page, "#name", new RegExp(name));
      await page.clock.setFixedTime(THURSDAY);
      await page.waitForSelector("#puzzle option:nth-child(4)", { state: "attached" });
      await says(page, "#name", new RegExp(name));
      await page.reload();
      await says(page, "#name", /Thursday 7/);
    },
  );
}

onPage(
  "an address that names an issue goes on naming it",
  "dated/index.html#3",
  frozenAt(WEDNESDAY),
  async (page) => {
    await page.clock.setFixedTime(THURSDAY);
    await page.reload();
    await says(page, "#name", /Wednesday 6/);
  },
);

onPage(
  "a page with no puzzle open yet says when one will be, and then opens it",
  "dated/index.html",
  frozenAt("2026-12-01T00:00Z"),
  async (page) => {
    await says(page, "#closed", /first puzzle comes on .*4 January 2027/);
    assert.equal(await page.isVisible("#game"), false);
    await page.clock.setFixedTime("2027-01-04T00:00Z");
    await page.getByRole("heading", { name: "Monday 4 January 2027" }).waitFor();
    assert.equal(await page.isVisible("#closed"), false);
  },
);

test("`until` leaves later issues out of the file, and says if it can do nothing", () => {
  const play = (flags) => shell(`kropki play ${flags} -o until 2>&1 || echo "status $?"`);
  assert.equal(
    play("out/daily/puzzles.jsonl --until 2027-01-06"),
    "Wrote until/index.html: 3 puzzles.\n",
  );
  const page = readFile("until/index.html");
  for (const key of ["id", "date", "solution"])
    assert.deepEqual(
      issues.map((issue) => page.includes(issue[key])),
      [true, true, true, false, false],
    );
  assert.match(
    play("out/daily/puzzles.jsonl --until 2027-01-03"),
    /would be empty; set --until to 2027-01-04 or later\nstatus 2/,
  );
  assert.equal(readFile("until/index.html"), page);
  assert.match(play("all.jsonl --until 2027-01-03"), /warning: .*until has no effect/);
});

const NEW_YEARS_EVE = "SOURCE_DATE_EPOCH=1798718400";
shell(`${NEW_YEARS_EVE} kropki play out/daily/puzzles.jsonl -o waiting > log`);

onPage(
  "a page written before the first issue says when that comes, and never promises a day gone by",
  `waiting/index.html#${issues[0].id}`,
  frozenAt("2026-12-31T12:00Z"),
  async (page) => {
    assert.equal(
      await page.innerText("#closed"),
      "The first puzzle comes on Monday 4 January 2027.",
    );
    assert.equal(await page.isVisible("#game"), false);
    await page.clock.setFixedTime(WEDNESDAY);
    await page.getByText("There is no puzzle here yet").waitFor();
  },
);

const firstVolume = jsonLines(`
  kropki generate --size 4 --level easy --count 2 --seed 11 | tee one.jsonl
  kropki play one.jsonl --title 'Volume 1' -o volumes > log
  kropki generate --size 6 --variant killer --level easy --count 3 --seed 12 > two.jsonl
  kropki play two.jsonl --title 'Volume 2' -o volumes > log`);

onPage(
  "a code printed for an earlier page opens its puzzle, under that page's title",
  `volumes/index.html#${firstVolume[1].id}`,
  {},
  async (page) => {
    assert.equal(await page.innerText("#title"), "Volume 1");
    assert.equal(await page.innerText("#name"), "Puzzle 2");
    for (const puzzle of [firstVolume[1], firstVolume[0]]) {
      assert.equal(await page.inputValue("#puzzle"), puzzle.id);
      await solveByKeyboard(page, puzzle);
      await says(page, "#message", /Solved in/);
      await page.click("#new-game");
    }
    assert.equal(await page.innerText("#title"), "Volume 2");
    assert.equal(await follow(page, "2"), "Puzzle 2");
    assert.deepEqual(
      await options(page),
      [1, 2, 3].map((number) => `Puzzle ${number} · 6×6`),
    );
  },
);

writeFile("class.csv", "Pupil Aa\nPupil Bb\nPupil Cc\n");
const sheets = jsonLines(`
  kropki worksheet --names class.csv --size 4 --count 2 --demonstration --seed 1 > log
  kropki play out/worksheet/puzzles.jsonl -o class > log
  cat out/worksheet/puzzles.jsonl`);

onPage(
  "a class's puzzles are numbered as on the sheets, with no names",
  "class/index.html#4",
  {},
  async (page) => {
    assert.equal(sheets[3].pupil, "Pupil Bb");
    assert.doesNotMatch(readFile("class/index.html"), /Pupil [ABC]/);
    assert.equal(await page.innerText("#name"), "Sheet 2 · Puzzle 2");
    for (const sheet of [1, 2, 3])
      assert.deepEqual(await page.locator(`[label="Sheet ${sheet}"] option`).allTextContents(), [
        "Puzzle 1 · 4×4",
        "Puzzle 2 · 4×4",
      ]);
    for (const puzzle of [sheets[3], sheets[2]]) {
      assert.equal(await page.inputValue("#puzzle"), puzzle.id);
      await solveByKeyboard(page, puzzle);
      await page.click("#new-game");
    }
    await says(page, "#message", /every puzzle on this sheet/);
    assert.equal(await follow(page, sheets[4].id), "Sheet 3 · Puzzle 1");
    assert.match(await follow(page, sheets[6].id), /together/);
  },
);
