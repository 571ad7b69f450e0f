scenarios:
  end_timing:
    about: Reaching 15 brings one more whole round, in which a rival may build past the leader.
    given: |
      clear_table then set round to 5
      muster champion with 15 for player_1
      muster challenger with 12 for player_2
      move plain_robot to my hand
      move scrap_robot to hand of player_2
      set pawns of players to 0
    steps:
      - expect: [round = 6, last_round]
      - { seat: 2, do: gain 1 low_arms + 1 low_torso + 1 low_feet }
      - { turn: 2, choose: visit test_factory.3 }
      - { turn: 1, choose: visit test_junkyard.3 }
      - choose: [build_face_up scrap_robot, build_face_down plain_robot]
      - expect: [my strength = 16, strength of player_2 = 17, round = 6]
      - winners: [2]

  fourteen_is_not_enough:
    about: The game goes on past the next round.
    given: |
      clear_table then set round to 5
      muster champion with 14 for player_1
      set pawns of players to 0
    steps:
      - choose: [visit test_factory.3, visit test_junkyard.3]
      - expect: [round = 7, not last_round]

  strength_is_counted_after_building:
    about: A robot built this round counts towards the 15, face down too.
    given: |
      clear_table
      muster champion with 14 for player_1
      move plain_robot to my hand then gain 4 scrap
      set pawns of players to 0
    steps:
      - choose: build_face_down plain_robot
      - { turn: 2, expect: [round = 2, last_round], sees: This is the last round }

  tie:
    about: Equal strength shares the win. Cubes and the number of robots break no tie.
    given: |
      clear_table
      muster champion with 15 for player_1
      muster challenger with 18 for player_2
      move plain_robot to my army then gain 3 scrap
      set last_round to true then set pawns of players to 0
    steps:
      - winners: [1, 2]

  running_out_of_blueprints_ends_the_game:
    about: With the deck and the row both empty at a reset, the next round is the last.
    given: |
      clear_table then remove blueprint_deck + blueprint_row
      muster champion with 8 for player_1
      set pawns of players to 0
    steps:
      - expect: [round = 2, last_round]
      - choose: [visit test_factory.3, visit test_junkyard.3]
      - winners: [1]

  an_empty_deck_alone_ends_nothing:
    about: The row still has blueprints to take.
    given: remove blueprint_deck
    play: reset_phase
    steps:
      - expect: not last_round
