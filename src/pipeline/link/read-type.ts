import { wholeOf } from "../../../dsl/fault.ts";
import { listOf, PLAIN_TYPES, thingOf, UNKNOWN, type Type } from "../../../dsl/model/types.ts";
import type { Kind, Parameter } from "../../../dsl/model/vocabulary.ts";
import { noteDefinition } from "../../../dsl/notes.ts";
import { PREPOSITIONS } from "../../../dsl/syntax/tokens.ts";
import type { Node } from "../read/node.ts";
import type { Linker } from "./linker.ts";

const TYPE = /^\s*(?:(list|zone|parts)\s+of\s+)?(\S+)\s*$/d;

export interface WrittenType {
  readonly type: Type;
  readonly parts?: Kind | undefined;
}

/** Reads `number`, `KIND`, `list of KIND` and so on from a scalar, as far as `end`. */
export function readType(node: Node, linker: Linker, end = node.text.length): WrittenType {
  const match = TYPE.exec(node.text.slice(0, end));
  const refuse = (): WrittenType => {
    const hint =
      "A type is number, flag, text, bundle, effect, priority, KIND, list of TYPE, zone of KIND or parts of KIND.";
    linker.faults.add("wrong-value", node, `"${node.text}" is not a type.`, hint);
    return { type: UNKNOWN };
  };
  if (!match) return refuse();
  const [, wrapper] = match;
  const named = linker.find(
    node.slice(...match.indices![2]!),
    "type",
    new Map<string, Type | Kind>([...PLAIN_TYPES, ...linker.vocabulary.kinds]),
  );
  if (!named) return { type: UNKNOWN };
  const type = "is" in named ? named : thingOf(named);
  if (!wrapper) return { type };
  if (wrapper === "list")
    return ["bundle", "effect", "priority"].includes(type.is) ? refuse() : { type: listOf(type) };
  if ("is" in named) return refuse();
  return wrapper === "zone"
    ? { type: { is: "zone", kinds: named.family } }
    : { type: listOf(type), parts: named };
}

/** Reads a `takes` map, of `name: type` or `preposition name: type = default`. */
export function readParameters(owner: Node, needsPrepositions: boolean, linker: Linker): Parameter[] {
  const { faults } = linker;
  const seen = new Map<string, Node>();
  return owner.members("takes").map((node, i) => {
    const key = node.key!;
    const words = key.text.trim().split(/\s+/);
    const [name, preposition] = [words.at(-1)!, words.at(-2)];
    const nameSource = key.slice(key.text.lastIndexOf(name));
    if (
      words.length > 2 ||
      (preposition ? !PREPOSITIONS.includes(preposition) : needsPrepositions && i > 0)
    ) {
      const hint = `Prepositions: ${PREPOSITIONS.join(", ")}.`;
      faults.add(
        "bad-id",
        key,
        'A parameter is "NAME" or "PREPOSITION NAME"; after a verb\'s first, each needs a preposition.',
        hint,
      );
    } else if (!/^[a-z][a-z0-9_]*$/.test(name))
      faults.add("bad-id", wholeOf(nameSource), `"${name}" must be in snake_case.`);
    else linker.isSayable(nameSource);
    for (const word of words) {
      const first = seen.get(word);
      if (first) faults.duplicate(key, first);
      seen.set(word, key);
    }
    const equals = node.text.indexOf("=");
    const { type } = readType(node, linker, equals < 0 ? undefined : equals);
    if (type.is === "effect")
      faults.add(
        "wrong-value",
        node,
        "An effect cannot be passed on.",
        'Pass its card, and write "do FIELD of CARD".',
      );
    return {
      variable: noteDefinition(nameSource, wholeOf(nameSource).span, { name, type }),
      preposition,
      defaultSource: equals < 0 ? undefined : node.slice(equals + 1),
    };
  });
}
