import type { CardView, Choice, Detail, Pending, View } from "../../index.ts";
import type { Felt } from "./felt-context.ts";

export function groupOffers(pending: Pending | null, view: View): Felt["offers"] {
  const offers = new Map<string, Choice[]>();
  for (const choice of pending?.choices ?? []) {
    const { about } = choice;
    const isValue = !pending!.isMove && (!about || about.role === "value");
    for (const { id } of isValue ? piecesCalled(choice.label, view) : about ? [about] : [])
      (offers.get(id) ?? offers.set(id, []).get(id)!).push(choice);
  }
  return offers;
}

/** Rules often choose among pieces that are alike by what they share, such as a sort or a face. */
function piecesCalled(label: string, { players, player }: View): CardView[] {
  const isCalled = ({ type, words }: Detail): boolean =>
    type !== "number" && words.toLowerCase() === label.toLowerCase();
  return players[player]!.zones.flatMap(({ as, cards }) => (as === "pieces" ? cards : [])).filter(
    ({ details }) => details.some(isCalled),
  );
}

export function offerLabel(choices: readonly Choice[], name: string): string {
  return choices.length === 1 ? choices[0]!.label : `${name}: ${choices.length} choices`;
}
