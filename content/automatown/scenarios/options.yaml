scenarios:
  lowest_tier_first:
    about: Under the older rule, a card's tiers open one at a time.
    options: { lowest_tier_first: true }
    given: clear_table
    steps:
      - illegal: [visit test_junkyard.2, visit test_junkyard.3]
      - choose: visit test_junkyard.1
      - { legal: visit test_junkyard.2, illegal: visit test_junkyard.3 }

  lowest_tier_first_covers_the_reference_card:
    about: Its tiers open in order too.
    options: { lowest_tier_first: true }
    given: clear_table
    steps:
      - { legal: study reference_card#1.1, illegal: study reference_card#1.2 }

  building_normally_waits_for_its_phase:
    about: Without the option, no build is offered before or after a placement.
    given: clear_table then move plain_robot to my hand then gain 4 scrap
    steps:
      - illegal: build_face_down plain_robot
      - choose: visit test_junkyard.1
      - turn: 2

  build_any_time_before_placing:
    about: The robot's pawns and its ability are ready for this turn's placement.
    options: { build_any_time: true }
    given: clear_table then move scrap_robot to my hand then gain cost of scrap_robot
    steps:
      - choose: build_face_up scrap_robot
      - expect: my pawns = 4
      - { choose: visit test_factory.1, legal: use_ability scrap_robot }

  build_any_time_gives_every_printed_worker:
    about: A robot that shows two workers brings two pawns.
    options: { build_any_time: true }
    given: clear_table then move twin_robot to my hand then gain cost of twin_robot
    steps:
      - choose: build_face_up twin_robot
      - expect: my pawns = 5

  build_any_time_after_placing:
    about: A build after the last pawn is placed brings another pawn, and so another turn.
    options: { build_any_time: true }
    given: clear_table then move plain_robot to my hand
    steps:
      - { turn: 1, choose: [visit test_junkyard.3, build_face_down plain_robot] }
      - { turn: 2, choose: visit test_factory.3 }
      - { turn: 1, expect: [round = 1, my pawns = 1] }

  build_any_time_keeps_the_build_phase:
    about: A robot built there brings its pawns once, for the next round.
    options: { build_any_time: true }
    given: |
      clear_table then move twin_robot to my hand then gain cost of twin_robot
      set pawns of players to 0
    steps:
      - choose: build_face_up twin_robot
      - expect: [round = 2, my pawns = 5]

  build_any_time_alone_does_not_hurry_the_end:
    about: Strength is still counted at the reset.
    options: { build_any_time: true }
    given: one_build_from_fifteen
    steps:
      - choose: build_face_down plain_robot
      - { turn: 1, expect: [my strength = 15, not last_round] }

  instant_win_ends_the_game_mid_round:
    about: The build that reaches 15 wins.
    options: { build_any_time: true, instant_win: true }
    given: one_build_from_fifteen
    steps:
      - choose: build_face_down plain_robot
      - winners: [1]

  instant_win_needs_all_fifteen:
    about: A build that reaches 14 wins nothing.
    options: { build_any_time: true, instant_win: true }
    given: one_build_from_fifteen then set strength of champion to 13
    steps:
      - choose: build_face_down plain_robot
      - legal: use_basic_action

  instant_win_in_the_build_phase_goes_by_turn_order:
    about: The start player gets there first, though the rival could have built higher.
    options: { build_any_time: true, instant_win: true }
    given: |
      one_build_from_fifteen
      muster challenger with 14 for player_2
      as player_2, move scrap_robot to my hand then gain cost of scrap_robot
    play: build_phase
    steps:
      - choose: build_face_down plain_robot
      - winners: [1]

  upgrade_scrap_can_be_turned_off:
    about: Only parts can then be upgraded.
    options: { upgrade_scrap: false }
    given: gain 1 scrap + 1 low_head
    play: upgrade 1
    steps:
      - offered: [cube low_head, no]

verbs:
  one_build_from_fifteen: |
    clear_table
    muster champion with 14 for me
    move plain_robot to my hand then gain 4 scrap
