import { describe, expect, test } from "vitest";
import { compileGame } from "../../src/index.ts";
import { compileScenarios } from "../../src/engine/scenarios/compile-scenarios.ts";
import { ContentError, loadGame } from "../../src/node.ts";
import { faultsFrom, render, report, withAbility, withBase, yaml } from "./support.ts";

const OPTIONS = yaml`
  options:
    hard: { description: Harder., default: false }
    brutal: { description: Harder still., default: false, needs: hard }
`;

const card = (fields: string) => withBase(`cards:\n  sentry: { kind: robot, name: Sentry, ${fields} }`);

function reportInPlay(text: string): string {
  return render(faultsFrom(() => compileGame(withBase(text)).start({ seed: 1 })));
}

test("unreadable", async () => {
  const error = await loadGame("automaton").catch((thrown: ContentError) => thrown);
  expect(error).toBeInstanceOf(ContentError);
  expect(render((error as ContentError).diagnostics)).toMatchInlineSnapshot(`
    "automaton:1:1  error  unreadable
    There is no such file, folder or bundled game.
    Did you mean "automatown"?"
  `);
});

describe("too-large", () => {
  test("too many cards", () => {
    expect(
      report(withBase("cards:\n  a: { kind: robot, name: A }\n  b: { kind: robot, name: B, copies: 50000 }")),
    ).toMatchInlineSnapshot(`
      "cards.yaml:3:3  error  too-large
      3 |   b: { kind: robot, name: B, copies: 50000 }
        |   ^ A game may have at most 50000 cards, copies included."
    `);
  });
});

describe("too-deep", () => {
  test("parentheses", () => {
    expect(report(withAbility(`${"(".repeat(101)}stop${")".repeat(101)}`))).toMatchInlineSnapshot(`
      "cards.yaml:5:114  error  too-deep
      5 | (((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((stop)))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))
        |                                                                                                     ^ This is nested more than 100 levels deep."
    `);
  });
});

describe("yaml-syntax", () => {
  test("a tab", () => {
    expect(report(withBase("verbs:\n\ttinker: gain scrap"))).toMatchInlineSnapshot(`
      "cards.yaml:2:1  error  yaml-syntax
      2 |  tinker: gain scrap
        | ^ This line is indented with a tab.
      Indent with spaces."
    `);
  });

  test("a text that starts with a star", () => {
    expect(report(withBase("game:\n  description: *New*"))).toMatchInlineSnapshot(`
      "cards.yaml:2:16  error  yaml-syntax
      2 |   description: *New*
        |                ^^^^^ There is no anchor "New*" above.
      A text that starts with * needs quotes."
    `);
  });
});

describe("duplicate", () => {
  test("in one map", () => {
    expect(report(card("strength: 1, strength: 2"))).toMatchInlineSnapshot(`
      "cards.yaml:2:53  error  duplicate
      2 |   sentry: { kind: robot, name: Sentry, strength: 1, strength: 2 }
        |                                                     ^^^^^^^^ "strength" is defined twice.
      cards.yaml:2:40
      2 |   sentry: { kind: robot, name: Sentry, strength: 1, strength: 2 }
        |                                        ^^^^^^^^ It is first defined here."
    `);
  });

  test("across files", () => {
    expect(report(withBase("resources:\n  scrap:"))).toMatchInlineSnapshot(`
      "cards.yaml:2:3  error  duplicate
      2 |   scrap:
        |   ^^^^^ "scrap" is defined twice.
      base.yaml:4:14
      4 | resources: { scrap: , gear: { plural: gears } }
        |              ^^^^^ It is first defined here."
    `);
  });

  test("across sections", () => {
    expect(report(withBase("zones:\n  bin: { holds: robot }\nresources:\n  bin:"))).toMatchInlineSnapshot(`
      "cards.yaml:4:3  error  duplicate
      4 |   bin:
        |   ^^^ "bin" is defined twice.
      cards.yaml:2:3
      2 |   bin: { holds: robot }
        |   ^^^ It is first defined here."
    `);
  });
});

