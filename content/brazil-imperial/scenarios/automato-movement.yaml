fixtures:
  bends_left:
    kind: movement_card
    name: Bends Left
    arrow: 3
    rows: [to_city, to_city, to_city, to_city]
    path: [l, f, ff]
  third_row_token:
    kind: movement_card
    name: Third Row Token
    arrow: 2
    rows: [to_city, to_city, gain_token, to_city]
    path: [f]
  aims_home:
    { kind: movement_card, name: Aims Home, arrow: 1, rows: [to_home, to_city, to_city, to_city], path: [f] }
  like_card_7:
    kind: movement_card
    name: Like Card 7
    arrow: 1
    reshuffles: true
    rows: [era_bonus, to_city, to_city, to_city]
    path: [l]
  test_ruins: { kind: tile, name: Test Ruins, points: 1, gold_card: true }
  test_surrender: { kind: combat_card, name: Test Surrender, trick: surrender }

verbs:
  three_moves: hold [card_of_1, card_of_2, card_of_3]
  one_move: set my token to true

scenarios:
  a_movement_arrow_picks_the_next_row:
    about: C5 and C32. The card turns even with no movement.
    seats: &bot [automa, human]
    given: bare_table then field [1] at b3
    play: move_by bends_left then stack_movements [third_row_token] then movement_phase
    steps:
      - expect: [my movement_row = 3, my token, my compass is c3]
  the_movement_deck_is_reshuffled_when_it_runs_out:
    about: C6.
    seats: *bot
    given: |
      bare_table then field [1] at b3 then remove my movement_deck
      move straight_on to my movements_used then move bends_left to my movement_in_use
    play: movement_phase
    steps:
      - expect: [my movement_row = 1, count of my movement_deck = 1, no my movements_used]
  card_7_is_finished_and_then_shuffles_the_deck:
    about: C7. Its first row gives the token, and its path begins front left.
    seats: *bot
    given: bare_table then field [1] at b3
    play: move_by like_card_7
    steps:
      - expect: [my token, my compass is c4, count of my movement_deck = 10, reshuffles of movement_7]
  card_7_shuffles_from_any_row_and_the_first_row_follows:
    about: C7.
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
    about: C36.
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
    about: C19.
    seats: *bot
    given: bare_table
    play: repeat 4 times, signal_now gain_card
    steps:
      - expect: [count of my combat_hand = 3, no combat_discards]

  at_setup_the_compass_points_straight_at_the_nearest_capital:
    about: C28. A heading that merely has the capital in its cone is not enough.
    seats: *bot
    given: as player_2, take_capital b3
    play: take_capital f3
    steps:
      - expect: my heading is left
  the_opening_aim_prefers_the_most_experienced:
    about: C8 and C27. Both capitals are two hexes away, and seat 2's is first clockwise.
    seats: &three [automa, human, human]
    options: { most_experienced: 3 }
    given: &two_rivals |
      as player_2, take_capital cell("highlands.f4")
      as player_3, take_capital cell("highlands.b4")
    play: take_capital cell("highlands.d4")
    steps:
      - expect: my heading is left
  experience_defaults_to_seat_order:
    seats: *three
    given: *two_rivals
    play: set my heading to left then take_capital cell("highlands.d4")
    steps:
      - expect: my heading is right
  later_ties_between_capitals_ignore_experience:
    about: C27.
    seats: *three
    options: { most_experienced: 3, cone_degrees: 0 }
    given: *two_rivals
    play: take_capital cell("highlands.d4") then set my heading to up_left then signal_now to_capital
    steps:
      - expect: my heading is right
  a_direction_in_the_first_row_replaces_the_opening_aim:
    about: C28.
    seats: *bot
    given: bare_table then set my heading to left then stack_actions [deploys] then stack_movements [aims_home]
    play: take_turn
    steps:
      - expect: [my heading is left, my compass is a3]
  after_losing_every_unit_it_carries_on_by_the_arrow:
    about: C34. There is no second opening aim.
    seats: *bot
    given: |
      bare_table then field [1] at d3 then set my heading to left then withdraw my army
      move bends_left to my movement_in_use
      stack_actions [deploys] then stack_movements [third_row_token]
    play: take_turn
    steps:
      - expect: [my movement_row = 3, my heading is left, my compass is a3]

  the_cones_edge_is_inside_it:
    about: C22.
    seats: *bot
    given: bare_table then field [1] at d3 then set fog of e5 to true
    play: signal_now to_unexplored
    steps:
      - expect: my heading is right
  it_turns_no_further_than_it_must:
    about: C22. The tile is two turns to the left, and one brings it to the cone's edge.
    seats: *bot
    given: bare_table then field [1] at d3 then set fog of c5 to true
    play: signal_now to_unexplored
    steps:
      - expect: my heading is up_right
  a_target_behind_turns_it_clockwise:
    about: C23.
    seats: *bot
    given: bare_table then field [1] at d3 then set fog of a3 to true
    play: signal_now to_unexplored
    steps:
      - expect: my heading is down_left
  the_nearest_target_beats_one_in_the_cone:
    about: C25.
    seats: *bot
    given: bare_table then field [1] at d3 then set fog of [f3, d4] to true
    play: signal_now to_unexplored
    steps:
      - expect: my heading is up_right
  among_equals_one_in_the_cone_holds_it:
    about: C25.
    seats: *bot
    given: bare_table then field [1] at d3 then set fog of [e4, d2] to true
    play: signal_now to_unexplored
    steps:
      - expect: my heading is right
  otherwise_the_first_clockwise_from_its_heading:
    about: C24. Facing left, e4 comes before e2.
    seats: *bot
    given: bare_table then field [1] at d3 then set my heading to left then set fog of [e4, e2] to true
    play: signal_now to_unexplored
    steps:
      - expect: my heading is up_left
  it_aims_at_a_players_city_and_ignores_one_underfoot:
    about: C25.
    seats: *bot
    given: |
      bare_table then erect pedra_alta at e3
      as player_2, erect test_city at d3 then erect rio_manso at c5
      field [1] at d3
    play: signal_now to_city
    steps:
      - expect: my heading is up_right
  its_own_city_comes_before_a_nearer_capital:
    seats: *bot
    given: bare_table then field [1] at c3 then erect test_city at f3 then set my heading to left
    play: signal_now to_home
    steps:
      - expect: my heading is up_right
  equal_stacks_go_clockwise_whatever_their_distance:
    about: C26.
    seats: *bot
    given: |
      bare_table then field [1] at d3
      as player_2, field [1] at d4 then field [2] at c1
    play: signal_now to_units
    steps:
      - expect: my heading is down_right
  with_no_tiles_or_units_to_aim_at_it_marches_on:
    seats: *bot
    given: bare_table then field [1] at b3 then one_move
    play: signal_now to_units then signal_now to_unexplored then move_by straight_on
    steps:
      - expect: [my heading is right, my compass is c3]

  the_path_counts_from_the_start_and_spends_nothing:
    about: C30 and C32. It goes by c4 and c3 to d3, over water.
    seats: *bot
    given: bare_table then field [1, 2] at b3 then three_moves then flood
    play: move_by bends_left
    steps:
      - expect: [count of troops of d3 = 2, my heading is right, count of my combat_hand = 3]
  a_hex_off_the_map_is_skipped_free:
    about: C31.
    seats: *bot
    given: bare_table then field [1] at b6 then hold [card_of_1, card_of_2]
    play: move_by bends_left
    steps:
      - expect: my compass is d6
  it_stops_when_the_path_runs_out:
    about: C31.
    seats: *bot
    given: bare_table then field [1] at f5 then three_moves
    play: move_by straight_on
    steps:
      - expect: my compass is g5
  a_tile_on_the_path_ends_the_march:
    about: C29. The upper half is read once, so the tile front left of c3 is passed by.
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
    about: C35.
    seats: *bot
    given: |
      bare_table then field [2] at b3 then three_moves then hide expedition_of_3 at c3
      move portrait_2 to my gallery
    play: move_by straight_on
    steps:
      - expect: [expedition_of_3 in my finds, my compass is c3]
  it_plays_no_cards_at_an_expedition_and_loses_nothing:
    about: C35.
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
    about: C35.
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

  the_player_commits_first_when_it_defends_too:
    about: C37. Strength 3 and a 1, against strength 1, its two oldest cards and its painting.
    seats: *bot
    given: |
      bare_table then field [1] at c3 then hold [card_of_2, test_camp, card_of_3]
      move portrait_1 to my gallery
      as player_2, field [4] at d3 then hold [card_of_1]
    play: as player_2, lead_troops d3 to c3
    steps:
      - { turn: 2, seat: 2, never_sees: Card of 2, choose: card card_of_1 }
      - sees: attack 4, defence 4
        expect: [no army of player_2, my combat_cards = 1, count of combat_discards = 3]
  surrender_gives_it_nothing_but_a_movement:
    about: C36.
    seats: *bot
    given: |
      bare_table then field [1] at b3 then hold [test_surrender]
      as player_2, field [2] at c3
    play: move_by straight_on
    steps:
      - expect: [no my army, my gold = 0, test_surrender in combat_discards, my compass is b3]
  it_fights_without_cards_and_discards_the_goods_it_seizes:
    seats: *bot
    given: |
      bare_table then field [4] at b3 then one_move
      as player_2, erect hut at c3 then produce c3 then field [1] at c3
    play: move_by straight_on
    steps:
      - expect:
          [controller of c3 is me, goods of c3 = 0, my wood = 0, wood of player_2 = 0, no army of player_2]
  a_players_choices_within_its_march_hold:
    about: The defender wins, and a painting gives a fourth Gold card.
    seats: *bot
    given: |
      bare_table then field [1] at b3 then one_move
      as player_2
        field [4] at c3 then move scene_2 to my gallery
        move [plain_gold_a, plain_gold_b, gold_of_2] to my gold_hand
    play: move_by straight_on
    steps:
      - { turn: 2, choose: card gold_of_2 }
      - expect: [no my army, count of gold_hand of player_2 = 3, gold_of_2 in gold_discards]
  a_player_who_surrenders_to_it_takes_gold:
    seats: *bot
    given: |
      bare_table then field [4] at b3 then one_move
      as player_2, field [1] at c3 then hold [test_surrender] then gain 4 wood
    play: move_by straight_on
    steps:
      - choose: [card test_surrender, spare wood]
      - expect: [my compass is c3, gold of player_2 = 2, wood of player_2 = 3]
  it_may_seize_a_capital:
    about: C41.
    seats: *bot
    given: bare_table then field [4, 5] at f3 then one_move
    play: move_by straight_on
    steps:
      - expect: controller of g3 is me
  by_option_it_cannot_enter_a_capital:
    about: C41.
    seats: *bot
    options: { impassable_capitals: true }
    given: bare_table then field [4, 5] at f3 then one_move
    play: move_by straight_on
    steps:
      - expect: [controller of g3 is player_2, my compass is f3]

  it_leaves_its_weakest_leftmost_unit_on_a_seized_building:
    about: C38. Units 1 and 3 both have strength 1.
    seats: *bot
    given: &hut_on_c3 |
      bare_table
      as player_2, erect hut at c3
    play: field [3, 2, 1] at c3 then one_move then move_by straight_on
    steps:
      - expect:
          [
            post of unit_in(1) is c3,
            garrison of unit_in(1) > 0,
            count of troops of d3 = 2,
            controller of c3 is me,
          ]
  strength_comes_before_the_order_for_a_garrison:
    seats: *bot
    given: *hut_on_c3
    play: field [2, 3] at c3 then one_move then move_by straight_on
    steps:
      - expect: troops of c3 = [unit_in(3)]
  no_garrison_is_left_until_it_departs:
    about: C38.
    seats: *bot
    given: *hut_on_c3
    play: field [1, 2] at c3 then move_by straight_on
    steps:
      - expect: count of active_units = 2
  a_lone_unit_gives_the_building_up:
    about: C38. A garrison elsewhere does not make it two.
    seats: *bot
    given: *hut_on_c3
    play: field [2] at c3 then lay_garrison 1 at e5 then one_move then move_by straight_on
    steps:
      - expect: [no troops of c3, controller of c3 is player_2]
  it_passes_over_its_garrison_and_leaves_no_second:
    about: C40.
    seats: *bot
    given: *hut_on_c3
    play: field [2, 3] at b3 then lay_garrison 1 at c3 then three_moves then move_by straight_on
    steps:
      - expect: ["troops of c3 = [unit_in(1)]", count of troops of e3 = 2, count of my combat_hand = 3]
  a_garrison_defends_with_the_stack:
    about: C40.
    seats: *bot
    given: *hut_on_c3
    play: |
      field [2] at c3 then lay_garrison 1 at c3
      as player_2, field [4] at d3 then lead_troops d3 to c3
    steps:
      - { sees: "attack 3, defence 3", expect: count of my army = 2 }
  the_latest_garrison_takes_the_compass:
    about: C39.
    seats: *bot
    given: |
      bare_table then field [3] at c3 then lay_garrison 2 at a1 then lay_garrison 1 at e5
      as player_2, field [4] at d3
    play: as player_2, lead_troops d3 to c3
    steps:
      - expect: [my compass is e5, garrison of unit_in(1) = 0, garrison of unit_in(2) > 0]
  losing_only_a_garrison_leaves_the_compass:
    about: C39.
    seats: *bot
    given: *hut_on_c3
    play: |
      field [2] at e5 then lay_garrison 1 at c3
      as player_2, field [4] at d3 then lead_troops d3 to c3
    steps:
      - expect: [my compass is e5, controller of c3 is player_2, unit_in(1) in my barracks]
  its_score_adds_everything_up:
    about: >
      Capital 3, city 4, a beaten Dragoon 3, a painting 1, fabric 3, a tile 2, and palaces 6 with 1 each for the
      painting and the city. C43: every Gold card's points are fixed.
    seats: *bot
    given: |
      bare_table then erect test_city at c3 then field [4] at b3 then withdraw my army
      move scene_1 to my gallery then give_product fabric then move test_find to my finds
    play: end_game
    steps:
      - expect: my open_points = 24
