fixtures:
  factory_robot:
    kind: blueprint
    name: Factory Robot
    cost: &cheap 1 low_head + 1 low_arms + 1 low_torso + 1 low_feet
    strength: 2
    ability: require placed_in(factory) then gain 1 low_arms
  crowd_robot:
    kind: blueprint
    name: Crowd Robot
    cost: *cheap
    strength: 2
    ability: require placed_at_least(2) then gain 1 low_feet
  smelter_robot:
    kind: blueprint
    name: Smelter Robot
    cost: *cheap
    strength: 2
    ability: pay 2 scrap then gain 1 high_torso
  home_robot:
    kind: blueprint
    name: Home Robot
    cost: *cheap
    strength: 2
    ability: require stayed_home then gain 1 low_head
  underdog_robot:
    kind: blueprint
    name: Underdog Robot
    cost: *cheap
    strength: 2
    ability: require outgunned then gain 1 low_head

scenarios:
  an_ability_may_come_before_the_effect:
    about: The scrap is in hand by the time the workshop upgrades.
    given: clear_table then move scrap_robot to my army
    steps:
      - choose: [visit test_workshop.1, use_ability scrap_robot, cube scrap, result low_arms]
      - expect: [my low_arms = 1, used of scrap_robot]

  an_ability_may_come_after_the_effect:
    about: The robot upgrades the head that the factory has just given.
    given: clear_table then move upgrade_robot to my army
    steps:
      - choose: [visit test_factory.1, use_ability upgrade_robot, cube low_head]
      - expect: my medium_head = 1

  abilities_are_optional:
    about: A robot that is declined before and after the effect stays ready.
    given: clear_table then move scrap_robot to my army
    steps:
      - choose: [visit test_factory.1, no, no]
      - expect: [my scrap = 0, not used of scrap_robot]
      - turn: 2

  one_pawn_allows_one_ability:
    about: The second robot gets no chance, before or after the effect.
    given: clear_table then move [scrap_robot, upgrade_robot] to my army
    steps:
      - choose: [visit test_factory.1, use_ability scrap_robot]
      - turn: 2

  two_pawns_allow_two_abilities:
    about: The allowance is shared between before and after, so the third robot stays ready.
    given: clear_table then move [scrap_robot, crowd_robot, factory_robot] to my army
    steps:
      - choose: [visit test_factory.2, use_ability scrap_robot, no]
      - offered: [use_ability crowd_robot, use_ability factory_robot, no]
      - choose: use_ability crowd_robot
      - { turn: 2, expect: not used of factory_robot }

  an_ability_works_once_a_round:
    about: Neither a spare pawn nor a later placement can use the robot again.
    given: clear_table then move scrap_robot to my army
    steps:
      - { turn: 1, choose: [visit test_factory.2, use_ability scrap_robot] }
      - { turn: 2, choose: use_basic_action }
      - { turn: 1, choose: visit test_factory.1 }
      - { turn: 2, expect: my scrap = 1 }

  abilities_work_on_the_basic_action:
    about: Its one pawn allows one ability, here on the scrap that the card gives.
    given: clear_table then move upgrade_robot to my army
    steps:
      - choose: [use_basic_action, use_ability upgrade_robot, cube scrap, result low_head]
      - { turn: 2, expect: my low_head = 1 }

  abilities_work_on_the_reference_card:
    about: Pawns count there as they do on a spot.
    given: clear_table then move [scrap_robot, crowd_robot] to my army
    steps:
      - choose: [study reference_card#1.2, use_ability scrap_robot, use_ability crowd_robot]
      - expect: [my scrap = 1, my low_feet = 1]

  only_your_own_face_up_robots_help:
    about: Cards in hand, face-down robots, a rival's robots and robots with no ability offer nothing.
    given: |
      clear_table
      move scrap_robot to my hand
      move factory_robot to my basic_robots
      move crowd_robot to army of player_2
      move plain_robot to my army
    steps:
      - choose: visit test_factory.3
      - turn: 2

  an_ability_may_depend_on_the_district:
    about: A factory's robot is idle at a junkyard and on the basic action, which has no district.
    given: clear_table then move factory_robot to my army then set pawns of player_2 to 0
    steps:
      - { choose: visit test_junkyard.1, illegal: use_ability factory_robot }
      - { choose: visit test_factory.1, legal: use_ability factory_robot }
      - choose: [no, no]
      - { choose: use_basic_action, illegal: use_ability factory_robot }

  an_ability_may_need_you_to_stay_home:
    about: The robot is idle at a spot, and works on the basic action and the reference card.
    given: |
      clear_table
      move home_robot to my army
      move plain_robot to blueprint_row
      set pawns of player_2 to 0
    steps:
      - { choose: visit test_junkyard.1, illegal: use_ability home_robot }
      - { choose: study reference_card#1.1, legal: use_ability home_robot }
      - choose: [no, blueprint plain_robot, no]
      - { choose: use_basic_action, legal: use_ability home_robot }

  an_ability_may_need_a_stronger_rival:
    about: The rival has 3 strength to your 2.
    given: clear_table then move underdog_robot to my army then muster champion with 3 for player_2
    steps:
      - { choose: visit test_junkyard.1, legal: use_ability underdog_robot }

  an_equal_rival_is_not_stronger:
    about: With 2 strength each, the turn passes with no ability offered.
    given: clear_table then move underdog_robot to my army then muster champion with 2 for player_2
    steps:
      - choose: visit test_junkyard.1
      - turn: 2

  an_ability_may_depend_on_the_pawns_placed:
    about: Only the pawns of this placement count.
    given: clear_table then move crowd_robot to my army then set pawns of player_2 to 0
    steps:
      - { choose: visit test_junkyard.1, illegal: use_ability crowd_robot }
      - { choose: visit test_junkyard.2, legal: use_ability crowd_robot }
