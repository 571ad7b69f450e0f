import { CRITERIA } from "./yardstick.mjs";

/** A game in which an automa picks one candidate from each set in turn, `rounds` times over. */
export function posseGame(sets, rounds = 1) {
  const game = {
    game: {
      name: "Posse",
      players: 1,
      play: `as first of players, repeat ${rounds} times, for each group in every group\n  choose pick from members of group\n  set chosen of group to position of pick`,
    },
    kinds: {
      group: { starts_in: "groups", fields: { members: "parts of dude", chosen: "number" } },
      dude: {
        fields: {
          stud: "flag",
          booted: "flag",
          bullets: "number",
          influence: "number",
          value: "number",
          cost: "number",
        },
      },
    },
    zones: { groups: { holds: "group" } },
    priorities: { volunteer: { among: "dude", by: CRITERIA } },
    automas: { picker: { name: "Picker", answers: { pick: "volunteer" } } },
    cards: Object.fromEntries(
      sets.map((members, i) => [`group_${i}`, { kind: "group", name: `Group ${i}`, members }]),
    ),
  };
  return { "posse.yaml": JSON.stringify(game) };
}
