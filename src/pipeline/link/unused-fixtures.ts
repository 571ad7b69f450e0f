import type { Node } from "../read/node.ts";

const BY_NAME: readonly string[] = ["fixtures", "verbs", "expressions"];

/**
 * For a scenario, the ids of the fixtures that it has no need of: those whose id is no word of the game's,
 * of its own, or of any verb, expression or fixture that these name.
 */
export function unusedFixtures(content: Node): (scenario: Node) => Set<string> {
  const definitions = BY_NAME.map((section) => content.get(section)?.map);
  const reach = (roots: readonly Node[], known: ReadonlySet<string>): Set<string> => {
    const words = new Set<string>();
    for (const nodes = [...roots]; nodes.length > 0;) {
      const node = nodes.pop()!;
      for (const child of node.children) nodes.push(child);
      for (const [word] of `${node.id} ${node.text}`.matchAll(/\w+/g)) {
        if (known.has(word) || words.has(word)) continue;
        words.add(word);
        nodes.push(...definitions.flatMap((section) => section?.get(word) ?? []));
      }
    }
    return words;
  };
  const own = [...content.map!.values()].filter(({ id }) => id !== "scenarios" && !BY_NAME.includes(id));
  let shared: Set<string> | undefined;
  return (scenario) => {
    const words = reach([scenario], (shared ??= reach(own, new Set())));
    return new Set(
      content.members("fixtures").flatMap(({ id }) => (words.has(id) || shared!.has(id) ? [] : id)),
    );
  };
}
