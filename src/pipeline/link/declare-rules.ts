import type { Rule } from "../../../dsl/model/vocabulary.ts";
import type { Node } from "../read/node.ts";
import { declareProcedure, declareTable } from "./declare-automa-rules.ts";
import type { Linker } from "./linker.ts";
import { readParameters } from "./read-type.ts";

/** Declares named expressions, tables, verbs, procedures, actions and menus. Their texts are checked later. */
export function declareRules(linker: Linker): void {
  const { content, vocabulary, faults, ownVerbs } = linker;
  const declare = (node: Node, sort: Rule["sort"], main: string): Rule =>
    linker.addRule({
      id: node.id,
      sort,
      parameters: readParameters(node, sort === "effect", linker),
      sources: {
        main: node.main(main),
        wording: node.get("text"),
        when: node.get("when"),
        for: node.get("for"),
        label: node.get("label"),
      },
      me: linker.actingPlayer(),
    });

  for (const node of content.members("expressions"))
    if (linker.claimGlobal(node.key!)) vocabulary.expressions.set(node.id, declare(node, "expression", "is"));

  for (const node of content.members("tables"))
    if (linker.claimGlobal(node.key!)) vocabulary.expressions.set(node.id, declareTable(node, linker));

  const defined = new Map<string, Node>();
  const claim = (name: Node): boolean => faults.claim(name, defined) && linker.isSayable(name);
  for (const node of content.members("verbs"))
    if (claim(node.key!)) ownVerbs.set(node.id, declare(node, "effect", "does"));
  for (const node of content.members("procedures"))
    if (claim(node.key!)) ownVerbs.set(node.id, declareProcedure(node, linker));
  for (const [id, verb] of ownVerbs) vocabulary.verbs.set(id, verb);
  for (const node of content.members("actions")) {
    if (!claim(node.key!)) continue;
    const action = declare(node, "action", "does");
    vocabulary.verbs.set(node.id, action);
    for (const name of node.get("menu")?.items ?? []) {
      if (!vocabulary.menus.has(name.text) && claim(name))
        vocabulary.menus.set(name.text, { actions: [], at: name.site, offered: false });
      vocabulary.menus.get(name.text)?.actions.push(action);
    }
  }
}

/** A menu exists by being named, so one that no rule offers is most likely misspelt. */
export function checkMenusOffered(linker: Linker): void {
  const { menus } = linker.vocabulary;
  const offered = new Map([...menus].filter(([, menu]) => menu.offered));
  for (const { offered: isOffered, at } of menus.values())
    if (!isOffered) linker.find(at.source, "rule that offers a menu", offered);
}
