import type { Site } from "../fault.ts";
import { LOOK_AHEAD } from "../model/builtins.ts";
import type { Instruction, Term } from "../model/program.ts";
import { kindsOf } from "../model/types.ts";
import type { Rule } from "../model/vocabulary.ts";
import { eachOf } from "../terms.ts";

/**
 * What a piece of the rules does to the two halves of a companion's world: what the app tracks, and
 * the real table. Each holds the first place where it happens.
 */
export interface Touches {
  readonly readsTable?: Site | undefined;
  readonly changesTable?: Site | undefined;
  readonly changesTracked?: Site | undefined;
}

/** Keys of the checked form that lead to declarations rather than to code. */
export const DECLARATIONS: ReadonlySet<string> = new Set([
  "type",
  "at",
  "fields",
  "entry",
  "option",
  "kinds",
  "variable",
  "subject",
  "visible",
  "prompt",
  "words",
]);

const NONE: Touches = {};
const ofRules = new WeakMap<Rule, Touches>();

export function touchesTable({ readsTable, changesTable }: Touches): Site | undefined {
  return readsTable ?? changesTable;
}

/** Takes any part of the checked form: a term, a block, a template or a criterion. */
export function findTouches(code: unknown): Touches {
  if (typeof code !== "object" || code === null) return NONE;
  if ("sources" in code) return touchesOfRule(code as Rule);
  if ("op" in code) return touchesOfNode(code as Term | Instruction);
  return inside(code);
}

function inside(code: object): Touches {
  let touches = NONE;
  if (Array.isArray(code)) for (const part of code) touches = both(touches, findTouches(part));
  else
    for (const key in code)
      if (!DECLARATIONS.has(key)) touches = both(touches, findTouches(code[key as keyof object]));
  return touches;
}

function both(first: Touches, second: Touches): Touches {
  if (first === NONE || second === NONE) return first === NONE ? second : first;
  return {
    readsTable: first.readsTable ?? second.readsTable,
    changesTable: first.changesTable ?? second.changesTable,
    changesTracked: first.changesTracked ?? second.changesTracked,
  };
}

function joined(parts: readonly Touches[]): Touches {
  return parts.reduce(both, NONE);
}

/** Pointing at a call, rather than into what it calls, keeps a message within the step that it is about. */
function pointingAt(at: Site, touches: Touches): Touches {
  return Object.fromEntries(Object.entries(touches).map(([key, site]) => [key, site && at]));
}

function touchesOfRule(rule: Rule): Touches {
  // A procedure sees to the table in its own steps.
  if (rule.sources.procedure) return {};
  if (!ofRules.has(rule)) {
    ofRules.set(rule, {});
    ofRules.set(rule, findTouches([rule.body, rule.value, rule.action, rule.ranking, rule.overrides]));
  }
  return ofRules.get(rule)!;
}

function touchesOfNode(node: Term | Instruction): Touches {
  const { at } = node;
  const reading = (reads: boolean): Touches => both(reads ? { readsTable: at } : NONE, inside(node));
  switch (node.op) {
    case "field":
      return joined([reading(!isTracked(node)), ...node.fields.map(({ derived }) => findTouches(derived))]);
    case "holding":
      return reading(true);
    // These only ask about an effect.
    case "supposing":
      return { readsTable: at };
    case "can":
      return { readsTable: touchesTable(inside(node)) && at };
    case "function":
      return reading(node.name === "held" || node.name === "shortfall" || LOOK_AHEAD.includes(node.name));
    case "choose":
      return reading(!node.question.ranking);
    case "menu":
    case "may":
      return reading(true);
    case "repeat":
      return reading(node.question !== undefined);
    case "builtin":
      return touchesOfVerb(node);
    case "call":
    case "apply":
      return both(findTouches(node.args), pointingAt(at, findTouches(node.rule)));
    default:
      return inside(node);
  }
}

function touchesOfVerb(verb: Extract<Instruction, { op: "builtin" }>): Touches {
  const { name, args, at } = verb;
  const changing = (place: Term, ...read: (Term | undefined)[]): Touches => {
    const target = eachOf(place);
    const change =
      target.op === "variable" && target.type.is !== "zone"
        ? {}
        : (target.op === "variable" ? holdsOwnCards(target) : isTracked(target))
          ? { changesTracked: at }
          : { changesTable: at };
    return joined([
      change,
      findTouches([
        ...read,
        place.op === "map" ? place.source : undefined,
        target.op === "field" ? target.of : target,
      ]),
    ]);
  };
  switch (name) {
    case "set":
    case "increase":
    case "decrease":
      return changing(args[0]!, args[1]);
    case "move":
    case "put":
    case "deal":
    case "shuffle":
      return changing(args.at(-1)!, ...args.slice(0, -1));
    case "remove":
      return joined([
        holdsOwnCards(args[0]!.op === "narrow" ? args[0]!.value : args[0]!)
          ? { changesTracked: at }
          : { changesTable: at },
        inside(verb),
      ]);
    case "say":
      return inside(verb);
    case "do":
      return joined([inside(verb), effectsIn(args[0]!, at)]);
    case "pay":
    case "convert":
      return { readsTable: at, changesTable: at };
    default:
      return joined([{ changesTable: at }, inside(verb)]);
  }
}

/** Where it is not written which zone is meant, the kinds of card tell whether the app has them. */
function holdsOwnCards({ type }: Term): boolean {
  return [...kindsOf(type)].some(({ entries }) => entries.some(({ startsIn }) => startsIn?.tracked));
}

/** What any card's effect in that field might do. */
function effectsIn(field: Term, at: Site): Touches {
  if (field.op !== "field" || field.of.type.is !== "thing") return {};
  const { id, default: fallback } = field.fields[0]!;
  const effects = [...field.of.type.kinds].flatMap(({ entries }) =>
    entries.map(({ values }) => values.get(id) ?? fallback),
  );
  return pointingAt(at, joined(effects.map(findTouches)));
}

/** What is printed on a card is known to both the app and the table; the game's and players' own fields are not. */
function isTracked(term: Term): boolean {
  if (term.op === "conditional") return isTracked(term.whenTrue) && isTracked(term.whenFalse);
  if (term.op !== "field") return true;
  const isPrinted = [...kindsOf(term.of.type)].every(({ role }) => role !== "game" && role !== "player");
  return term.fields.every(
    ({ tracked, changes, modified, zone, access }) =>
      tracked || (!changes && !modified && !zone && (isPrinted || access !== "open")),
  );
}
