import { subjectOf } from "../../../dsl/check/scope.ts";
import type { StepSource, TableSource } from "../../../dsl/model/automa.ts";
import { UNKNOWN } from "../../../dsl/model/types.ts";
import type { Rule } from "../../../dsl/model/vocabulary.ts";
import type { Node } from "../read/node.ts";
import type { Linker } from "./linker.ts";
import { readParameters, readType } from "./read-type.ts";

const DEFAULT_RANGE = { min: 0, max: 20 };
/** Each number that may be answered is an option of its own. */
const WIDEST_RANGE = 1000;

/** Declared before cards, which may name them. */
export function declarePriorities(linker: Linker): void {
  for (const node of linker.content.members("priorities")) {
    if (!linker.claimGlobal(node.key!)) continue;
    const among = node.get("among");
    let type = among && readType(among, linker).type;
    if (type && !["thing", "number", "unknown"].includes(type.is)) {
      linker.faults.add("wrong-type", among!, 'A list is among the things of a kind, or among "number".');
      type = UNKNOWN;
    }
    const criteria = (node.get("by")?.items ?? []).map((item) => ({
      rule: item.main("rule"),
      words: item.get("words"),
    }));
    const rule = linker.addRule({
      id: node.id,
      sort: "priority",
      parameters: readParameters(node, false, linker),
      sources: {
        main: node.key,
        title: node.get("name"),
        criteria: criteria.filter(({ rule, words }) => rule ?? words),
        chained: node.get("then"),
      },
      me: linker.actingPlayer(),
      subject: type && subjectOf(type),
    });
    rule.isUnlisted = node.get("show")?.flag === false;
    linker.vocabulary.priorities.set(node.id, rule);
  }
}

export function declareTable(node: Node, linker: Linker): Rule {
  const isWords = node.get("type") !== undefined;
  const read = (value: Node): TableSource => {
    if (value.isScalar) return { cell: value, isWords };
    return {
      rows: value.children.map((row) => ({ key: row.key, value: read(row) })),
      at: value.site,
    };
  };
  const [keys, values] = [node.get("by"), node.get("values")];
  return linker.addRule({
    id: node.id,
    sort: "expression",
    parameters: readParameters(node, false, linker),
    sources:
      keys && values
        ? { main: node.key, wording: node.get("text"), table: { keys: keys.items, values: read(values) } }
        : {},
    me: linker.actingPlayer(),
  });
}

export function declareProcedure(node: Node, linker: Linker): Rule {
  const ids = new Map<string, Node>();
  const steps = (node.get("steps")?.items ?? []).map((step, i) => {
    const id = step.get("id");
    if (id) linker.faults.claim(id, ids);
    return readStep(step, `step ${i + 1}`, linker);
  });
  const otherwise = node.get("otherwise");
  const procedure = {
    firstPossible: node.get("order")?.text === "first possible",
    start: node.get("start"),
    steps,
    fallback: otherwise && readStep(otherwise, "otherwise", linker),
  };
  return linker.addRule({
    id: node.id,
    sort: "effect",
    parameters: readParameters(node, true, linker),
    sources: { main: node.key, title: node.get("name"), procedure },
    me: linker.actingPlayer(),
  });
}

function readStep(node: Node, unnamed: string, linker: Linker): StepSource {
  const expects = node.get("expects");
  const range = {
    min: node.get("min")?.number ?? DEFAULT_RANGE.min,
    max: node.get("max")?.number ?? DEFAULT_RANGE.max,
  };
  if (range.max < range.min || range.max - range.min > WIDEST_RANGE)
    linker.faults.add(
      "wrong-value",
      node.get("max") ?? node.get("min")!,
      `"max" must be at least "min", and at most ${WIDEST_RANGE} more.`,
    );
  const isSure = expects?.text === "done";
  if (isSure && (node.get("ask") || !node.get("say")))
    linker.faults.add("missing-key", expects, 'A step that expects only "done" has "say" and no "ask".');
  else if (expects && !isSure && !node.get("ask"))
    linker.faults.add("missing-key", expects, 'A step that expects an answer needs "ask".');
  return {
    id: node.get("id")?.text ?? unnamed,
    at: (node.map?.values().next().value?.key ?? node).site,
    when: node.get("when"),
    say: node.get("say"),
    does: node.get("does"),
    ask: node.get("ask"),
    expects: expects && !isSure ? readType(expects, linker).type : undefined,
    isSure,
    range,
    answer: node.get("answer"),
    afterwards: node.get("then"),
    lists: node.get("lists")?.items,
  };
}
