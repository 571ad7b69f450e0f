import { subjectOf } from "../../../dsl/check/scope.ts";
import { looseSource } from "../../../dsl/fault.ts";
import { FLAG, thingOf, type Kinds } from "../../../dsl/model/types.ts";
import type { Entry, Kind, Parameter, Rule, Timing } from "../../../dsl/model/vocabulary.ts";
import { noteWanted } from "../../../dsl/notes.ts";
import type { Node } from "../read/node.ts";
import type { Linker } from "./linker.ts";

const TRIGGER = /^\s*(before|after|instead\s+of|never)\s+(\w+)\s*(?:where\b(.*))?$/ds;

const TIMINGS = Object.entries({
  before: "Responds just before a verb is done.",
  after: "Responds once a verb is done.",
  "instead of": "Takes the place of a verb.",
  never: "Forbids a verb.",
});

/** Reads `after VERB where CONDITION` and its like, which gives the entry's effects that verb's names. */
export function readTrigger(entry: Entry, node: Node, linker: Linker): void {
  const match = TRIGGER.exec(node.text);
  if (!match) {
    noteWanted(node, node.text.trim(), () => ({ sort: "names", among: TIMINGS }));
    const hint =
      'Write "before", "after", "instead of" or "never", then a verb\'s name, then perhaps "where CONDITION".';
    return linker.faults.add("syntax", node, "This is not a trigger.", hint);
  }
  const verb = linker.find(node.slice(...match.indices![2]!), "verb of its own", linker.ownVerbs);
  if (!verb) return;
  verb.isEvent = true;
  const where = match.indices![3];
  const condition =
    where &&
    linker.addRule({
      id: `trigger of ${entry.id}`,
      sort: "expression",
      sources: { main: node.slice(...where) },
      expected: FLAG,
      ...namesInCard(new Set([entry.kind]), verb, linker),
    });
  entry.trigger = { timing: match[1]!.split(/\s/)[0] as Timing, verb, condition };
}

/** What a card's text can name: `me`, `this`, and in answer to an event, its `actor` and its parameters. */
export function namesInCard(
  kinds: Kinds,
  event: Rule | undefined,
  linker: Linker,
): Pick<Rule, "me" | "subject" | "parameters" | "event"> {
  const me = linker.actingPlayer();
  const parameters = event
    ? [{ name: "actor", type: me.type }, ...event.parameters.map(({ variable }) => variable)]
    : [];
  return {
    me,
    subject: { name: "this", type: { is: "thing", kinds } },
    parameters: parameters.map(({ name, type }): Parameter => ({ variable: { name, type } })),
    event,
  };
}

/** For whom each kind's triggers and modifiers work, and how its triggers are resolved. */
export function linkResponses(linker: Linker): void {
  const { content, vocabulary } = linker;
  const declared = (kind: Kind, key: string): [Kind, Node] | undefined => {
    const node = content.get("kinds")?.get(kind.id)?.get(key);
    return node ? [kind, node] : kind.parent && declared(kind.parent, key);
  };
  const rules = new Map<Node, Rule>();
  const expression = (kind: Kind, main: Node | undefined, expected: Rule["expected"]): Rule | undefined => {
    if (main && !rules.has(main)) {
      const declaration = {
        id: `${main.id} of ${kind.id}`,
        me: linker.actingPlayer(),
        subject: subjectOf(thingOf(kind)),
        expected,
      };
      rules.set(main, linker.addRule({ ...declaration, sort: "expression", sources: { main } }));
    }
    return main && rules.get(main);
  };
  for (const kind of vocabulary.kinds.values()) {
    const controller = declared(kind, "works_for");
    kind.worksFor = controller && expression(...controller, thingOf(vocabulary.player));
    const fields = [...kind.fields.values()];
    if (!fields.some(({ holds }) => holds === "trigger")) continue;
    const [owner, node] = declared(kind, "responds") ?? [kind, undefined];
    const effect = fields.find(({ type, holds }) => type.is === "effect" && !holds);
    const main = node?.get("does") ?? looseSource(kind.id, effect ? `do ${effect.id} of this` : "stop");
    vocabulary.purposes.set("react", [
      ...(vocabulary.purposes.get("react") ?? []),
      { branches: new Map([["react", thingOf(kind)]]) },
    ]);
    kind.response = {
      active: expression(owner, node?.get("while"), FLAG),
      optional: expression(owner, node?.get("optional"), FLAG),
      effect: linker.addRule({
        id: `response of ${kind.id}`,
        sort: "effect",
        sources: { main },
        ...namesInCard(owner.family, undefined, linker),
      }),
    };
  }
}
