import { kindsWithRole, type Kind } from "../../dsl/model/vocabulary.ts";
import { suggestName } from "../../dsl/suggest-name.ts";
import { InputError } from "../engine/input-error.ts";
import type { Rules } from "../pipeline/rules.ts";
import { idFrom } from "../pipeline/slug.ts";

export function cardKindsOf({ vocabulary }: Rules): Map<string, Kind> {
  return new Map([...kindsWithRole(vocabulary, "card")].map((kind) => [kind.id, kind]));
}

/** A kind goes by its id or its name, for one or for many. */
export function findKind(word: string, kinds: ReadonlyMap<string, Kind>): Kind | undefined {
  const id = idFrom(word);
  const forms = [id, id.replace(/s$/, ""), id.replace(/es$/, ""), id.replace(/ies$/, "y")];
  return (
    forms.map((form) => kinds.get(form)).find(Boolean) ??
    [...kinds.values()].find(({ name }) => forms.includes(idFrom(name)))
  );
}

/** The kind of card that a request names. */
export function kindCalled(word: string, rules: Rules): Kind {
  const kinds = cardKindsOf(rules);
  const kind = findKind(word, kinds);
  if (kind) return kind;
  const hint = suggestName(word, kinds.keys()) ?? "It has none.";
  throw new InputError(`${rules.vocabulary.gameName} has no kind of card called "${word}". ${hint}`);
}
