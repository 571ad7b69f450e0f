import type { InstructionOf, TermOf } from "../../../dsl/model/program.ts";
import { kindsOf } from "../../../dsl/model/types.ts";
import { eachOf } from "../../../dsl/terms.ts";
import { Act } from "../run/act.ts";
import { act, doing } from "../run/operation.ts";
import type { Step } from "./code.ts";
import { storing, type Flow } from "./flow.ts";
import type { Frame } from "./frame.ts";
import { emitBoth, isInline } from "./operand.ts";

/** `set`, `increase` and `decrease`. Changing a field of nothing, or of a kind that lacks it, does nothing. */
export function compileChange(
  { name, args, at }: InstructionOf<"builtin">,
  { next }: Flow,
  frame: Frame,
): Step {
  const { s, machine, table } = frame;
  const [place, given, until] = args;
  const change = frame.compile(given!);
  const moment = until && frame.compile(until).run;
  const sign = name === "set" ? 0 : name === "increase" ? 1 : -1;
  const write = (address: number, value: number, fp: number, sp: number): void => {
    if (moment) machine.timed.add(address, sign, value, moment(fp, sp), at);
    else s[address] = sign === 0 ? value : machine.checked(s[address]! + sign * value, at);
  };
  if (place!.op === "variable") {
    const slot = frame.slotOf(place!.variable);
    if (sign === 0) return storing(slot, change, next);
    return change.emit(doing((fp, sp, value) => write(fp + slot, value, fp, sp), next));
  }
  const { of, fields } = eachOf(place!) as TermOf<"field">;
  const { address } = table.column(fields[0]!.id);
  const having = table.kinds.filter((kind) => fields.includes(kind.fields.get(fields[0]!.id)!));
  const hasField = table.kindColumn(new Set(having));
  const allHaveIt = [...kindsOf(of.type)].every((kind) => kind.fields.has(fields[0]!.id));
  const { kindOf } = table;
  if (place!.op === "map") {
    const [push, amount] = [frame.compile(place!.source).run, frame.operand(change)];
    return doing((fp, sp) => {
      const value = amount.get(fp, sp);
      for (let i = sp, end = push(fp, sp); i < end; i++)
        if (allHaveIt || s[hasField + s[kindOf + s[i]!]!]) write(address + s[i]!, value, fp, end);
    }, next);
  }
  const owner = frame.compile(of);
  const isPlain = sign === 0 && !moment && allHaveIt;
  if (isPlain && owner.constant)
    return change.emit(act({ action: Act.Put, n: address + owner.constant }, next));
  // A value that could be at fault is worked out only if something takes it.
  if (isPlain && (owner.present || isInline(change)))
    return emitBoth(
      owner,
      change,
      act({ action: Act.Write, n: address }, next),
      act({ action: Act.WriteTo, n: address }, next),
    );
  const amount = frame.operand(change);
  return owner.emit(
    doing((fp, sp, thing) => {
      if (allHaveIt ? thing !== 0 : s[hasField + s[kindOf + thing]!])
        write(address + thing, amount.get(fp, sp), fp, sp);
    }, next),
  );
}
