import { spaced, titleOf } from "../../../dsl/english/words.ts";
import type { Type } from "../../../dsl/model/types.ts";
import { NO_OPTION } from "../automa/compile-answer.ts";
import type { TraceLine } from "../automa/compile-ranking.ts";
import { wordsOf } from "../companion/describe-list.ts";
import type { Machine } from "../run/machine.ts";
import { CHOOSER, FRAME, OPTION_COUNT, OPTIONS, TOP } from "../state/registers.ts";
import type { Secret } from "./narrator.ts";
import { wordsFor } from "./word-values.ts";

/** A step that an automa tried, or a choice that it or a list made. */
export interface Reason {
  readonly player: number;
  readonly sort: "step" | "choice";
  /** The procedure and step, or the question. */
  readonly about: string;
  readonly outcome: string;
  /** Empty where no list was used, or where it read cards that the viewer cannot see. */
  readonly lists: readonly ListTrace[];
}

export interface ListTrace {
  readonly name: string;
  readonly candidates: readonly string[];
  readonly trace: readonly { readonly rule: string; readonly kept: readonly string[] }[];
}

interface Kept {
  /** By seat. */
  views: readonly Reason[];
  readonly secret: Secret | undefined;
  /** How many outside choices came before it. */
  readonly position: number;
}

interface Considered {
  readonly type: Type | undefined;
  readonly candidates: readonly number[];
  readonly trace: TraceLine[];
}

const WITHHELD = "(decided by cards that you cannot see)";

function isOpenTo({ secret, views }: Kept, seat: number): boolean {
  return !secret?.open || views[seat]!.player === seat;
}

/** Keeps what is needed to answer "why?", in words, for each seat. */
export class Reasons {
  private readonly machine: Machine;
  private readonly kept: Kept[] = [];
  /** The step whose condition and effect are now reading cards. */
  private openStep = -1;
  private considered: Considered[] = [];

  constructor(machine: Machine) {
    this.machine = machine;
  }

  /** The reasons since the last outside choice that led to any. */
  latest(seat: number): Reason[] {
    const open = this.kept.filter((kept) => isOpenTo(kept, seat));
    return open.filter(({ position }) => position === open.at(-1)!.position).map(({ views }) => views[seat]!);
  }

  between(seat: number, start: number, end: number): Reason[] {
    return this.kept.slice(start, end).flatMap((kept) => (isOpenTo(kept, seat) ? kept.views[seat]! : []));
  }

  /** Where, in a stretch of reasons, those begin that came after `position` outside choices. */
  firstSince(position: number, start: number, end: number): number {
    while (start < end && this.kept[start]!.position < position) start++;
    return start;
  }

  tryStep(
    player: number,
    procedure: string,
    step: string,
    secret: Secret | undefined,
    position: number,
  ): number {
    this.judgeStep();
    this.openStep = this.kept.length;
    this.machine.looked = new Set();
    const title = this.machine.table.rules.vocabulary.verbs.get(procedure)?.sources.title?.text;
    const reason: Reason = {
      player: this.machine.table.seatOf(player),
      sort: "step",
      about: `${title ?? spaced(procedure)}: ${spaced(step)}`,
      outcome: "done",
      lists: [],
    };
    return this.kept.push({ views: this.machine.table.players.map(() => reason), secret, position }) - 1;
  }

  failStep(mark: number): void {
    this.judgeStep();
    const step = this.kept[mark]!;
    step.views = step.views.map((reason) =>
      reason.outcome === WITHHELD ? reason : { ...reason, outcome: "not possible" },
    );
  }

  /** Withholds the latest step's outcome from those who cannot see what it has read. */
  judgeStep(): void {
    const { looked, table } = this.machine;
    const step = this.kept[this.openStep];
    if (step && looked)
      step.views = step.views.map((reason, seat) =>
        this.sees(looked, table.players[seat]!.index) ? reason : { ...reason, outcome: WITHHELD },
      );
    this.openStep = -1;
    this.machine.looked = undefined;
  }

  get length(): number {
    return this.kept.length;
  }

  /** Forgets all since there were `length` reasons. */
  truncate(length: number): void {
    this.kept.length = length;
  }

  private sees(zones: ReadonlySet<number>, player: number): boolean {
    return [...zones].every((zone) => this.machine.zones.isOpenTo(zone, player));
  }

  deliberate(): void {
    this.judgeStep();
    this.considered = [];
    this.machine.looked = new Set();
  }

  consider(type: Type | undefined, candidates: ArrayLike<number>): void {
    this.considered.push({ type, candidates: Array.from(candidates), trace: (this.machine.trace = []) });
  }

  decided(option: number, secret: Secret | undefined, position: number): void {
    const { machine, considered } = this;
    const { s, looked, fuel } = machine;
    const menu = machine.menu!;
    machine.trace = machine.looked = undefined;
    if (s[OPTION_COUNT] === 1 && option !== NO_OPTION) return;
    const [fp, top] = [s[FRAME]!, s[TOP]!];
    const label = (index: number): string => machine.select(menu, fp, s[OPTIONS]!, index).label(fp, top);
    const views = machine.table.players.map(({ index }): Reason => {
      machine.viewer = index;
      machine.refuel();
      const player = this.machine.table.seatOf(s[CHOOSER]!);
      const about = menu.prompt(fp, top);
      if (!this.sees(looked!, index)) return { player, sort: "choice", about, outcome: WITHHELD, lists: [] };
      const lists = considered.map(({ type, candidates, trace }) => {
        const name = (value: number): string =>
          !type
            ? label(value)
            : type.is === "thing" && value === 0
              ? "a hidden card"
              : wordsFor(value, type, machine);
        const lines = trace.map(({ criterion, kept }) => ({
          rule: wordsOf(criterion),
          kept: kept.map(name),
        }));
        return {
          name: trace[0] ? titleOf(trace[0].list) : "",
          candidates: candidates.map(name),
          trace: lines,
        };
      });
      return { player, sort: "choice", about, outcome: option === NO_OPTION ? "None" : label(option), lists };
    });
    machine.fuel = fuel;
    this.kept.push({ views, secret, position });
  }
}
