import type { Machine } from "../run/machine.ts";
import type { MenuBranch } from "../run/menu.ts";
import { CHOOSER, FRAME, OPTION_COUNT, OPTIONS, TOP } from "../state/registers.ts";
import { mention } from "./appearance.ts";
import type { Mention } from "./view.ts";

export interface Choice {
  /** The same for the same option in every release: `branch`, or `branch:value`. */
  readonly id: string;
  readonly label: string;
  /** The thing that it picks or acts on, unless that is hidden from the chooser. */
  readonly about?: Mention;
}

export interface Pending {
  /** The seat that must choose, from 0. */
  readonly player: number;
  readonly prompt: string;
  readonly choices: readonly Choice[];
  /** It offers actions, rather than settling a detail of one. */
  readonly isMove: boolean;
}

/** The waiting choice, as its chooser sees it. */
export function describePending(machine: Machine): Pending | null {
  const { s, menu, table } = machine;
  if (!menu) return null;
  const [fp, start, top] = [s[FRAME]!, s[OPTIONS]!, s[TOP]!];
  machine.viewer = s[CHOOSER]!;
  machine.refuel();
  const choices: Choice[] = [];
  for (let option = 0; option < s[OPTION_COUNT]!; option++) {
    const branch = machine.select(menu, fp, start, option);
    const value = s[fp + branch.slot]!;
    const [about] = mention(subjectOf(branch, value, machine), machine);
    const id = idOf(branch, value, option, machine);
    const label = branch.label(fp, top);
    choices.push(about ? { id, label, about } : { id, label });
  }
  return {
    player: table.seatOf(s[CHOOSER]!),
    prompt: menu.prompt(fp, top),
    choices,
    isMove: menu.isMove,
  };
}

/** The ids alone, which cost far less than labels. */
export function choiceIds(machine: Machine): string[] {
  const { s, menu } = machine;
  const ids: string[] = [];
  for (let option = 0; menu && option < s[OPTION_COUNT]!; option++) {
    const branch = machine.select(menu, s[FRAME]!, s[OPTIONS]!, option);
    ids.push(idOf(branch, s[s[FRAME]! + branch.slot]!, option, machine));
  }
  return ids;
}

/** The option's own thing, or else the card that `looks` puts its action on: the chooser's copy, if each has one. */
function subjectOf({ id, type, isAction }: MenuBranch, value: number, { table, viewer }: Machine): number {
  if (type?.is === "thing") return value;
  const card = isAction && table.rules.looks.get(id)?.on;
  if (!card) return 0;
  const copy = table.things.find(({ entry, owner }) => entry === card && (!owner || owner.index === viewer));
  return copy?.index ?? 0;
}

function idOf({ id, type, idOf: own }: MenuBranch, value: number, option: number, machine: Machine): string {
  const { table, zones, s } = machine;
  if (own) return `${id}:${own(value)}`;
  switch (type?.is) {
    case undefined:
      return id;
    case "thing":
      // A card that the chooser cannot see is known only by its place among the options.
      return zones.isSeenBy(value, s[CHOOSER]!) ? `${id}:${table.things[value]!.id}` : `${id}:?${option + 1}`;
    case "text":
      return `${id}:${table.texts[value]}`;
    case "number":
    case "flag":
      return `${id}:${value}`;
    default:
      return `${id}:?${option + 1}`;
  }
}
