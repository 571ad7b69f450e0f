import type { Kinds } from "../../../dsl/model/types.ts";

/** What a frame keeps on the stack while a choice waits. Each slot holds an address. */
export type Holding =
  /** A length, then the members. */
  | { readonly sort: "list"; readonly slot: number; readonly kinds: Kinds }
  /** The members that a loop has yet to go through. */
  | { readonly sort: "loop"; readonly slot: number; readonly endSlot: number; readonly kinds: Kinds }
  /** The state and then the frame, to roll back to. */
  | { readonly sort: "copy"; readonly slot: number }
  /** The state before a secret loop, then that before its present round, then all its members. */
  | { readonly sort: "secret"; readonly slot: number; readonly cursorSlot: number };

/** Where things lie in a frame at one place in the rules. The stack itself has no types. */
export interface StackMap {
  readonly thingSlots: ReadonlyMap<number, Kinds>;
  readonly holdings: readonly Holding[];
}
