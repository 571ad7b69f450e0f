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

/** Sets of 20 candidates, enough of them that the processor cannot learn their branches. */
export function candidateSets(count = 2048, below = generator(7)) {
  const letter = () => String.fromCharCode(97 + below(26));
  return Array.from({ length: count }, () =>
    Array.from({ length: 20 }, (_, place) => ({
      name: letter() + letter() + place,
      stud: below(2) === 1,
      bullets: below(3),
      influence: below(2),
      value: 1 + below(3),
      booted: place > 0 && below(5) === 0,
      cost: place > 0 ? below(8) : 0,
    })),
  );
}

/** The criteria that `choose` applies by hand. */
export const CRITERIA = [
  "only not booted and cost <= 5",
  "prefer stud",
  "highest bullets",
  "lowest influence",
  "highest value",
  "alphabetically by name",
];

export function choose(set) {
  let leader;
  for (const rival of set) {
    if (rival.booted || rival.cost > 5) continue;
    if (leader === undefined) leader = rival;
    else if (rival.stud !== leader.stud) leader = rival.stud ? rival : leader;
    else if (rival.bullets !== leader.bullets) leader = rival.bullets > leader.bullets ? rival : leader;
    else if (rival.influence !== leader.influence)
      leader = rival.influence < leader.influence ? rival : leader;
    else if (rival.value !== leader.value) leader = rival.value > leader.value ? rival : leader;
    else if (rival.name < leader.name) leader = rival;
  }
  return leader;
}

/** A batch of picks, one from each set. */
export function picks() {
  const sets = candidateSets();
  return () => {
    let made = 0;
    for (const set of sets) if (choose(set)) made++;
    return made;
  };
}
