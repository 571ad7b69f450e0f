// The one table of built-ins. The checker, the English text and the reference page read it, and the
// interpreter's implementations are keyed by its names, so the type checker refuses a missing one.

export type BuiltinType =
  | "number"
  | "flag"
  | "text"
  | "bundle"
  | "effect"
  | "card"
  | "cards"
  | "zone"
  | "list"
  | "priority"
  | "numbers"
  /** A member of any enum, which names when a change ends. */
  | "moment"
  /** A number worked out for `it`, a list like the first argument. */
  | "score"
  /** Any single value. */
  | "anything"
  | "resource"
  | "cell"
  | "direction"
  /** Something that `set` can change: a field or a name made by `let`. */
  | "place"
  /** Of the same type as the first argument. */
  | "value"
  /** Of the type that the first argument holds. */
  | "item"
  /** A condition on things of the first argument's kind, whose fields need no `of`. */
  | "condition"
  /** A quoted text with `{placeholders}`. */
  | "message";

export interface Builtin {
  /** Keys are `name` or `preposition name`; a closing `?` makes one optional. */
  readonly takes: Readonly<Record<string, BuiltinType>>;
  readonly doc: string;
  readonly wording: string;
  readonly usesMe?: true;
}

export interface BuiltinFunction extends Builtin {
  readonly gives:
    | "number"
    | "numbers"
    | "item"
    | "list"
    | "players"
    | "holder"
    | "card"
    | "cell"
    | "cells"
    | "direction"
    | "resources"
    | "same"
    | "flag";
}

export const VERBS = {
  gain: {
    takes: { goods: "bundle" },
    usesMe: true,
    doc: "Take resources.",
    wording: "gain {goods}",
  },
  pay: {
    takes: { price: "bundle" },
    usesMe: true,
    doc: "Give up resources, or others that pay for them; the payer chooses. Fails unless all can be paid.",
    wording: "pay {price}",
  },
  lose: {
    takes: { goods: "bundle" },
    usesMe: true,
    doc: "Give up exactly these resources, as far as they are held.",
    wording: "lose {goods}",
  },
  convert: {
    takes: { goods: "bundle", "into result": "bundle" },
    usesMe: true,
    doc: "Give up exactly these resources and take the others. Fails unless all are held.",
    wording: "turn {goods} into {result}",
  },
  set: {
    takes: { place: "place", "to value": "value", "until moment?": "moment" },
    doc: "Change a field. A field of a list changes on every member.",
    wording: "set {place} to {value}",
  },
  increase: {
    takes: { place: "place", "by amount?": "number", "until moment?": "moment" },
    doc: "Add to a number; 1 unless told.",
    wording: "increase {place} by {amount}",
  },
  decrease: {
    takes: { place: "place", "by amount?": "number", "until moment?": "moment" },
    doc: "Subtract from a number; 1 unless told.",
    wording: "decrease {place} by {amount}",
  },
  expire: {
    takes: { moment: "moment" },
    doc: "End the changes that were made `until` this moment.",
    wording: "end what lasts until {moment}",
  },
  reset: {
    takes: { cards: "cards" },
    doc: "Put cards' fields back as printed, and end their timed changes.",
    wording: "reset {cards}",
  },
  create: {
    takes: { token: "card", "into zone": "zone" },
    usesMe: true,
    doc: "Put a fresh copy of a card, owned by the acting player, last in a zone. Fails if no copy is off the table.",
    wording: "put a new {token} into {zone}",
  },
  move: {
    takes: { cards: "cards", "to zone": "zone" },
    doc: "Put cards last in a zone: the bottom of a deck, the end of a row.",
    wording: "move {cards} to {zone}",
  },
  put: {
    takes: { cards: "cards", "on zone": "zone" },
    doc: "Put cards first in a zone, one by one: the top of a deck.",
    wording: "put {cards} on top of {zone}",
  },
  remove: {
    takes: { cards: "cards" },
    doc: "Take cards off the table.",
    wording: "remove {cards} from the game",
  },
  deal: {
    takes: { count: "number", "from source": "zone", "to zone": "zone" },
    doc: "Move a zone's first cards to the end of another, as far as they last. An empty source is refilled.",
    wording: "deal {count} from {source} to {zone}",
  },
  shuffle: {
    takes: { zone: "zone" },
    doc: "Put a zone in random order.",
    wording: "shuffle {zone}",
  },
  do: {
    takes: { effect: "effect" },
    usesMe: true,
    doc: "Carry out the effect in a card's field. Inside it, `this` is that card.",
    wording: "resolve {effect}",
  },
  say: {
    takes: { message: "message" },
    doc: "Add a line to the log. A player who cannot see a card does not read its name.",
    wording: "",
  },
  win: {
    takes: { "reason?": "text" },
    usesMe: true,
    doc: "End the game at once, with the acting player as its only winner.",
    wording: "win the game",
  },
  end_game: {
    takes: { "reason?": "text" },
    doc: "End the game at once. The highest scores win; in a game with no score it is a draw.",
    wording: "end the game",
  },
} as const satisfies Record<string, Builtin>;

