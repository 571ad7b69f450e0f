import type { Automa } from "../../../dsl/model/automa.ts";
import type { Settings } from "../../pipeline/link/link-options.ts";
import type { Rules } from "../../pipeline/rules.ts";
import { constant, type Step } from "../compile/code.ts";
import { compileMenu, singleOption } from "../compile/compile-menu.ts";
import type { Frame } from "../compile/frame.ts";
import { loop, markTop } from "../run/operation.ts";
import { Stage } from "../run/stage.ts";
import { guidedPlayer } from "./guided-player.ts";

/** The automa sits first at a table that is never set up, and does what a person calls on it to do. */
export function guideStage(
  rules: Rules,
  automa: Automa,
  players: number,
  settings: Settings,
  given?: Automa["setup"],
): Stage {
  const automas = Array.from({ length: players }, (_, seat) => (seat === 0 ? automa : undefined));
  return new Stage(rules, { automas, settings, isCompanion: true }, [
    given,
    (_, frame) => compileGuide(automa, frame),
  ]);
}

function compileGuide({ guide }: Automa, frame: Frame): Step {
  const { table } = frame;
  const at = frame.origin(guide[0]!.procedure);
  const me = guidedPlayer(table, at);
  const topSlot = frame.newSlot();
  const menu = (again: Step): Step => {
    const branches = guide.map(({ procedure, label }) => {
      const call = frame.compileBlock([{ op: "call", rule: procedure, args: [], me, at }], {
        next: again,
        stop: again,
        rule: procedure.id,
      });
      return singleOption(procedure.id, constant(1), () => label, call, frame);
    });
    return compileMenu(
      {
        question: { me },
        at,
        branches,
        defaultPrompt: () => "What now?",
        empty: again,
        guidance: { sort: "menu", lists: [] },
      },
      frame,
    );
  };
  return markTop(topSlot, loop("guide", at, topSlot, menu));
}