describe("unknown-key", () => {
  test("near a known one", () => {
    expect(report(card("strenght: 2"))).toMatchInlineSnapshot(`
      "cards.yaml:2:40  error  unknown-key
      2 |   sentry: { kind: robot, name: Sentry, strenght: 2 }
        |                                        ^^^^^^^^ "sentry" has no key called "strenght".
      Did you mean "strength"?"
    `);
  });

  test("like none", () => {
    expect(report(card("flavour: Beep"))).toMatchInlineSnapshot(`
      "cards.yaml:2:40  error  unknown-key
      2 |   sentry: { kind: robot, name: Sentry, flavour: Beep }
        |                                        ^^^^^^^ "sentry" has no key called "flavour".
      Valid here: kind, copies, starts_in, script, name, text, strength, cost, used, paint, ability, owner."
    `);
  });
});

describe("missing-key", () => {
  test("a card's kind", () => {
    expect(report(withBase("cards:\n  sentry: { name: Sentry }"))).toMatchInlineSnapshot(`
      "cards.yaml:2:3  error  missing-key
      2 |   sentry: { name: Sentry }
        |   ^^^^^^ "sentry" needs "kind"."
    `);
  });

  test("a required field", () => {
    expect(
      report(
        withBase(
          "kinds:\n  tool: { fields: { size: { type: number, required: true } } }\ncards:\n  saw: { kind: tool, name: Saw }",
        ),
      ),
    ).toMatchInlineSnapshot(`
      "cards.yaml:4:3  error  missing-key
      4 |   saw: { kind: tool, name: Saw }
        |   ^^^ "saw" needs "size"."
    `);
  });

  test("the game", () => {
    expect(report({ "game.yaml": "resources: { scrap: }" })).toMatchInlineSnapshot(`
      "game.yaml:1:1  error  missing-key
      1 | resources: { scrap: }
        | ^ There is no "game" section.
      A game starts with "game:" and, under it, "name:". If this is one file of a game, name its folder."
    `);
  });
});

describe("wrong-value", () => {
  test("a word for a number", () => {
    expect(report(card("strength: two"))).toMatchInlineSnapshot(`
      "cards.yaml:2:50  error  wrong-value
      2 |   sentry: { kind: robot, name: Sentry, strength: two }
        |                                                  ^^^ "strength" must be a whole number.
      Write it in digits alone, such as 2 or -1."
    `);
  });

  test("out of range", () => {
    expect(
      report(
        withBase(
          "kinds:\n  tool: { fields: { size: { type: number, max: 3 } } }\ncards:\n  saw: { kind: tool, name: Saw, size: 4 }",
        ),
      ),
    ).toMatchInlineSnapshot(`
      "cards.yaml:4:39  error  wrong-value
      4 |   saw: { kind: tool, name: Saw, size: 4 }
        |                                       ^ "size" must be at most 3."
    `);
  });

  test("a backward range", () => {
    expect(report(withBase("game:\n  players: { min: 4, max: 2 }"))).toMatchInlineSnapshot(`
      "cards.yaml:2:3  error  wrong-value
      2 |   players: { min: 4, max: 2 }
        |   ^^^^^^^ "max" must be at least "min"."
    `);
  });
});

describe("bad-id", () => {
  test("not snake_case", () => {
    expect(report(withBase("cards:\n  Tin Sentry: { kind: robot, name: Tin Sentry }")))
      .toMatchInlineSnapshot(`
      "cards.yaml:2:3  error  bad-id
      2 |   Tin Sentry: { kind: robot, name: Tin Sentry }
        |   ^^^^^^^^^^ "Tin Sentry" must be an id of small letters, digits and underscores.
      Try "tin_sentry"."
    `);
  });

  test("a word of the language", () => {
    expect(report(withBase("resources:\n  times:"))).toMatchInlineSnapshot(`
      "cards.yaml:2:3  error  bad-id
      2 |   times:
        |   ^^^^^ "times" is a word of the language, so it cannot be a name."
    `);
  });
});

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

describe("bad-option", () => {
  test("unknown", () => {
    expect(report(withBase(OPTIONS), { options: { hadr: true } })).toMatchInlineSnapshot(`
      "(options):1:1  error  bad-option
      1 | hadr=true
        | ^^^^ Workshop has no option called "hadr".
      Did you mean "hard"?"
    `);
  });

  test("of the wrong type", () => {
    expect(report(withBase(OPTIONS), { options: { hard: 3 } })).toMatchInlineSnapshot(`
      "(options):1:6  error  bad-option
      1 | hard=3
        |      ^ "hard" must be true or false."
    `);
  });

  test("without the one it needs", () => {
    expect(report(withBase(OPTIONS), { options: { brutal: true } })).toMatchInlineSnapshot(`
      "(options):1:1  error  bad-option
      1 | brutal=true
        | ^^^^^^ "brutal" only works with "hard".
      Set hard=true as well."
    `);
  });
});

