# Each scenario plays one verb by itself, in place of the game.
scenarios:
  an_upgrade_raises_one_grade:
    about: The part stays the same, and a high part can go no further.
    given: gain 1 low_arms + 1 medium_feet + 1 high_head
    play: upgrade 1
    steps:
      - offered: [cube low_arms, cube medium_feet, no]
      - choose: cube medium_feet
      - expect: [my medium_feet = 0, my high_feet = 1, my low_arms = 1]

  scrap_upgrades_to_any_low_part:
    about: The player picks the part.
    given: gain 1 scrap
    play: upgrade 1
    steps:
      - choose: cube scrap
      - offered: [result low_head, result low_arms, result low_torso, result low_feet]
      - choose: result low_torso
      - expect: [my scrap = 0, my low_torso = 1]

  one_cube_may_take_several_upgrades:
    about: Two upgrades take a low part to high.
    given: gain 1 low_head
    play: upgrade 2
    steps:
      - choose: [cube low_head, cube medium_head]
      - expect: [my high_head = 1, count of my_cubes = 1]

  upgrades_and_swaps_may_stop_early:
    about: The number on the card is a maximum.
    given: gain 1 low_head
    play: upgrade 3 then swap 3
    steps:
      - choose: [cube low_head, no]
      - choose: [cube medium_head, result medium_arms, no]
      - expect: [my medium_arms = 1, count of my_cubes = 1]

  a_swap_keeps_the_grade:
    about: A part becomes any of the other three. Scrap is no part, so it cannot be swapped.
    given: gain 1 medium_head + 1 scrap
    play: swap 1
    steps:
      - offered: [cube medium_head, no]
      - choose: cube medium_head
      - offered: [result medium_arms, result medium_torso, result medium_feet]
      - choose: result medium_torso
      - expect: [my medium_head = 0, my medium_torso = 1]

  a_trade_is_made_once_with_the_bank:
    about: Spare scrap buys no second helping, and no rival is paid.
    given: gain 4 scrap
    play: trade 2 scrap for 1 high_arms
    steps:
      - choose: yes
      - expect: [my scrap = 2, my high_arms = 1, scrap of player_2 = 0]

  a_trade_may_be_declined:
    about: Nothing changes hands.
    given: gain 2 scrap
    play: trade 2 scrap for 1 high_arms
    steps:
      - choose: no
      - expect: [my scrap = 2, my high_arms = 0]

  a_trade_needs_its_whole_price:
    about: With half the price, the trade is not even offered.
    given: gain 1 scrap
    play: trade 2 scrap for 1 high_arms
    steps:
      - expect: [my scrap = 1, my high_arms = 0]

  a_trade_may_be_overpaid:
    about: Any cube stands in for scrap, as it does in building.
    given: gain 1 low_feet
    play: trade 1 scrap for 1 high_arms
    steps:
      - choose: yes
      - expect: [my low_feet = 0, my high_arms = 1]

  take_picks_each_cube_separately:
    about: The cubes may differ, within the selection.
    play: take 2 from medium_parts
    steps:
      - offered: [cube medium_head, cube medium_arms, cube medium_torso, cube medium_feet]
      - choose: [cube medium_head, cube medium_feet]
      - expect: [my medium_head = 1, my medium_feet = 1]

  draw_blueprint_takes_the_top_of_the_deck:
    about: The row is left alone.
    given: put plain_robot on blueprint_deck
    play: draw_blueprint
    steps:
      - expect: [plain_robot in my hand, count of blueprint_row = 3]
