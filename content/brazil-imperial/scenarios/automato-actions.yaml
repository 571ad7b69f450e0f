fixtures:
  blank_action:
    kind: action_card
    name: Blank
    arrow: 3
    era_1: &idle [any_renovation, any_renovation, any_renovation, any_renovation]
    era_2: *idle
    era_3: *idle
  mining_mission:
    kind: mission
    name: Mining Mission
    for_era: 1
    objectives: [mine, { wants: era_1_building, number: 2 }, any_renovation]
  courtly_mission:
    { kind: mission, name: Courtly Mission, for_era: 1, objectives: [any_scene, any_city, its_monarch] }
  second_mission:
    { kind: mission, name: Second Mission, for_era: 2, objectives: [any_unit, manor, era_2_building] }
  last_mission: { kind: mission, name: Last Mission, for_era: 3, objectives: [hut, manor, any_unit] }

verbs:
  # The top rows of every column. The rest are renovations, which it never makes.
  print_rows:
    takes: { orders: list of order }
    does: |
      for each n in numbers(1, 4)
        let wanted be nth(orders, n) if n <= count of orders otherwise any_renovation
        set order of nth(era_1 of blank_action, n) to wanted
        set order of nth(era_2 of blank_action, n) to wanted
        set order of nth(era_3 of blank_action, n) to wanted
  # One Action phase with these rows, starting at the first.
  act_on:
    takes: { orders: list of order }
    does: |
      print_rows orders
      move my action_in_use + my actions_used to my action_deck
      stack_actions [blank_action]
      action_phase
  seal:
    takes: { mission: mission }
    does: move mission to my sealed_missions
  # Nothing is left to build on but these hexes.
  flood_all_but:
    takes: { dry: list of hex }
    does: set terrain of ((land where no building) - dry) to water
  flood: set terrain of (land where no building) to water