describe("wrong-game", () => {
  test("a mod for another game", () => {
    expect(report(card("strength: 1"), { mods: ["mod: { name: Tweaks, for: chess }"] }))
      .toMatchInlineSnapshot(`
      "mod-1.yaml:1:27  error  wrong-game
      1 | mod: { name: Tweaks, for: chess }
        |                           ^^^^^ Tweaks is for "chess", not for "workshop".
      Valid here: workshop."
    `);
  });
});

describe("no-such-entry", () => {
  test("an entry", () => {
    expect(
      report(card("strength: 1"), {
        mods: ["mod: { name: Tweaks, for: workshop }\ncards:\n  sentyr: { remove: true }"],
      }),
    ).toMatchInlineSnapshot(`
      "mod-1.yaml:3:3  error  no-such-entry
      3 |   sentyr: { remove: true }
        |   ^^^^^^ There is no "sentyr" here to change.
      Did you mean "sentry"?"
    `);
  });

  test("an item of a list", () => {
    expect(
      report(card("strength: 1"), {
        mods: ["mod: { name: Tweaks, for: workshop }\nenums:\n  colour: { edit: [{ drop: gren }] }"],
      }),
    ).toMatchInlineSnapshot(`
      "mod-1.yaml:3:28  error  no-such-entry
      3 |   colour: { edit: [{ drop: gren }] }
        |                            ^^^^ The list has no item "gren".
      Did you mean "green"?"
    `);
  });
});

describe("arithmetic", () => {
  test("division by zero", () => {
    expect(reportInPlay("game:\n  play: set round to 1 / round")).toMatchInlineSnapshot(`
      "cards.yaml:2:22  error  arithmetic
      2 |   play: set round to 1 / round
        |                      ^^^^^^^^^ This divides by zero.
      What should happen when there are none?"
    `);
  });

  test("overflow", () => {
    expect(reportInPlay("game:\n  play: repeat, set round to round * 2 + 1")).toMatchInlineSnapshot(`
      "cards.yaml:2:30  error  arithmetic
      2 |   play: repeat, set round to round * 2 + 1
        |                              ^^^^^^^^^ This comes to 4294967294, but numbers are 32-bit integers."
    `);
  });
});

describe("endless-loop", () => {
  test("a loop in a verb", () => {
    expect(reportInPlay("game:\n  play: spin\nverbs:\n  spin: repeat while round < 1, set round to 0"))
      .toMatchInlineSnapshot(`
      "cards.yaml:4:9  error  endless-loop
      4 |   spin: repeat while round < 1, set round to 0
        |         ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ The rules ran 10000000 steps without a choice, looping in "spin".
      What should end this loop?"
    `);
  });

  test("an effect that does itself", () => {
    expect(
      reportInPlay(
        "game:\n  play: as first of players, do ability of echo\ncards:\n  echo: { kind: robot, name: Echo, ability: do ability of this }",
      ),
    ).toMatchInlineSnapshot(`
      "cards.yaml:4:45  error  endless-loop
      4 |   echo: { kind: robot, name: Echo, ability: do ability of this }
        |                                             ^^^^^^^^^^^^^^^^^^ The effects of "Echo" lead back to themselves without end.
      What should stop this chain?"
    `);
  });
});

test("scenario-failed", () => {
  const files = withBase(yaml`
    scenarios:
      digging:
        play: set round to 2
        steps:
          - expect: round = 3
  `);
  const [scenario] = compileScenarios({ files, mods: [], options: {} });
  expect(render([scenario!.run().failure!])).toMatchInlineSnapshot(`
    "cards.yaml:5:17  error  scenario-failed
    5 |       - expect: round = 3
      |                 ^^^^^^^^^ This does not hold: "round" is 2."
  `);
});

test("a name cannot steer a terminal, or pass for another diagnostic", () => {
  const shown = report(card('"a\\e[2J\\nb.yaml:1:1\\u202e": 1'));
  expect(shown).toContain('called "a\uFFFD[2J b.yaml:1:1\uFFFD"');
  expect(shown.split("\n")).toHaveLength(4);
});

test("a grid's range of players is judged like the game's", () => {
  expect(
    report(withBase("kinds: { slot: }\ngrids:\n  board: { cells: slot, columns: 1, rows: 1, players: 0 }")),
  ).toContain('"players" must be at least 1.');
});
