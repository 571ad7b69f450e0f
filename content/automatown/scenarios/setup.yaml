scenarios:
  setup_for_two:
    about: Each player starts with three pawns, one blueprint and no cubes, facing a row of three blueprints.
    players: 2
    steps:
      - expect:
          - count of spot_row = 3
          - count of spot_deck = 18
          - count of blueprint_row = 3
          - count of blueprint_deck = 25
          - no players where pawns != 3 or count of hand != 1 or strength != 0
          - no my_cubes
      - { seat: 2, expect: no my_cubes }

  setup_for_three:
    about: There is one more spot than there are players.
    players: 3
    steps:
      - expect:
          - count of spot_row = 4
          - count of spot_deck = 17
          - count of blueprint_row = 3
          - count of blueprint_deck = 24
          - no players where pawns != 3 or count of hand != 1

  setup_for_four:
    about: There is one more spot than there are players.
    players: 4
    steps:
      - expect:
          - count of spot_row = 5
          - count of spot_deck = 16
          - count of blueprint_row = 3
          - count of blueprint_deck = 23
          - no players where pawns != 3 or count of hand != 1

  setup_hands_out_the_marker_and_reference_cards:
    about: Somebody starts, everyone has a reference card, and the basic action is on the table.
    players: 4
    steps:
      - expect:
          - start_player in players
          - no players where count of desk != 1
          - basic_action in town_hall

  every_blueprint_needs_all_four_parts:
    about: A printed cost names a head, arms, a torso and feet.
    steps:
      - expect: no (blueprint_deck + blueprint_row + hand of players) where not names_all_parts(cost)

expressions:
  names_all_parts:
    takes: { price: bundle }
    is: count of part of (every resource where grade > 0 and amount_in(price, it) > 0) = 4
