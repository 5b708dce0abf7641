// What the page looks like: on screens of every size, and in colours that the browser imposes.
import assert from "node:assert/strict";
import { at, browser, easy, emptyCells, master, medium, onPage } from "./harness.mjs";
import { PHONE, cell, editData, shell } from "./page.mjs";
import { layout } from "./reader.mjs";

/** Takes a screenshot, and returns how light it is, from 0 to 255, at a point. */
async function photograph(page) {
  const png = await page.screenshot();
  const blank = await browser.newPage();
  const { width, grey } = await blank.evaluate(async (text) => {
    const bytes = Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
    const image = await globalThis.createImageBitmap(new Blob([bytes]));
    const canvas = new globalThis.OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    const { data } = canvas.getImageData(0, 0, image.width, image.height);
    const greens = data.filter((_, index) => index % 4 === 1);
    return {
      width: image.width,
      grey: new TextDecoder().decode(greens.map((green) => green >> 1)),
    };
  }, png.toString("base64"));
  await blank.close();
  return (x, y) => 2 * grey.charCodeAt(Math.floor(y) * width + Math.floor(x));
}

async function darken(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setAutoDarkModeOverride", { enabled: true });
}

for (const [name, options] of Object.entries({
  "forced dark colours": { forcedColors: "active", colorScheme: "dark" },
  "forced light colours": { forcedColors: "active" },
  "automatic darkening": { colorScheme: "dark", before: darken },
})) {
  onPage(
    `under ${name} the board is as printed, and the selection shows`,
    at(medium),
    options,
    async (page) => {
      await page.click("#start");
      const selected = emptyCells(medium)[9];
      await cell(page, selected).click();
      const { x, y, width } = await page.locator("#grid").boundingBox();
      const light = await photograph(page);
      const side = width / medium.size;
      const spot = (index, across, down) => [
        x + ((index % 9) + across) * side,
        y + (Math.floor(index / 9) + down) * side,
      ];
      /** The darkest of the pixels that lie within `reach` of a point, across or down. */
      const darkest = ([left, top], reach) =>
        Math.min(
          ...Array.from({ length: 2 * reach + 1 }, (_, i) => i - reach).flatMap((i) => [
            light(left + i, top),
            light(left, top + i),
          ]),
        );
      const { cells, mark } = layout(medium);
      for (const index of cells) {
        assert.ok(light(...spot(index, 0.15, 0.85)) > 220, `cell ${index} is paper`);
        assert.equal(
          light(...spot(index, 0.25, 0.04)) < 120,
          index === selected,
          `cell ${index}'s frame`,
        );
        const ink = Math.min(...[0.4, 0.5, 0.6].map((down) => darkest(spot(index, 0.5, down), 8)));
        assert.equal(ink < 60, medium.givens[index] !== ".", `cell ${index}'s digit`);
        for (const [other, dot, line] of [
          [index + 1, [1, 0.5], [1, 0.2]],
          [index + 9, [0.5, 1], [0.2, 1]],
        ]) {
          if (!mark(index, other)) continue;
          assert.ok(darkest(spot(index, ...line), 2) < 60, `the line from ${index} to ${other}`);
          const middle = light(...spot(index, dot[0] + 0.04, dot[1] + 0.04));
          if (mark(index, other) === "black") assert.ok(middle < 60, `the black dot at ${index}`);
          if (mark(index, other) === "white")
            assert.ok(
              middle > 220 && darkest(spot(index, dot[0] + 0.08, dot[1] + 0.08), 1) < 100,
              `the white dot at ${index}`,
            );
        }
      }
      const notes = await page.locator("#notes").boundingBox();
      await page.keyboard.press("n");
      const pressed = await photograph(page);
      const corner = [notes.x + 5, notes.y + 5];
      assert.ok(Math.abs(pressed(...corner) - light(...corner)) > 100, "Notes looks switched on");
    },
  );
}

