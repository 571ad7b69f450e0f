/** A small automa whose every step is known. */
export const CROW = `\
game: { name: Crow }
options: { bounty: { description: Points for a card., default: 2 } }
automas:
  crow:
    name: The Crow
    guide: { turn: Its turn, draw: Draw }
kinds:
  automa: { fields: { points: number } }
  order: { starts_in: deck }
zones:
  deck: { per: automa, holds: order, seen_by: nobody }
  played: { per: automa, holds: order }
cards:
  ant: { kind: order, name: Ant }
  bee: { kind: order, name: Bee }
procedures:
  turn:
    steps:
      - say: It takes a card worth {bounty}.
        lists: card
        ask: Was there one?
        then: increase my points by bounty
  draw:
    steps:
      - does: deal 1 from my deck to my played
      - say: It plays {last of my played}.
priorities:
  card:
    by: [words: The most points]
`;

export const LOUD_MOD = `\
mod: { name: Loud, for: crow, description: It shouts. }
automas: { crow: { name: THE CROW } }
`;
