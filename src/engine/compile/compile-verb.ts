import type { VerbName } from "../../../dsl/model/builtins.ts";
import type { InstructionOf, TermOf } from "../../../dsl/model/program.ts";
import { LIFECYCLE_CODE } from "../events/compile-lifecycle.ts";
import { doing, FINISH, telling } from "../run/operation.ts";
import { ENDING, MENU, TOP, WINNER } from "../state/registers.ts";
import type { Step } from "./code.ts";
import { compileChange } from "./compile-change.ts";
import { EXCHANGE_CODE } from "./compile-exchange.ts";
import { MOVE_CODE } from "./compile-move.ts";
import { compileDo } from "./compile-routine.ts";
import { compileTemplate } from "./compile-text.ts";
import type { Flow } from "./flow.ts";
import type { Frame } from "./frame.ts";

type Verb = InstructionOf<"builtin">;

/** With no `me` it is `end_game`, which leaves the winners to the scores. */
export function compileEnd({ args, me }: Pick<Verb, "args" | "me">, _flow: unknown, frame: Frame): Step {
  const { s, table } = frame;
  const [reason, winner] = [args[0], me].map((term) => term && frame.compile(term).run);
  return doing((fp, sp) => {
    s[ENDING] = reason?.(fp, sp) ?? 0;
    s[WINNER] = winner?.(fp, sp) ?? 0;
    s[MENU] = 0;
    s[TOP] = table.stateEnd;
  }, FINISH);
}

function compileSay({ args }: Verb, { next }: Flow, frame: Frame): Step {
  const { machine } = frame;
  const words = compileTemplate((args[0] as TermOf<"template">).template, frame);
  return telling((fp, sp) => machine.recorder!.say(() => words(fp, sp)), next);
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
