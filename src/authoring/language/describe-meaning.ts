import { slotsOf, usage } from "../../../dsl/check/check-call.ts";
import { describeEntry } from "../../../dsl/english/describe-effect.ts";
import { wholeOf, type Site } from "../../../dsl/fault.ts";
import { FUNCTIONS, parametersOf, VERBS, type Builtin } from "../../../dsl/model/builtins.ts";
import { describeType, type Type } from "../../../dsl/model/types.ts";
import { typeOfField, type Field, type Rule } from "../../../dsl/model/vocabulary.ts";
import type { Meaning } from "../../../dsl/notes.ts";
import { declarationOf } from "../../pipeline/link/declare-fields.ts";
import { Node } from "../../pipeline/read/node.ts";
import { lineStart } from "../line-start.ts";
import type { Examination } from "./examine.ts";

export type Sort =
  | "keyword"
  | "operator"
  | "number"
  | "text"
  | "comment"
  | "verb"
  | "function"
  | "list"
  | "field"
  | "zone"
  | "variable"
  | "value"
  | "card"
  | "kind"
  | "option"
  | "key";

/** In plain text. */
export interface Description {
  readonly signature: string;
  readonly doc: string;
}

const BUILTIN_NAMES: ReadonlyMap<Builtin, string> = new Map(
  [...Object.entries(VERBS), ...Object.entries(FUNCTIONS)].map(([name, builtin]) => [builtin, name]),
);

const SORTS_OF_RULES: Partial<Record<Rule["sort"], Sort>> = { expression: "function", priority: "list" };
const MOST_LINES_SHOWN = 12;

/** A name in `looks` may stand for several things, of which the first will do. */
function single(meaning: Meaning): Exclude<Meaning, readonly Meaning[]> {
  return Array.isArray(meaning) ? single(meaning[0]) : (meaning as Exclude<Meaning, readonly Meaning[]>);
}

export function sortOf(meant: Meaning): Sort {
  const meaning = single(meant);
  if (typeof meaning === "string") return "keyword";
  if ("takes" in meaning) return "gives" in meaning ? "function" : "verb";
  if ("sources" in meaning) return SORTS_OF_RULES[meaning.sort] ?? "verb";
  if ("actions" in meaning) return "verb";
  if ("access" in meaning) return meaning.zone ? "zone" : "field";
  if ("family" in meaning || "is" in meaning) return "kind";
  if ("copies" in meaning) return meaning.kind.role === "card" ? "card" : "value";
  if ("default" in meaning) return "option";
  return "type" in meaning ? "variable" : "value";
}

/** Where a name is defined: a key in the YAML, or a word in a rule. Built-in names are nowhere. */
export function definitionOf(meant: Meaning, { linked, mentions }: Examination): Site | undefined {
  const meaning = single(meant);
  if (typeof meaning === "string" || !linked) return undefined;
  const { content, globals } = linked.linker;
  const keyIn = (id: string, ...sections: string[]): Node | undefined =>
    sections.map((section) => content.get(section)?.map?.get(id)?.key).find(Boolean);
  const keyOf = (): Node | undefined => {
    if (meaning instanceof Node) return meaning.key ?? meaning;
    if (!("id" in meaning)) return undefined;
    if ("access" in meaning) return declarationOf(meaning)?.key;
    if ("family" in meaning) return keyIn(meaning.id, "kinds", "enums");
    if ("cards" in meaning) return keyIn(meaning.id, "decks");
    if (sortOf(meaning) === "card") return keyIn(meaning.id, "cards", "spots", "fixtures");
    if (sortOf(meaning) === "verb") return keyIn(meaning.id, "verbs", "procedures", "actions");
    return globals.get(meaning.id);
  };
  if ("actions" in meaning) return meaning.at;
  if (sortOf(meaning) === "variable")
    return mentions.find((each) => each.defines && each.meaning === meaning)?.at;
  const key = keyOf();
  return key && wholeOf(key);
}

