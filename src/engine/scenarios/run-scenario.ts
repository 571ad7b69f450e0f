import { listed } from "../../../dsl/english/words.ts";
import type { Term } from "../../../dsl/model/program.ts";
import { nearestName } from "../../../dsl/suggest-name.ts";
import { ContentError, type Diagnostic } from "../../pipeline/diagnostic.ts";
import type { Scenario, ScenarioCheck } from "../../pipeline/link/link-scenarios.ts";
import type { Rules } from "../../pipeline/rules.ts";
import { choiceIds } from "../present/list-choices.ts";
import { Narrator } from "../present/narrator.ts";
import { wordsFor } from "../present/word-values.ts";
import { HALT } from "../run/machine.ts";
import { Stage } from "../run/stage.ts";
import { CHOOSER, FRAME, OPTIONS, TOP } from "../state/registers.ts";

export interface ScenarioOutcome {
  readonly id: string;
  /** Where and why it failed; null if it passed. */
  readonly failure: Diagnostic | null;
}

interface Trial {
  readonly stage: Stage;
  readonly narrator: Narrator;
}

/** Gives what is wrong, or undefined if all is as the check says. */
type Check = (check: ScenarioCheck, trial: Trial) => string | undefined;

export function runScenario(rules: Rules, scenario: Scenario): ScenarioOutcome {
  const { id, players, settings, given, play, seed } = scenario;
  try {
    const stage = new Stage(rules, { players, settings }, [rules.setup, given, play ?? rules.play]);
    const narrator = new Narrator(stage);
    narrator.record(() => stage.begin(seed));
    for (const check of scenario.checks) {
      const message = CHECKS[check.key]!(check, { stage, narrator });
      if (message) throw new ContentError([{ code: "scenario-failed", message, at: check.node.site }]);
    }
    return { id, failure: null };
  } catch (error) {
    if (!(error instanceof ContentError)) throw error;
    return { id, failure: error.diagnostics[0]! };
  }
}

/** Authors may write `build tin_sentry` for `build:tin_sentry`. */
function idIn(text: string): string {
  return text.trim().replace(/^(\w+)\s+/, "$1:");
}

function whatIsOffered({ machine }: Stage): string {
  return machine.menu ? `Offered: ${choiceIds(machine).join(", ")}.` : "The game is over.";
}

function isKnownChoice(id: string, { table, machine }: Stage): boolean {
  const [branch, value] = id.split(/:(.*)/);
  const { verbs } = table.rules.vocabulary;
  const isBranch =
    verbs.has(branch!) ||
    branch === "no" ||
    machine.menus.some(({ branches }) => branches.some((each) => each.id === branch));
  return (
    isBranch &&
    (value === undefined || /^[?\d-]/.test(value) || table.things.some((thing) => thing.id === value))
  );
}

function sight({ node, seat }: ScenarioCheck, { stage, narrator }: Trial): boolean {
  const seen = [stage.viewer.view(seat - 1, narrator.secret), narrator.logFor(seat - 1)];
  return JSON.stringify(seen).includes(JSON.stringify(node.text).slice(1, -1));
}

const CHECKS: Readonly<Record<string, Check>> = {
  choose({ node }, { stage, narrator }) {
    const option = choiceIds(stage.machine).indexOf(idIn(node.text));
    if (option < 0) return `This is not offered. ${whatIsOffered(stage)}`;
    narrator.record(() => stage.machine.choose(option));
    return undefined;
  },
  legal: ({ node }, { stage }) =>
    choiceIds(stage.machine).includes(idIn(node.text))
      ? undefined
      : `This is not offered. ${whatIsOffered(stage)}`,
  illegal({ node }, { stage }) {
    const [id, ids] = [idIn(node.text), choiceIds(stage.machine)];
    if (ids.includes(id)) return "This is offered.";
    // A misspelt choice is never offered, so the step would pass whatever the rules did.
    const nearest = nearestName(id, ids);
    return isKnownChoice(id, stage)
      ? undefined
      : `The game has no such choice at all.${nearest ? ` Did you mean "${nearest}"?` : ""}`;
  },
  offered({ node }, { stage }) {
    const [wanted, ids] = [node.items.map(({ text }) => idIn(text)), choiceIds(stage.machine)];
    return wanted.sort().join() === ids.sort().join() ? undefined : whatIsOffered(stage);
  },
  turn({ node }, { stage }) {
    const seat = stage.seatOf(stage.machine.s[CHOOSER]!) + 1;
    return !stage.machine.menu
      ? "The game is over."
      : seat === node.number
        ? undefined
        : `It is player ${seat} who must choose.`;
  },
  winners({ node }, { stage }) {
    if (stage.machine.menu) return `The game is not over. ${whatIsOffered(stage)}`;
    const winners = stage.result().winners.map((seat) => seat + 1);
    const wanted = node.items.map(({ number }) => number).sort((a, b) => a - b);
    return winners.join() === wanted.join() ? undefined : `The winners are [${winners.join(", ")}].`;
  },
  sees: (check, trial) => (sight(check, trial) ? undefined : `Player ${check.seat} does not see this.`),
  never_sees: (check, trial) => (sight(check, trial) ? `Player ${check.seat} sees this.` : undefined),
  expect({ rule, seat }, { stage }) {
    const valueOf = (term: Term): number =>
      stage.compileQuery(
        undefined,
        undefined,
        (frame) => (stage.definePlayers(rule!, seat - 1, frame), frame.compile(term).run),
      )(0, 0);
    const condition = rule!.value!;
    if (valueOf(condition) !== 0) return undefined;
    stage.machine.viewer = stage.table.players[seat - 1]!.index;
    const sides = condition.op === "operator" && condition.args.length === 2 ? condition.args : [];
    const found = sides
      .filter(({ op, type }) => op !== "constant" && op !== "entry" && type.is !== "list")
      .map((side) => {
        const { source, span } = side.at;
        return `"${source.text.slice(span.start, span.end)}" is ${wordsFor(valueOf(side), side.type, stage.machine)}`;
      });
    return found.length > 0 ? `This does not hold: ${listed(found)}.` : "This does not hold.";
  },
  do({ rule, seat }, { stage, narrator }) {
    const { machine } = stage;
    const { s, menu } = machine;
    const frame = stage.newFrame();
    let finished = false;
    const step = stage.compileTopRule(rule!, seat - 1, () => ((finished = true), HALT), frame);
    narrator.record(() => {
      machine.run(step, s[TOP]!, s[TOP]! + frame.size);
      // The options were worked out for the position before.
      if (finished && menu) machine.run(menu.open, s[FRAME]!, s[OPTIONS]!);
    });
    return finished
      ? undefined
      : 'This effect asks for a choice or ends the game. Put it in "given" or "play".';
  },
};
