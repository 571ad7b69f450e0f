game: { name: Tokens }

enums: { moment: [dusk] }
resources: { coin }

kinds:
  token:
    fields: { size: number, trait: modifier, spawn: token }

zones:
  box: { holds: token }
  row: { holds: token }
  field: { holds: token, per: player, in_play: true }
  load: { holds: token, per: token }

actions:
  summon: { menu: turn, does: create imp into my field }
  rest: { menu: turn, does: gain coin }

cards:
  imp: { kind: token, name: Imp, size: 1, copies: 2 }
  idol: { kind: token, name: Idol, trait: increase size of (my field - this) }
  egg: { kind: token, name: Egg, size: 5, copies: 2 }
  ant: { kind: token, name: Ant, starts_in: row, spawn: egg }
  bee: { kind: token, name: Bee, starts_in: row }
  cat: { kind: token, name: Cat, starts_in: row }

scenarios:
  a_token_comes_last_and_belongs_to_the_acting_player:
    play: as player_2, create imp into row
    steps:
      - expect: [count of row = 4, name of last of row = "Imp", owner of last of row is player_2]

  tokens_run_out:
    play: repeat 3 times, create imp into my field
    steps:
      - expect: [count of my field = 2, not can create imp into row]

  running_out_withdraws_an_action:
    play: repeat, turn
    steps:
      - choose: [summon, summon]
      - offered: [rest]
      - do: remove first of my field
      - offered: [summon, rest]

  running_out_fails_a_try:
    play: try (repeat 3 times, create imp into my field) otherwise gain coin
    steps:
      - expect: [no my field, my coin = 1]

  a_returned_token_is_fresh:
    play: |
      repeat 2 times, create imp into my field
      increase size of my field by 2
      increase size of my field until dusk
      remove first of my field
      as player_2, create imp into my field
    steps:
      - expect:
          - size of my field = [4]
          - size of field of player_2 = [1]
          - owner of first of field of player_2 is player_2

  a_token_has_its_modifier:
    play: create imp into my field then create idol into my field
    steps:
      - expect: size of my field = [2, 0]

  a_field_can_name_the_token:
    play: repeat 3 times, create spawn of ant into my field
    steps:
      - expect: size of my field = [5, 5]

  creating_nothing_does_nothing:
    play: create spawn of bee into my field
    steps:
      - expect: no my field

  a_token_can_be_an_attachment:
    play: create imp into load of bee
    steps:
      - expect: holder of first of load of bee is bee

  neighbours_in_a_row:
    play: gain coin
    steps:
      - expect:
          - card_before of bee is ant
          - card_after of bee is cat
          - no card_before of ant
          - no card_after of cat
          - card_after of card_after of ant is cat

  a_row_closes_up_and_grows:
    play: move bee to box then create imp into row
    steps:
      - expect:
          - card_after of ant is cat
          - card_before of cat is ant
          - card_after of cat is last of row
          - no card_before of bee
          - no card_after of bee

  there_are_no_neighbours_off_the_table:
    play: remove [ant, bee]
    steps:
      - expect: [no card_after of ant, no card_before of bee, no card_after of first of box]
