fixtures:
  costly_robot:
    kind: blueprint
    name: Costly Robot
    cost: 1 low_head + 1 low_arms + 1 low_torso + 1 high_feet + 1 scrap
    strength: 4

scenarios:
  a_face_up_build_pays_the_printed_cost:
    about: The robot joins the army with its printed strength and workers.
    given: |
      clear_table then move twin_robot to my hand
      gain cost of twin_robot + 1 scrap
    play: build_phase
    steps:
      - choose: build_face_up twin_robot
      - expect: [twin_robot in my army, my strength = 1, my workers = 2, my scrap = 1, count of my_cubes = 1]

  overpaying:
    about: A better cube of the same part pays, and there is no change.
    given: |
      clear_table then move plain_robot to my hand
      gain 1 high_head + 1 medium_arms + 1 medium_torso + 1 medium_feet
    play: build_phase
    steps:
      - choose: build_face_up plain_robot
      - expect: [my strength = 3, no my_cubes]

  a_worse_cube_does_not_pay:
    about: Medium feet, however many, are no substitute for high feet.
    given: |
      clear_table then move costly_robot to my hand
      gain 1 low_head + 1 low_arms + 1 low_torso + 3 medium_feet + 1 scrap
    play: build_phase
    steps:
      - offered: [build_face_down costly_robot, no]

  another_part_does_not_pay:
    about: High feet are no substitute for medium arms.
    given: |
      clear_table then move plain_robot to my hand
      gain 1 low_head + 1 low_torso + 2 high_feet
    play: build_phase
    steps:
      - offered: [build_face_down plain_robot, no]

  a_cost_may_go_beyond_four_cubes:
    about: The extra scrap must be paid too, and any cube will do for it.
    given: |
      clear_table then move costly_robot to my hand
      gain 1 low_head + 1 low_arms + 1 low_torso + 1 high_feet
    play: build_phase
    steps:
      - illegal: build_face_up costly_robot
      - do: gain 1 medium_feet
      - choose: build_face_up costly_robot
      - expect: no my_cubes

  the_builder_chooses_which_cubes_pay:
    about: The better head may be spent while the exact one is kept.
    given: |
      clear_table then move plain_robot to my hand
      gain cost of plain_robot + 1 high_head
    play: build_phase
    steps:
      - choose: build_face_up plain_robot
      - offered: [pay low_head, pay high_head]
      - choose: pay high_head
      - expect: [my low_head = 1, count of my_cubes = 1]

  face_down_build:
    about: Any four cubes make a robot of one strength and one worker, whatever its face says.
    given: |
      clear_table then move scrap_robot to my hand
      gain 2 high_head + 1 low_arms + 1 scrap
    play: build_phase then placement_phase
    steps:
      - choose: build_face_down scrap_robot
      - expect: [my strength = 1, my workers = 1, no my hand, no my_cubes]
      - { choose: visit test_factory.1, illegal: use_ability scrap_robot }

  three_cubes_build_nothing:
    about: A face-down robot takes four, however good they are.
    given: clear_table then move plain_robot to my hand then gain 3 high_head
    play: build_phase then placement_phase
    steps:
      - illegal: [build_face_down plain_robot, build_face_up plain_robot]

  a_card_is_required:
    about: Cubes alone build nothing, so the build phase passes without a question.
    given: clear_table then gain 8 scrap
    play: build_phase then placement_phase
    steps:
      - { turn: 1, legal: use_basic_action, expect: [my scrap = 8, my strength = 0] }

  two_builds_in_one_phase:
    about: A player may build all that they can afford.
    given: clear_table then move [plain_robot, twin_robot] to my hand then gain 8 scrap
    play: build_phase
    steps:
      - choose: [build_face_down plain_robot, build_face_down twin_robot]
      - expect: [my strength = 2, my workers = 2, my scrap = 0]

  building_is_optional:
    about: The card and the cubes may be saved.
    given: clear_table then move plain_robot to my hand then gain cost of plain_robot
    play: build_phase
    steps:
      - choose: no
      - expect: [plain_robot in my hand, count of my_cubes = 4]

  builders_are_asked_from_the_marker:
    about: The start player decides first.
    given: |
      clear_table then set start_player to player_2
      move plain_robot to my hand then move twin_robot to hand of player_2
      as each of players, gain 4 scrap
    play: build_phase
    steps:
      - { turn: 2, choose: build_face_down twin_robot }
      - turn: 1
