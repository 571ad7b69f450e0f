import type { InstructionOf, TermOf } from "../../../dsl/model/program.ts";
import { kindsOf } from "../../../dsl/model/types.ts";
import { signOf } from "../events/compile-modified.ts";
import type { Step } from "./code.ts";
import type { Frame } from "./frame.ts";
import type { Flow } from "./flow.ts";

/** `set`, `increase` and `decrease`. Changing a field of nothing, or of a kind that lacks it, does nothing. */
export function compileChange(
  { name, args, at }: InstructionOf<"builtin">,
  { next }: Flow,
  frame: Frame,
): Step {
  const { s, machine, table } = frame;
  const [place, given, until] = args;
  const amount = frame.operand(frame.compile(given!));
  const moment = until && frame.compile(until).run;
  const sign = signOf(name);
  const write = (address: number, value: number, fp: number, sp: number): void => {
    if (moment) machine.timed.add(address, sign, value, moment(fp, sp), at);
    else s[address] = sign === 0 ? value : machine.checked(s[address]! + sign * value, at);
  };
  if (place!.op === "variable") {
    const slot = frame.slotOf(place!.variable);
    return (fp, sp) => (write(fp + slot, amount.get(fp, sp), fp, sp), next(fp, sp));
  }
  const { of, fields } = (place!.op === "map" ? place!.value : place) as TermOf<"field">;
  const { address } = table.column(fields[0]!.id);
  const having = table.kinds.filter((kind) => fields.includes(kind.fields.get(fields[0]!.id)!));
  const hasField = table.kindColumn(new Set(having));
  const allHaveIt = [...kindsOf(of.type)].every((kind) => kind.fields.has(fields[0]!.id));
  const { kindOf } = table;
  if (place!.op === "map") {
    const push = frame.compile(place!.source).run;
    return (fp, sp) => {
      const value = amount.get(fp, sp);
      for (let i = sp, end = push(fp, sp); i < end; i++)
        if (allHaveIt || s[hasField + s[kindOf + s[i]!]!]) write(address + s[i]!, value, fp, end);
      return next(fp, sp);
    };
  }
  const owner = frame.operand(frame.compile(of));
  return (fp, sp) => {
    const thing = owner.get(fp, sp);
    if (allHaveIt ? thing !== 0 : s[hasField + s[kindOf + thing]!])
      write(address + thing, amount.get(fp, sp), fp, sp);
    return next(fp, sp);
  };
}
