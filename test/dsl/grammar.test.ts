import { Lexer } from "chevrotain";
import { expect, test } from "vitest";
import { looseSource } from "../../dsl/fault.ts";
import { CriterionGrammar } from "../../dsl/syntax/criterion-grammar.ts";
import { EXPECTATIONS } from "../../dsl/syntax/explain-syntax-error.ts";
import { parseEffect } from "../../dsl/syntax/parse.ts";
import { ALL_TOKENS } from "../../dsl/syntax/tokens.ts";

test("the grammar passes Chevrotain's own validation", () => {
  expect(() => new CriterionGrammar(EXPECTATIONS, false)).not.toThrow();
  expect(
    () => new Lexer(ALL_TOKENS, { positionTracking: "onlyOffset", ensureOptimizations: true }),
  ).not.toThrow();
});

// The hardest texts that the language must carry: card-game abilities, a card-driven turn and a compass move.
const DRAFTS = {
  "a cost, a target and a timed penalty": `
choose helper from my posse where not booted as cost
boot helper
choose target from opposing_posse where bullets <= bullets of helper as penalty
decrease bullets of target by 2 until shootout_ends
if wanted of target, set stud of target to false until shootout_ends`,
  "a job with a reward": `
choose mark from opposing_dudes as mark
start_job mark with leader
if job_succeeded
  discard mark
  for each member in my posse, increase bounty of member`,
  "a rival decides in the middle": `
as controller of target
  may pay (influence of target) ghost_rock
  otherwise send target to home of target then boot target`,
  "a spell with a pull": `
pull
if value of pulled + skill of holder of this >= 7
  choose place from locations where it is not location of caster as movement
  move_dude caster to place
  may repeat 2 times, choose goods from attachments of caster where booted as bonus then unboot goods`,
  "a reaction that replaces a casualty": `
require casualty is a dude and owner of casualty is me and no attachments of casualty where it is a sidekick
(discard this then send casualty to my home) or (ace first of my hand then prevent casualty)`,
  "a pull": `
deal 1 from my deck to my hand_row
let pulled be last of my hand_row
if pulled is a joker
  for each suit in [hearts, spades, diamonds, clubs], if not in_shootout, follow suit
  ace pulled
otherwise
  if phase is noon, try step_one suit of pulled otherwise step_one spades
  try play_card suit of pulled otherwise try use_ability suit of pulled otherwise gain 1 ghost_rock
repeat while count of my hand_row > my hand_size, discard first of my hand_row`,
  "a move by the compass": `
let moves be min(3, count of my combat_cards + my adder_token)
require moves > 0
let start be my compass
let site be first of offsets(start, my heading, explores of current_card) where unexplored
if any site, march site then stop
for each hex in offsets(start, my heading, path of current_card)
  if moves > 0 and hex in neighbours of my compass
    march hex
    decrease moves
    if unexplored of hex or any units of hex where owner is not me, stop`,
};

test.for(Object.entries(DRAFTS))("%s parses", ([, text]) => {
  const faults: string[] = [];
  const block = parseEffect(looseSource("draft", text), ({ message }) => faults.push(message));
  expect(faults).toEqual([]);
  expect(block.length).toBeGreaterThan(0);
});