/** Nothing is off the screen, cut short, or over anything else. Returns the grid's width. */
async function assertInSight(page) {
  const parts = ["#name", "#time", "#grid", "#hint-text", "#hint-close", "#pad", "#tools"];
  const boxes = await Promise.all(parts.map((part) => page.locator(part).boundingBox()));
  const screen = page.viewportSize();
  const isApart = (a, b) => a.x + a.width <= b.x + 0.5 || a.y + a.height <= b.y + 0.5;
  boxes.forEach((box, index) => {
    const where = `${parts[index]} at ${screen.width}×${screen.height}`;
    assert.ok(box.x >= 0 && box.x + box.width <= screen.width, where);
    assert.ok(box.y >= 0 && box.y + box.height <= screen.height, where);
    for (const other of boxes.slice(0, index))
      assert.ok(isApart(box, other) || isApart(other, box), where);
  });
  const overflowing = await page
    .locator("html, button, #card, #feedback")
    .evaluateAll((all) =>
      all
        .filter(
          (each) =>
            each.scrollWidth > each.clientWidth + 1 ||
            (each.id && each.scrollHeight > each.clientHeight + 1),
        )
        .map((each) => each.outerHTML.slice(0, 80)),
    );
  assert.deepEqual(overflowing, []);
  return boxes[2].width;
}

onPage(
  "the board fills every screen, with the hint and the controls in sight",
  at(master),
  {},
  async (page) => {
    await page.click("#start");
    await page.keyboard.press("h");
    for (const [width, height, least] of [
      [320, 480, 240],
      [375, 553, 310],
      [390, 664, 350],
      [667, 331, 270],
      [768, 1024, 660],
      [1024, 768, 550],
      [1366, 650, 570],
      [1920, 1080, 950],
    ]) {
      await page.setViewportSize({ width, height });
      assert.ok((await assertInSight(page)) >= least, `${width}×${height}`);
    }
  },
);

shell("kropki play all.jsonl --language de -o german > log");

onPage(
  "a narrow phone shows the best time, in German too",
  "german/index.html",
  PHONE,
  async (page) => {
    await page.setViewportSize({ width: 320, height: 553 });
    await page.tap("#start");
    await page.tap("#hint");
    await assertInSight(page);
    assert.ok(await page.isVisible("#best"));
  },
);

shell("kropki play all.jsonl -o long > log");
editData("long", ({ lines }) => {
  for (const key of Object.keys(lines).filter((each) => each.startsWith("nudge-")))
    lines[key] = "Then r1c1 cannot be either. ".repeat(12);
});

onPage(
  "on a phone a hint moves nothing, and one of 60 words only makes the board smaller",
  at(easy),
  PHONE,
  async (page) => {
    const places = () =>
      Promise.all(["#grid", "#pad", "#hint"].map((part) => page.locator(part).boundingBox()));
    await page.tap("#start");
    const before = await places();
    await page.tap("#hint");
    assert.deepEqual(await places(), before);
    await page.goto(page.url().replace("all/", "long/"));
    await page.tap("#hint");
    assert.ok((await assertInSight(page)) > 240);
    assert.deepEqual((await places()).slice(1), before.slice(1));
  },
);

const TITLE = "</script><i>{data} & Łódź</i>";
for (const language of ["en", "de", "fr", "es", "pl"]) {
  shell(`kropki play all.jsonl --language ${language} --title '${TITLE}' -o ${language} > log`);
  onPage(
    `the page fits a phone in ${language}, and its title stays text`,
    `${language}/index.html#3`,
    PHONE,
    async (page) => {
      await page.tap("#start");
      assert.equal(await page.innerText("h1"), TITLE);
      assert.equal(await page.getAttribute("html", "lang"), language);
      assert.ok((await page.locator("#rules li").count()) >= 4);
      for (let turn = 0; turn < 9; turn++) {
        await page.tap("#hint");
        assert.doesNotMatch((await page.innerText("main")).replace(TITLE, ""), /undefined|[{}]/);
        if (await page.isVisible("#hint-close")) await assertInSight(page);
      }
    },
  );
}
