game: { name: Copies, players: { min: 2, max: 3 } }

kinds:
  token:
    fields: { size: number }
  ghost:
    fields: { size: number }

zones:
  pile: { holds: token }
  hand: { holds: token, per: player }

cards:
  ant: { kind: token, name: Ant, size: 1, copies: 3, starts_in: pile }
  bee: { kind: token, name: Bee, size: 2, copies: 2, starts_in: hand }
  cat: { kind: token, name: Cat, size: 3, copies: 0, starts_in: pile }
  wisp: { kind: ghost, name: Wisp, size: 4 }
  shade: { kind: ghost, name: Shade, size: 5, copies: 0 }

fixtures:
  dummy: { kind: token, name: Dummy, size: 9 }

scenarios:
  copies_are_numbered_and_separate:
    play: choose pick from pile then increase size of pick
    steps:
      - offered: [pick ant#1, pick ant#2, pick ant#3]
      - choose: pick ant#2
      - expect: [total size of pile = 4, "size of nth(pile, 2) = 2"]

  each_player_gets_their_own:
    players: 3
    steps:
      - expect:
          - count of hand of players = 6
          - owner of first of hand of player_3 is player_3
          - no owner of first of pile

  the_owner_stays_when_a_card_moves:
    play: move hand of player_2 to my hand
    steps:
      - expect: (count of my hand where owner is player_2) = 2

  every_brings_in_cards_without_a_zone:
    steps:
      - expect: [total size of every ghost = 4, no pile where size = 3]

  a_fixture_starts_off_the_table:
    steps:
      - expect: place(dummy) = 0
      - do: put dummy on pile
      - expect: first of pile is dummy
