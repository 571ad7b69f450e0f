fixtures:
  next_spot: { kind: spot, name: Next Spot, tiers: [swap 1, swap 2, swap 3] }
  later_spot: { kind: spot, name: Later Spot, tiers: [swap 1, swap 2, swap 3] }

scenarios:
  pawns_leave_every_card:
    about: Spots, reference cards and the basic action are all clear for the next round.
    given: clear_table then move plain_robot to blueprint_row
    steps:
      - choose: [study reference_card#1.3, blueprint plain_robot]
      - choose: [use_basic_action, visit test_factory.2]
      - expect: [round = 2, pawns of basic_action = 0]
      - { turn: 2, legal: visit test_factory.2, choose: visit test_factory.1 }
      - { turn: 1, legal: study reference_card#1.3 }

  the_oldest_spot_is_replaced:
    about: With up to three players, one spot leaves and the new one joins the far end.
    players: 3
    given: clear_table then move later_spot to spot_row then put next_spot on spot_deck
    play: reset_phase
    steps:
      - expect:
          - test_workshop in spot_discards
          - first of spot_row is test_junkyard
          - last of spot_row is next_spot
          - count of spot_row = 4

  four_players_replace_two_spots:
    about: Of the two new spots, the first dealt is the older.
    players: 4
    given: clear_table then put later_spot on spot_deck then put next_spot on spot_deck
    play: reset_phase
    steps:
      - expect:
          - test_workshop in spot_discards and test_junkyard in spot_discards
          - nth(spot_row, 1) is test_factory
          - nth(spot_row, 2) is next_spot
          - nth(spot_row, 3) is later_spot

  an_empty_spot_deck_is_rebuilt:
    about: The discards, the newest among them, are shuffled into a new deck.
    given: clear_table then remove spot_deck then move next_spot to spot_discards
    play: reset_phase
    steps:
      - expect:
          - last of spot_row in [next_spot, test_workshop]
          - count of spot_row = 3
          - count of spot_deck = 1
          - no spot_discards

  pawns_at_reset:
    about: A player gets three pawns, and the workers of every robot, even one just built.
    given: |
      clear_table
      move plain_robot to my army
      move scrap_robot to my basic_robots
      move twin_robot to my hand then gain 4 scrap
      set pawns of players to 0
    steps:
      - choose: build_face_down twin_robot
      - expect: [round = 2, my pawns = 6, pawns of player_2 = 3]

  a_robot_brings_its_printed_workers:
    about: A card may show more than one, or none.
    given: move twin_robot to my army then move champion to army of player_2
    play: reset_phase
    steps:
      - expect: [my pawns = 5, pawns of player_2 = 3]

  used_robots_are_readied:
    about: Every player's abilities are available again.
    given: |
      move scrap_robot to my army then move upgrade_robot to army of player_2
      set used of [scrap_robot, upgrade_robot] to true
    play: reset_phase
    steps:
      - expect: [not used of scrap_robot, not used of upgrade_robot]

  the_marker_passes_clockwise:
    about: From the last seat it goes round to the first.
    players: 3
    given: set start_player to player_3
    play: reset_phase then placement_phase
    steps:
      - { expect: start_player is player_1, turn: 1 }

  cubes_and_cards_carry_over:
    about: There is no limit on either, and the box's count of cubes does not bind.
    given: clear_table then deal 12 from blueprint_deck to my hand then gain 25 scrap + 11 high_head
    play: reset_phase
    steps:
      - expect: [count of my hand = 12, my scrap = 25, my high_head = 11]

  pawns_never_run_out:
    about: The box's 36 pawns are no limit.
    given: move twin_robot to my army then set workers of twin_robot to 40
    play: reset_phase
    steps:
      - expect: my pawns = 43
