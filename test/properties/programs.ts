// Random well-typed games on one small vocabulary. No rule reads a hidden face, and none makes or destroys a cube.
import fc from "fast-check";

const zone = fc.constantFrom(
  "row",
  "discards",
  "my hand",
  "my shelf",
  "hand of next of me",
  "shelf of next of me",
);
const openZone = fc.constantFrom("row", "discards", "my shelf", "shelf of next of me");
const small = fc.integer({ min: 0, max: 3 });
const join = (parts: TemplateStringsArray, ...values: fc.Arbitrary<string | number>[]) =>
  fc.tuple(...values).map((made) => String.raw(parts, ...made));

const terms = fc.letrec<{ number: string; flag: string; list: string }>((tie) => ({
  number: fc.oneof(
    { maxDepth: 2 },
    small.map(String),
    fc.constantFrom("tally", "my coin", "my gem", "count of deck"),
    join`(count of ${tie("list")})`,
    join`(total value of ${tie("list")})`,
    join`(${tie("number")} + ${tie("number")})`,
    join`max(${tie("number")}, ${tie("number")})`,
  ),
  flag: fc.oneof(
    { maxDepth: 2 },
    join`${tie("number")} ${fc.constantFrom("<", ">=", "=")} ${tie("number")}`,
    join`any ${tie("list")}`,
    join`not (${tie("flag")})`,
    join`(${tie("flag")} ${fc.constantFrom("and", "or")} ${tie("flag")})`,
  ),
  list: fc.oneof(
    { maxDepth: 2 },
    openZone,
    join`(${tie("list")} where value > ${small})`,
    join`(${tie("list")} where not marked)`,
    join`(${tie("list")} ${fc.constantFrom("+", "-")} ${tie("list")})`,
  ),
}));

/** `verbs` are those of the game that it may use, which keeps out recursion. */
const effectWith = (verbs: readonly string[]) =>
  fc.letrec<{ effect: string }>((tie) => {
    const inner = join`(${tie("effect")})`;
    return {
      effect: fc.oneof(
        { maxDepth: 4, depthSize: "medium" },
        fc.oneof(
          join`deal ${small} from deck to ${zone}`,
          join`move one of ${zone} to ${zone}`,
          join`shuffle ${fc.constantFrom("deck", "row")}`,
          join`set tally to ${terms.number} % 7`,
          join`set marked of ${terms.list} to (${terms.flag})`,
          join`increase value of ${terms.list} until dusk then expire dusk`,
          join`require ${terms.flag}`,
          fc.constantFrom(
            "convert 1 coin into 1 gem",
            "convert 2 gem into 2 coin",
            "hand_over",
            "stop",
            ...verbs,
          ),
        ),
        join`${inner} then ${inner}`,
        join`${inner} or ${inner}`,
        join`may ${inner} otherwise ${inner}`,
        join`try ${inner} otherwise ${inner}`,
        join`if ${terms.flag}, ${inner} otherwise ${inner}`,
        join`${fc.constantFrom("", "may ")}repeat ${fc.integer({ min: 1, max: 2 })} times, ${inner}`,
        join`as next of me, ${inner}`,
        join`choose pick from ${zone} then ${inner} then move pick to ${zone}`,
        join`choose pick from ${zone} at random then ${inner} then move pick to ${zone}`,
        join`let held_back be ${zone} - row then ${inner} then move held_back to discards`,
        join`for each each_card in [first of ${zone}, last of ${zone}], ${inner} then put each_card on deck`,
      ),
    };
  }).effect;

const card = fc.record({ value: small, effect: effectWith([]), isTrap: fc.boolean() });

export const effects = effectWith(["play_top", "ping"]);

export const programs = fc
  .record({
    moves: fc.array(effects, { minLength: 2, maxLength: 3 }),
    cards: fc.array(card, { minLength: 3, maxLength: 3 }),
  })
  .map(
    ({ moves, cards }) => `
game:
  name: Generated
  players: { min: 2, max: 3 }
  score: total value of shelf + gem
  setup: |
    shuffle deck
    deal 2 from deck to row
    as each of players, deal 2 from deck to my hand then gain 3 coin
  play: |
    repeat 3 times
      as each of players, turn
      secretly as each of players, may move one of my hand to my shelf
enums: { moment: [dusk] }
resources: { coin: , gem: }
kinds:
  game: { fields: { tally: number } }
  card:
    starts_in: deck
    fields: { value: number, marked: flag, effect: effect, trigger: trigger, trait: modifier }
    responds: { optional: "true" }
zones:
  deck: { holds: card, seen_by: nobody, refills_from: discards }
  row: { holds: card }
  discards: { holds: card }
  hand: { holds: card, per: player, seen_by: owner }
  shelf: { holds: card, per: player, in_play: true }
verbs:
  ping: increase tally
  play_top: do effect of first of row
  hand_over: convert 1 coin into 1 coin then lose 1 coin then as next of me, gain 1 coin
priorities:
  greedy: { by: [highest change(total value of my shelf)] }
  dearest: { among: card, by: [highest value] }
automas:
  rival: { name: Rival, answers: { turn: greedy, target: dearest } }
actions:
  rest: { menu: turn, does: stop }
${moves.map((move, i) => `  move_${i}: { menu: turn, does: "${move}" }`).join("\n")}
cards:
  banner: { kind: card, name: Banner, trait: increase value of my shelf }
${Array.from({ length: 14 }, (_, i) => {
  const { value, effect, isTrap } = cards[i % cards.length]!;
  return `  c${i}: { kind: card, name: Card ${i}., value: ${value + (i >> 2)}, effect: "${effect}"${isTrap ? ", trigger: after ping" : ""} }`;
}).join("\n")}
`,
  );
