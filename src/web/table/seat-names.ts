import { automaTitle } from "../components/automa-title.ts";
import type { Lid } from "./scene.ts";

export interface SeatKind {
  readonly seat: string;
  readonly name: string;
  readonly description: string;
}

const HUMAN = { seat: "human", name: "Human", description: "" };
const BOTS = [
  { seat: "search", name: "Search bot", description: "Tries its choices out before it makes one." },
  { seat: "random", name: "Random bot", description: "Picks any legal choice." },
];

/** Who can sit at a game, with the usual opponent second. */
export function seatKinds({ automas }: Lid): SeatKind[] {
  const named = automas.map((automa) => ({ ...automa, name: automaTitle(automa) }));
  return [HUMAN, ...named, ...BOTS];
}

/** A word or two to go after a player's name. */
export function seatCaption(seat: string, isViewer: boolean): string {
  if (seat === "human") return isViewer ? "you" : "";
  const level = seat.split(":")[2]?.replaceAll("_", " ");
  return BOTS.find((bot) => bot.seat === seat.split(":")[0])?.name.toLowerCase() ?? level ?? "automa";
}
