scenarios:
  no_movement_card_turns_before_a_unit_is_out:
    seats: &bot [automa, human]
    given: bare_table then stack_actions [builds_huts]
    play: take_turn
    steps:
      - expect: count of my movement_deck = 9

  it_moves_in_the_turn_of_its_first_unit:
    about: It starts facing away, points at g3, and takes two steps that way.
    seats: *bot
    given: |
      bare_table then stack_actions [deploys] then stack_movements [gives_token]
      set my heading to up_left
    play: take_turn
    steps:
      - expect: [my token, my movements = 2, my heading is right, my compass is d3]

  a_movement_arrow_picks_the_next_row:
    about: The card turns even with no movement.
    seats: *bot
    given: bare_table then field [1] at b3
    play: move_by bends_left then stack_movements [third_row_token] then movement_phase
    steps:
      - expect: [my movement_row = 3, my token, my compass is c3]

  the_movement_deck_is_reshuffled_when_it_runs_out:
    seats: *bot
    given: |
      bare_table then field [1] at b3 then remove my movement_deck
      move straight_on to my movements_used then move bends_left to my movement_in_use
    play: movement_phase
    steps:
      - expect: [my movement_row = 1, count of my movement_deck = 1, no my movements_used]

  card_7_is_finished_and_then_shuffles_the_deck:
    about: Its first row gives the token, and its path begins front left.
    seats: *bot
    given: bare_table then field [1] at b3
    play: move_by like_card_7
    steps:
      - expect: [my token, my compass is c4, count of my movement_deck = 10, reshuffles of movement_7]

  card_7_shuffles_from_any_row_and_the_first_row_follows:
    seats: *bot
    given: |
      bare_table then field [1] at b3 then set arrow of like_card_7 to 3
      move third_row_token to my movement_in_use then stack_movements [like_card_7]
    play: movement_phase then stack_movements [gives_token] then movement_phase
    steps:
      - expect: [my movement_row = 1, my token, no my movements_used]

  card_7s_bonus_follows_the_era:
    seats: *bot
    given: bare_table then field [1] at b3
    play: set era to 2 then move_by like_card_7 then set era to 3 then move_by like_card_7
    steps:
      - expect: [not my token, count of my combat_hand = 1, count of my gold_hand = 1]

  it_loses_the_token_and_its_oldest_card:
    seats: *bot
    given: bare_table then one_move then hold [card_of_3, card_of_1]
    play: signal_now lose_token then signal_now lose_card
    steps:
      - expect: [not my token, "my combat_hand = [card_of_1]", card_of_3 in combat_discards, my movements = 1]

  with_nothing_to_lose_it_loses_nothing:
    seats: *bot
    given: bare_table
    play: signal_now lose_token then signal_now lose_card
    steps:
      - expect: [my combat_cards = 0, my movements = 0]

  a_row_gives_no_fourth_combat_card:
    seats: *bot
    given: bare_table
    play: repeat 4 times, signal_now gain_card
    steps:
      - expect: [count of my combat_hand = 3, no combat_discards]
