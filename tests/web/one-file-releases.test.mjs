// What each release saved opens in the one-file studio, and is carried on with its puzzles.
import { existsSync, readdirSync } from "node:fs";
import { resolve } from "node:path";
import { test } from "node:test";
import { assertCarriedOn, folderWith } from "./one-file.mjs";

for (const release of readdirSync("tests/released"))
  for (const kind of ["work", "browser"]) {
    const stored = resolve("tests/released", release, kind);
    if (!existsSync(stored)) continue;
    test(`the ${kind} folder of release ${release} is carried on`, async () => {
      const folder = folderWith(
        {},
        `cp -R '${stored}'/. .; find out -type f -exec sed -i "s|@WORK@|$PWD|g" {} +`,
      );
      await assertCarriedOn(folder);
    });
  }
