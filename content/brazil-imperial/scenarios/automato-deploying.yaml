scenarios:
  a_new_unit_joins_the_compass:
    seats: &bot [automa, human]
    given: bare_table then field [1, 2] at f3 then stack_actions [deploys]
    play: action_phase
    steps:
      - expect: [post of unit_in(3) is f3, count of my combat_hand = 1]

  a_fourth_combat_card_is_not_drawn:
    seats: *bot
    given: |
      bare_table then field [1, 2] at f3 then stack_actions [deploys]
      hold [card_of_1, card_of_2, card_of_3]
    play: action_phase
    steps:
      - expect: [post of unit_in(3) is f3, "my combat_hand = [card_of_1, card_of_2, card_of_3]"]

  its_first_unit_stands_on_its_capital:
    seats: *bot
    given: bare_table
    play: act_on [any_unit]
    steps:
      - expect: [post of unit_in(1) is b3, count of my army = 1, count of my combat_hand = 1]

  a_defeated_unit_keeps_its_place_in_the_order:
    seats: *bot
    given: bare_table then field [1, 2, 3] at d3 then withdraw [unit_in(2)]
    play: act_on [any_unit]
    steps:
      - expect: [post of unit_in(2) is d3, no post of unit_in(4)]

  with_five_units_out_the_row_fails:
    seats: *bot
    given: bare_table then field [1, 2, 3, 4, 5] at d3
    play: act_on [any_unit, its_monarch, scene_1]
    steps:
      - expect: [no my combat_hand, "my gallery = [scene_1]"]

  the_monarch_row_skips_the_order:
    seats: *bot
    given: bare_table
    play: act_on [its_monarch]
    steps:
      - expect: ["my army = [unit_in(3)]", count of my combat_hand = 1]

  a_deploy_product_gives_a_card_and_no_second_unit:
    seats: *bot
    given: bare_table then give_product sugar
    play: act_on [any_unit]
    steps:
      - expect: [count of my army = 1, count of my combat_hand = 2]

  an_empty_combat_deck_does_not_undo_a_deployment:
    seats: *bot
    given: bare_table then remove combat_deck
    play: act_on [any_unit]
    steps:
      - expect: [count of my army = 1, my combat_cards = 0, no my gold_hand]

  new_units_join_the_compass_and_not_a_stronger_garrison:
    seats: *bot
    given: bare_table then field [1] at d3 then lay_garrison 5 at e5
    play: act_on [any_unit]
    steps:
      - expect: post of unit_in(2) is d3