export const FUNCTIONS = {
  count: {
    takes: { list: "list" },
    gives: "number",
    doc: "How many there are.",
    wording: "the number of {list}",
  },
  first: {
    takes: { list: "list" },
    gives: "item",
    doc: "The first member, which is the top of a deck; nothing if there is none.",
    wording: "the first of {list}",
  },
  last: {
    takes: { list: "list" },
    gives: "item",
    doc: "The last member; nothing if there is none.",
    wording: "the last of {list}",
  },
  nth: {
    takes: { list: "list", number: "number" },
    gives: "item",
    doc: "The member at a position, counting from 1; nothing if there is none.",
    wording: "number {number} of {list}",
  },
  reversed: {
    takes: { list: "list" },
    gives: "list",
    doc: "The list, last member first.",
    wording: "{list} in reverse",
  },
  starting_with: {
    takes: { list: "list", start: "item" },
    gives: "list",
    doc: "The list from one member on, wrapping round.",
    wording: "{list}, starting with {start}",
  },
  numbers: {
    takes: { low: "number", high: "number" },
    gives: "numbers",
    doc: "The whole numbers from one to the other.",
    wording: "the numbers {low} to {high}",
  },
  sorted: {
    takes: { numbers: "numbers" },
    gives: "numbers",
    doc: "The numbers, highest first.",
    wording: "{numbers} from high to low",
  },
  distinct: {
    takes: { numbers: "numbers" },
    gives: "numbers",
    doc: "The different numbers in a list, highest first.",
    wording: "the different values among {numbers}",
  },
  group_sizes: {
    takes: { numbers: "numbers" },
    gives: "numbers",
    doc: "How often each different number occurs, most often first: `[3, 2]` for a full house.",
    wording: "the sizes of the groups among {numbers}",
  },
  by_frequency: {
    takes: { numbers: "numbers" },
    gives: "numbers",
    doc: "The different numbers, commonest first, and highest first among the equally common.",
    wording: "{numbers} by how often they occur",
  },
  best_subset: {
    takes: { list: "list", size: "number", score: "score" },
    gives: "list",
    doc: "The first subset of a size with the highest score, in which `it` is the subset; the whole list if it is no larger.",
    wording: "the best {size} of {list}",
  },
  min: {
    takes: { a: "number", b: "number" },
    gives: "number",
    doc: "The smaller number.",
    wording: "the lesser of {a} and {b}",
  },
  max: {
    takes: { a: "number", b: "number" },
    gives: "number",
    doc: "The larger number.",
    wording: "the greater of {a} and {b}",
  },
  players: {
    takes: {},
    gives: "players",
    doc: "All players, in seat order.",
    wording: "the players",
  },
  rivals: {
    takes: {},
    gives: "players",
    usesMe: true,
    doc: "The other players, clockwise from the acting one.",
    wording: "your rivals",
  },
  held: {
    takes: { resource: "resource" },
    gives: "number",
    usesMe: true,
    doc: "How many of a resource the acting player has.",
    wording: "the amount that you hold of {resource}",
  },
  amount_in: {
    takes: { goods: "bundle", resource: "resource" },
    gives: "number",
    doc: "How many of a resource a bundle lists.",
    wording: "the {resource} in {goods}",
  },
  resources_in: {
    takes: { goods: "bundle" },
    gives: "resources",
    doc: "The resources that a bundle lists.",
    wording: "the resources in {goods}",
  },
  shortfall: {
    takes: { price: "bundle" },
    gives: "number",
    usesMe: true,
    doc: "How many resources of a price the acting player cannot cover.",
    wording: "what you lack for {price}",
  },
  place: {
    takes: { card: "card" },
    gives: "number",
    doc: "A card's position in its zone, counting from 1; 0 off the table.",
    wording: "the place of {card}",
  },
  card_before: {
    takes: { card: "card" },
    gives: "card",
    doc: "The card just before this one in its zone; nothing for the first.",
    wording: "the card before {card}",
  },
  card_after: {
    takes: { card: "card" },
    gives: "card",
    doc: "The card just after this one in its zone; nothing for the last.",
    wording: "the card after {card}",
  },
  holder: {
    takes: { card: "card" },
    gives: "holder",
    doc: "The player or card whose zone a card is in; nothing for a shared zone.",
    wording: "the holder of {card}",
  },
  card: {
    takes: { id: "text" },
    gives: "card",
    doc: 'The card with this id, for ids that cannot be written bare: `card("1984")`.',
    wording: "{id}",
  },
  cell: {
    takes: { id: "text" },
    gives: "cell",
    doc: 'The cell with this id, in a game with several grids: `cell("coast.b3")`.',
    wording: "{id}",
  },
  best: {
    takes: { list: "list", priority: "priority" },
    gives: "item",
    usesMe: true,
    doc: "The member that a priority list picks; nothing if it leaves none.",
    wording: "the best of {list} by {priority}",
  },
  after: {
    takes: { value: "anything" },
    gives: "same",
    doc: "In a criterion: what a value would be once this candidate was chosen.",
    wording: "{value} afterwards",
  },
  change: {
    takes: { value: "number" },
    gives: "number",
    doc: "In a criterion: how much choosing this candidate would add to a number.",
    wording: "the change in {value}",
  },
  changes_anything: {
    takes: {},
    gives: "flag",
    doc: "In a criterion: whether choosing this candidate would alter the game at all.",
    wording: "it changes anything",
  },
  step: {
    takes: { cell: "cell", direction: "direction" },
    gives: "cell",
    doc: "The next cell in a direction; nothing past the edge.",
    wording: "the cell {direction} from {cell}",
  },
  ray: {
    takes: { cell: "cell", direction: "direction" },
    gives: "cells",
    doc: "A cell and all beyond it in a direction, nearest first.",
    wording: "the cells from {cell} going {direction}",
  },
  neighbours: {
    takes: { cell: "cell" },
    gives: "cells",
    doc: "The cells around one, in the order of the directions.",
    wording: "the neighbours of {cell}",
  },
  distance: {
    takes: { a: "cell", b: "cell" },
    gives: "number",
    doc: "The fewest steps from one cell to another, across any gaps.",
    wording: "the distance from {a} to {b}",
  },
  turned: {
    takes: { direction: "direction", turns: "number" },
    gives: "direction",
    doc: "A direction after that many turns clockwise, each to the next direction; anticlockwise if negative.",
    wording: "{direction} turned {turns} clockwise",
  },
  turns_between: {
    takes: { first: "direction", second: "direction" },
    gives: "number",
    doc: "How many turns clockwise lead from one direction to another.",
    wording: "the turns from {first} to {second}",
  },
  offset: {
    takes: { cell: "cell", heading: "direction", ahead: "number", aside: "number" },
    gives: "cell",
    doc: "The cell `ahead` steps along a heading and then `aside` steps one turn to its right, or left if negative. It crosses gaps, and is nothing off the map.",
    wording: "the cell {ahead} ahead and {aside} aside from {cell} facing {heading}",
  },
  bearing: {
    takes: { cell: "cell", heading: "direction", target: "cell" },
    gives: "number",
    doc: "Whole degrees clockwise from a heading to a target, 0 to 359; -1 for the cell itself. `lowest bearing(…)` is the first clockwise.",
    wording: "the bearing of {target} from {cell} facing {heading}",
  },
  in_cone: {
    takes: { cell: "cell", heading: "direction", target: "cell", degrees: "number" },
    gives: "flag",
    doc: "Whether a target is at most that many degrees to either side of a heading. The cell itself is not.",
    wording: "{target} is within {degrees} degrees of {heading} from {cell}",
  },
  aim: {
    takes: { cell: "cell", heading: "direction", target: "cell", degrees: "number" },
    gives: "direction",
    doc: "The heading after the fewest turns that bring a target into its cone, clockwise on a tie; unchanged if none do.",
    wording: "{heading} turned just enough towards {target} from {cell}",
  },
  longest_line: {
    takes: { cell: "cell", condition: "condition" },
    gives: "number",
    doc: "The length of the longest straight line through a cell whose cells all meet a condition.",
    wording: "the longest line through {cell} where {condition}",
  },
} as const satisfies Record<string, BuiltinFunction>;

