import type { Automa } from "../../../dsl/model/automa.ts";
import { FLAG, thingOf } from "../../../dsl/model/types.ts";
import type { Deck, Rule } from "../../../dsl/model/vocabulary.ts";
import type { Node } from "../read/node.ts";
import type { PlayerRange } from "../rules.ts";
import { readSettings, type Settings } from "./link-options.ts";
import type { Linker } from "./linker.ts";
import { seatsOf } from "./seats.ts";
import { unusedFixtures } from "./unused-fixtures.ts";

export interface Scenario {
  readonly id: string;
  readonly node: Node;
  /** By seat; undefined where the scenario's steps choose. */
  readonly automas: readonly (Automa | undefined)[];
  readonly decks: readonly Deck[];
  readonly isCompanion: boolean;
  readonly seed: number;
  readonly settings: Settings;
  readonly given: Rule | undefined;
  readonly play: Rule | undefined;
  readonly checks: readonly ScenarioCheck[];
  readonly unusedFixtures: () => ReadonlySet<string>;
}

/** One thing to do or expect. `node` holds what the author wrote, and is where a failure points. */
export interface ScenarioCheck {
  readonly key: string;
  readonly node: Node;
  /** From 1. */
  readonly seat: number;
  readonly rule?: Rule;
}

const TAKEN_WHOLE: readonly string[] = ["offered", "winners"];

export function linkScenarios(linker: Linker, range: PlayerRange, base: Settings): Scenario[] {
  const { content, vocabulary, faults } = linker;
  const seats = seatsOf(vocabulary);
  const unusedBy = unusedFixtures(content);
  const seatNames = new Map([...seats.keys()].map((name) => [name, name]));
  const nodes = content.members("scenarios").filter((node) => linker.covers(node));
  return nodes.map((node) => {
    const companion = node.get("companion");
    const written = companion ? [companion] : node.get("seats")?.items;
    const seated = (written ?? []).map((seat) => seats.get(linker.find(seat, "seat", seatNames) ?? ""));
    let players = (companion ? undefined : written?.length) ?? node.get("players")?.number ?? range.min;
    if (players < range.min || players > range.max) {
      faults.add(
        "wrong-value",
        node.get("seats") ?? node.get("players")!,
        `${vocabulary.gameName} is for ${range.min} to ${range.max} players.`,
      );
      players = range.min;
    }
    if (companion && seats.has(companion.text) && !seated[0]?.guide.length)
      faults.add("wrong-value", companion, 'This is not an automa with a "guide".');
    const automas = Array.from({ length: players }, (_, seat) => seated[seat]);
    const ruleOf = (main: Node, sort: "effect" | "expression"): Rule =>
      linker.addRule({
        id: `scenario ${node.id}`,
        sort,
        sources: { main },
        me: linker.actingPlayer(),
        expected: FLAG,
        parameters: Array.from({ length: players }, (_, i) => ({
          variable: { name: `player_${i + 1}`, type: thingOf(vocabulary.player) },
        })),
      });
    const checks = (node.get("steps")?.items ?? []).flatMap((step) => {
      const seat = step.get("seat")?.number ?? 1;
      if (seat < 1 || seat > players)
        faults.add("wrong-value", step.get("seat")!, `The seats here are 1 to ${players}.`);
      return [...(step.map?.values() ?? [])].flatMap((value): ScenarioCheck[] => {
        const key = value.id;
        if (value.isBlank) faults.add("wrong-value", value, `"${key}" has no value.`);
        if (key === "seat" || value.faulty) return [];
        if (TAKEN_WHOLE.includes(key)) return [{ key, node: value, seat }];
        const sort = key === "expect" ? "expression" : key === "do" ? "effect" : undefined;
        return value.items.map((item) => ({
          key,
          node: item,
          seat,
          ...(sort && { rule: ruleOf(item, sort) }),
        }));
      });
    });
    const [given, play] = [node.get("given"), node.get("play")].map((text) => text && ruleOf(text, "effect"));
    const options = node.members("options").map((value) => ({ name: value.key!, value }));
    const settings = readSettings(options, vocabulary, faults, base);
    return {
      id: node.id,
      node,
      automas,
      decks: (node.get("decks")?.items ?? []).flatMap(
        (name) => linker.find(name, "deck", vocabulary.decks) ?? [],
      ),
      isCompanion: companion !== undefined,
      seed: node.get("seed")?.number ?? 1,
      settings,
      given,
      play,
      checks,
      unusedFixtures: () => unusedBy(node),
    };
  });
}
