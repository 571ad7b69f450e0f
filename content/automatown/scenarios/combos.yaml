scenarios:
  one_ability_pays_for_another:
    about: The smelter is one scrap short until the other robot has worked.
    given: |
      clear_table
      move [scrap_robot, smelter_robot] to my army
      gain 1 scrap
    steps:
      - choose: visit test_factory.2
      - illegal: use_ability smelter_robot
      - choose: [use_ability scrap_robot, use_ability smelter_robot]
      - expect: [my scrap = 0, my high_torso = 1, my medium_head = 1]

  scrap_becomes_a_high_part_in_one_turn:
    about: One robot finds scrap, the workshop upgrades it twice, and another robot finishes the job.
    given: clear_table then move [scrap_robot, upgrade_robot] to my army
    steps:
      - choose: [visit test_workshop.2, use_ability scrap_robot, no]
      - choose: [cube scrap, result low_feet, cube low_feet]
      - choose: [use_ability upgrade_robot, cube medium_feet]
      - expect: [my high_feet = 1, count of my_cubes = 1]

  one_placement_gathers_a_whole_robot:
    about: Three pawns and three abilities bring in all four parts.
    given: |
      clear_table
      move [factory_robot, crowd_robot, smelter_robot] to my army
      move twin_robot to my hand
      gain 2 scrap
      set pawns of player_2 to 0
    steps:
      - choose: visit test_factory.3
      - choose: [use_ability smelter_robot, use_ability factory_robot, use_ability crowd_robot]
      - choose: build_face_up twin_robot
      - expect: [twin_robot in my army, no my_cubes]
