scenarios:
  basic_card:
    about: The basic action never fills up, and takes one pawn a turn for one reward.
    given: |
      clear_table
      set pawns of basic_action to 5
      gain 1 low_head
    steps:
      - choose: use_basic_action
      - offered: [gain, swap, upgrade]
      - choose: gain
      - expect: [my scrap = 1, my low_head = 1, my pawns = 2, pawns of basic_action = 6]
      - turn: 2

  the_basic_swap_is_one_swap:
    about: A second cube stays as it is.
    given: clear_table then gain 2 low_head
    steps:
      - choose: [use_basic_action, swap, cube low_head, result low_feet]
      - expect: [my low_head = 1, my low_feet = 1]
      - turn: 2

  the_basic_upgrade_is_one_upgrade:
    about: The cube rises one grade and the turn ends.
    given: clear_table then gain 1 low_head
    steps:
      - choose: [use_basic_action, upgrade, cube low_head]
      - expect: [my low_head = 0, my medium_head = 1]
      - turn: 2

  only_usable_rewards_are_offered:
    about: A high part cannot be upgraded, and scrap cannot be swapped.
    given: |
      clear_table
      gain 1 high_head
      as player_2, gain 1 scrap
    steps:
      - { choose: use_basic_action, offered: [gain, swap] }
      - choose: gain
      - { choose: use_basic_action, offered: [gain, upgrade] }
