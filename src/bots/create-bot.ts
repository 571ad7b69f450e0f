import type { Bot } from "./bot.ts";
import { RandomBot } from "./random-bot.ts";

/** The bot that plays a seat; none for a person or an automa. */
export function createBot(seat: string, seed: number): Bot | undefined {
  return seat === "random" ? new RandomBot(seed) : undefined;
}
