import { subjectOf } from "../../../dsl/check/scope.ts";
import { describeOwnText } from "../../../dsl/english/describe-effect.ts";
import { pluralOf } from "../../../dsl/english/words.ts";
import { looseSource, wholeOf } from "../../../dsl/fault.ts";
import { MAX_NESTING } from "../../../dsl/limits.ts";
import { ROW_HEIGHT, type Grid } from "../../../dsl/model/grid.ts";
import type { GridStyle, ZoneStyle } from "../../../dsl/model/look.ts";
import type { Term } from "../../../dsl/model/program.ts";
import { thingOf, type Type } from "../../../dsl/model/types.ts";
import { typeOfField, type Entry, type Field, type Kind, type Rule } from "../../../dsl/model/vocabulary.ts";
import { variableTerm } from "../../../dsl/terms.ts";
import { compileReading, type Reading } from "../compile/compile-text.ts";
import type { Machine } from "../run/machine.ts";
import type { Stage } from "../run/stage.ts";
import type { Thing } from "../state/list-things.ts";
import { CHOOSER } from "../state/registers.ts";
import { appearanceOf, describeDetail, firstAppearance, lentBy } from "./appearance.ts";
import type { Secret } from "./narrator.ts";
import { plainValue } from "./plain-value.ts";
import type {
  AreaView,
  CardView,
  CellView,
  Detail,
  GridView,
  PlainValue,
  PlayerView,
  View,
  ZoneView,
} from "./view.ts";
import { wordsFor, wordsForBundle } from "./word-values.ts";

interface Reader {
  readonly field: Field;
  readonly type: Type;
  readonly read: (player: number, thing: number) => ReturnType<Reading>;
}

const ZONE_STYLES = { cards: "cards", count: "pile", none: "none" } as const;

/** Makes players' views of the match in a stage's machine. */
export class Viewer {
  private readonly stage: Stage;
  private readonly machine: Machine;
  private readonly readers = new Map<Kind, readonly Reader[]>();
  private readonly texts = new Map<Entry, string>();
  private readonly trackEnds = new Map<Rule, Reader["read"]>();
  private readonly score: Reader["read"] | undefined;
  /** The cards being described, so that two that hold each other do not lead round for ever. */
  private readonly open = new Set<Thing>();

  constructor(stage: Stage) {
    this.stage = stage;
    this.machine = stage.machine;
    const { score } = stage.table.rules;
    this.score =
      score && stage.compileQuery(score.me, score.subject, (frame) => compileReading(score.value!, frame));
  }

  /** While others act in secret, all but the seat's own area is shown as it was before. */
  view(seat: number, secret: Secret | undefined): View {
    const { machine, stage } = this;
    const { table, s } = machine;
    machine.viewer = table.players[seat]!.index;
    const chooser = machine.menu && table.seatOf(s[CHOOSER]!);
    const turn = chooser === undefined || (secret && chooser !== seat) ? null : chooser;
    const result = machine.menu ? null : stage.result();
    const own = this.player(table.players[seat]!);
    const now = secret && machine.snapshot();
    try {
      if (secret) s.set(secret.before);
      const players = table.players.map((player, i) => (i === seat ? own : this.player(player)));
      const grids = table.rules.vocabulary.grids
        .filter(
          ({ players: range }) => !range || (range.min <= players.length && players.length <= range.max),
        )
        .map((grid) => this.grid(grid));
      const resources = table.rules.vocabulary.resource.entries.map((entry) => ({
        id: entry.id,
        name: entry.name,
        plural: pluralOf(entry),
        ...appearanceOf(entry, machine),
      }));
      return { ...this.area(table.game), player: seat, turn, result, grids, players, resources };
    } finally {
      if (now) s.set(now);
    }
  }

  /** What a companion tracks, of its automa and of the game. */
  tracked(): AreaView {
    const { table } = this.machine;
    this.machine.viewer = table.firstPlayer;
    const [own, shared] = [table.players[0]!, table.game].map((thing) => this.area(thing, true)) as [
      AreaView,
      AreaView,
    ];
    return {
      name: own.name,
      fields: { ...shared.fields, ...own.fields },
      facts: [...shared.facts, ...own.facts],
      details: [...shared.details, ...own.details],
      zones: [...shared.zones, ...own.zones],
    };
  }

  private player(player: Thing): PlayerView {
    const { table, s } = this.machine;
    const purse = s[table.purseOf + player.index]!;
    const resources = table.rules.vocabulary.resource.entries.map((entry) => table.thingOf(entry));
    return {
      ...this.area(player),
      score: (this.score?.(player.index, player.index) as number | undefined) ?? null,
      resources: Object.fromEntries(resources.map(({ id, index }) => [id, s[purse + index]!])),
      holdings: wordsForBundle(
        resources.flatMap(({ index }) => [index, s[purse + index]!]),
        this.machine,
      ),
    };
  }

