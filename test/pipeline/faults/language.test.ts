import { describe, expect, test } from "vitest";
import { report, withAbility, withBase } from "../support.ts";
import { card } from "./support.ts";

describe("syntax", () => {
  test("a missing value", () => {
    expect(report(withAbility("set round to"))).toMatchInlineSnapshot(`
      "cards.yaml:5:24  error  syntax
      5 |     ability: set round to
        |                        ^^ Expected a value after "to"."
    `);
  });

  test("an unclosed parenthesis", () => {
    expect(report(withAbility("gain (1 + round scrap"))).toMatchInlineSnapshot(`
      "cards.yaml:5:30  error  syntax
      5 |     ability: gain (1 + round scrap
        |                              ^^^^^ Expected ")" after "scrap"."
    `);
  });

  test("a missing comma", () => {
    expect(report(withAbility("if round > 1 then gain scrap"))).toMatchInlineSnapshot(`
      "cards.yaml:5:27  error  syntax
      5 |     ability: if round > 1 then gain scrap
        |                           ^^^^ Expected "," here, not "then".
      Put a comma before what follows, or indent that on the next lines."
    `);
  });

  test("a stray character", () => {
    expect(report(withAbility("gain 2 scrap; gain 1 gear"))).toMatchInlineSnapshot(`
      "cards.yaml:5:26  error  syntax
      5 |     ability: gain 2 scrap; gain 1 gear
        |                          ^ ";" has no meaning here.
      Join effects with "then"."
    `);
  });

  test("an unclosed placeholder", () => {
    expect(report(withAbility('say "Round {round"'))).toMatchInlineSnapshot(`
      "cards.yaml:5:25  error  syntax
      5 |     ability: say "Round {round"
        |                         ^ This brace is not part of a placeholder.
      Write {value}, or {number|one|many} for a word that depends on a number."
    `);
  });
});

describe("unknown-name", () => {
  test("a resource", () => {
    expect(report(withAbility("gain 2 scarp"))).toMatchInlineSnapshot(`
      "cards.yaml:5:21  error  unknown-name
      5 |     ability: gain 2 scarp
        |                     ^^^^^ Workshop has no resource called "scarp".
      Did you mean "scrap"?"
    `);
  });

  test("a verb", () => {
    expect(report(withAbility("gian 2 scrap"))).toMatchInlineSnapshot(`
      "cards.yaml:5:14  error  unknown-name
      5 |     ability: gian 2 scrap
        |              ^^^^ Workshop has no verb called "gian".
      Did you mean "gain"?"
    `);
  });

  test("a field", () => {
    expect(report(withAbility("set usde of this to true"))).toMatchInlineSnapshot(`
      "cards.yaml:5:18  error  unknown-name
      5 |     ability: set usde of this to true
        |                  ^^^^ A robot has no "usde".
      Did you mean "used"?"
    `);
  });

  test("a player's zone without its player", () => {
    expect(report(withAbility("move this to hand"))).toMatchInlineSnapshot(`
      "cards.yaml:5:27  error  unknown-name
      5 |     ability: move this to hand
        |                           ^^^^ Nothing here is called "hand".
      Each player has their own: write "my hand" or "hand of PLAYER"."
    `);
  });

  test("a card's field without its card", () => {
    expect(report(withAbility("increase strength"))).toMatchInlineSnapshot(`
      "cards.yaml:5:23  error  unknown-name
      5 |     ability: increase strength
        |                       ^^^^^^^^ Nothing here is called "strength".
      For this card's own, write "strength of this"."
    `);
  });

  test("a member of an enum", () => {
    expect(report(card("paint: blue"))).toMatchInlineSnapshot(`
      "cards.yaml:2:47  error  unknown-name
      2 |   sentry: { kind: robot, name: Sentry, paint: blue }
        |                                               ^^^^ Workshop has no colour called "blue".
      Valid here: red, green."
    `);
  });
});

