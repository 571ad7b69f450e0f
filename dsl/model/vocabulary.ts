import type { Grid } from "./grid.ts";
import type { Site, Source } from "../fault.ts";
import type { Automa, CriterionSource, ProcedureSource, PurposeUse, Ranking, TableSource } from "./automa.ts";
import type { Block, Template, Term, Variable } from "./program.ts";
import type { Type } from "./types.ts";

export type Role = "game" | "player" | "resource" | "cell" | "card" | "part" | "value";

export interface Kind {
  readonly id: string;
  name: string;
  role: Role;
  parent?: Kind | undefined;
  /** This kind and all that extend it. */
  readonly family: Set<Kind>;
  readonly fields: Map<string, Field>;
  readonly entries: Entry[];
  startsIn?: Field | undefined;
  /** Some rule says `every KIND`, so its cards must exist even where they start in no zone. */
  enumerated: boolean;
  /** The player for whom its triggers and modifiers work. */
  worksFor?: Rule | undefined;
  /** Present where it has a field for a trigger. */
  response?: Response | undefined;
}

/** How the things of a kind respond to events. */
export interface Response {
  /** When one can respond; while its card is in play unless given. */
  readonly active: Rule | undefined;
  readonly optional: Rule | undefined;
  readonly effect: Rule;
}

export type Timing = "before" | "after" | "instead" | "never";

export interface Trigger {
  readonly timing: Timing;
  readonly verb: Rule;
  readonly condition: Rule | undefined;
}

/** The cards that one player brings, with the zones that they start in. */
export interface Deck {
  readonly id: string;
  readonly name: string;
  readonly description: string;
  readonly cards: readonly { readonly card: Entry; readonly zone: Field; readonly count: number }[];
}

export interface Field {
  readonly id: string;
  readonly name: string;
  readonly type: Type;
  /** Whether content may give it a value, and whether effects may set it. */
  readonly access: "open" | "printed" | "engine";
  readonly derived?: Rule | undefined;
  readonly zone?: Zone | undefined;
  readonly parts?: Kind | undefined;
  readonly required?: boolean | undefined;
  readonly min?: number | undefined;
  readonly max?: number | undefined;
  readonly shown: boolean;
  default?: Value | undefined;
  /** Some effect sets it. Fields that none does stay out of the state. */
  changes: boolean;
  /** Some modifier can reach it, so it is read through its modifiers. */
  modified?: boolean;
  /** For a text in the language that is not an effect to be done. */
  readonly holds?: "trigger" | "modifier" | undefined;
  /** A modifier that works from any zone, in play or not. */
  readonly worksAnywhere?: boolean | undefined;
  /** A companion keeps it in the app; all else lies on the real table. */
  tracked?: boolean;
}

export interface Zone {
  readonly seenBy: "everyone" | "owner" | "nobody";
  readonly show: "cards" | "count" | "none";
  /** The triggers and modifiers of its cards are at work. */
  readonly inPlay: boolean;
  refillsFrom?: Field | undefined;
}

/** A bundle is a list of resources, each followed by its amount. */
export type Value = number | boolean | string | Entry | Rule | readonly Value[];

/** The definition of a thing: a card, a part of one, a resource, a cell or a member of an enum. */
export interface Entry {
  readonly id: string;
  readonly name: string;
  readonly kind: Kind;
  readonly values: Map<string, Value>;
  copies: number;
  startsIn?: Field | undefined;
  /** Rules text that replaces the generated one. */
  text?: string | undefined;
  trigger?: Trigger | undefined;
  /** Some rule or field names it, so it must exist even where it starts in no zone. */
  named: boolean;
}

export interface Option {
  readonly id: string;
  readonly description: string;
  readonly type: Type;
  default: Value;
  needs?: Option | undefined;
}

export interface Parameter {
  readonly variable: Variable;
  readonly preposition?: string | undefined;
  readonly defaultSource?: Source | undefined;
  default?: Term | undefined;
}

