import type { Automa } from "../../dsl/model/automa.ts";
import { compileGame, type Game } from "../engine/game.ts";
import { mergeContent } from "../pipeline/build-rules.ts";
import { ContentError } from "../pipeline/diagnostic.ts";
import { FaultList } from "../pipeline/fault-list.ts";
import type { Node } from "../pipeline/read/node.ts";

const AUTOMA_SECTIONS = ["automas", "priorities", "procedures"];

/** What is here belongs to automas unless the game's own rules lead to it. */
const NAMED_SECTIONS = ["expressions", "tables", "verbs"];

const [OLD, NEW, IS_OLD] = ["_as_it_was", "_as_it_is", "plays_as_it_did"];

type Data = Record<string, unknown>;
type Content = Record<string, Record<string, Data> | undefined>;

/** How an automa from before the change is seated in a duel. */
export function oldSeat({ id, level }: Automa): string {
  return `automa:${id}${OLD}${level ? `:${level.id}` : ""}`;
}

/** Two versions of a game, as plain data. */
export class Versions {
  private readonly after: Game;
  private readonly old: Content;
  private readonly changed: Content;

  constructor(before: Game, after: Game) {
    const contentOf = ({ rules }: Game): Content =>
      dataOf(mergeContent(rules.sources, new FaultList()).content) as Content;
    this.after = after;
    this.old = contentOf(before);
    this.changed = contentOf(after);
  }

  /** They differ in how automas play, and not in the rules that a person plays by. */
  get differInAutomasAlone(): boolean {
    const [old, changed] = [this.old, this.changed].map((content) => JSON.stringify(rulesOf(content)));
    return (
      old === changed &&
      [...AUTOMA_SECTIONS, ...NAMED_SECTIONS].some((section) => this.altered(section).length > 0)
    );
  }

  /**
   * The changed game, with a copy of every automa that plays as it did before. Each altered list, procedure and
   * expression is there in both versions. Gives nothing where the rules cannot hold both.
   */
  duel(): Game | undefined {
    const { old, changed, after } = this;
    const mod: Record<string, Data> = {
      mod: { name: "Duel", for: after.id },
      expressions: { [IS_OLD]: "false" },
    };
    const add = (section: string, id: string, entry: unknown): void =>
      void ((mod[section] ??= {})[id] = entry);
    const overrides: Data = { [IS_OLD]: "true" };
    for (const section of ["priorities", "procedures", ...NAMED_SECTIONS])
      for (const id of this.altered(section)) {
        const [was, is] = [old[section]![id]!, changed[section]?.[id]];
        add(section, is ? id + OLD : id, was);
        if (!is) continue;
        const parameters = Object.keys(was.takes ?? {});
        const given = parameters.length > 0 ? `(${parameters.join(", ")})` : "";
        if (section === "priorities") {
          const by = [`if ${IS_OLD}, use ${id}${OLD}${given}`, `if not ${IS_OLD}, use ${id}${NEW}${given}`];
          add(section, id + NEW, is);
          const dropped = Object.keys(is).filter((key) => key === "then");
          add(section, id, { by, ...Object.fromEntries(dropped.map((key) => [key, { remove: true }])) });
        } else
          overrides[id] =
            id + OLD + (["procedures", "verbs"].includes(section) ? ` ${parameters.join(" ")}` : given);
      }
    for (const [id, automa] of Object.entries(old.automas ?? {})) {
      const rules = (automa.rules ?? {}) as Data;
      if (Object.keys(rules).some((rule) => rule in overrides)) return undefined;
      const parent = typeof automa.extends === "string" ? { extends: automa.extends + OLD } : {};
      add("automas", id + OLD, { ...automa, ...parent, rules: { ...rules, ...overrides } });
    }
    const { files, mods, options } = after.rules.sources;
    try {
      return compileGame(files, { mods: [...mods, JSON.stringify(mod)], options });
    } catch (error) {
      if (error instanceof ContentError) return undefined;
      throw error;
    }
  }

  private altered(section: string): string[] {
    return Object.entries(this.old[section] ?? {})
      .filter(([id, entry]) => JSON.stringify(entry) !== JSON.stringify(this.changed[section]?.[id]))
      .map(([id]) => id);
  }
}

/** The sections that are the game's own, and the named rules that their words lead to. */
function rulesOf(content: Content): unknown[] {
  const named = new Map(NAMED_SECTIONS.flatMap((section) => Object.entries(content[section] ?? {})));
  const rules: unknown[] = Object.entries(content).flatMap(([section, entries]): unknown[] => {
    if ([...AUTOMA_SECTIONS, ...NAMED_SECTIONS].includes(section)) return [];
    return section === "kinds" ? Object.entries(entries!).filter(([id]) => id !== "automa") : [entries];
  });
  for (const rule of rules)
    for (const word of JSON.stringify(rule).replaceAll("\\n", " ").match(/\w+/g) ?? [])
      if (named.has(word)) {
        rules.push(named.get(word));
        named.delete(word);
      }
  return rules;
}

function dataOf(node: Node): unknown {
  if (node.map) return Object.fromEntries([...node.map].map(([id, member]) => [id, dataOf(member)]));
  return node.list ? node.list.map(dataOf) : node.value;
}
