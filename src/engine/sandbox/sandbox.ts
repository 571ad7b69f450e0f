import { checkRule, startChecking } from "../../../dsl/check/check-rule.ts";
import { looseSource } from "../../../dsl/fault.ts";
import type { Term, Variable } from "../../../dsl/model/program.ts";
import { kindsOf, listOf, NUMBER, thingOf, type Type } from "../../../dsl/model/types.ts";
import { createRule, type Rule } from "../../../dsl/model/vocabulary.ts";
import { suggestName } from "../../../dsl/suggest-name.ts";
import { variableTerm } from "../../../dsl/terms.ts";
import { FaultList } from "../../pipeline/fault-list.ts";
import type { Rules } from "../../pipeline/rules.ts";
import { compileNamedPicker, NOBODY, type TraceLine } from "../automa/compile-ranking.ts";
import { refuse } from "../check-request.ts";
import type { Frame } from "../compile/frame.ts";
import { compileValue } from "../compile/values.ts";
import { InputError } from "../input-error.ts";
import { plainValue } from "../present/plain-value.ts";
import type { PlainValue } from "../present/view.ts";
import { Stage } from "../run/stage.ts";
import { seedRandom } from "../state/random.ts";
import { RANDOM } from "../state/registers.ts";
import { StandIns, type StandIn } from "./stand-ins.ts";

export type Values = Readonly<Record<string, unknown>>;

export interface Decision {
  /** The id of the candidate that is left first, or null if none is. */
  readonly pick: string | null;
  readonly trace: { readonly rule: string; readonly kept: string[] }[];
}

const FEWEST_STAND_INS = 64;
const MOST_CACHED_EXPRESSIONS = 256;
/** Every text that is handed in is kept, so a long-lived sandbox is replaced now and then. */
const MOST_TEXTS = 200_000;

/** Runs with one integer for each of its variables. */
type Query<Answer> = (values: readonly number[]) => Answer;

/** An otherwise empty table, on which plain objects stand in for things. */
export class Sandbox {
  private readonly stage: Stage;
  private readonly standIns: StandIns;
  private readonly expressions = new Map<string, { type: Type; run: Query<number | number[]> }>();
  private readonly lists = new Map<Rule, Query<number>>();

  constructor(rules: Rules, needed: number) {
    const automas = Array.from({ length: rules.players.min }, () => undefined);
    this.stage = new Stage(rules, {
      automas,
      settings: rules.settings,
      standIns: Math.max(FEWEST_STAND_INS, 2 * needed),
    });
    const { table, machine } = this.stage;
    this.standIns = new StandIns(table);
    for (const zone of table.zones.keys())
      for (const card of machine.zones.cardsIn(zone)) machine.zones.move(card, 0, false);
  }

  hasRoomFor(needed: number): boolean {
    const { seating, texts } = this.stage.table;
    return needed <= seating.standIns! && texts.length < MOST_TEXTS + 4 * seating.standIns!;
  }

  evaluate(text: string, values: Values): PlainValue {
    const { standIns, expressions } = this;
    const { machine, table } = this.stage;
    const variables = Object.entries(values).map(([name, value]) => ({
      name,
      type: standIns.typeOf(value, name),
    }));
    const empty = variables.filter(
      ({ name, type }) => type.is === "list" && (values[name] as []).length === 0,
    );
    const signature = JSON.stringify([
      text,
      variables.map((each) => [each.name, empty.includes(each) || signatureOf(each.type)]),
    ]);
    standIns.clear();
    if (expressions.size >= MOST_CACHED_EXPRESSIONS) expressions.clear();
    if (!expressions.has(signature))
      expressions.set(signature, this.compileExpression(text, variables, empty));
    const { run, type } = expressions.get(signature)!;
    const result = run(variables.map((variable) => this.encode(values[variable.name], variable)));
    machine.viewer = table.firstPlayer;
    const plain = (value: number, item: Type): PlainValue =>
      item.is === "thing" && value >= standIns.first
        ? (standIns.placed[value - standIns.first] as PlainValue)
        : plainValue(value, item, machine);
    if (typeof result === "number") return plain(result, type);
    return type.is === "list"
      ? result.map((member) => plain(member, type.item))
      : plainValue(result, type, machine);
  }

