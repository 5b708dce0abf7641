// Takes the picture of the play page for the docs.
import { launch, open, shell } from "./page.mjs";

shell(
  "kropki generate --level hard --count 3 --seed 4 | kropki play - --title 'Kropki Sudoku' -o play",
);
const browser = await launch();
const { page } = await open(browser, "play/index.html", { viewport: { width: 1000, height: 640 } });
await page.click("#start");
for (let press = 0; press < 30 || !(await page.locator(".struck").count()); press++)
  await page.keyboard.press("h");
await page.screenshot({ path: process.argv[2] });
await browser.close();
