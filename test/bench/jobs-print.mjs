// Ten times the cards may take twelve times as long to print.
import { printGame } from "../../dist/authoring.js";
import { compileGame } from "../../dist/index.js";

function filesOf(count) {
  const cards = Array.from(
    { length: count },
    (_, i) => `  c${i}: { kind: tool, name: Tool ${i}, use: gain ${i} wood }`,
  );
  const head = "game: { name: Mill }\nresources: { wood: {} }\nkinds: { tool: { fields: { use: effect } } }";
  return { "game.yaml": `${head}\ncards:\n${cards.join("\n")}\n` };
}

const printing = (count) => () => {
  const game = compileGame(filesOf(count));
  return () => [printGame(game).cards];
};

export const PRINT_JOBS = {
  "print 1,000 cards": { start: printing(1000) },
  "print 10,000 cards": { of: "print 1,000 cards", least: 10 / 12, start: printing(10_000) },
};
