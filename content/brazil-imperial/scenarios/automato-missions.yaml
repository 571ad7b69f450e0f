scenarios:
  its_missions_are_hidden_until_asked_for:
    about: An unrevealed mission scores nothing, though its objectives are in place.
    seats: &bot [automa, human]
    given: bare_table then seal test_mission then field [1, 2] at b3 then give_product fabric
    play: act_on [hut]
    steps:
      - expect: [test_mission in my sealed_missions, my mission_points = 0, era = 1]
      - { seat: 2, never_sees: Test Mission }

  an_objective_row_reveals_the_mission_and_acts_once:
    about: Objective 2 wants two units.
    seats: *bot
    given: bare_table then seal test_mission
    play: act_on [objective_2]
    steps:
      - expect:
          [count of my army = 1, count of my combat_hand = 1, count of empire = 1, my mission_points = 0]
      - { seat: 2, sees: Test Mission }

  an_objective_already_met_fails_but_reveals:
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
    about: The Sawmill needs a forest, so it is the Cane Field, and the objective stays open.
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
    seats: *bot
    given: bare_table then seal test_mission then seal second_mission then set era to 2
    play: act_on [objective_1]
    steps:
      - expect: [count of my army = 1, "my missions = [second_mission]", test_mission in my sealed_missions]

  a_past_mission_scores_and_opens_no_era:
    seats: *bot
    given: bare_table then seal test_mission then field [1, 2] at b3
    play: act_on [objective_1] then set era to 2 then act_on [fabric]
    steps:
      - expect: [my mission_points = 6, era = 2]

  its_last_mission_ends_the_game_with_the_round:
    seats: *bot
    given: |
      bare_table then set era to 3 then seal last_mission then erect hut at c3 then erect manor at a3
      print_rows [objective_3] then stack_actions [blank_action] then set starter to me
    play: play_rounds
    steps:
      - { expect: last_round, turn: 2, choose: [harbour, cargo wood] }
      - { expect: round = 1, winners: [1] }
