game: { name: Withheld Reasons }

resources: { coin }

kinds:
  token: { starts_in: deck, fields: { size: number } }

zones:
  deck: { holds: token, seen_by: nobody }
  hand: { holds: token, per: player, seen_by: owner }
  tray: { holds: token }

cards:
  ant: { kind: token, name: Ant, size: 1 }
  bee: { kind: token, name: Bee, size: 2 }

priorities:
  largest: { among: token, by: [highest size] }

procedures:
  dig:
    steps:
      - does: deal 2 from deck to tray then choose item from tray by largest then pay coin
        ask: Could it?
  brood:
    steps:
      - { id: holds_a_large_one, when: any my hand where size > 1, ask: Does it? }

automas:
  bot: { name: Bot }

scenarios:
  a_rolled_back_step_does_not_show_the_deck:
    seats: [automa, human]
    play: dig
    steps:
      - expect: count of deck = 2
      - { seat: 2, never_sees: [Ant, Bee] }

  a_step_decided_by_its_hidden_hand_is_withheld:
    seats: [automa, human]
    given: move ant to my hand
    play: brood
    steps:
      - { seat: 2, never_sees: not possible }
