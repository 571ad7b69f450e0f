game:
  name: Automas
  players: { min: 2, max: 4 }
  setup: as each of players, gain 1 wood

resources: { coin, wood }

kinds:
  token:
    starts_in: pile
    fields: { size: number, power: effect }
  automa:
    fields: { points: { type: number, default: 2 } }

zones:
  pile: { holds: token }
  shelf: { holds: token, per: player }

cards:
  bee: { kind: token, name: Bee, size: 2, power: earn 1 }
  cat: { kind: token, name: Cat, size: 3 }
  ant: { kind: token, name: Ant, size: 1 }

verbs:
  earn:
    takes: { amount: number }
    does: gain amount coin
  work: earn 2
  buy: pay price coin then gain wood
  grab: choose item from pile then move item to my shelf
  tax_rival: as first of rivals, earn 1

expressions:
  price: 4
  doubled:
    takes: { base: number }
    is: base * 2

priorities:
  largest: { among: token, by: [highest size] }
  smallest: { among: token, by: [lowest size] }

automas:
  fox:
    name: Fox
    setup: set my points to my points + my wood
    default_level: normal
    answers: { item: largest }
    rules:
      earn: earn amount then gain 10 coin
      price: price - 3
    levels:
      easy:
        answers: { item: smallest }
      normal: {}
      hard:
        rules: { price: 0 }
  owl:
    name: Owl
    levels: [easy, hard]
    rules:
      earn: gain (amount * 100) coin
      doubled: doubled(base) + (1 if my level is hard otherwise 0)
  cub:
    name: Cub
    extends: fox
    rules: { price: 2 }

scenarios:
  the_first_automa_is_the_default_at_its_default_level:
    seats: [automa, human]
    play: grab
    steps:
      - { expect: [my level is normal, cat in my shelf], sees: Fox }

  the_first_level_is_the_default_unless_one_is_named:
    seats: [automa:owl, human]
    steps:
      - expect: my level is easy

  setup_follows_the_games_own:
    seats: [automa, human]
    steps:
      - expect: my points = 3

  a_level_has_its_own_answers:
    seats: [automa:easy, automa:hard]
    play: as each of players, grab
    steps:
      - expect: [ant in my shelf, cat in shelf of player_2]

  a_level_has_its_own_rules_and_keeps_the_rest:
    seats: [automa:fox:hard, human]
    play: buy then work
    steps:
      - expect: [my wood = 2, my coin = 12]

  a_verb_is_replaced_for_its_seat_alone:
    seats: [automa, human]
    play: as each of players, earn 1
    steps:
      - expect: [my coin = 11, coin of player_2 = 1]

  verbs_and_cards_call_the_replacement:
    seats: [automa, human]
    play: work then do power of bee
    steps:
      - expect: my coin = 23

  the_acting_seat_decides_whose_rule_applies:
    seats: [automa, human]
    play: as each of players, tax_rival
    steps:
      - expect: [my coin = 11, coin of player_2 = 1]

  an_expression_is_replaced_for_its_seat_alone:
    seats: [automa, human]
    steps:
      - expect: price = 1
      - { seat: 2, expect: price = 4 }

  a_replacement_decides_what_is_possible:
    seats: [automa, human]
    given: as each of players, gain coin
    steps:
      - expect: can buy
      - { seat: 2, expect: not can buy }

  a_replacement_reads_its_parameters_and_level:
    seats: [automa:owl:easy, automa:owl:hard, human]
    steps:
      - expect: doubled(5) = 10
      - { seat: 2, expect: doubled(5) = 11 }
      - { seat: 3, expect: doubled(5) = 10 }

  different_automas_share_a_table:
    seats: [automa:fox, human, automa:owl]
    play: as each of players, work
    steps:
      - expect: [my coin = 12, coin of player_2 = 2, coin of player_3 = 200]

  each_automa_has_its_own_counters:
    seats: [automa, automa]
    play: increase my points by 5
    steps:
      - expect: [my points = 8, points of player_2 = 3]

  only_automas_are_of_the_kind:
    seats: [human, automa]
    steps:
      - expect: [player_2 is an automa, not (me is an automa), count of every automa = 1]

  extends_takes_all_that_it_does_not_state:
    seats: [automa:cub, human]
    play: grab then work
    steps:
      - expect: [price = 2, my coin = 12, my points = 3, my level is normal, cat in my shelf]

  extends_takes_the_levels_too:
    seats: [automa:cub:easy, human]
    play: grab
    steps:
      - expect: ant in my shelf
