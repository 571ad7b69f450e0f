scenarios:
  a_hand_is_seen_only_by_its_owner:
    about: Neither the table nor the log tells a rival what was drawn.
    given: put plain_robot on blueprint_deck then draw_blueprint
    steps:
      - { seat: 1, sees: Plain Robot }
      - { seat: 2, never_sees: Plain Robot }

  decks_are_hidden:
    about: Nobody sees the next blueprint or the next spot.
    given: put plain_robot on blueprint_deck then put test_factory on spot_deck
    steps:
      - { seat: 1, never_sees: [Plain Robot, Test Factory] }
      - { seat: 2, never_sees: [Plain Robot, Test Factory] }

  cubes_are_public:
    about: A rival sees what a placement brings in.
    given: clear_table
    steps:
      - choose: visit test_junkyard.3
      - { seat: 2, sees: Player 1 gains 5 scrap }

  a_face_down_robot_stays_hidden:
    about: Its front is not shown even when the game is over.
    given: |
      clear_table then move plain_robot to my hand then gain 4 scrap
      set last_round to true then set pawns of players to 0
    steps:
      - choose: build_face_down plain_robot
      - winners: [1]
      - { seat: 2, sees: Build a blueprint face down, never_sees: Plain Robot }

  builds_are_revealed_together:
    about: The second builder decides without knowing what the first has built or paid.
    given: |
      clear_table
      move plain_robot to my hand then gain cost of plain_robot
      as player_2, move twin_robot to my hand then gain 4 scrap
    play: build_phase
    steps:
      - choose: build_face_up plain_robot
      - { seat: 2, turn: 2, never_sees: [Plain Robot, Player 1 pays] }
      - choose: no
      - { seat: 2, sees: [Plain Robot, Player 1 pays] }
