import { RandomBot, type Match } from "../../index.ts";

const MOST_CHOICES = 200;
const MOST_MS = 1500;

/**
 * Plays copies of a match at random while the person reads the first screen, a choice at a time. Rules
 * compile when first needed, which would otherwise delay the first choice that reaches a long one.
 */
export function warmUp(match: Match): void {
  const [original, bot] = [match.clone(), new RandomBot(0)];
  let [copy, choices, spent] = [original.clone(), 0, 0];
  const step = (): void => {
    const start = performance.now();
    try {
      if (!copy.pending) copy = original.clone();
      copy.choose(bot.choose(copy));
    } catch {
      // The match is over, or has a fault that will be shown if play ever gets there.
      return;
    }
    spent += performance.now() - start;
    if (++choices < MOST_CHOICES && spent < MOST_MS) setTimeout(step);
  };
  setTimeout(step);
}