  private grid({ id, name, shape, isDrawn, cells, shows }: Grid): GridView {
    const { table, viewer } = this.machine;
    const rows: CellView[][] = [];
    for (const [entry, { x, y }] of cells) {
      const cell = table.thingOf(entry);
      const words = shows.flatMap((field) => {
        const { read, type } = this.reader(field, entry.kind);
        const value = read(viewer, cell.index);
        if (!value || (Array.isArray(value) && value.length === 0)) return [];
        return type.is === "flag" ? field.name : wordsFor(value, type, this.machine);
      });
      while (rows.length <= y) rows.push([]);
      rows[y]!.push({ ...this.card(cell), x, shows: words });
    }
    const look = table.rules.looks.get(table.rules.vocabulary.game.fields.get(id)!);
    const as = (look?.as ?? "flat") as GridStyle;
    return {
      id,
      name,
      shape,
      as,
      rowHeight: ROW_HEIGHT[shape],
      ...firstAppearance(look),
      isDrawn,
      rows: rows.reverse(),
    };
  }

  private card(thing: Thing): CardView {
    const { id, entry, parts } = thing;
    if (!this.texts.has(entry)) this.texts.set(entry, describeOwnText(entry));
    this.open.add(thing);
    const area = this.area(thing);
    const card = {
      id,
      kind: entry.kind.id,
      kindName: entry.kind.name,
      owner: this.ownerOf(thing),
      text: this.texts.get(entry)!,
      ...area,
      ...appearanceOf(entry, this.machine, lentBy(area.details)),
      parts: parts.map((part) => this.card(part)),
    };
    this.open.delete(thing);
    return card;
  }

  private ownerOf({ entry: { kind }, index }: Thing): number | null {
    const { table, viewer } = this.machine;
    const owner = kind.role === "card" && this.reader(kind.fields.get("owner")!, kind).read(viewer, index);
    return owner ? table.seatOf(owner as number) : null;
  }

  private area(thing: Thing, trackedOnly = false): AreaView {
    const { machine } = this;
    const { kind, name } = thing.entry;
    const fields: Record<string, PlainValue> = {};
    const facts: string[] = [];
    const details: Detail[] = [];
    const zones: ZoneView[] = [];
    for (const field of kind.fields.values()) {
      if (trackedOnly && !field.tracked) continue;
      if (field.zone) zones.push(this.zone(thing, field));
      const look = machine.table.rules.looks.get(field);
      const isDrawn = look?.as ? !["none", "flat", "upright"].includes(look.as) : field.shown;
      if (!(field.shown || isDrawn) || field.zone || field.parts || field.type.is === "effect") continue;
      const { read, type } = this.reader(field, kind);
      const value = read(kind.role === "player" ? thing.index : machine.viewer, thing.index);
      if (field.shown) fields[field.id] = value === undefined ? null : plainValue(value, type, machine);
      const isUsual =
        type.is === "number"
          ? kind.role !== "game" &&
            kind.role !== "player" &&
            value === (field.default ?? (field.required ? NaN : 0))
          : value === 0 || (Array.isArray(value) && value.length === 0);
      if (isUsual) continue;
      const detail = describeDetail(field, value, type, machine);
      if (field.shown) facts.push(detail.words ? `${field.name} ${detail.words}` : field.name);
      if (isDrawn) details.push(look?.to ? { ...detail, limit: this.trackEnd(look.to) } : detail);
    }
    return { name, fields, facts, details, zones };
  }

  private trackEnd(end: Rule): number {
    if (!this.trackEnds.has(end))
      this.trackEnds.set(
        end,
        this.stage.compileQuery(undefined, undefined, (frame) => compileReading(end.value!, frame)),
      );
    return (this.trackEnds.get(end)!(0, 0) as number | undefined) ?? 0;
  }

  private zone(holder: Thing, field: Field): ZoneView {
    const { table, zones, viewer } = this.machine;
    const address = table.zoneAddress(holder, field);
    const cards = zones.cardsIn(address).map((card) => table.things[card]!);
    const isShown = zones.isOpenTo(address, viewer) && this.open.size < MAX_NESTING;
    const seen = isShown ? cards.filter((card) => !this.open.has(card)) : [];
    return {
      id: field.id,
      name: field.name,
      show: field.zone!.show,
      as: (table.rules.looks.get(field)?.as ?? ZONE_STYLES[field.zone!.show]) as ZoneStyle,
      isPrivate: !table.players.every(({ index }) => zones.isOpenTo(address, index)),
      count: cards.length,
      cards: seen.map((card) => this.card(card)),
    };
  }

  private reader(field: Field, kind: Kind): Reader {
    const known = this.readers.get(kind) ?? [];
    const found = known.find((reader) => reader.field === field);
    if (found) return found;
    const at = wholeOf(field.derived?.sources.main ?? looseSource(field.id, ""));
    const [me, subject] = [
      { name: "me", type: thingOf(this.stage.table.rules.vocabulary.player) },
      subjectOf({ is: "thing", kinds: new Set([kind]) }),
    ];
    const type = typeOfField(field);
    const term: Term = {
      op: "field",
      of: variableTerm(subject, at),
      me: variableTerm(me, at),
      fields: [field],
      type,
      at,
    };
    const reader = {
      field,
      type,
      read: this.stage.compileQuery(me, subject, (frame) => compileReading(term, frame)),
    };
    this.readers.set(kind, [...known, reader]);
    return reader;
  }
}
