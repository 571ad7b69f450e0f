game: { name: Payments }

resources:
  copper:
  silver: { pays_for: copper }
  gold: { pays_for: silver }
  wood:
  stone:
  clay:
  plank: { pays_for: [wood, stone] }
  brick: { pays_for: [stone, clay] }
  point:

scenarios:
  exact_payment_asks_nothing:
    given: gain 3 copper
    play: pay 2 copper then gain point
    steps:
      - winners: []
      - expect: [my copper = 1, my point = 1]

  failed_payment_takes_nothing:
    given: gain 3 copper + 1 wood
    play: pay 2 copper + 2 wood then gain point
    steps:
      - expect: [my copper = 3, my wood = 1, my point = 0]

  substitution_is_transitive_and_gives_no_change:
    given: gain gold
    play: pay copper then gain point
    steps:
      - expect: [my gold = 0, my silver = 0, my copper = 0, my point = 1]

  substitution_goes_one_way:
    given: gain 9 copper
    play: pay silver then gain point
    steps:
      - expect: [my copper = 9, my point = 0]

  payer_chooses_where_it_matters:
    given: gain copper + silver + gold
    play: pay 2 copper
    steps:
      - offered: [pay copper, pay silver, pay gold]
      - choose: pay gold
      - offered: [pay copper, pay silver]
      - choose: pay copper
      - winners: []
      - expect: [my copper = 0, my silver = 1, my gold = 0]

  payer_is_not_asked_when_everything_must_go:
    given: gain copper + silver + gold
    play: pay 3 copper
    steps:
      - winners: []
      - expect: my copper + my silver + my gold = 0

  one_substitute_cannot_pay_twice:
    given: gain plank
    play: pay wood + stone then gain point
    steps:
      - expect: [my plank = 1, my point = 0, not can pay wood + stone, shortfall(wood + stone) = 1]

  substitutes_are_matched_not_taken_greedily:
    about: The plank could pay for stone, but only the plank can pay for wood.
    given: gain plank + brick
    play: pay stone + wood then gain point
    steps:
      - winners: []
      - expect: [my plank = 0, my brick = 0, my point = 1]

  no_option_leads_to_a_dead_end:
    given: gain plank + brick + stone
    play: pay stone + wood then gain point
    steps:
      - offered: [pay stone, pay brick]
      - choose: pay brick
      - winners: []
      - expect: [my plank = 0, my stone = 1, my point = 1]

  three_needs_compete_for_two_substitutes:
    given: gain plank + brick
    steps:
      - expect:
          - shortfall(wood + stone + clay) = 1
          - shortfall(2 stone) = 0
          - shortfall(2 wood) = 1
          - shortfall(2 wood + 2 clay + copper) = 3

  price_is_fixed_when_payment_begins:
    given: gain 2 copper + 2 silver
    play: pay (my copper) copper
    steps:
      - choose: [pay copper, pay silver]
      - winners: []
      - expect: [my copper = 1, my silver = 1]

  a_resource_named_twice_adds_up:
    given: gain copper
    play: pay copper + copper then gain point
    steps:
      - expect: [my copper = 1, my point = 0]

  a_price_of_zero_is_always_met:
    play: pay (my gold) copper then gain point
    steps:
      - expect: my point = 1

  lose_takes_what_there_is_and_no_substitutes:
    given: gain copper + gold + 3 wood
    play: lose 2 copper + 2 wood then gain point
    steps:
      - expect: [my copper = 0, my gold = 1, my wood = 1, my point = 1]

  convert_takes_exactly_what_it_names:
    given: gain 2 copper + silver
    play: convert 2 copper into wood + clay
    steps:
      - winners: []
      - expect: [my copper = 0, my silver = 1, my wood = 1, my clay = 1]

  convert_accepts_no_substitutes:
    given: gain copper + silver
    play: convert 2 copper into wood then gain point
    steps:
      - expect: [my copper = 1, my silver = 1, my wood = 0, my point = 0]

  convert_reads_both_sides_before_changing_either:
    given: gain 3 copper
    play: convert (my copper) copper into (my copper) wood
    steps:
      - expect: [my copper = 0, my wood = 3]

  gain_reads_the_whole_bundle_first:
    given: gain 2 copper
    play: gain (my copper) copper + (my copper) wood
    steps:
      - expect: [my copper = 4, my wood = 2]

  a_named_bundle_keeps_its_value:
    given: gain 2 copper
    play: |
      let prize be my copper * (wood + 2 clay)
      lose 2 copper
      gain stone or gain brick
      gain prize
      gain amount_in(prize, clay) point
    steps:
      - choose: gain
      - expect: [my wood = 2, my clay = 4, my point = 4]

  each_player_pays_from_their_own_holdings:
    given: as player_2, gain copper + silver
    play: as each of players, pay copper then gain point
    steps:
      - turn: 2
      - choose: pay silver
      - expect: [my point = 0, point of player_2 = 1, copper of player_2 = 1]
      - { seat: 2, expect: [held(copper) = 1, held of silver = 0] }