export function describeMeaning(name: string, meant: Meaning, examination: Examination): Description {
  const meaning = single(meant);
  if (typeof meaning === "string") return { signature: name, doc: meaning };
  if ("takes" in meaning) {
    const style = "gives" in meaning ? "function" : "verb";
    return { signature: usage(BUILTIN_NAMES.get(meaning)!, parametersOf(meaning), style), doc: meaning.doc };
  }
  const described = (signature: string, ...docs: (string | undefined)[]): Description => {
    const key = sortOf(meaning) === "variable" ? undefined : definitionOf(meaning, examination);
    return { signature, doc: [key && commentAbove(key), ...docs].filter(Boolean).join("\n\n") };
  };
  if ("sources" in meaning) return described(signatureOf(meaning), ...docsOf(meaning));
  if ("actions" in meaning)
    return { signature: `${name}: a menu`, doc: `Offers ${meaning.actions.map(({ id }) => id).join(", ")}.` };
  if ("access" in meaning) return described(typed(name, typeOfField(meaning)), describeField(meaning));
  if ("family" in meaning) {
    const [noun, parts] =
      meaning.role === "value"
        ? ["an enum", meaning.entries.map(({ id }) => id)]
        : ["a kind", [...meaning.fields.keys()]];
    return described(`${name}: ${noun}`, `It has ${parts.join(", ")}.`);
  }
  if ("copies" in meaning) {
    const type = { is: "thing", kinds: new Set([meaning.kind]) } as const;
    // Rules text is made only from effects that have no fault.
    const text = examination.faults.length === 0 ? describeEntry(meaning) : undefined;
    return described(typed(name, type), meaning.kind.role === "card" ? meaning.name : undefined, text);
  }
  const description = "description" in meaning ? meaning.description : undefined;
  return described("type" in meaning ? typed(name, meaning.type) : name, description);
}

function typed(name: string, type: Type): string {
  return type.is === "unknown" ? name : `${name}: ${describeType(type)}`;
}

function signatureOf(rule: Rule): string {
  const call = usage(rule.id, slotsOf(rule), sortOf(rule) === "verb" ? "verb" : "function");
  if (rule.sort === "priority") return `${call}: a priority list`;
  return rule.value ? typed(call, rule.value.type) : call;
}

function docsOf({ parameters, sources }: Rule): (string | undefined)[] {
  const { wording, title, label, criteria, chained, procedure, table, main } = sources;
  const lines = criteria
    ? [
        ...criteria.map(({ rule, words }, i) => `${i + 1}. ${(rule ?? words)!.text}`),
        ...(chained ? [`then ${chained.text}`] : []),
      ]
    : procedure || table
      ? []
      : (main?.text.trimEnd().split("\n") ?? []);
  return [
    (wording ?? title ?? label)?.text,
    parameters.map(({ variable }) => typed(variable.name.toUpperCase(), variable.type)).join("\n"),
    [...lines.slice(0, MOST_LINES_SHOWN), ...(lines.length > MOST_LINES_SHOWN ? ["…"] : [])].join("\n"),
  ];
}

function describeField({ derived, zone }: Field): string | undefined {
  if (zone) return `Seen by ${zone.seenBy === "owner" ? "its owner" : zone.seenBy}.`;
  return derived && `Worked out as: ${derived.sources.main?.text.trim() ?? ""}`;
}

/** The lines of comment directly above a key that starts its line. */
export function commentAbove({ source, span }: Site): string {
  const { text } = source.file;
  const { start } = source.spanInFile(span);
  const lines: string[] = [];
  let at = lineStart(text, start);
  if (text.slice(at, start).trim() !== "") return "";
  for (; at > 0; at = lineStart(text, at - 1)) {
    const comment = /^\s*#(.*)/.exec(text.slice(lineStart(text, at - 1), at - 1));
    if (!comment) break;
    lines.push(comment[1]!.trim());
  }
  return lines.reverse().join(" ");
}
