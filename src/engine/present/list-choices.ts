import type { Machine } from "../run/machine.ts";
import type { MenuBranch } from "../run/menu.ts";
import { CHOOSER, FRAME, OPTION_COUNT, OPTIONS, TOP } from "../state/registers.ts";

export interface Choice {
  /** The same for the same option in every release: `branch`, or `branch:value`. */
  readonly id: string;
  readonly label: string;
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
    choices.push({ id: idOf(branch, s[fp + branch.slot]!, option, machine), label: branch.label(fp, top) });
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
