import type { Match } from "../engine/match.ts";
import { createBot } from "./create-bot.ts";

/**
 * What the bot whose turn it is would choose; undefined if no bot is waited for. It is seeded from the
 * position, so a restored or undone game goes on as it would have, wherever it is played.
 */
export function botChoice(match: Match): string | undefined {
  const { pending, seats, seed, history } = match;
  if (!pending) return undefined;
  return createBot(seats[pending.player]!, (seed % 2 ** 32) * 2 ** 20 + history.length)?.choose(match);
}

/** How many undos lead back to the last choice that a person made; 0 if none has made any. */
export function choicesSinceHuman(match: Match): number {
  if (!match.seats.includes("human")) return 0;
  const earlier = match.clone();
  for (let steps = 1; earlier.undo(); steps++)
    if (match.seats[earlier.pending!.player] === "human") return steps;
  return 0;
}
