import { capitalised } from "../../../dsl/english/words.ts";
import type { Site } from "../../../dsl/fault.ts";
import type { Type } from "../../../dsl/model/types.ts";
import { constant, made, type Run, type Step, type Text } from "../compile/code.ts";
import { compileMenu, singleOption } from "../compile/compile-menu.ts";
import type { Frame } from "../compile/frame.ts";
import { wordsFor } from "../present/word-values.ts";
import { guidedPlayer } from "./guided-player.ts";

/** The option that leaves a draw or a roll to the app. */
export const VIRTUAL = "virtual";

export interface Draw {
  /** Pushes what may come up. */
  readonly candidates: Run;
  readonly type: Type;
  readonly prompt: Text;
  /** Takes what came up, before `entered` runs. */
  readonly slot: number;
  readonly entered: Step;
  readonly virtual: Step;
  readonly at: Site;
}

/** In a companion, a person may say what came up on real cards or dice. */
export function compilePhysicalDraw(
  { candidates, type, prompt, slot, entered, virtual, at }: Draw,
  frame: Frame,
): Step {
  const { s, table, machine } = frame;
  const isThing = type.is === "thing";
  // Copies are one option, and sorting hides the order of the app's own deck.
  const offer: Run = (fp, sp) => {
    const members = s.slice(sp, candidates(fp, sp)).sort();
    const distinct = [
      ...new Map(
        Array.from(members, (member) => [isThing ? table.things[member]!.entry : member, member]),
      ).values(),
    ];
    s.set(distinct, sp);
    return sp + distinct.length;
  };
  const label: Text = (fp) =>
    capitalised(isThing ? table.things[s[fp + slot]!]!.entry.name : wordsFor(s[fp + slot]!, type, machine));
  const idOf = isThing ? (member: number): string => table.things[member]!.entry.id : undefined;
  const branches = [
    singleOption(VIRTUAL, constant(1), () => "Let the app decide", virtual, frame),
    { id: "drew", offer: made(offer), type, slot, label, idOf, isAction: false, enter: entered },
  ];
  const me = guidedPlayer(table, at);
  return compileMenu(
    {
      question: { me },
      at,
      branches,
      defaultPrompt: prompt,
      empty: virtual,
      guidance: { sort: "draw", lists: [] },
    },
    frame,
  );
}
