import type { Site } from "../../../dsl/fault.ts";
import type { Type } from "../../../dsl/model/types.ts";
import type { Rule } from "../../../dsl/model/vocabulary.ts";
import type { Code, Step, Text } from "../compile/code.ts";
import type { StackMap } from "../redeal/stack-map.ts";

/** A place in the rules where a player chooses. */
export interface Menu {
  /** What the state holds while it waits. */
  readonly number: number;
  readonly branches: readonly MenuBranch[];
  readonly prompt: Text;
  readonly at: Site;
  /** Some branch is an action. */
  readonly isMove: boolean;
  /** Otherwise a lone option is taken at once, unless a list might refuse it. */
  readonly asksAlways: boolean;
  /** With no more options than this there is nothing to choose, and it goes to `empty`. */
  readonly fewest: number;
  readonly empty: Step;
  /** Works out the options and waits, or carries on where there is nothing to decide. */
  open: Step;
  /** By seat; undefined where the answer comes from outside. */
  readonly answerers: readonly (Answerer | undefined)[];
  /** Where it goes if its answerer wants no option, where that is allowed. */
  readonly unanswered: Step | undefined;
  /** Where looking ahead from here stops. */
  readonly boundary: number;
  readonly guidance: Guidance | undefined;
  readonly stackMap: StackMap;
}

/** Gives the position of the option that it picks in the waiting menu. */
export type Answerer = (fp: number) => number;

/** What makes a menu one screen of a companion. */
export interface Guidance {
  readonly sort: "menu" | "done" | "yes or no" | "number" | "one of" | "draw";
  readonly instruction?: Text | undefined;
  readonly lists: readonly Rule[];
}

/** A family of options: one for each value that `offer` pushes. */
export interface MenuBranch {
  readonly id: string;
  readonly offer: Code;
  /** The type of its values, or undefined where it is a single option. */
  readonly type: Type | undefined;
  /** The slot of the frame that takes the chosen value. */
  readonly slot: number;
  readonly label: Text;
  /** How its values are named in ids, where that is not by the thing itself. */
  readonly idOf?: ((value: number) => string) | undefined;
  /** Actions are a player's moves: they are logged, and are put to the player even when there is only one. */
  readonly isAction: boolean;
  readonly enter: Step;
}
