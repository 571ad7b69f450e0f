import { SEARCH_SEAT } from "../engine/seat-reader.ts";
import type { Bot } from "./bot.ts";
import { RandomBot } from "./random-bot.ts";
import { SearchBot } from "./search-bot.ts";

/** The bot that plays a seat; none for a person or an automa. */
export function createBot(seat: string, seed: number): Bot | undefined {
  if (seat === "random") return new RandomBot(seed);
  const [isSearch, amount, unit] = SEARCH_SEAT.exec(seat) ?? [];
  if (!isSearch) return undefined;
  return new SearchBot(seed, amount ? { [unit ? "milliseconds" : "iterations"]: Number(amount) } : {});
}