describe("wrong-type", () => {
  test("a number for a bundle", () => {
    expect(report(withAbility("gain 2"))).toMatchInlineSnapshot(`
      "cards.yaml:5:19  error  wrong-type
      5 |     ability: gain 2
        |                   ^ This is a number, but a bundle of resources is needed here.
      Name the resource after the number."
    `);
  });

  test("a number for a condition", () => {
    expect(report(withAbility("if round, gain scrap"))).toMatchInlineSnapshot(`
      "cards.yaml:5:17  error  wrong-type
      5 |     ability: if round, gain scrap
        |                 ^^^^^ This is a number, but a flag (true or false) is needed here.
      Compare it with something, as in "… > 0"."
    `);
  });

  test("a comparison that cannot hold", () => {
    expect(report(withAbility("if paint of this is scrap, stop"))).toMatchInlineSnapshot(`
      "cards.yaml:5:34  error  wrong-type
      5 |     ability: if paint of this is scrap, stop
        |                                  ^^^^^ This is a resource, but a colour is needed here."
    `);
  });
});

describe("wrong-arguments", () => {
  test("too few", () => {
    expect(report(withAbility("move this"))).toMatchInlineSnapshot(`
      "cards.yaml:5:14  error  wrong-arguments
      5 |     ability: move this
        |              ^^^^ "move" needs its zone.
      It is written: move CARDS to ZONE"
    `);
  });

  test("the wrong preposition", () => {
    expect(report(withAbility("move this into deck"))).toMatchInlineSnapshot(`
      "cards.yaml:5:24  error  wrong-arguments
      5 |     ability: move this into deck
        |                        ^^^^ "move" takes no "into".
      It is written: move CARDS to ZONE"
    `);
  });
});

describe("read-only", () => {
  test("a built-in field", () => {
    expect(report(withAbility("set seat of me to 2"))).toMatchInlineSnapshot(`
      "cards.yaml:5:18  error  read-only
      5 |     ability: set seat of me to 2
        |                  ^^^^^^^^^^ "seat" is built in, and cannot be set."
    `);
  });

  test("a count of a resource", () => {
    expect(report(withAbility("set scrap of me to 2"))).toMatchInlineSnapshot(`
      "cards.yaml:5:18  error  read-only
      5 |     ability: set scrap of me to 2
        |                  ^^^^^^^^^^^ Resources are not set directly.
      Use "gain", "pay" or "lose"."
    `);
  });
});

describe("no-player", () => {
  test("a built-in verb", () => {
    expect(report(withBase("game:\n  setup: gain 2 scrap"))).toMatchInlineSnapshot(`
      "cards.yaml:2:10  error  no-player
      2 |   setup: gain 2 scrap
        |          ^^^^ "gain" needs an acting player, and here there is none.
      Say who acts: "as each of players, …" or "as first of players, …"."
    `);
  });

  test("through a game's verb", () => {
    expect(report(withBase("game:\n  setup: tinker\nverbs:\n  tinker: gain 2 scrap"))).toMatchInlineSnapshot(`
      "cards.yaml:2:10  error  no-player
      2 |   setup: tinker
        |          ^^^^^^ "tinker" needs an acting player, and here there is none.
      Say who acts: "as each of players, …" or "as first of players, …"."
    `);
  });
});

describe("recursion", () => {
  test("verbs", () => {
    expect(report(withBase("verbs:\n  ping: pong\n  pong: ping"))).toMatchInlineSnapshot(`
      "cards.yaml:3:9  error  recursion
      3 |   pong: ping
        |         ^^^^ "ping" depends on itself: ping uses pong uses ping.
      To do something again, use "repeat"."
    `);
  });

  test("kinds", () => {
    expect(report(withBase("kinds:\n  hen: { extends: egg }\n  egg: { extends: hen }")))
      .toMatchInlineSnapshot(`
      "cards.yaml:3:19  error  recursion
      3 |   egg: { extends: hen }
        |                   ^^^ "egg" would extend itself."
    `);
  });
});
