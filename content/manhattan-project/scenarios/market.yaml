scenarios:
  buying_a_building:
    about: You pay its price, and can use it in the same turn.
    given: lay_out_lots
    play: take_turn
    steps:
      - choose: [use_space construction, buy lot_d]
      - expect:
          - my dollars = 4
          - lot_d in my buildings
          - count of staff of construction = 1
      - choose: staff_building
      - legal: use_building lot_d

  prices_rise_along_the_market:
    about: Prices run from $2 to $10.
    given: lay_out_lots
    play: take_turn
    steps:
      - expect:
          - price of lot_a = 2 and price of lot_b = 3 and price of lot_c = 4
          - price of lot_d = 6 and price of lot_e = 8 and price of lot_f = 10

  incentive_cash:
    about: The incentive cash cannot pay for the building, but an engineer takes both.
    given: |
      lay_out_lots
      lose 9 dollars
      set incentive to 3
    play: take_turn
    steps:
      - illegal: use_space construction
      - do: enlist engineer
      - choose: use_space construction
      - offered: [buy lot_a, buy lot_b]
      - choose: buy lot_a
      - expect:
          - my dollars = 4
          - incentive = 0
          - job of first of staff of construction is engineer

  second_cheapest:
    about: The second cheapest is free to an engineer too, but has no incentive cash.
    given: |
      lay_out_lots
      lose 9 dollars
      set incentive to 3
      enlist engineer
    play: take_turn
    steps:
      - choose: [use_space construction, buy lot_b]
      - expect:
          - my dollars = 1
          - incentive = 3

  a_laborer_pays_and_takes_the_incentive:
    about: The discount is for the worker placed, not for an engineer at home.
    given: |
      lay_out_lots
      set incentive to 3
      enlist engineer
    play: take_turn
    steps:
      - choose: [use_space construction, buy lot_a, worker permanent_laborer]
      - expect:
          - my dollars = 11
          - incentive = 0

  an_engineer_pays_above_the_cheapest_two:
    about: There is no discount further up.
    given: |
      lay_out_lots
      enlist engineer
    play: take_turn
    steps:
      - choose: [use_space construction, buy lot_c, worker permanent_engineer]
      - expect: my dollars = 6

  a_contract_engineer_builds_free:
    about: A contractor counts as their job.
    given: |
      lay_out_lots
      move first of agency of engineer to my supply
    play: take_turn
    steps:
      - choose: [use_space construction, buy lot_b, worker contract_engineer]
      - expect: my dollars = 10

  market_slide:
    about: The preview is not for sale. After a purchase the rest slide down and a new preview is drawn.
    given: lay_out_lots
    play: take_turn
    steps:
      - choose: use_space construction
      - illegal: buy lot_p
      - choose: buy lot_b
      - expect:
          - place of lot_a = 1 and place of lot_c = 2 and place of lot_d = 3
          - last of market is lot_p
          - count of market = 6
          - first of preview is lot_x

  the_eleventh_building:
    about: One of the earlier ten is discarded. Its permanent workers go home and its contractors leave.
    given: |
      lay_out_lots
      deal 9 from building_deck to my buildings
      move test_hangar to my buildings
      as player_2, send_one my supply to test_hangar then send_one agency of laborer to test_hangar
    play: take_turn
    steps:
      - choose: [use_space construction, buy lot_a]
      - illegal: old lot_a
      - choose: old test_hangar
      - expect:
          - count of my buildings = 10
          - lot_a in my buildings
          - test_hangar in building_discards
          - count of supply of player_2 = 4
          - count of agency of jobs = 12

  discarded_buildings_are_reshuffled:
    about: An empty deck is made anew from the discards.
    given: |
      lay_out_lots
      remove building_deck
      move test_mine to building_discards
    play: take_turn
    steps:
      - choose: [use_space construction, buy lot_a]
      - expect: first of preview is test_mine

  the_market_shortens:
    about: With nothing to draw, the preview goes on sale and then the dearest places stay empty.
    given: |
      lay_out_lots
      remove building_deck
    play: take_turn then take_turn
    steps:
      - choose: [use_space construction, buy lot_a, no]
      - expect:
          - last of market is lot_p
          - no preview
      - choose: [place_workers, use_space construction, buy lot_b]
      - expect:
          - count of market = 5
          - price of lot_p = 8
