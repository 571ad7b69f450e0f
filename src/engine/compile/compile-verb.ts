import type { VerbName } from "../../../dsl/model/builtins.ts";
import type { InstructionOf, TermOf } from "../../../dsl/model/program.ts";
import { LIFECYCLE_CODE } from "../events/compile-lifecycle.ts";
import { HALT } from "../run/machine.ts";
import { ENDING, MENU, TOP, WINNER } from "../state/registers.ts";
import type { Step } from "./code.ts";
import { compileChange } from "./compile-change.ts";
import { EXCHANGE_CODE } from "./compile-exchange.ts";
import { MOVE_CODE } from "./compile-move.ts";
import { compileDo } from "./compile-routine.ts";
import { compileTemplate } from "./compile-text.ts";
import type { Frame } from "./frame.ts";
import type { Flow } from "./flow.ts";

type Verb = InstructionOf<"builtin">;

/** With no `me` it is `end_game`, which leaves the winners to the scores. */
export function compileEnd({ args, me }: Pick<Verb, "args" | "me">, _flow: unknown, frame: Frame): Step {
  const { s, table } = frame;
  const [reason, winner] = [args[0], me].map((term) => term && frame.compile(term).run);
  return (fp, sp) => {
    s[ENDING] = reason?.(fp, sp) ?? 0;
    s[WINNER] = winner?.(fp, sp) ?? 0;
    s[MENU] = 0;
    s[TOP] = table.stateEnd;
    return HALT;
  };
}

function compileSay({ args }: Verb, { next }: Flow, frame: Frame): Step {
  const { machine } = frame;
  const words = compileTemplate((args[0] as TermOf<"template">).template, frame);
  const tell = (fp: number, sp: number): void => machine.recorder!.say(() => words(fp, sp));
  return (fp, sp) => {
    if (machine.recorder !== undefined) tell(fp, sp);
    return next(fp, sp);
  };
}

export const VERB_CODE: Record<VerbName, (verb: Verb, flow: Flow, frame: Frame) => Step> = {
  ...EXCHANGE_CODE,
  ...MOVE_CODE,
  ...LIFECYCLE_CODE,
  set: compileChange,
  increase: compileChange,
  decrease: compileChange,
  do: compileDo,
  say: compileSay,
  win: compileEnd,
  end_game: compileEnd,
};
