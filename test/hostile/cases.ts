// Content that a stranger might send. `outcome` is the code of the refusal, or "harmless".
const lines = (count: number, line: (i: number) => string) =>
  Array.from({ length: count }, (_, i) => `${line(i)}\n`).join("");

const game = (effect: string, { fields = "", kinds = "", zones = "", rest = "", players = "2" } = {}) => `
game:
  name: Hostile
  players: ${players}
  play: as first of players, repeat, attack or rest
resources: { coin: }
kinds:
  game: { fields: { tally: number } }
  piece:
    starts_in: box
    fields:
      size: number
      trigger: trigger
      effect: effect
${fields}
${kinds}
zones:
  box: { holds: piece, in_play: true }
${zones}
actions:
  rest: { does: stop }
  attack:
    does: |
      ${effect}
${rest}`;

const pieces = (copies: number, more = "") =>
  `cards:\n  pawn: { kind: piece, name: Pawn, copies: ${copies}${more} }\n`;
const doubling = (levels: number) =>
  `expressions:\n  e0: tally\n${lines(levels, (i) => `  e${i + 1}: e${i} + e${i}`)}`;
const nested = (levels: number, core: string, wrap: (inner: string) => string) =>
  Array.from({ length: levels }).reduce<string>(wrap, core);
const withEffect = (effect: string, rest = "") =>
  game("stop", { rest: `${pieces(1, `, effect: "${effect}"`)}${rest}` });

