scenarios:
  it_builds_where_most_spaces_open:
    seats: &bot [automa, human]
    given: two_spaces then erect manor at b5
    play: action_phase
    steps:
      - expect: [building of c3 is hut, goods of c3 = 0, no every resource where held > 0]

  then_beside_its_best_building:
    seats: *bot
    given: two_spaces then erect manor at b5 then set terrain of d5 to plain
    play: action_phase
    steps:
      - expect: building of c5 is hut

  then_nearest_its_capital:
    seats: *bot
    given: two_spaces then erect hut at b5 then set terrain of d5 to plain
    play: action_phase
    steps:
      - expect: building of c3 is hut

  a_building_without_its_terrain_is_skipped:
    about: Free spaces exist, so it does not replace its own mine.
    seats: *bot
    given: bare_table then set terrain of c3 to deposit then erect sawmill at c3
    play: act_on [mine, scene_1]
    steps:
      - expect: [building of c3 is sawmill, "my gallery = [scene_1]"]

  it_overbuilds_era_1_before_era_2:
    about: The Era II building is both nearer and beside more points.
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
    about: c3 touches three free hexes, all in reach already; a3 touches one, a4, which is new and a forest.
    seats: *bot
    given: |
      bare_table then erect hut at e3 then flood_all_but [c3, c4, c2, d3, a3, a4]
      set terrain of [a4, d3] to forest
    play: act_on [hut]
    steps:
      - expect: building of a3 is hut

  a_rivals_building_breaks_no_tie:
    about: Both spaces open nothing. c3 touches a rival's 5 points, and a3 its own city's 4.
    seats: *bot
    given: |
      bare_table then erect test_city at a4 then flood_all_but [c3, a3]
      as player_2, erect manor at d3
    play: act_on [hut]
    steps:
      - expect: building of a3 is hut

  its_buildings_produce_for_nobody:
    seats: *bot
    given: |
      bare_table then move landscape_3 to my gallery
      as player_2, erect hut at c3
    play: act_on [hut]
    steps:
      - expect: [total goods of land = 0, wood of player_2 = 0, no every resource where held > 0]

  it_founds_the_left_city_without_its_monarch:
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
