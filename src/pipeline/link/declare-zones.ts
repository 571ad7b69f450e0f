import { spaced } from "../../../dsl/english/words.ts";
import { isWithin, UNKNOWN, type Type } from "../../../dsl/model/types.ts";
import type { Field, Kind, Zone } from "../../../dsl/model/vocabulary.ts";
import type { Node } from "../read/node.ts";
import { addField, createField } from "./declare-fields.ts";
import type { Linker } from "./linker.ts";

export function declareZones(linker: Linker): void {
  const { content, vocabulary, faults } = linker;
  const refills: [Zone, Type, Kind, Node][] = [];
  for (const node of content.members("zones")) {
    const per = node.get("per");
    const owner = per ? linker.findKind(per) : vocabulary.game;
    if (!owner) {
      faults.loseName(node.id);
      continue;
    }
    const seenBy = (node.get("seen_by")?.text ?? "everyone") as Zone["seenBy"];
    if (seenBy === "owner" && owner.role === "game")
      faults.add(
        "wrong-value",
        node.get("seen_by")!,
        "A shared zone has no owner.",
        'Give it "per: player".',
      );
    const zone: Zone = {
      seenBy,
      inPlay: node.get("in_play")?.flag ?? false,
      show: (node.get("show")?.text ?? "cards") as Zone["show"],
    };
    const type = readHolds(node.get("holds"), linker);
    addField(
      owner,
      createField(node.id, type, { zone, name: node.get("name")?.text ?? spaced(node.id) }),
      node,
      linker,
    );
    const source = node.get("refills_from");
    if (source) refills.push([zone, type, owner, source]);
  }
  for (const [zone, type, owner, name] of refills) {
    zone.refillsFrom = linker.find(name, "zone", zonesOf(vocabulary.game, owner));
    const from = zone.refillsFrom?.type;
    if (from?.is === "zone" && type.is === "zone" && !isWithin(from.kinds, type.kinds))
      faults.add("wrong-type", name, `"${name.text}" holds kinds of card that this zone does not.`);
  }
  for (const node of content.members("kinds")) {
    const name = node.get("starts_in");
    const kind = vocabulary.kinds.get(node.id)!;
    if (name) kind.startsIn = readStartingZone(name, kind, linker);
  }
}

export function readStartingZone(name: Node, kind: Kind, linker: Linker): Field | undefined {
  const zone = linker.find(
    name,
    "shared or player's zone",
    zonesOf(linker.vocabulary.game, linker.vocabulary.automa),
  );
  if (zone?.type.is !== "zone" || zone.type.kinds.has(kind)) return zone;
  return linker.faults.add(
    "wrong-type",
    name,
    `"${zone.id}" does not hold the kind "${kind.id}".`,
    'Add it to the zone\'s "holds".',
  );
}

export function zonesOf(...kinds: Kind[]): Map<string, Field> {
  return new Map(kinds.flatMap(({ fields }) => [...fields].filter(([, { zone }]) => zone)));
}

function readHolds(holds: Node | undefined, linker: Linker): Type {
  const kinds = (holds?.items ?? []).map((name) => {
    const kind = linker.findKind(name);
    return !kind || kind.role === "card"
      ? kind
      : linker.faults.add("wrong-type", name, `Zones hold cards, and "${kind.id}" is not a kind of card.`);
  });
  if (!holds || kinds.includes(undefined)) return UNKNOWN;
  return { is: "zone", kinds: new Set(kinds.flatMap((kind) => [...kind!.family])) };
}
