import { RandomBot, type Match } from "../../src/index.ts";

export function play(match: Match, ...ids: string[]) {
  for (const id of ids) match.choose(id);
  return match;
}

/** Makes up to `most` random choices, calling `each` before every one. */
export function playRandomly(match: Match, seed: number, most = Infinity, each?: () => void) {
  const bot = new RandomBot(seed);
  for (let made = 0; match.pending && made < most; made++) {
    each?.();
    const { choices } = match.pending;
    match.choose(choices[bot.pick(choices.length)]!.id);
  }
  return match;
}

/** All that can be learnt of a match from outside. */
export function observe(match: Match) {
  const seats = match.seats.map((_, seat) => ({
    view: match.view(seat),
    log: match.log(seat),
    why: match.why(seat),
  }));
  return { pending: match.pending, result: match.result, seats };
}
