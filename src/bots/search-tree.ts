import { decide } from "../engine/automa/deliberate.ts";
import type { Stage } from "../engine/run/stage.ts";
import { randomBelow } from "../engine/state/random.ts";
import { CHOOSER, FRAME, MENU, OPTION_COUNT, OPTIONS } from "../engine/state/registers.ts";
import { ContentError } from "../pipeline/diagnostic.ts";
import { Judge } from "./judge.ts";

/** Decisions that a playout lasts. Where there is a score, it says more than a long run of random play would. */
const HORIZON = { scored: 30, unscored: 1000 };
/** The weight of the doubt in an option's mean, in standard deviations of the rewards. */
const EXPLORATION = 1.4;
/** Keeps a long search's memory bounded: past this, the tree stops growing. */
const MAX_NODES = 1_000_000;

/** An option, as the player who takes it knows it. */
class Node {
  readonly seat: number;
  visits = 0;
  /** Iterations in which it was on offer, which under different deals is not all of them. */
  offers = 0;
  reward = 0;
  children: Map<number, Node> | undefined = undefined;

  constructor(seat: number) {
    this.seat = seat;
  }
}

/** What has come of the options tried from one position. */
export class SearchTree {
  private readonly stage: Stage;
  private readonly words: Int32Array;
  private readonly root: Node;
  private readonly path: Node[] = [];
  private readonly rewards: Float64Array;
  private readonly judge: Judge;
  private size = 0;
  private squares = 0;

  constructor(stage: Stage, words: Int32Array) {
    this.stage = stage;
    this.words = words;
    this.judge = new Judge(stage);
    this.root = new Node(stage.table.seatOf(stage.machine.s[CHOOSER]!));
    this.rewards = new Float64Array(stage.table.players.length);
  }

  /** Plays on from the position in the machine, and learns from the outcome. */
  iterate(): void {
    const { root, path, rewards } = this;
    path.length = 0;
    try {
      this.playOut();
      this.judge.reward(rewards);
    } catch (error) {
      // The rules may fail in a position that real play never reaches.
      if (!(error instanceof ContentError)) throw error;
      rewards.fill(0);
    }
    path.push(root);
    for (const node of path) {
      node.visits++;
      node.reward += rewards[node.seat]!;
    }
    this.squares += rewards[root.seat]! ** 2;
  }

  bestOption(): number {
    const [[option]] = [...this.root.children!].sort(
      ([, a], [, b]) => b.visits - a.visits || b.reward - a.reward,
    ) as [[number, Node]];
    return option;
  }

  private playOut(): void {
    const { stage, words, path } = this;
    const { machine, table } = stage;
    const { s } = machine;
    let node: Node | undefined = this.root;
    for (
      let left = table.rules.score ? HORIZON.scored : HORIZON.unscored;
      s[MENU] !== 0 && left > 0;
      left--
    ) {
      const count = s[OPTION_COUNT]!;
      machine.refuel();
      // An automa is taken for any other rival, which is far quicker than asking it; a rule's own list is obeyed.
      if (machine.hasAnswerers && machine.answerer && !table.seating.automas[table.seatOf(s[CHOOSER]!)])
        decide(machine);
      else if (count === 1) machine.take(0);
      else if (node === undefined) machine.take(randomBelow(words, 0, count));
      else {
        machine.take(this.descend(node));
        node = path.at(-1)!.visits > 0 && this.size < MAX_NODES ? path.at(-1) : undefined;
      }
    }
  }

  /** Picks an untried option if there is one, and otherwise the most promising (UCB1). Its node joins the path. */
  private descend(parent: Node): number {
    const { root, words } = this;
    const { machine, table } = this.stage;
    const children = (parent.children ??= new Map<number, Node>());
    const count = machine.s[OPTION_COUNT]!;
    const variance = Math.max(0, this.squares / root.visits - (root.reward / root.visits) ** 2) || 0;
    const doubt = EXPLORATION * Math.max(Math.sqrt(variance), 1e-6);
    const start = randomBelow(words, 0, count);
    let [best, bestKey, bestWorth] = [0, 0, -Infinity];
    for (let i = 0; i < count; i++) {
      const option = (start + i) % count;
      const key = parent === root ? option : this.keyOf(option);
      const child = children.get(key);
      const worth = child
        ? child.reward / child.visits + doubt * Math.sqrt(Math.log(++child.offers) / child.visits)
        : Infinity;
      if (worth <= bestWorth) continue;
      best = option;
      bestKey = key;
      bestWorth = worth;
    }
    let chosen = children.get(bestKey);
    if (!chosen) {
      children.set(bestKey, (chosen = new Node(table.seatOf(machine.s[CHOOSER]!))));
      chosen.offers = 1;
      this.size++;
    }
    this.path.push(chosen);
    return best;
  }

  /** The same option has the same key under any deal. A card that its chooser cannot see goes by its place. */
  private keyOf(option: number): number {
    const { machine } = this.stage;
    const { s, zones } = machine;
    const menu = machine.menu!;
    const branch = machine.select(menu, s[FRAME]!, s[OPTIONS]!, option);
    const value = branch.type ? s[s[FRAME]! + branch.slot]! : 0;
    const known = branch.type?.is === "thing" && !zones.isSeenBy(value, s[CHOOSER]!) ? ~option : value;
    return (Math.imul(s[MENU]! * 31 + branch.slot, 0x9e3779b1) + known * 16 + s[CHOOSER]!) >> 0;
  }
}
