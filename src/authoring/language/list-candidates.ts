import { builtinProperties } from "../../../dsl/check/check-property.ts";
import { FUNCTIONS, isVerbName, parametersOf, VERBS } from "../../../dsl/model/builtins.ts";
import type { Variable } from "../../../dsl/model/program.ts";
import { itemOf, kindsOf, type Type } from "../../../dsl/model/types.ts";
import type { Vocabulary } from "../../../dsl/model/vocabulary.ts";
import type { Meaning, Wanted } from "../../../dsl/notes.ts";
import { PREPOSITIONS } from "../../../dsl/syntax/tokens.ts";
import { CONSTANTS, KEYWORD_DOCS } from "./keyword-docs.ts";

type Named = readonly [name: string, meaning: Meaning];

/** The names that could stand at the caret, likeliest first; so the first of two alike is the one meant. */
export function listCandidates(wanted: Wanted, vocabulary: Vocabulary): Named[] {
  const { verbs, menus, expressions, purposes } = vocabulary;
  switch (wanted.sort) {
    case "names":
      return [...wanted.among];
    case "verb":
      return [...verbs, ...menus, ...Object.entries(VERBS)];
    case "function":
      return [...expressions, ...Object.entries(FUNCTIONS)];
    case "purpose":
      return [...purposes.keys()].map((id) => [id, "What a choice is for. An automa answers by it."]);
    case "property":
      return [...propertiesOf(wanted.of, vocabulary), ...functionsOf(wanted.of, vocabulary)];
    case "resource":
      return [...resourcesOf(vocabulary), ...valuesIn(wanted.variables, vocabulary)];
    case "value":
      return valuesIn(wanted.variables, vocabulary);
    case "keywords":
      return fittingKeywords(wanted, vocabulary).map((word) => [word, KEYWORD_DOCS[word] ?? ""]);
  }
}

function resourcesOf({ resource }: Vocabulary): Named[] {
  return resource.entries.map((entry) => [entry.id, entry]);
}

function propertiesOf(type: Type, vocabulary: Vocabulary): Named[] {
  return [
    ...[...kindsOf(type)].flatMap(({ fields }) => [...fields]),
    ...(kindsOf(type).has(vocabulary.player) ? resourcesOf(vocabulary) : []),
    ...builtinProperties(type).map((id): Named => [id, FUNCTIONS[id]]),
  ];
}

/** Those that can be written before `of`. */
function functionsOf(type: Type, { expressions }: Vocabulary): Named[] {
  return [
    ...[...expressions].filter(([, { parameters }]) => parameters.length > 0),
    ...Object.entries(FUNCTIONS).filter(([, { takes }]) => itemOf(type) && "list" in takes),
  ];
}

function valuesIn(variables: readonly Variable[], vocabulary: Vocabulary): Named[] {
  const { game, values, options, priorities, expressions, cards, kinds } = vocabulary;
  const fieldsOf = ({ type }: Variable): Named[] =>
    type.is === "thing" ? propertiesOf(type, vocabulary) : [];
  return [
    ...variables.filter(({ name }) => name !== "").map((variable): Named => [variable.name, variable]),
    ...variables.filter(({ name }) => name === "it").flatMap(fieldsOf),
    ...game.fields,
    ...values,
    ...options,
    ...priorities,
    ...expressions,
    ...Object.entries(FUNCTIONS),
    ...CONSTANTS.map((word): Named => [word, KEYWORD_DOCS[word]!]),
    // These begin a `FIELD of THING` whose rest is yet to be typed.
    ...variables.flatMap(fieldsOf),
    ...[...kinds.values()].flatMap(({ fields }) => [...fields]),
    ...[...cards].filter(([id]) => /^[a-z]/.test(id)),
  ];
}

/** The grammar lets any preposition follow a verb, which itself takes only some. */
function fittingKeywords(
  { words, before }: Extract<Wanted, { sort: "keywords" }>,
  { verbs }: Vocabulary,
): string[] {
  if (!PREPOSITIONS.every((word) => words.includes(word))) return [...words];
  const at = before.findLastIndex((word) => verbs.has(word) || isVerbName(word));
  const verb = before[at] ?? "";
  const parameters = verbs.get(verb)?.parameters ?? (isVerbName(verb) ? parametersOf(VERBS[verb]) : []);
  const taken =
    verbs.get(verb)?.sort === "action" ? ["by"] : parameters.flatMap((each) => each.preposition ?? []);
  return [
    ...taken.filter((word) => !before.includes(word, at)),
    ...words.filter((word) => !PREPOSITIONS.includes(word)),
  ];
}