/** The English for each operator, with its operands as `{0}` and `{1}`. */
export const OPERATORS = {
  "+": "{0} plus {1}",
  "-": "{0} minus {1}",
  "*": "{0} times {1}",
  "/": "{0} divided by {1}",
  "%": "the remainder of {0} divided by {1}",
  negative: "minus {0}",
  "=": "{0} is {1}",
  "!=": "{0} is not {1}",
  "<": "{0} is less than {1}",
  "<=": "{0} is at most {1}",
  ">": "{0} is more than {1}",
  ">=": "{0} is at least {1}",
  and: "{0} and {1}",
  or: "{0} or {1}",
  not: "not {0}",
  in: "{0} is among {1}",
  any: "there is any of {0}",
  total: "the total of {0}",
  highest: "the highest of {0}",
  lowest: "the lowest of {0}",
  amount: "{0} {1}",
  combine: "{0} and {1}",
  scale: "{0} times {1}",
  union: "{0} and {1}",
  without: "{0} except {1}",
  same: "{0} are {1}",
} as const;

export type VerbName = keyof typeof VERBS;
export type FunctionName = keyof typeof FUNCTIONS;
export type OperatorName = keyof typeof OPERATORS;

export const LOOK_AHEAD: readonly FunctionName[] = ["after", "change", "changes_anything"];

export function isVerbName(name: string): name is VerbName {
  return Object.hasOwn(VERBS, name);
}

export function isFunctionName(name: string): name is FunctionName {
  return Object.hasOwn(FUNCTIONS, name);
}

export interface BuiltinParameter {
  readonly name: string;
  readonly preposition: string | undefined;
  readonly type: BuiltinType;
  readonly optional: boolean;
}

export function parametersOf(builtin: Builtin): BuiltinParameter[] {
  return Object.entries(builtin.takes).map(([key, type]) => {
    const words = key.replace("?", "").split(" ");
    return { name: words.at(-1)!, preposition: words.at(-2), type, optional: key.endsWith("?") };
  });
}
