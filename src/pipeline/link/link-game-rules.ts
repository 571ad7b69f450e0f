import { subjectOf } from "../../../dsl/check/scope.ts";
import { FLAG, listOf, NUMBER, thingOf } from "../../../dsl/model/types.ts";
import type { Rule } from "../../../dsl/model/vocabulary.ts";
import type { Rules } from "../rules.ts";
import type { Linker } from "./linker.ts";

type Declaration = Omit<Parameters<Linker["addRule"]>[0], "id" | "sources">;

/** The texts of the `game` section. */
export function linkGameRules(
  linker: Linker,
): Pick<Rules, "setup" | "play" | "score" | "turnOrder" | "refusals"> {
  const game = linker.content.get("game");
  const player = thingOf(linker.vocabulary.player);
  const ruleOf = (id: string, declaration: Declaration): Rule | undefined => {
    const main = game?.get(id);
    return main && linker.addRule({ ...declaration, id, sources: { main } });
  };
  return {
    setup: ruleOf("setup", { sort: "effect" }),
    play: ruleOf("play", { sort: "effect" }),
    score: ruleOf("score", {
      sort: "expression",
      me: linker.actingPlayer(),
      subject: subjectOf(player),
      expected: NUMBER,
    }),
    turnOrder: ruleOf("turn_order", { sort: "expression", expected: listOf(player) }),
    refusals: (game?.members("refuses") ?? []).map((node) => {
      const sources = { main: node.get("if"), wording: node.get("because") };
      return linker.addRule({
        id: node.id,
        sort: "expression",
        sources,
        me: linker.actingPlayer(),
        expected: FLAG,
      });
    }),
  };
}
