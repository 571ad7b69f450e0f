import { listed } from "../../../dsl/english/words.ts";
import type { Term } from "../../../dsl/model/program.ts";
import { kindsOf, type Type } from "../../../dsl/model/types.ts";
import { nearestName } from "../../../dsl/suggest-name.ts";
import type { ScenarioCheck } from "../../pipeline/link/link-scenarios.ts";
import { describeGuidance } from "../companion/describe-list.ts";
import { compileValue } from "../compile/values.ts";
import { choiceIds, describePending } from "../present/list-choices.ts";
import type { Narrator } from "../present/narrator.ts";
import { wordsFor } from "../present/word-values.ts";
import type { Stage } from "../run/stage.ts";
import { CHOOSER } from "../state/registers.ts";

interface Trial {
  readonly stage: Stage;
  readonly narrator: Narrator;
}

/** Gives what is wrong, or undefined if all is as the check says. */
type Check = (check: ScenarioCheck, trial: Trial) => string | undefined;

const OVER = "The game is over.";

/** Authors may write `play ace` for `play:ace`. */
function idIn(text: string): string {
  return text.trim().replace(/^(\w+)\s+/, "$1:");
}

function whatIsOffered({ machine }: Stage): string {
  return machine.menu ? `Offered: ${choiceIds(machine).join(", ")}.` : OVER;
}

/** Whether the game could ever offer this id, or a family of options by this name. */
function isKnownChoice(id: string, { table, machine }: Stage): boolean {
  const [name, value] = id.split(/:(.*)/) as [string, string?];
  const action = table.rules.vocabulary.verbs.get(name)?.action;
  const branches = machine.menus.flatMap(
    (menu) => menu?.branches.filter((branch) => branch.id === name) ?? [],
  );
  const types = [...branches.map(({ type }) => type), ...(action ? [action.each?.variable.type] : [])];
  const hasValue = (type: Type | undefined): boolean =>
    type?.is === "thing" && !value!.startsWith("?")
      ? table.things.some((thing) => thing.id === value && kindsOf(type).has(thing.entry.kind))
      : type !== undefined;
  return value === undefined ? name === "no" || types.length > 0 : types.some(hasValue);
}

/** All the words in front of one seat. */
function wordsSeenBy(seat: number, { stage, narrator }: Trial): string {
  const { machine, table } = stage;
  const isAsked = machine.menu && table.seatOf(machine.s[CHOOSER]!) === seat;
  const sights = table.seating.isCompanion
    ? [stage.viewer.tracked(), describePending(machine), describeGuidance(stage)]
    : [
        stage.viewer.view(seat, narrator.secret),
        isAsked ? describePending(machine) : null,
        narrator.reasons.latest(seat),
      ];
  const textsIn = (value: unknown): string[] =>
    typeof value === "string"
      ? [value]
      : typeof value === "object" && value !== null
        ? Object.values(value).flatMap(textsIn)
        : [];
  return textsIn([sights, narrator.logFor(seat)]).join("\n");
}

function valueOf(term: Term, { rule, seat }: ScenarioCheck, stage: Stage): number | number[] {
  const query = stage.compileQuery(undefined, undefined, (frame) => {
    stage.definePlayers(rule!, seat - 1, frame);
    return compileValue(term, frame);
  });
  return query(0, 0);
}

export const CHECKS: Readonly<Record<string, Check>> = {
  choose({ node }, { stage, narrator }) {
    const option = choiceIds(stage.machine).indexOf(idIn(node.text));
    if (option < 0) return `This is not offered. ${whatIsOffered(stage)}`;
    narrator.answers++;
    narrator.record(() => stage.choose(option));
    return undefined;
  },
  legal({ node }, { stage }) {
    return choiceIds(stage.machine).includes(idIn(node.text))
      ? undefined
      : `This is not offered. ${whatIsOffered(stage)}`;
  },
  // This and `never_sees` refuse a misspelling, which would pass whatever the rules did.
  illegal({ node }, { stage }) {
    const [id, ids] = [idIn(node.text), choiceIds(stage.machine)];
    if (!stage.machine.menu) return OVER;
    if (ids.some((offered) => offered === id || offered.startsWith(`${id}:`))) return "This is offered.";
    const nearest = nearestName(id, ids);
    return isKnownChoice(id, stage)
      ? undefined
      : `The game has no such choice at all.${nearest ? ` Did you mean "${nearest}"?` : ""}`;
  },
  never_sees({ node, seat }, trial) {
    if (wordsSeenBy(seat - 1, trial).includes(node.text)) return `Player ${seat} sees this.`;
    const names = trial.stage.table.things.map(({ entry }) => entry.name);
    const nearest = names.some((name) => name.includes(node.text))
      ? undefined
      : nearestName(node.text, names);
    return nearest && `Nothing is called this. Did you mean "${nearest}"?`;
  },
  sees({ node, seat }, trial) {
    return wordsSeenBy(seat - 1, trial).includes(node.text) ? undefined : `Player ${seat} does not see this.`;
  },
  offered({ node }, { stage }) {
    const [wanted, ids] = [node.items.map(({ text }) => idIn(text)), choiceIds(stage.machine)];
    return wanted.sort().join() === ids.sort().join() ? undefined : whatIsOffered(stage);
  },
  turn({ node }, { stage }) {
    if (!stage.machine.menu) return OVER;
    const seat = stage.table.seatOf(stage.machine.s[CHOOSER]!) + 1;
    return seat === node.number ? undefined : `It is player ${seat} who must choose.`;
  },
  winners({ node }, { stage }) {
    if (stage.machine.menu) return `The game is not over. ${whatIsOffered(stage)}`;
    const winners = stage.result().winners.map((seat) => seat + 1);
    const wanted = node.items.map(({ number }) => number).sort((a, b) => a - b);
    return winners.join() === wanted.join() ? undefined : `The winners are [${winners.join(", ")}].`;
  },
  expect(check, { stage }) {
    const condition = check.rule!.value!;
    if (valueOf(condition, check, stage) !== 0) return undefined;
    stage.machine.viewer = stage.table.players[check.seat - 1]!.index;
    const sides = condition.op === "operator" && condition.args.length === 2 ? condition.args : [];
    const found = sides
      .filter(({ op }) => op !== "constant" && op !== "entry" && op !== "list")
      .map((side) => {
        const { source, span } = side.at;
        return `"${source.text.slice(span.start, span.end)}" is ${wordsFor(valueOf(side, check, stage), side.type, stage.machine)}`;
      });
    return found.length > 0 ? `This does not hold: ${listed(found)}.` : "This does not hold.";
  },
  do({ rule, seat }, { stage, narrator }) {
    let isFinished = false;
    narrator.record(() => (isFinished = stage.interject(rule!, seat - 1)));
    return isFinished
      ? undefined
      : 'This effect asks for a choice or ends the game. Put it in "given" or "play".';
  },
};