/** A text in the language with a name: a verb, an action, a named expression or a card's effect. */
export interface Rule {
  readonly id: string;
  readonly sort: "effect" | "expression" | "action" | "priority" | "answer" | "modifier";
  readonly parameters: readonly Parameter[];
  readonly sources: RuleSources;
  /** The acting player. Missing in rules that run for the whole table. */
  readonly me?: Variable | undefined;
  /** `it` in a derived field, whose fields need no `of`; `this` in a card's effect. */
  readonly subject?: Variable | undefined;
  /** The type that an expression must give. */
  readonly expected?: Type | undefined;
  /** The rule that this replaces for an automa, and those that replace this one. */
  readonly original?: Rule | undefined;
  readonly overrides: Rule[];
  /** The verb that this text answers, whose actor and arguments are its parameters. */
  readonly event?: Rule | undefined;
  /** Some card has a trigger for this verb. */
  isEvent?: boolean;
  /** A priority list that a companion leaves out of its full listing. */
  isUnlisted?: boolean;
  state: "waiting" | "checking" | "checked";
  usesMe: boolean;
  /** It leads to an event, whose actor is its own acting player if it has one. */
  passesMe?: boolean;
  /** It, or a rule that it uses, makes a choice `by` a list that may look ahead. */
  triesChoices?: boolean;
  /** Size and depth with the rules that it uses written out. */
  size: number;
  depth: number;
  body: Block;
  value?: Term | undefined;
  wording?: Template | undefined;
  action?: Action | undefined;
  ranking?: Ranking | undefined;
}

export interface RuleSources {
  readonly main?: Source | undefined;
  readonly wording?: Source | undefined;
  readonly when?: Source | undefined;
  readonly for?: Source | undefined;
  readonly label?: Source | undefined;
  readonly title?: Source | undefined;
  readonly criteria?: readonly CriterionSource[] | undefined;
  readonly chained?: Source | undefined;
  readonly procedure?: ProcedureSource | undefined;
  readonly table?: { readonly keys: readonly Source[]; readonly values: TableSource } | undefined;
}

export interface Action {
  readonly when?: Term | undefined;
  readonly each?: { readonly variable: Variable; readonly list: Term } | undefined;
  readonly label?: Template | undefined;
}

export interface Menu {
  readonly actions: Rule[];
  readonly at: Site;
  offered: boolean;
}

/** All the names that a game defines, which the checker resolves texts against. */
export interface Vocabulary {
  readonly gameName: string;
  readonly kinds: Map<string, Kind>;
  readonly game: Kind;
  readonly player: Kind;
  /** Extends `player`, with what only automas have. */
  readonly automa: Kind;
  readonly resource: Kind;
  /** Resources and members of enums. */
  readonly values: Map<string, Entry>;
  readonly cards: Map<string, Entry>;
  readonly options: Map<string, Option>;
  readonly expressions: Map<string, Rule>;
  /** Verbs and actions. */
  readonly verbs: Map<string, Rule>;
  readonly menus: Map<string, Menu>;
  readonly grids: Grid[];
  readonly cells: Map<string, Entry>;
  readonly decks: Map<string, Deck>;
  hasTimedModifiers: boolean;
  /** Some expression supposes an effect, so the rules must be able to run on trial. */
  supposes: boolean;
  readonly priorities: Map<string, Rule>;
  /** The lists that a field or a name may hold. */
  readonly heldPriorities: Set<Rule>;
  readonly purposes: Map<string, PurposeUse[]>;
  /** Each automa at each of its levels, with the default first. */
  readonly automas: Automa[];
}

export function createKind(id: string, role: Role): Kind {
  const name = id.replaceAll("_", " ");
  const kind: Kind = { id, name, role, family: new Set(), fields: new Map(), entries: [], enumerated: false };
  kind.family.add(kind);
  return kind;
}

export function createEntry(id: string, name: string, kind: Kind): Entry {
  const entry: Entry = { id, name, kind, values: new Map(), copies: 1, named: false };
  kind.entries.push(entry);
  return entry;
}

type RuleDeclaration = Pick<
  Rule,
  "id" | "sort" | "sources" | "me" | "subject" | "expected" | "original" | "event"
> &
  Partial<Pick<Rule, "parameters">>;

export function createRule(declaration: RuleDeclaration): Rule {
  return {
    parameters: [],
    ...declaration,
    overrides: [],
    state: "waiting",
    usesMe: false,
    size: 0,
    depth: 0,
    body: [],
  };
}

export function valueOf(entry: Entry, field: Field): Value | undefined {
  return entry.values.get(field.id) ?? field.default;
}

/** A derived field has its type once its expression is checked. */
export function typeOfField({ derived, type }: Field): Type {
  return derived?.value?.type ?? type;
}

/** The parts of a card, in the order of its fields. */
export function partsOf(entry: Entry): Entry[] {
  return [...entry.kind.fields.values()].flatMap((field) =>
    field.parts ? ((entry.values.get(field.id) ?? []) as readonly Entry[]) : [],
  );
}

export function kindsWithRole(vocabulary: Vocabulary, ...roles: Role[]): Set<Kind> {
  return new Set([...vocabulary.kinds.values()].filter(({ role }) => roles.includes(role)));
}
