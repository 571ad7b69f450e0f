import type { Site } from "../../../dsl/fault.ts";
import type { Type } from "../../../dsl/model/types.ts";
import type { Run, Step, Text } from "../compile/code.ts";

/** A place in the rules where a player chooses. */
export interface Menu {
  readonly branches: readonly MenuBranch[];
  readonly prompt: Text;
  readonly purpose: string | undefined;
  readonly at: Site;
  /** Some branch is an action. */
  readonly isMove: boolean;
  /** Works out the options and waits, or carries on where there is nothing to decide. */
  readonly open: Step;
}

/** A family of options: one for each value that `offer` pushes. */
export interface MenuBranch {
  readonly id: string;
  readonly offer: Run;
  /** The type of its values, or undefined where it is a single option. */
  readonly type: Type | undefined;
  /** The slot of the frame that takes the chosen value. */
  readonly slot: number;
  readonly label: Text;
  /** Actions are a player's moves: they are logged, and are put to the player even when there is only one. */
  readonly isAction: boolean;
  readonly enter: Step;
}