  decide(list: Rule, candidates: readonly unknown[], values: Values, seed: number): Decision {
    const { standIns } = this;
    const { machine } = this.stage;
    const names = list.parameters.map(({ variable }) => variable.name);
    for (const name in values)
      if (!names.includes(name))
        throw new InputError(`"${list.id}" takes no "${name}". ${suggestName(name, names) ?? ""}`.trim());
    standIns.clear();
    if (!this.lists.has(list)) this.lists.set(list, this.compileList(list));
    const ids = new Map<number, string>();
    const members = Array.from(candidates, (candidate, i) => {
      if (candidate === null || candidate === undefined) refuse(`Candidate ${i + 1}`, "something", candidate);
      const member = standIns.encode(candidate, list.subject!.type, () => `Candidate ${i + 1}`);
      const object = typeof candidate === "object" ? (candidate as StandIn) : undefined;
      ids.set(member, `${(object ? (object.id ?? object.name ?? i + 1) : candidate) as string}`);
      return member;
    });
    const given = list.parameters.flatMap(({ variable, default: fallback }) => {
      const value = values[variable.name];
      if (value === undefined && !fallback)
        throw new InputError(`"${list.id}" needs a value for "${variable.name}".`);
      return [+(value !== undefined), this.encode(value, variable)];
    });
    if (list.ranking!.isRandom) seedRandom(machine.s, RANDOM, seed);
    const trace: TraceLine[] = (machine.trace = []);
    try {
      const pick = this.lists.get(list)!([standIns.pushList(members), ...given]);
      return {
        pick: pick === NOBODY ? null : ids.get(pick)!,
        trace: trace.map(({ criterion, kept }) => ({
          rule: criterion.rule,
          kept: kept.map((member) => ids.get(member)!),
        })),
      };
    } finally {
      machine.trace = undefined;
    }
  }

  private encode(value: unknown, { name, type }: Variable): number {
    return this.standIns.encode(value, type, () => `"${name}"`);
  }

  private compileExpression(
    text: string,
    variables: readonly Variable[],
    empty: readonly Variable[],
  ): { type: Type; run: Query<number | number[]> } {
    let checked = this.check(text, variables);
    // An empty list shows no type, so it is of numbers if things do not fit.
    if (!checked.faults.isEmpty && empty.length > 0) {
      const retyped = variables.map((each) =>
        empty.includes(each) ? { ...each, type: listOf(NUMBER) } : each,
      );
      const again = this.check(text, retyped);
      if (again.faults.isEmpty) checked = again;
    }
    checked.faults.throwIfAny();
    const { me, parameters, value } = checked.rule;
    const given = parameters.map(({ variable }) => variable);
    return { type: value!.type, run: this.compileQuery(me!, given, (frame) => compileValue(value!, frame)) };
  }

  private check(text: string, variables: readonly Variable[]): { rule: Rule; faults: FaultList } {
    const { vocabulary } = this.stage.table.rules;
    const faults = new FaultList();
    const me = { name: "me", type: thingOf(vocabulary.player) };
    const parameters = variables.map((variable) => ({ variable }));
    const rule = createRule({
      id: "expression",
      sort: "expression",
      sources: { main: looseSource("(expression)", text) },
      me,
      parameters,
    });
    checkRule(rule, startChecking(vocabulary, faults.report));
    return { rule, faults };
  }

  /** Its values are the candidates, then for each parameter whether it is given, and as what. */
  private compileList(list: Rule): Query<number> {
    const { s } = this.stage.machine;
    const among = list.subject!.type;
    const candidates: Variable = { name: "candidates", type: { is: "list", item: among } };
    const pairs = list.parameters.map(({ variable }): [Variable, Variable] => [
      { name: "given", type: { is: "flag" } },
      { ...variable },
    ]);
    return this.compileQuery(list.me!, [candidates, ...pairs.flat()], (frame) => {
      const at = frame.origin(list);
      const args = pairs.map(([given, value], i): Term => {
        const whenTrue = variableTerm(value, at);
        const whenFalse = list.parameters[i]!.default ?? whenTrue;
        return {
          op: "conditional",
          condition: variableTerm(given, at),
          whenTrue,
          whenFalse,
          type: value.type,
          at,
        };
      });
      const pick = compileNamedPicker(
        list,
        { args },
        among,
        { me: frame.variable(list.me!), traced: true },
        frame,
      );
      const slot = frame.slotOf(candidates);
      return (fp, sp) => pick(fp, s[fp + slot]! + 1, s[fp + slot]! + 1 + s[s[fp + slot]!]!, sp);
    });
  }

  private compileQuery<Answer>(
    me: Variable,
    variables: readonly Variable[],
    compile: (frame: Frame) => (fp: number, sp: number) => Answer,
  ): Query<Answer> {
    const { s, table } = this.stage.machine;
    let given: readonly number[] = [];
    const query = this.stage.compileQuery(me, undefined, (frame) => {
      const slots = variables.map((variable) => frame.declare(variable));
      const run = compile(frame);
      return (fp, sp) => {
        slots.forEach((slot, i) => (s[fp + slot] = given[i]!));
        return run(fp, sp);
      };
    });
    return (values) => ((given = values), query(table.firstPlayer, 0));
  }
}

function signatureOf(type: Type): string {
  return type.is === "list"
    ? `list of ${signatureOf(type.item)}`
    : [type.is, ...[...kindsOf(type)].map(({ id }) => id)].join();
}
