import { listed } from "../../../dsl/english/words.ts";
import type { Look, Looks } from "../../../dsl/model/look.ts";
import { NUMBER } from "../../../dsl/model/types.ts";
import { typeOfField } from "../../../dsl/model/vocabulary.ts";
import type { Entry, Field, Kind, Vocabulary } from "../../../dsl/model/vocabulary.ts";
import type { Node } from "../read/node.ts";
import type { Sources } from "../rules.ts";
import type { Linker } from "./linker.ts";

type Subject = Entry | Kind | Field | string;
type Style = NonNullable<Look["as"]>;

const STYLES_BY_TYPE: Readonly<Record<string, readonly Style[]>> = {
  number: ["pieces", "track"],
  flag: ["turned"],
  thing: ["place"],
};

/** Reads the `looks` section. Call what it gives once the rules are checked, when derived fields have types. */
export function linkLooks(linker: Linker, { files, mods }: Sources): () => Looks {
  const { content, vocabulary } = linker;
  const nodes = content.members("looks");
  const named = nodes.length > 0 ? subjectsByName(vocabulary) : new Map<string, Subject[]>();
  // A mod may remove a card or a field without having to know of the look that the game gave it.
  const isLeftOver = (node: Node): boolean =>
    mods.length > 0 &&
    !node.addedTo &&
    Object.hasOwn(files, node.file.path) &&
    (!named.has(node.id) || (node.get("on") !== undefined && !vocabulary.cards.has(node.get("on")!.text)));
  const read = nodes
    .filter((node) => !isLeftOver(node))
    .map((node) => ({
      node,
      look: readLook(node, linker),
      subjects: linker.find(node.key!, "resource, card, kind, field, zone or action", named) ?? [],
    }));
  return () => {
    const looks = new Map<Subject, Look>();
    for (const { node, look, subjects } of read) {
      const namesThing = subjects.some((subject) => !isField(subject));
      const fitting = subjects.filter((subject) =>
        look.as
          ? stylesOf(subject, vocabulary).includes(look.as)
          : look.on
            ? typeof subject === "string"
            : !(namesThing && isField(subject)),
      );
      if (subjects.length > 0 && fitting.length === 0) reportMisfit(node, subjects, linker);
      for (const subject of fitting) looks.set(subject, look);
    }
    return looks;
  };
}

function readLook(node: Node, linker: Linker): Look {
  const [as, to, on] = [node.main("as")?.text as Style | undefined, node.get("to"), node.get("on")];
  if (as === "track" && !to)
    linker.faults.add("missing-key", node.key!, "A track needs an end.", 'Write "{ as: track, to: 20 }".');
  if (to && as !== "track")
    linker.faults.add("wrong-value", to.key!, "Only a track has an end.", 'Add "as: track".');
  return {
    as,
    colour: node.get("colour")?.text,
    sign: node.get("sign")?.text,
    to: to && linker.addRule({ id: node.id, sort: "expression", sources: { main: to }, expected: NUMBER }),
    on: on && linker.find(on, "card", linker.vocabulary.cards),
  };
}

/** A bare name means all that have it; `kind.field` means that kind's alone. */
function subjectsByName({ values, cards, kinds, verbs }: Vocabulary): Map<string, Subject[]> {
  const named = new Map<string, Subject[]>();
  const add = (name: string, subject: Subject): void => {
    (named.get(name) ?? named.set(name, []).get(name)!).push(subject);
  };
  for (const subject of [...values.values(), ...cards.values(), ...kinds.values()]) add(subject.id, subject);
  for (const { id, sort } of verbs.values()) if (sort === "action") add(id, id);
  for (const kind of kinds.values())
    for (const field of kind.fields.values()) {
      add(field.id, field);
      add(`${kind.id}.${field.id}`, field);
    }
  return named;
}

function isField(subject: Subject): subject is Field {
  return typeof subject !== "string" && "access" in subject;
}

function stylesOf(subject: Subject, { game, grids }: Vocabulary): readonly Style[] {
  if (!isField(subject)) return [];
  if (subject.zone) return ["cards", "board", "pieces", "pile", "none"];
  if (grids.some(({ id }) => game.fields.get(id) === subject)) return ["flat", "upright"];
  const { is } = typeOfField(subject);
  if (subject.parts || is === "effect") return [];
  const own = is === "unknown" ? Object.values(STYLES_BY_TYPE).flat() : (STYLES_BY_TYPE[is] ?? []);
  return ["plain", "bare", "corner", ...own, "none"];
}

function reportMisfit(node: Node, subjects: readonly Subject[], { faults, vocabulary }: Linker): void {
  const on = node.get("on");
  if (on && !node.get("as"))
    return faults.add("wrong-value", on.key!, `"${node.id}" is not an action, so it is not on a card.`);
  const as = node.main("as")!;
  const styles = [...new Set(subjects.flatMap((subject) => stylesOf(subject, vocabulary)))];
  const hint = styles.length > 0 ? `Use ${listed(styles, "or")}.` : 'Give it a "colour" or a "sign".';
  faults.add("wrong-value", as, `"${node.id}" cannot be drawn as "${as.text}".`, hint);
}
