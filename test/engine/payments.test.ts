import fc from "fast-check";
import { expect, test } from "vitest";
import { compileGame } from "../../src/index.ts";
import { runs } from "../properties/runs.ts";

const NAMES = ["r0", "r1", "r2", "r3", "r4"];
const amounts = fc.array(fc.nat(2), { minLength: NAMES.length, maxLength: NAMES.length });
const substitutions = fc.array(fc.subarray([0, 1, 2, 3, 4], { maxLength: 2 }), {
  minLength: NAMES.length,
  maxLength: NAMES.length,
});

/** Every purse that can be left after paying, found by trying all ways. */
function leftovers(purse: number[], owed: number[], paysFor: number[][]): Set<string> {
  const [need, ...rest] = owed;
  if (need === undefined) return new Set([purse.join()]);
  const covers = (payer: number) => {
    const reached = new Set([payer]);
    for (const each of reached) for (const next of paysFor[each]!) reached.add(next);
    return reached.has(need);
  };
  return new Set(
    purse.flatMap((held, payer) =>
      held > 0 && covers(payer) ? [...leftovers(purse.with(payer, held - 1), rest, paysFor)] : [],
    ),
  );
}

test("a payment can end in exactly the ways that trying every one finds", () => {
  const property = fc.property(amounts, amounts, substitutions, (purse, price, paysFor) => {
    const bundle = (counts: number[]) => counts.map((count, i) => `${count} ${NAMES[i]}`).join(" + ");
    const game = {
      game: {
        name: "Till",
        players: 1,
        play: `as each of players\n  gain ${bundle(purse)}\n  pay ${bundle(price)}\n  win`,
      },
      resources: Object.fromEntries(
        NAMES.map((name, i) => [name, { pays_for: paysFor[i]!.map((paid) => NAMES[paid]) }]),
      ),
    };
    const reached = new Set<string>();
    const explore = (match: ReturnType<ReturnType<typeof compileGame>["start"]>) => {
      if (match.result?.winners.length)
        reached.add(Object.values(match.view(0).players[0]!.resources).join());
      for (const { id } of match.pending?.choices ?? []) {
        const next = match.clone();
        next.choose(id);
        explore(next);
      }
    };
    explore(compileGame({ "game.yaml": JSON.stringify(game) }).start({ seed: 1 }));
    const owed = price.flatMap((count, resource) => Array<number>(count).fill(resource));
    expect(reached).toEqual(leftovers(purse, owed, paysFor));
  });
  fc.assert(property, runs(120));
});
