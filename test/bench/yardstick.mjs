// Hand-written JavaScript for one fixed job each. The interpreter's speeds are given as ratios of these.

/** Mulberry32: integers from 0 up to, but without, a bound. */
export function generator(seed) {
  const word = Int32Array.of(seed);
  return (bound) => {
    word[0] += 0x6d2b79f5;
    let mixed = Math.imul(word[0] ^ (word[0] >>> 15), word[0] | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32) * bound) | 0;
  };
}

const WIDTH = 7;
const HEIGHT = 6;
const BLANK = Array.from({ length: WIDTH * HEIGHT }, () => 0);

function alike(cells, x, y, dx, dy, side) {
  let found = 0;
  for (;;) {
    x += dx;
    y += dy;
    if (y < 0 || y > 5 || x < 0 || x > 6 || cells[7 * y + x] !== side) return found;
    found++;
  }
}

function randomGame(below) {
  const cells = BLANK.slice();
  let side = 1;
  for (let played = 1; ; played++) {
    const open = [];
    for (let x = 0; x < 7; x++) if (cells[35 + x] === 0) open.push(x);
    const x = open[below(open.length)];
    let y = 0;
    while (cells[7 * y + x] !== 0) y++;
    cells[7 * y + x] = side;
    if (
      alike(cells, x, y, 0, -1, side) > 2 ||
      alike(cells, x, y, 1, 0, side) + alike(cells, x, y, -1, 0, side) > 2 ||
      alike(cells, x, y, 1, 1, side) + alike(cells, x, y, -1, -1, side) > 2 ||
      alike(cells, x, y, -1, 1, side) + alike(cells, x, y, 1, -1, side) > 2 ||
      played === 42
    )
      return played;
    side = 3 - side;
  }
}

/** A batch of random games of Connect Four, which gives the moves made. */
export function connectFourMoves() {
  const below = generator(1);
  return () => {
    let moves = 0;
    for (let i = 0; i < 2000; i++) moves += randomGame(below);
    return moves;
  };
}