scenarios:
  the_decks_are_adjusted_apart:
    seats: [automa:easy, human]
    options: { action_cards: no_feathers, movement_cards: all_cards }
    play: stop
    steps:
      - expect:
          [
            count of my action_deck = 7,
            no my action_deck where mark is feather,
            count of my movement_deck = 9,
          ]
  one_deck_may_follow_the_level_alone:
    seats: [automa:epic, human]
    options: { movement_cards: no_stars }
    play: stop
    steps:
      - expect:
          [
            no my action_deck where mark is feather,
            no my movement_deck where mark is star,
            count of my movement_deck = 7,
          ]
  it_has_a_monarch_and_all_six_palaces:
    about: C2 and C3.
    seats: &bot [automa, human]
    play: stop
    steps:
      - expect: [any my barracks where royal, count of my palaces = 6, count of palaces of player_2 = 1]
  its_missions_are_hidden_until_asked_for:
    about: C1 and C16. An unrevealed mission scores nothing, though its objectives are in place.
    seats: *bot
    given: bare_table then seal test_mission then field [1, 2] at b3 then give_product fabric
    play: act_on [hut]
    steps:
      - expect: [test_mission in my sealed_missions, my mission_points = 0, era = 1]
      - { seat: 2, never_sees: Test Mission }

  falling_through_wraps_to_the_top_row:
    about: C9. The arrow picks row 3; rows 3 and 4 fail, and row 1 comes before row 2.
    seats: *bot
    given: bare_table then print_rows [scene_1, hut] then move card_x to my action_in_use then stack_actions [blank_action]
    play: action_phase
    steps:
      - expect: ["my gallery = [scene_1]", count of empire = 1, no my gold_hand]
  falling_through_leaves_the_arrow_alone:
    about: C5.
    seats: *bot
    given: bare_table
    play: act_on [any_renovation, hut] then stack_actions [card_y] then action_phase
    steps:
      - expect: [my action_row = 3, "my gallery = [scene_1]"]
  the_last_action_card_is_used_before_any_shuffle:
    about: C6.
    seats: *bot
    given: |
      bare_table then remove my action_deck
      move card_y to my action_in_use then stack_actions [card_x]
    play: action_phase
    steps:
      - expect: [action_card is card_x, my action_row = 2, no my action_deck]
  a_reshuffle_starts_at_the_first_row:
    about: C6.
    seats: *bot
    given: bare_table then move my action_deck to my actions_used then move card_x to my action_in_use
    play: action_phase
    steps:
      - expect: [my action_row = 1, count of my action_deck = 9, no my actions_used]

  any_dead_column_pays_one_gold_card:
    about: C10.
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

  a_building_without_its_terrain_is_skipped:
    about: C11. Free spaces exist, so it does not replace its own mine.
    seats: *bot
    given: bare_table then set terrain of c3 to deposit then erect sawmill at c3
    play: act_on [mine, scene_1]
    steps:
      - expect: [building of c3 is sawmill, "my gallery = [scene_1]"]
  it_overbuilds_era_1_before_era_2:
    about: C11. The Era II building is both nearer and beside more points.
    seats: *bot
    given: bare_table then erect manor at c3 then erect hut at d3 then erect hut at e3 then flood
    play: act_on [plantation]
    steps:
      - expect: [building of c3 is manor, building of d3 is plantation, building of e3 is hut]
  overbuilding_then_goes_by_distance:
    seats: *bot
    given: bare_table then erect hut at c3 then erect hut at a5 then erect wood_capital at b5 then flood
    play: act_on [plantation]
    steps:
      - expect: [building of c3 is plantation, building of a5 is hut]
  it_overbuilds_era_2_when_era_1_is_seized_or_of_another_terrain:
    seats: *bot
    given: |
      bare_table then erect manor at c3 then erect hut at a3 then erect mine at c4 then flood
      set terrain of c4 to deposit
      as player_2, field [1] at a3
    play: act_on [plantation]
    steps:
      - expect: [building of c3 is plantation, building of a3 is hut, building of c4 is mine]
  it_never_overbuilds_a_capital_a_city_or_era_3:
    seats: *bot
    given: bare_table then erect test_city at c3 then erect church at a3 then flood
    play: act_on [hut]
    steps:
      - expect: ["tally(hut, me) = 0", count of my gold_hand = 1]
  it_does_not_build_under_a_rival_or_on_fog:
    seats: *bot
    given: |
      bare_table then flood_all_but [c3, a3, c4] then set fog of a3 to true then field [1] at c4
      as player_2, field [1] at c3
    play: act_on [hut]
    steps:
      - expect: building of c4 is hut
  only_spaces_new_to_its_empire_count:
    about: C12. c3 touches three free hexes, all in reach already; a3 touches one, a4, which is new and a forest.
    seats: *bot
    given: |
      bare_table then erect hut at e3 then flood_all_but [c3, c4, c2, d3, a3, a4]
      set terrain of [a4, d3] to forest
    play: act_on [hut]
    steps:
      - expect: building of a3 is hut
  a_rivals_building_breaks_no_tie:
    about: C13. Both spaces open nothing. c3 touches a rival's 5 points, and a3 its own city's 4.
    seats: *bot
    given: |
      bare_table then erect test_city at a4 then flood_all_but [c3, a3]
      as player_2, erect manor at d3
    play: act_on [hut]
    steps:
      - expect: building of a3 is hut
  its_buildings_produce_for_nobody:
    about: C21.
    seats: *bot
    given: |
      bare_table then move landscape_3 to my gallery
      as player_2, erect hut at c3
    play: act_on [hut]
    steps:
      - expect: [total goods of land = 0, wood of player_2 = 0, no every resource where held > 0]

  it_founds_the_left_city_without_its_monarch:
    about: C20.
    seats: *bot
    given: bare_table then put test_city on left_cities then flood_all_but [c3]
    play: act_on [any_city]
    steps:
      - expect: [building of c3 is test_city, count of left_cities = 4, no my army]
  then_the_right_city_and_then_none:
    seats: *bot
    given: bare_table then remove left_cities + right_cities then put test_city on right_cities
    play: act_on [any_city] then act_on [any_city]
    steps:
      - expect: ["tally(any_city, me) = 1", any empire where building is test_city, count of my gold_hand = 1]
  a_city_with_no_space_stays_on_offer:
    seats: *bot
    given: bare_table then flood
    play: act_on [any_city]
    steps:
      - expect: [count of left_cities = 4, count of my gold_hand = 1]

  its_first_unit_stands_on_its_capital:
    seats: *bot
    given: bare_table
    play: act_on [any_unit]
    steps:
      - expect: [post of unit_in(1) is b3, count of my army = 1, count of my combat_hand = 1]
  a_defeated_unit_keeps_its_place_in_the_order:
    about: C17.
    seats: *bot
    given: bare_table then field [1, 2, 3] at d3 then withdraw [unit_in(2)]
    play: act_on [any_unit]
    steps:
      - expect: [post of unit_in(2) is d3, no post of unit_in(4)]
  with_five_units_out_the_row_fails:
    about: C17.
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
    about: C18.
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
    about: C33.
    seats: *bot
    given: bare_table then field [1] at d3 then lay_garrison 5 at e5
    play: act_on [any_unit]
    steps:
      - expect: post of unit_in(2) is d3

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
    about: C20.
    seats: *bot
    given: bare_table then set product of (my arches where shape is pentagon) to engines
    play: act_on [fabric]
    steps:
      - expect: [fabric not in my products, count of my gold_hand = 1]

  an_objective_row_reveals_the_mission_and_acts_once:
    about: C15. Objective 2 wants two units.
    seats: *bot
    given: bare_table then seal test_mission
    play: act_on [objective_2]
    steps:
      - expect:
          [count of my army = 1, count of my combat_hand = 1, count of empire = 1, my mission_points = 0]
      - { seat: 2, sees: Test Mission }
  an_objective_already_met_fails_but_reveals:
    about: C15.
    seats: *bot
    given: bare_table then seal test_mission then erect hut at c3
    play: act_on [objective_1, scene_1]
    steps:
      - expect: [test_mission in my missions, objectives_met of test_mission = 1, "my gallery = [scene_1]"]
  it_never_renovates_for_an_objective:
    seats: *bot
    given: bare_table then seal mining_mission then erect hut at c3
    play: act_on [objective_3, scene_1]
    steps:
      - expect: [no land where renovated, "my gallery = [scene_1]"]
  an_objective_builds_what_it_names:
    seats: *bot
    given: bare_table then seal mining_mission then set terrain of a3 to deposit
    play: act_on [objective_1]
    steps:
      - expect: [building of a3 is mine, objectives_met of mining_mission = 1]
  without_the_terrain_it_builds_the_leftmost_that_it_can:
    about: C14. The Sawmill needs a forest, so it is the Cane Field, and the objective stays open.
    seats: *bot
    given: bare_table then seal mining_mission
    play: act_on [objective_1]
    steps:
      - expect: ["tally(cane_field, me) = 1", objectives_met of mining_mission = 0]
  any_building_is_the_leftmost_of_the_current_era:
    seats: *bot
    given: bare_table then seal mining_mission then seal second_mission then set terrain of a3 to forest
    play: act_on [objective_2] then set era to 2 then act_on [objective_3]
    steps:
      - expect: [building of a3 is sawmill, "tally(plantation, me) = 1"]
  an_objective_takes_the_leftmost_painting_of_its_type:
    seats: *bot
    given: bare_table then seal courtly_mission then move scene_1 to gallery of player_2
    play: act_on [objective_1]
    steps:
      - expect: my gallery = [scene_2]
  an_objective_makes_the_leftmost_product_left:
    seats: *bot
    given: |
      bare_table then seal test_mission then give_product furniture
      set number of last of objectives of test_mission to 2
    play: act_on [objective_3]
    steps:
      - expect: product of arch_for(renovate) is sugar
  completing_its_mission_opens_the_next_era:
    about: C42.
    seats: *bot
    given: bare_table then seal courtly_mission
    play: act_on [objective_1] then act_on [objective_2] then act_on [objective_3]
    steps:
      - expect: [era = 2, my mission_points = 6, count of my palaces = 6]
  a_mission_found_complete_counts_at_once:
    seats: *bot
    given: bare_table then seal test_mission then erect hut at c3 then field [1, 2] at b3 then give_product fabric
    play: act_on [objective_1]
    steps:
      - expect: [era = 2, my mission_points = 6]
  objective_rows_use_the_current_eras_mission:
    about: C16.
    seats: *bot
    given: bare_table then seal test_mission then seal second_mission then set era to 2
    play: act_on [objective_1]
    steps:
      - expect: [count of my army = 1, "my missions = [second_mission]", test_mission in my sealed_missions]
  a_past_mission_scores_and_opens_no_era:
    about: C16.
    seats: *bot
    given: bare_table then seal test_mission then field [1, 2] at b3
    play: act_on [objective_1] then set era to 2 then act_on [fabric]
    steps:
      - expect: [my mission_points = 6, era = 2]
  its_last_mission_ends_the_game_with_the_round:
    about: C42.
    seats: *bot
    given: |
      bare_table then set era to 3 then seal last_mission then erect hut at c3 then erect manor at a3
      print_rows [objective_3] then stack_actions [blank_action] then set starter to me
    play: play_rounds
    steps:
      - { expect: last_round, turn: 2, choose: [harbour, cargo wood] }
      - { expect: round = 1, winners: [1] }
  palaces_3_and_4_add_points_and_defence:
    about: C3. A Foundry and a Plantation have defence 2. Palace II pays it nothing.
    seats: *bot
    given: bare_table then erect foundry at c3 then erect plantation at a3 then erect hut at c4
    play: act_on [any_renovation]
    steps:
      - expect:
          [walls_of(c3) = 4, walls_of(a3) = 4, walls_of(c4) = 1, total worth of my palaces = 8, my gold = 0]
  a_seized_foundry_adds_to_nobodys_palace:
    seats: *bot
    given: |
      bare_table then erect foundry at c4
      as player_2, erect foundry at c3 then erect foundry at d3 then field [1] at c4
      field [1] at c3 then lay_garrison 2 at d3
    play: stop
    steps:
      - expect: total worth of my palaces = 6
  its_score_does_not_give_its_gold_cards_away:
    about: It has 9 points in view, and 3 face down.
    seats: *bot
    given: bare_table then put gold_of_3 on gold_deck
    play: act_on [any_renovation] then as player_2, take_turn
    steps:
      - { seat: 2, sees: points in view 9, never_sees: [score 12, Gold of 3] }
  every_card_has_four_rows:
    about: This catches a row left out of a typed-in card.
    seats: *bot
    play: stop
    steps:
      - expect:
          - no my action_deck where count of era_1 != 4 or count of era_2 != 4 or count of era_3 != 4
          - no my movement_deck where count of rows != 4
