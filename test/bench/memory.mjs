// The most memory that a command holds, all threads together.
import { importAndCheck, simulateOn } from "./commands.mjs";

const [fewGames, manyGames, fewCards, manyCards] = [
  simulateOn(2, 1e5),
  simulateOn(2, 1e6),
  importAndCheck(1000),
  importAndCheck(10_000),
];
const ratio = (a, b) => Number((a / b).toPrecision(3));
console.table({
  "simulate, 100,000 games": { MB: fewGames },
  "simulate, 1,000,000 games": { MB: manyGames, ratio: ratio(manyGames, fewGames), met: manyGames < 300 },
  "import and check, 1,000 cards": { MB: fewCards },
  "import and check, 10,000 cards": {
    MB: manyCards,
    ratio: ratio(manyCards, fewCards),
    met: manyCards <= 12 * fewCards,
  },
});
