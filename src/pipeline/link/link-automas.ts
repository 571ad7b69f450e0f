import { checkAnswerFits, noteOptions } from "../../../dsl/check/check-answer.ts";
import { refuseTable } from "../../../dsl/check/check-companion.ts";
import type { Answer, Automa } from "../../../dsl/model/automa.ts";
import type { Field, Rule } from "../../../dsl/model/vocabulary.ts";
import type { Node } from "../read/node.ts";
import { levelsOf } from "./declare-kinds.ts";
import { zonesOf } from "./declare-zones.ts";
import type { Linker } from "./linker.ts";

/** Makes each automa at each of its levels, with all that it inherits. */
export class AutomaLinker {
  private readonly linker: Linker;
  private readonly nodes: ReadonlyMap<string, Node>;
  private readonly procedures: ReadonlyMap<string, Rule>;
  private readonly replaceable: ReadonlyMap<string, Rule>;
  /** A text that several automas or levels share is one rule, checked once. */
  private readonly rules = new Map<Node, Rule>();
  private readonly answers = new Map<Node, Rule | Node[]>();

  constructor(linker: Linker) {
    this.linker = linker;
    const { ownVerbs } = linker;
    this.procedures = new Map(
      [...ownVerbs].filter(([, rule]) => rule.sources.procedure && rule.parameters.length === 0),
    );
    this.replaceable = new Map([...linker.vocabulary.expressions, ...ownVerbs]);
    this.nodes = new Map(linker.content.members("automas").map((node) => [node.id, node]));
    for (const node of this.nodes.values()) {
      const levels = this.link(node);
      if (!node.get("abstract")?.flag) linker.vocabulary.automas.push(...levels);
    }
    this.trackOwnCards();
  }

  /** What can be checked only once every rule has been. */
  checkUses(): void {
    const { vocabulary, faults } = this.linker;
    for (const [node, answer] of this.answers) checkAnswerFits(node.key!, answer, vocabulary, faults.report);
    for (const { setup, guide } of vocabulary.automas)
      if (guide.length > 0) refuseTable(setup?.body, 'Outside a procedure, "setup"', faults.report);
  }

  private link(node: Node): Automa[] {
    const { linker } = this;
    const { vocabulary } = linker;
    const lineage = this.lineageOf(node);
    const inherited = (key: string): Node | undefined => lineage.findLast((each) => each.get(key))?.get(key);
    const levels = new Map(lineage.flatMap(levelsOf));
    const usual = inherited("default_level");
    const first = usual && linker.find(usual, "level of this automa", levels)?.text;
    const setup = inherited("setup");
    const names = (key: string): Node[] => lineage.flatMap((each) => each.get(key)?.items ?? []);
    const known = new Map([...vocabulary.game.fields, ...vocabulary.automa.fields]);
    for (const field of names("tracks").flatMap((name) => linker.find(name, "field or zone", known) ?? []))
      field.tracked = true;
    const zones = zonesOf(vocabulary.automa);
    const shared = {
      id: node.id,
      name: node.get("name")?.text ?? node.id,
      description: inherited("description")?.text.trim() ?? "",
      setup:
        setup && this.ruleOf(setup, { id: `setup of ${node.id}`, sort: "effect", me: linker.actingPlayer() }),
      reveals: new Set<Field>(
        names("reveals").flatMap((name) => linker.find(name, "player's zone", zones) ?? []),
      ),
      guide: latest(lineage, "guide").flatMap((label) => {
        const procedure = linker.find(label.key!, "procedure without parameters", this.procedures);
        return procedure ? [{ procedure, label: label.text }] : [];
      }),
    };
    const ids = levels.size > 0 ? [...new Set([...(first ? [first] : []), ...levels.keys()])] : [undefined];
    return ids.map((level) => {
      const layers = lineage.flatMap((each) => [
        each,
        ...(level && each.get("levels")?.get(level) ? [each.get("levels")!.get(level)!] : []),
      ]);
      return {
        ...shared,
        level: level === undefined ? undefined : vocabulary.values.get(level),
        answers: new Map(latest(layers, "answers").map((answer) => [answer.id, this.answerOf(answer)])),
        overrides: new Map(latest(layers, "rules").flatMap((text) => this.overrideOf(text))),
      };
    });
  }

  /** The automa and those that it extends, the most general first. */
  private lineageOf(node: Node): Node[] {
    const lineage = [node];
    for (let name = node.get("extends"); name; name = lineage[0]!.get("extends")) {
      const parent = this.linker.find(name, "automa", this.nodes);
      if (parent && lineage.includes(parent))
        this.linker.faults.add("recursion", name, `"${parent.id}" would extend itself.`);
      if (!parent || lineage.includes(parent)) break;
      lineage.unshift(parent);
    }
    return lineage;
  }

  private ruleOf(main: Node, declaration: Omit<Parameters<Linker["addRule"]>[0], "sources">): Rule {
    if (!this.rules.has(main)) {
      const rule = this.linker.addRule({ ...declaration, sources: { main } });
      rule.original?.overrides.push(rule);
      this.rules.set(main, rule);
    }
    return this.rules.get(main)!;
  }

  private answerOf(node: Node): Answer {
    const answer = node.list
      ? node.items
      : this.ruleOf(node, { id: `answer to ${node.id}`, sort: "answer", me: this.linker.actingPlayer() });
    this.answers.set(node, answer);
    if (node.list && this.linker.focus) noteOptions(node.items);
    return Array.isArray(answer) ? { order: answer.map(({ text }) => text) } : { rule: answer };
  }

  private overrideOf(node: Node): [Rule, Rule][] {
    const original = this.linker.find(node.key!, "verb or named expression", this.replaceable);
    if (!original) return [];
    const { id, sort, parameters, me } = original;
    return [[original, this.ruleOf(node, { id, sort, parameters, me, original })]];
  }

  /** The cards that start in a tracked zone are in the app, and so is their state. */
  private trackOwnCards(): void {
    for (const { startsIn, kind } of this.linker.vocabulary.cards.values())
      if (startsIn?.tracked)
        for (const field of kind.fields.values())
          for (const each of [field, ...(field.parts?.fields.values() ?? [])]) each.tracked = true;
  }
}

/** The members of a map that each layer may give, with later layers winning. */
function latest(layers: readonly Node[], key: string): Node[] {
  return [
    ...new Map(
      layers.flatMap((layer) =>
        layer
          .members(key)
          .filter(({ isBlank }) => !isBlank)
          .map((member) => [member.id, member]),
      ),
    ).values(),
  ];
}
