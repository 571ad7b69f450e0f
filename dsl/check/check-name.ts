import type { Span } from "../fault.ts";
import { FUNCTIONS, isFunctionName } from "../model/builtins.ts";
import type { Term } from "../model/program.ts";
import { FLAG, NOTHING, thingOf } from "../model/types.ts";
import type { Entry, Kind, Rule } from "../model/vocabulary.ts";
import { suggestName } from "../suggest-name.ts";
import type { Word } from "../syntax/tree.ts";
import { applyFunction } from "./check-call.ts";
import { checkPriority, isNameable, NOT_NAMEABLE } from "./check-priority.ts";
import { hasProperty, readField } from "./check-property.ts";
import type { Scope } from "./scope.ts";

/** Names that mean the same in every game, and so cannot be given to anything else. */
export const RESERVED_NAMES: readonly string[] = ["true", "false", "nothing", "me", "it", "this"];

const NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");

/** Resolves a bare name: own names first, then the fields of `it`, then the game's names, and cards last. */
export function checkName(name: Word, scope: Scope, wanted?: "resource"): Term {
  const { text, span } = name;
  const { vocabulary } = scope;
  if (text === "true" || text === "false")
    return scope.term(span, FLAG, { op: "constant", value: +(text === "true") });
  if (text === "nothing") return scope.term(span, NOTHING, { op: "constant", value: 0 });
  scope.want(name, () => ({ sort: wanted ?? "value", variables: scope.variables() }));
  const variable = scope.find(text);
  if (variable) return scope.read(scope.mention(name, variable), span);
  if (text === "me") return scope.me(span, "This");
  const value = vocabulary.values.get(text);
  for (const subject of scope.subjects()) {
    if (subject.type.is === "unknown" && !value) return scope.unknown(span);
    if (hasProperty(subject.type, text)) return readField(name, scope.read(subject, span), scope);
  }
  if (vocabulary.game.fields.has(text))
    return readField(name, scope.term(span, thingOf(vocabulary.game), { op: "game" }), scope);
  if (value) return nameEntry(value, name, scope);
  const option = vocabulary.options.get(text);
  if (option) return scope.term(span, option.type, { op: "option", option: scope.mention(name, option) });
  const list = vocabulary.priorities.get(text);
  if (list) return holdPriority(list, name, scope);
  const takesNothing = isFunctionName(text) && Object.keys(FUNCTIONS[text].takes).length === 0;
  if (vocabulary.expressions.has(text) || takesNothing) return applyFunction(name, [], span, scope);
  const entry = vocabulary.cards.get(text) ?? vocabulary.cells.get(text);
  return entry ? nameEntry(entry, name, scope) : unknownName(name, scope, wanted);
}

export function nameEntry(entry: Entry, name: Word, scope: Scope): Term {
  scope.mention(name, entry).named = true;
  return scope.term(name.span, { is: "thing", kinds: new Set([entry.kind]) }, { op: "entry", entry });
}

function holdPriority(list: Rule, name: Word, scope: Scope): Term {
  if (!isNameable(list)) return scope.fail("wrong-type", name.span, NOT_NAMEABLE);
  scope.vocabulary.heldPriorities.add(list);
  return checkPriority({ form: "name", name, span: name.span }, scope);
}

export function checkKindName(name: Word, scope: Scope): Kind | undefined {
  const { kinds } = scope.vocabulary;
  const kind = kinds.get(name.text);
  scope.want(name, () => ({ sort: "names", among: kinds }));
  if (kind) scope.mention(name, kind);
  else scope.failToFind("kind", name, kinds.keys());
  return kind;
}

function unknownName(word: Word, scope: Scope, wanted: "resource" | undefined): Term {
  const { text, span } = word;
  const { vocabulary } = scope;
  const variables = scope.variables();
  if (wanted) {
    const names = [
      ...vocabulary.resource.entries.map(({ id }) => id),
      ...variables
        .filter(({ type }) => type.is === "thing" && type.kinds.has(vocabulary.resource))
        .map(({ name }) => name),
    ];
    return scope.failToFind(
      "resource",
      word,
      names,
      () => splitNameHint(span, names, scope) ?? suggestName(text, names),
    );
  }
  const names = [
    ...variables.map(({ name }) => name),
    ...scope
      .subjects()
      .flatMap(({ type }) => ("kinds" in type ? [...type.kinds] : []))
      .flatMap(({ fields }) => [...fields.keys()]),
    ...[
      vocabulary.game.fields,
      vocabulary.values,
      vocabulary.options,
      vocabulary.expressions,
      vocabulary.cards,
    ].flatMap((map) => [...map.keys()]),
    "true",
    "false",
    "nothing",
    "players",
    "rivals",
  ];
  const hint =
    misplacedNameHint(text, scope) ?? splitNameHint(span, names, scope) ?? suggestName(text, names);
  return scope.fail("unknown-name", span, `Nothing here is called "${text}".`, hint);
}

/** A name is often typed as it is printed, with a space or a hyphen for its underscore. */
function splitNameHint(
  { start, end }: Span,
  names: readonly string[],
  { source }: Scope,
): string | undefined {
  const next = /^[ -](\w+)/.exec(source.text.slice(end, end + 100))?.[1];
  const joined = `${source.text.slice(start, end)}_${next}`.toLowerCase();
  return names.includes(joined) ? `It is one word: "${joined}".` : undefined;
}

function misplacedNameHint(text: string, scope: Scope): string | undefined {
  const { player, kinds, verbs } = scope.vocabulary;
  const number = NUMBER_WORDS.indexOf(text.replace(/^an?$/, "one"));
  if (number >= 0) return `Write the number in digits: "${number}".`;
  if (player.fields.has(text)) return `Each player has their own: write "my ${text}" or "${text} of PLAYER".`;
  if (scope.rule.ranking && scope.rule.subject && hasProperty(scope.rule.subject.type, text))
    return 'This part is the same for every candidate. To test the candidate, use "only" or "prefer".';
  const self = scope.find("this");
  if (self && hasProperty(self.type, text)) return `For this card's own, write "${text} of this".`;
  if (kinds.has(text)) return `That is a kind: write "every ${text}" for all of them.`;
  if (verbs.has(text)) return 'That is a verb. Join effects with "then".';
  return isFunctionName(text) ? `Write "${text} of …" or "${text}(…)".` : undefined;
}
