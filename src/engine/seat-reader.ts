import type { Automa } from "../../dsl/model/automa.ts";
import { suggestName } from "../../dsl/suggest-name.ts";
import { seatsOf } from "../pipeline/link/seats.ts";
import type { PlayerRange, Rules } from "../pipeline/rules.ts";
import { InputError } from "./input-error.ts";

/** `search`, `search:ITERATIONS` or `search:MILLISECONDSms`. */
export const SEARCH_SEAT = /^search(?::([1-9]\d{0,8})(ms)?)?$/;

/** Reads the seats that a host asks for, and refuses those that the game does not have. */
export class SeatReader {
  private readonly gameName: string;
  private readonly players: PlayerRange;
  private readonly seats: ReadonlyMap<string, Automa | undefined>;

  constructor({ vocabulary, players }: Rules) {
    this.gameName = vocabulary.gameName;
    this.players = players;
    this.seats = seatsOf(vocabulary);
  }

  humans(count = this.players.min): string[] {
    this.checkCount(count);
    return Array<string>(count).fill("human");
  }

  automasIn(seats: readonly string[]): (Automa | undefined)[] {
    this.checkCount(seats.length);
    return seats.map((seat) => {
      if (this.seats.has(seat) || SEARCH_SEAT.test(seat)) return this.seats.get(seat);
      if (seat === "automa") throw this.noAutoma();
      const hint = suggestName(seat, [...this.seats.keys(), "search", "search:1000", "search:50ms"]);
      throw new InputError(`"${seat}" is not a seat. ${hint}`);
    });
  }

  /** The seat of an automa that is named with or without `automa:`. */
  seatOfAutoma(automa: string): string {
    const seat = /^automa(:|$)/.test(automa) ? automa : `automa:${automa}`;
    if (this.seats.has(seat)) return seat;
    if (!this.seats.has("automa")) throw this.noAutoma();
    const names = [...this.seats.keys()].flatMap((name) => /^automa:(.*)/.exec(name)?.[1] ?? []);
    const hint = suggestName(seat.slice("automa:".length), names);
    throw new InputError(`${this.gameName} has no automa or level called "${automa}". ${hint}`);
  }

  private noAutoma(): InputError {
    return new InputError(`${this.gameName} has no automa.`);
  }

  private checkCount(count: number): void {
    const { min, max } = this.players;
    if (count >= min && count <= max) return;
    const range = `${min === max ? min : `${min} to ${max}`} ${max === 1 ? "player" : "players"}`;
    throw new InputError(`${this.gameName} is for ${range}, not ${count}.`);
  }
}
