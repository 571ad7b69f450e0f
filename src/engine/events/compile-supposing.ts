import type { TermOf } from "../../../dsl/model/program.ts";
import { LIVE, made, type Code, type Run } from "../compile/code.ts";
import type { Frame } from "../compile/frame.ts";
import { FINISH } from "../run/operation.ts";

/** Stands for the player on trial where the rules themselves suppose something: only open cards are seen. */
const ONLOOKER = -1;

/** A value as it would be after an effect, which is run until it needs a choice or chance, and then undone. */
export function compileSupposing({ effect, value, at }: TermOf<"supposing">, frame: Frame): Code {
  const { s, machine, table } = frame;
  const { stateEnd } = table;
  const eyes = frame.eyes && frame.operand(frame.eyes);
  const step = frame.compileBlock(effect, { next: FINISH, stop: FINISH, rule: "supposing" });
  const result = frame.compile(value);
  const suppose: Run = (fp, sp) => {
    const { trying, recorder, boundary } = machine;
    const top = machine.within(sp + stateEnd, at);
    machine.spend(1 + (stateEnd >> 6), at);
    s.copyWithin(sp, 0, stateEnd);
    machine.trying = trying || eyes?.get(fp, top) || ONLOOKER;
    machine.recorder = undefined;
    machine.boundary = 0;
    try {
      machine.run(step, fp, top);
      return result.run(fp, top);
    } finally {
      s.copyWithin(0, sp, top);
      machine.trying = trying;
      machine.recorder = recorder;
      machine.boundary = boundary;
    }
  };
  const run: Run = (fp, sp) => machine.nested(suppose, fp, sp - fp, at);
  // The effect may read any name in scope.
  return made(run, result, LIVE, { reads: new Set(Array.from({ length: frame.size }, (_, slot) => slot)) });
}
