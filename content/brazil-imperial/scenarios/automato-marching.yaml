scenarios:
  three_cards_and_the_token_make_three_movements:
    seats: &bot [automa, human]
    given: bare_table then field [1] at b3 then hold [card_of_1, card_of_2, card_of_3]
    play: move_by gives_token
    steps:
      - expect: [my movements = 3, my compass is e3]

  two_cards_make_two_movements:
    seats: *bot
    given: bare_table then field [1] at b3 then hold [card_of_1, card_of_2]
    play: move_by straight_on
    steps:
      - expect: my compass is d3

  a_second_token_adds_nothing:
    seats: *bot
    given: bare_table then field [1] at b3 then set my token to true
    play: move_by gives_token
    steps:
      - expect: my compass is c3

  with_no_bonus_it_stays_even_beside_a_tile:
    seats: *bot
    given: bare_table then field [1] at b3 then hide test_find at c4
    play: move_by straight_on
    steps:
      - expect: [my compass is b3, fog of c4]

  it_explores_the_first_listed_tile_and_stops:
    seats: *bot
    given: |
      bare_table then field [1, 2] at b3 then hold [card_of_1, card_of_2, card_of_3]
      set fog of c2 to true
      hide test_find at c4
    play: move_by straight_on
    steps:
      - expect: [count of troops of c4 = 2, my compass is c4, fog of c2, test_find in my finds, my wood = 0]

  a_quilombo_leaves_the_game:
    seats: *bot
    given: |
      bare_table then draw_missions then field [1] at b3 then hold [card_of_1]
      hide test_quilombo at c4
    play: move_by straight_on
    steps:
      - expect: [not fog of c4, place of test_quilombo = 0, count of my sealed_missions = 3, no my missions]

  the_path_counts_from_the_start_and_spends_nothing:
    about: It goes by c4 and c3 to d3, over water.
    seats: *bot
    given: bare_table then field [1, 2] at b3 then three_moves then flood
    play: move_by bends_left
    steps:
      - expect: [count of troops of d3 = 2, my heading is right, count of my combat_hand = 3]

  a_hex_off_the_map_is_skipped_free:
    seats: *bot
    given: bare_table then field [1] at b6 then hold [card_of_1, card_of_2]
    play: move_by bends_left
    steps:
      - expect: my compass is d6

  it_stops_when_the_path_runs_out:
    seats: *bot
    given: bare_table then field [1] at f5 then three_moves
    play: move_by straight_on
    steps:
      - expect: my compass is g5

  a_tile_on_the_path_ends_the_march:
    about: The upper half is read once, so the tile front left of c3 is passed by.
    seats: *bot
    given: bare_table then field [1] at b3 then three_moves then set fog of d4 to true then hide test_find at d3
    play: move_by straight_on
    steps:
      - expect: [my compass is d3, fog of d4, test_find in my finds]

  an_empty_gold_deck_does_not_undo_a_march:
    seats: *bot
    given: bare_table then field [1] at b3 then one_move then hide test_ruins at c4 then remove gold_deck
    play: move_by straight_on
    steps:
      - expect: [my compass is c4, test_ruins in my finds]

  nor_does_an_empty_tile_deck:
    seats: *bot
    given: bare_table then field [1] at b3 then one_move then set fog of c4 to true then remove tile_deck
    play: move_by straight_on
    steps:
      - expect: [my compass is c4, not fog of c4]

  a_tile_and_a_painting_give_it_gold_cards:
    seats: *bot
    given: bare_table then field [1] at b3 then one_move then hide test_ruins at c4 then move scene_1 to my gallery
    play: move_by straight_on
    steps:
      - expect: [count of my gold_hand = 2, my gold_cards = 2]

  equal_strength_with_a_painting_wins_an_expedition:
    seats: *bot
    given: |
      bare_table then field [2] at b3 then three_moves then hide expedition_of_3 at c3
      move portrait_2 to my gallery
    play: move_by straight_on
    steps:
      - expect: [expedition_of_3 in my finds, my compass is c3]

  it_plays_no_cards_at_an_expedition_and_loses_nothing:
    seats: *bot
    given: bare_table then field [2] at b3 then three_moves then hide expedition_of_3 at c3
    play: move_by straight_on
    steps:
      - expect: [any expedition of c3, not fog of c3, post of unit_in(2) is c3, count of my combat_hand = 3]

  it_retries_an_expedition_in_place_of_moving:
    seats: *bot
    given: bare_table then field [1, 2] at c3 then three_moves then move expedition_of_3 to expedition of c3
    play: move_by straight_on
    steps:
      - expect: [expedition_of_3 in my finds, my compass is c3]

  a_retry_needs_a_movement:
    seats: *bot
    given: bare_table then field [1, 2] at c3 then move expedition_of_3 to expedition of c3
    play: move_by straight_on
    steps:
      - expect: no my finds

  too_weak_it_moves_on_and_an_open_expedition_is_no_target:
    seats: *bot
    given: |
      bare_table then field [1] at c3 then one_move
      move expedition_of_3 to expedition of c3
    play: move_by straight_on then signal_now to_unexplored
    steps:
      - expect: [my compass is d3, my heading is right, no my finds]

  returning_stronger_wins_an_expedition_and_ends_the_march:
    seats: *bot
    given: bare_table then field [4] at b3 then three_moves then move expedition_of_3 to expedition of c3
    play: move_by straight_on
    steps:
      - expect: [expedition_of_3 in my finds, my compass is c3]