export const CASES: Record<string, { outcome: string; text: string }> = {
  "an alias bomb": {
    outcome: "too-large",
    text: `a0: &a0 [x, x]\n${lines(60, (i) => `a${i + 1}: &a${i + 1} [*a${i}, *a${i}]`)}`,
  },
  "an alias bomb of long texts": {
    outcome: "too-large",
    text: game("stop", {
      rest: `verbs:\n  v: &long "${"increase tally then ".repeat(20_000)}stop"\n${lines(20_000, (i) => `  v${i}: *long`)}`,
    }),
  },
  "deep YAML": { outcome: "too-deep", text: `a: ${"[".repeat(1e6)}` },
  "a deep effect": { outcome: "too-deep", text: game(`${"may ".repeat(1e5)}stop`) },
  "countless requirements": {
    outcome: "harmless",
    text: game(lines(20_000, (i) => `require tally < ${i + 1}`).replaceAll("\n", "\n      ")),
  },
  "countless requirements of each option": {
    outcome: "harmless",
    text: game("if can pick, increase tally", {
      rest: `  pick:\n    for: one in box\n    does: |\n${lines(20_000, (i) => `      require size of one <= tally + ${i}`)}${pieces(3)}`,
    }),
  },
  "countless names before a requirement": {
    outcome: "harmless",
    text: game(
      `let a0 be tally\n${lines(20_000, (i) => `      let a${i + 1} be a${i} + 1`)}      require a20000 > 0`,
    ),
  },
  "a modifier of countless lines": {
    outcome: "harmless",
    text: game("set tally to size of first of box", {
      fields: "      aura: modifier",
      rest: pieces(1, `, aura: "${"increase size of this then ".repeat(20_000)}increase size of this"`),
    }),
  },
  "countless unknown keys": {
    outcome: "too-large",
    text: `game:\n  name: A\n${lines(150_000, (i) => `  k${i}: 1`)}`,
  },
  "__proto__ as an id": {
    outcome: "bad-id",
    text: game("stop", { rest: "cards:\n  __proto__: { kind: piece, name: A }" }),
  },
  "__proto__ as a key": { outcome: "unknown-key", text: `${game("stop")}\n__proto__: { polluted: true }` },
  "constructor as every sort of id": {
    outcome: "harmless",
    text: game("constructor", {
      fields: "      constructor: number",
      rest: "verbs:\n  constructor: gain 1 coin\ncards:\n  constructor: { kind: piece, name: __proto__, constructor: 1 }",
    }),
  },
  "recursive verbs": {
    outcome: "recursion",
    text: game("ping", { rest: "verbs: { ping: pong, pong: ping }" }),
  },
  "an effect that does itself": {
    outcome: "endless-loop",
    text: game("do effect of pawn", { rest: pieces(1, ", effect: gain 1 coin then do effect of this") }),
  },
  "two triggers that feed each other": {
    outcome: "endless-loop",
    text: game("ping", {
      rest: `verbs: { ping: increase tally, pong: decrease tally }
cards:
  a: { kind: piece, name: A, trigger: after ping, effect: pong }
  b: { kind: piece, name: B, trigger: after pong, effect: ping }`,
    }),
  },
  "a chain of 5,000 triggers": {
    outcome: "harmless",
    text: game("ping", {
      rest: `verbs: { ping: increase tally }\n${pieces(1, ", trigger: after ping where tally < 5000, effect: ping")}`,
    }),
  },
  "exploding subsets": {
    outcome: "endless-loop",
    text: game("set tally to count of best_subset(box, 30, total size of it)", { rest: pieces(60) }),
  },
  "nested filters": {
    outcome: "endless-loop",
    text: game("set tally to count of box where is_early(it)", {
      rest: `expressions:\n  is_early: { takes: { one_piece: piece }, is: any box where place + place of one_piece < 0 }\n${pieces(5000)}`,
    }),
  },
  "an event that 40,000 cards ignore, in a long loop": {
    outcome: "endless-loop",
    text: game("repeat 9000000 times, ping", {
      rest: `verbs: { ping: increase tally }\n${pieces(40_000, ", trigger: after ping where tally < 0, effect: stop")}`,
    }),
  },
  overflow: { outcome: "arithmetic", text: game("repeat 40 times, set tally to tally * 2 + 1") },
  "an expression that doubles": {
    outcome: "too-large",
    text: game("set tally to e60", { rest: doubling(60) }),
  },
  "picks that double": {
    outcome: "too-large",
    text: withEffect(nested(30, "win", (inner) => `move one of box to (box if can ${inner} otherwise box)`)),
  },
  "a wording that doubles": {
    outcome: "harmless",
    text: withEffect(
      `gain ${nested(40, "1", (inner) => `twice(${inner})`)} coin`,
      'expressions:\n  twice: { takes: { n: number }, is: n, text: "{n} {n}" }',
    ),
  },
  "filters within filters, to be worded": {
    outcome: "harmless",
    text: withEffect(`remove ${nested(40, "box", (inner) => `(${inner} where size > 0)`)}`),
  },
  "countless requirements, to be worded": {
    outcome: "harmless",
    text: withEffect(`${"require tally = 0\\n".repeat(20_000)}stop`),
  },
  "a vast expression in a long loop": {
    outcome: "endless-loop",
    text: game("repeat 9000000 times, set tally to e14", { rest: doubling(14) }),
  },
  "a vast block in a long loop": {
    outcome: "endless-loop",
    text: game(`repeat 9000000 times, ${"set tally to e5 then ".repeat(90)}stop_short`, {
      rest: `${doubling(5)}verbs: { stop_short: stop }`,
    }),
  },
  "many vast rules": {
    outcome: "too-large",
    text: game("for each piece in box, do effect of piece", {
      rest: `verbs:\n  v0: if tally < 0, increase tally\n${lines(13, (i) => `  v${i + 1}: v${i} then v${i}`)}cards:
${lines(5000, (i) => `  c${i}: { kind: piece, name: C, effect: v13 }`)}`,
    }),
  },
  "a flood of log lines": { outcome: "harmless", text: game("repeat 9000000 times, gain 1 coin") },
  "a long name in many lines": {
    outcome: "harmless",
    text: game('repeat 100000 times, say "{box}"', {
      rest: `cards:\n  a: { kind: piece, copies: 10, name: ${"x".repeat(1e6)} }`,
    }),
  },
  "an automa that takes long over each of many decisions": {
    outcome: "endless-loop",
    text: game("repeat, choose n from [1, 2] by low then repeat 9000000 times, set tally to n", {
      rest: "priorities:\n  low: { among: number, by: [lowest it] }",
    }),
  },
  "a million players": { outcome: "wrong-value", text: game("stop", { players: "1000000" }) },
  "many parts on many copies": {
    outcome: "too-large",
    text: game("stop", {
      fields: "      bits: parts of bit",
      kinds: "  bit: { fields: { n: number } }",
      rest: pieces(50_000, `, bits: [${"1, ".repeat(5000)}1]`),
    }),
  },
  "many fields on many copies": {
    outcome: "too-large",
    text: game("stop", { fields: lines(20_000, (i) => `      f${i}: number`), rest: pieces(50_000) }),
  },
  "many zones on many copies": {
    outcome: "too-large",
    text: game("stop", {
      zones: lines(2000, (i) => `  z${i}: { holds: piece, per: piece }`),
      rest: pieces(50_000),
    }),
  },
  "many grids": {
    outcome: "too-large",
    text: game("stop", {
      kinds: "  square: { fields: { n: number } }",
      rest: `grids:\n${lines(2000, (i) => `  g${i}: { cells: square, columns: 200, rows: 200 }`)}`,
    }),
  },
  "a tower of attachments": {
    outcome: "harmless",
    text: game(
      "let below be first of box\n      for each piece in box - below, move piece to on_top of below then set below to piece",
      {
        zones: "  on_top: { holds: piece, per: piece }",
        rest: pieces(20_000),
      },
    ),
  },
  "many resources that pay for each other": {
    outcome: "too-large",
    text: game("stop").replace(
      "{ coin: }",
      `\n  r0:\n${lines(30_000, (i) => `  r${i + 1}: { pays_for: r${i} }`)}`,
    ),
  },
  "a long line of kinds": {
    outcome: "too-large",
    text: game("stop", {
      kinds: `  k0: { extends: piece }\n${lines(20_000, (i) => `  k${i + 1}: { extends: k${i}, fields: { f${i}: number } }`)}`,
    }),
  },
};
