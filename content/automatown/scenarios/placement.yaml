scenarios:
  a_tier_takes_as_many_pawns_as_its_number:
    about: The second tier takes two pawns and pays out at once.
    given: clear_table
    steps:
      - choose: visit test_junkyard.2
      - expect: [my pawns = 1, my scrap = 3]

  skipping_tiers:
    about: Any free tier may be taken. It gives only its own effect and leaves the others open.
    given: clear_table
    steps:
      - choose: visit test_junkyard.3
      - expect: [my pawns = 0, my scrap = 5]
      - turn: 2
        legal: [visit test_junkyard.1, visit test_junkyard.2]
        illegal: visit test_junkyard.3

  too_few_pawns:
    about: With one pawn left, a spot whose first tier is taken is out of reach.
    given: clear_table then set pawns of player_2 to 1
    steps:
      - choose: visit test_junkyard.1
      - turn: 2
        illegal: [visit test_junkyard.1, visit test_junkyard.2, visit test_junkyard.3]
        legal: use_basic_action

  a_player_may_return_to_a_spot:
    about: Your own pawns block the tier that they stand on, and no other.
    given: clear_table then set pawns of player_2 to 0
    steps:
      - choose: visit test_junkyard.1
      - illegal: visit test_junkyard.1
      - choose: visit test_junkyard.2
      - expect: my scrap = 4

  a_tier_may_be_taken_for_nothing:
    about: A player with nothing to upgrade may still block a workshop.
    given: clear_table
    steps:
      - choose: visit test_workshop.2
      - expect: [my pawns = 1, no my_cubes]
      - { turn: 2, illegal: visit test_workshop.2 }

  turns_go_clockwise_from_the_marker:
    about: The start player places first, and each turn is one placement.
    players: 3
    given: clear_table then set start_player to player_2
    steps:
      - { turn: 2, choose: use_basic_action }
      - { turn: 3, choose: use_basic_action }
      - { turn: 1, choose: use_basic_action }
      - turn: 2

  no_passing_with_pawns_in_hand:
    about: When all else is closed, the basic action is the only move.
    given: clear_table then remove spot_row + blueprint_row
    steps:
      - offered: [use_basic_action]

  uneven_pawns:
    about: A player without pawns is passed over, and building waits until nobody has any.
    given: clear_table then move plain_robot to my hand
    steps:
      - { turn: 1, choose: visit test_junkyard.3 }
      - { turn: 2, choose: use_basic_action }
      - { turn: 2, choose: [use_basic_action, gain] }
      - { turn: 2, choose: [use_basic_action, gain] }
      - { turn: 1, offered: [build_face_down plain_robot, no] }
