/* Which of the work's files a worker is sent. It cannot fetch one in the middle of a job, and all of
 * them may be hundreds of megabytes. So it gets the small ones, those used lately, and the names of
 * the rest. If it opens one of those, its try is thrown away, and made again with that file. */
import { parcelOf } from "./helper.js";

const SMALL_BYTES = 16e3;
const MOST_BYTES_SENT_AHEAD = 48e6;

export class Supply {
  /** @type {Set<string>} Paths, the latest last. */
  #used = new Set();

  /** @param {string[]} paths */
  noteUse(paths) {
    for (const path of paths) {
      this.#used.delete(path);
      this.#used.add(path);
    }
  }

  /**
   * @param {import("./store.js").Files} files
   * @param {Set<string>} needed These are sent whatever their size.
   * @returns {import("./helper.js").Parcel[]}
   */
  parcels(files, needed) {
    let room = MOST_BYTES_SENT_AHEAD;
    const ahead = new Set(
      [...this.#used].reverse().filter((path) => (room -= files.get(path)?.bytes.length ?? 0) >= 0),
    );
    return [...files].map(([path, { bytes, time }]) => {
      const isSent = bytes.length <= SMALL_BYTES || ahead.has(path) || needed.has(path);
      return { ...parcelOf(path, bytes), time, bytes: isSent ? bytes : null };
    });
  }
}
