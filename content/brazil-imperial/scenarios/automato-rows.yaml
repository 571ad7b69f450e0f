scenarios:
  each_arrow_picks_the_next_cards_row:
    seats: &bot [automa, human]
    given: bare_table then stack_actions [card_x, card_y, card_z]
    play: take_turn then take_turn then set era to 2 then take_turn
    steps:
      - expect: ["my gallery = [portrait_1, scene_1, landscape_1]", count of empire = 1]

  an_impossible_row_falls_through:
    seats: *bot
    given: |
      bare_table
      give_product fabric
      move card_y to my action_in_use
      stack_actions [fabric_then_deploy]
    play: action_phase
    steps:
      - expect: [count of my army = 1, count of empire = 1, no my gold_hand]

  a_dead_column_pays_a_hidden_gold_card:
    seats: *bot
    given: |
      bare_table
      set era to 2
      give_product fabric
      stack_actions [fabric_then_deploy]
      put gold_of_3 on gold_deck
    play: action_phase
    steps:
      - expect: ["my gold_hand = [gold_of_3]", my gold_cards = 1]
      - { seat: 2, never_sees: Gold of 3 }

  falling_through_wraps_to_the_top_row:
    about: The arrow picks row 3; rows 3 and 4 fail, and row 1 comes before row 2.
    seats: *bot
    given: bare_table then print_rows [scene_1, hut] then move card_x to my action_in_use then stack_actions [blank_action]
    play: action_phase
    steps:
      - expect: ["my gallery = [scene_1]", count of empire = 1, no my gold_hand]

  falling_through_leaves_the_arrow_alone:
    seats: *bot
    given: bare_table
    play: act_on [any_renovation, hut] then stack_actions [card_y] then action_phase
    steps:
      - expect: [my action_row = 3, "my gallery = [scene_1]"]

  the_last_action_card_is_used_before_any_shuffle:
    seats: *bot
    given: |
      bare_table then remove my action_deck
      move card_y to my action_in_use then stack_actions [card_x]
    play: action_phase
    steps:
      - expect: [action_card is card_x, my action_row = 2, no my action_deck]

  a_reshuffle_starts_at_the_first_row:
    seats: *bot
    given: bare_table then move my action_deck to my actions_used then move card_x to my action_in_use
    play: action_phase
    steps:
      - expect: [my action_row = 1, count of my action_deck = 9, no my actions_used]

  any_dead_column_pays_one_gold_card:
    seats: *bot
    given: bare_table
    play: act_on [any_renovation]
    steps:
      - expect: count of my gold_hand = 1

  cards_5_and_6_carry_the_gold_symbol:
    seats: *bot
    play: stop
    steps:
      - expect:
          [gold_symbol of action_5, gold_symbol of action_6, count of (my action_deck where gold_symbol) = 2]

  by_option_an_unmarked_card_pays_nothing:
    seats: *bot
    options: &marked { gold_only_on_marked_cards: true }
    given: bare_table then set era to 2
    play: act_on [any_renovation]
    steps:
      - expect: no my gold_hand

  by_option_a_marked_card_pays_in_eras_2_and_3_only:
    seats: *bot
    options: *marked
    given: bare_table then set gold_symbol of blank_action to true
    play: for each n in numbers(1, 3), set era to n then act_on [any_renovation]
    steps:
      - expect: count of my gold_hand = 2

  it_has_no_limit_on_gold_cards:
    seats: *bot
    given: bare_table
    play: repeat 5 times, act_on [any_renovation]
    steps:
      - expect: [count of my gold_hand = 5, my gold_cards = 5]

  a_painting_that_is_gone_fails:
    seats: *bot
    given: bare_table then move scene_2 to gallery of player_2
    play: act_on [scene_2, portrait_3]
    steps:
      - expect: ["my gallery = [portrait_3]", scene_2 in gallery of player_2]

  a_product_goes_on_the_leftmost_free_arch_of_its_shape:
    seats: *bot
    given: bare_table
    play: act_on [jewels] then act_on [roast]
    steps:
      - expect: [product of arch_for(paint) is jewels, product of arch_for(manufacture) is roast]

  a_product_with_no_free_arch_fails:
    seats: *bot
    given: bare_table then set product of (my arches where shape is pentagon) to engines
    play: act_on [fabric]
    steps:
      - expect: [fabric not in my products, count of my gold_hand = 1]
