import { workshop } from "../support/cli.ts";
import { openTable, start } from "./support-table.ts";
import { DESKTOP } from "./support.ts";

export const MARKUP = "<img src=x onerror=alert(1)><b>&amp;";
export const trial = (prize: number) => `
game:
  id: trial
  name: "${MARKUP} game"
  description: "${MARKUP}"
  players: 1
  play: repeat, as each of players, move_menu asking "${MARKUP}?"
kinds:
  game: { fields: { luck: { type: number, default: 1 } }, derived: { odds: { is: 6 / luck, show: true } } }
  trinket: { name: "${MARKUP}", starts_in: shelf }
resources:
  coin: { name: "${MARKUP} (coin" }
zones:
  shelf: { holds: trinket, name: "${MARKUP}" }
cards:
  vase: { kind: trinket, name: "${MARKUP} vase", text: "${MARKUP}" }
looks:
  coin: { sign: "${MARKUP}" }
actions:
  sell: { menu: move_menu, for: item in shelf, label: "Sell {item}", does: gain ${prize} coin }
  split: { menu: move_menu, does: gain 1 coin then set luck to 1 / (luck - 1) }
  jinx: { menu: move_menu, does: set luck to 0 }
`;

export async function openTrial() {
  const { pathOf, write } = workshop({ "trial/game.yaml": trial(2) });
  const page = await openTable("trial", DESKTOP, pathOf("trial"));
  await start(page, ["human"], 1);
  return { page, write };
}
