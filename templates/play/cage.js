// The outlines of cages and regions, in cell widths. The studio draws with these too.

/**
 * The lines along each side of a cell where its cage ends.
 * @param {(across: number, down: number) => boolean} has whether the cage has the cell so far away
 * @param {number} inset
 * @returns {number[][]} each line's ends, from the cell's top left corner
 */
export function cageEdges(has, inset) {
  /** @type {(beside: boolean, beyond: boolean) => number} How far it runs from the middle. */
  const reach = (beside, beyond) => 0.5 + (!beside ? -inset : beyond ? inset : 0);
  return [-1, 1].flatMap((out) => {
    const at = 0.5 + out * (0.5 - inset);
    const [left, right] = [-1, 1].map((way) => 0.5 + way * reach(has(way, 0), has(way, out)));
    const [top, bottom] = [-1, 1].map((way) => 0.5 + way * reach(has(0, way), has(out, way)));
    return [
      ...(has(0, out) ? [] : [[left, at, right, at]]),
      ...(has(out, 0) ? [] : [[at, top, at, bottom]]),
    ];
  });
}

/**
 * The sides that part one area from another, as a path.
 * @param {number} size
 * @param {(cell: number) => unknown} areaOf
 */
export function wallsOf(size, areaOf) {
  return Array.from({ length: size * size }, (_, cell) => {
    const [x, y] = [(cell % size) + 1, Math.floor(cell / size) + 1];
    const right = x < size && areaOf(cell) !== areaOf(cell + 1) ? `M${x} ${y}v-1` : "";
    return right + (y < size && areaOf(cell) !== areaOf(cell + size) ? `M${x} ${y}h-1` : "");
  }).join("");
}
