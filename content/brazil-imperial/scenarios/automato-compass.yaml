scenarios:
  with_no_city_to_aim_at_it_does_not_turn:
    seats: &bot [automa, human]
    given: bare_table then field [1] at e3 then set my heading to up_left
    play: signal_now to_city
    steps:
      - expect: my heading is up_left

  with_no_city_of_its_own_it_aims_at_its_capital:
    seats: *bot
    options: { cone_degrees: 0 }
    given: bare_table then field [1] at e3
    play: signal_now to_home
    steps:
      - expect: my heading is left

  it_aims_at_the_units_worth_most_points:
    about: The stack ahead has strength 6 and 3 points; the one behind, strength 4 and 5 points.
    seats: *bot
    options: { cone_degrees: 0 }
    given: |
      bare_table then field [1] at e3
      as player_2
        field [5] at f3 then set strength of unit_in(5) to 6
        field [3, 4] at c3
    play: signal_now to_units
    steps:
      - expect: my heading is left

  a_target_straight_ahead_does_not_turn_it:
    seats: *bot
    given: bare_table then field [1] at e3
    play: signal_now to_capital
    steps:
      - expect: my heading is right

  at_setup_the_compass_points_straight_at_the_nearest_capital:
    about: A heading that merely has the capital in its cone is not enough.
    seats: *bot
    given: as player_2, take_capital b3
    play: take_capital f3
    steps:
      - expect: my heading is left

  the_opening_aim_prefers_the_most_experienced:
    about: Both capitals are two hexes away, and seat 2's is first clockwise.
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
    seats: *three
    options: { most_experienced: 3, cone_degrees: 0 }
    given: *two_rivals
    play: take_capital cell("highlands.d4") then set my heading to up_left then signal_now to_capital
    steps:
      - expect: my heading is right

  a_direction_in_the_first_row_replaces_the_opening_aim:
    seats: *bot
    given: bare_table then set my heading to left then stack_actions [deploys] then stack_movements [aims_home]
    play: take_turn
    steps:
      - expect: [my heading is left, my compass is a3]

  after_losing_every_unit_it_carries_on_by_the_arrow:
    about: There is no second opening aim.
    seats: *bot
    given: |
      bare_table then field [1] at d3 then set my heading to left then withdraw my army
      move bends_left to my movement_in_use
      stack_actions [deploys] then stack_movements [third_row_token]
    play: take_turn
    steps:
      - expect: [my movement_row = 3, my heading is left, my compass is a3]

  the_cones_edge_is_inside_it:
    seats: *bot
    given: bare_table then field [1] at d3 then set fog of e5 to true
    play: signal_now to_unexplored
    steps:
      - expect: my heading is right

  it_turns_no_further_than_it_must:
    about: The tile is two turns to the left, and one brings it to the cone's edge.
    seats: *bot
    given: bare_table then field [1] at d3 then set fog of c5 to true
    play: signal_now to_unexplored
    steps:
      - expect: my heading is up_right

  a_target_behind_turns_it_clockwise:
    seats: *bot
    given: bare_table then field [1] at d3 then set fog of a3 to true
    play: signal_now to_unexplored
    steps:
      - expect: my heading is down_left

  the_nearest_target_beats_one_in_the_cone:
    seats: *bot
    given: bare_table then field [1] at d3 then set fog of [f3, d4] to true
    play: signal_now to_unexplored
    steps:
      - expect: my heading is up_right

  among_equals_one_in_the_cone_holds_it:
    seats: *bot
    given: bare_table then field [1] at d3 then set fog of [e4, d2] to true
    play: signal_now to_unexplored
    steps:
      - expect: my heading is right

  otherwise_the_first_clockwise_from_its_heading:
    about: Facing left, e4 comes before e2.
    seats: *bot
    given: bare_table then field [1] at d3 then set my heading to left then set fog of [e4, e2] to true
    play: signal_now to_unexplored
    steps:
      - expect: my heading is up_left

  it_aims_at_a_players_city_and_ignores_one_underfoot:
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
