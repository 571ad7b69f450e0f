import type { Site } from "../../../dsl/fault.ts";
import type { Arguments, Variable } from "../../../dsl/model/program.ts";
import { isSequence, kindsOf } from "../../../dsl/model/types.ts";
import type { Rule } from "../../../dsl/model/vocabulary.ts";
import type { Holding } from "../redeal/stack-map.ts";
import { Act } from "../run/act.ts";
import { act, backTo, unlessZero } from "../run/operation.ts";
import { assembled, constant, owning, readsOf, type Code, type Emit } from "./code.ts";
import { allOf } from "./compile-logic.ts";
import { storing } from "./flow.ts";
import type { Frame } from "./frame.ts";

/** The values that must be put in slots before some code runs. */
export interface Binding {
  /** Fills the slots. Lists are kept on the stack. */
  readonly fill: Emit;
  readonly reads: Code["reads"];
  /** The slot of the first list that it keeps. */
  readonly firstList: number | undefined;
  readonly slots: readonly number[];
  readonly lists: readonly Holding[];
}

/** Names values. Constants and steady slots are shared rather than copied. */
export function bind(
  values: readonly (readonly [Variable | undefined, Code])[],
  at: Site,
  frame: Frame,
): Binding {
  const stores: Emit[] = [];
  const stored: Code[] = [];
  let firstList: number | undefined;
  const slots: number[] = [];
  const lists: Holding[] = [];
  for (const [variable, value] of values) {
    if (!variable) continue;
    const isList = isSequence(variable.type);
    const single = isList ? value.stored : value;
    if (single && !variable.changes && (single.constant ?? single.slot) !== undefined) {
      frame.define(variable, single);
      continue;
    }
    const slot = frame.declare(variable, value.present);
    slots.push(slot);
    const kinds = kindsOf(variable.type);
    if (isList && kinds.size > 0) lists.push({ sort: "list", slot, kinds });
    stored.push(value);
    if (!single) firstList ??= slot;
    stores.push((next) =>
      single
        ? storing(slot, single, next)
        : act({ action: Act.Shift, n: 1 }, value.emit(act({ action: Act.KeepList, n: slot, at }, next))),
    );
  }
  const fill: Emit = (next) => stores.reduceRight((rest, store) => store(rest), next);
  return { fill, reads: readsOf(stored), firstList, slots, lists };
}

/** An expression that runs with a binding's slots filled. */
export function withBinding(
  { fill, reads, firstList, slots }: Binding,
  body: Code,
  isList: boolean,
  frame: Frame,
): Code {
  if (!slots.some((slot) => body.reads.has(slot))) return body;
  const action = isList ? Act.ReleaseList : Act.Release;
  const emit: Emit = (next) =>
    fill(body.emit(firstList === undefined ? next : act({ action, n: firstList }, next)));
  return owning(slots, assembled(frame, emit, { reads }, body));
}

export function bindArguments(rule: Rule, { args, me }: Arguments, at: Site, frame: Frame): Binding {
  const player = me && frame.compile(me);
  // A default is written inside the rule, where `me` is the rule's own.
  if (player) frame.define(rule.me, player);
  const values = rule.parameters.map(({ variable }, i): [Variable, Code] => [
    variable,
    frame.compile(args[i]!),
  ]);
  return bind(player ? [...values, [rule.me, player]] : values, at, frame);
}

/** Whether each of the flags holds, where each may read what the bindings before it name. */
export function allWithBindings(parts: readonly (Code | Binding)[], frame: Frame): Code {
  if (parts.some((part) => "constant" in part && part.constant === 0)) return constant(0);
  const reads = new Set<number>();
  const needed: (Code | Binding)[] = [];
  for (const part of parts.toReversed()) {
    if ("fill" in part && part.slots.filter((slot) => reads.delete(slot)).length === 0) continue;
    needed.push(part);
    for (const slot of part.reads) reads.add(slot);
  }
  needed.reverse();
  const start = needed.findIndex((part) => "fill" in part);
  if (start < 0) return allOf(needed as Code[], (flag) => flag, frame);
  const rest = needed.splice(start);
  const lists = rest.map((part) => ("fill" in part ? part.firstList : undefined));
  const kept = lists.findIndex((slot) => slot !== undefined);
  const emit: Emit = (next) => {
    const released = kept < 0 ? next : backTo(lists[kept]!, next);
    return rest.reduceRight(
      (later, part, i) =>
        "fill" in part
          ? part.fill(later)
          : part.emit(unlessZero(later, constant(0).emit(i > kept ? released : next))),
      constant(1).emit(released),
    );
  };
  // The flags before the first name stay apart, for a filter to apply one by one.
  return allOf([...(needed as Code[]), assembled(frame, emit, { reads })], (flag) => flag, frame);
}
