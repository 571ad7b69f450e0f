import type { Stage } from "../engine/run/stage.ts";
import { COUNT, MENU } from "../engine/state/registers.ts";

/** The lead in points that is worth half of what any lead could be. */
const TELLING_LEAD = 10;
/** What doubling a holding is worth, in points: enough to steer where no score is in sight. */
const WORTH_OF_DOUBLING = 0.25;

/** Says how good the end of a playout is for each seat, knowing nothing of the game but its score. */
export class Judge {
  private readonly stage: Stage;
  /** By seat: the addresses of its count of each resource, and of the cards in each of its zones. */
  private readonly holdings: readonly (readonly number[])[];

  constructor(stage: Stage) {
    const { table } = stage;
    const resources = table.rules.vocabulary.resource.entries.map((entry) => table.thingOf(entry).index);
    this.stage = stage;
    this.holdings = table.players.map((player) => [
      ...resources.map((resource) => table.memory[table.purseOf + player.index]! + resource),
      ...[...player.entry.kind.fields.values()].flatMap((field) =>
        field.zone ? table.zoneAddress(player, field) + COUNT : [],
      ),
    ]);
  }

  /** Rewards lie between 0 and 1, and no lead is as good as a win. */
  reward(rewards: Float64Array): void {
    const { s } = this.stage.machine;
    const { winners, scores } = this.stage.result();
    const seats = rewards.length;
    if (s[MENU] === 0 && seats > 1) {
      rewards.fill(winners.length === 0 ? 1 / seats : 0);
      for (const seat of winners) rewards[seat] = 1 / winners.length;
      return;
    }
    const standings = scores.map((score, seat) => (s[MENU] === 0 ? score : score + this.means(seat)));
    for (let seat = 0; seat < seats; seat++) {
      const lead = standings[seat]! - (seats > 1 ? Math.max(...standings.toSpliced(seat, 1)) : 0);
      rewards[seat] = 0.5 + (0.5 * lead) / (Math.abs(lead) + TELLING_LEAD);
    }
  }

  /** The first few of anything count for most, so a wide stock beats a deep one. */
  private means(seat: number): number {
    const { s } = this.stage.machine;
    let doublings = 0;
    for (const address of this.holdings[seat]!) doublings += Math.log2(1 + s[address]!);
    return WORTH_OF_DOUBLING * doublings;
  }
}
