fixtures:
  card_x:
    kind: action_card
    name: X
    arrow: 3
    era_1: [portrait_1, hut, hut, hut]
    era_2: &all_huts [hut, hut, hut, hut]
    era_3: *all_huts
  card_y:
    kind: action_card
    name: Y
    arrow: 2
    era_1: [hut, hut, scene_1, hut]
    era_2: *all_huts
    era_3: *all_huts
  card_z:
    kind: action_card
    name: Z
    arrow: 1
    era_1: *all_huts
    era_2: [hut, landscape_1, hut, hut]
    era_3: *all_huts
  fabric_then_deploy:
    kind: action_card
    name: Fabric then Deploy
    arrow: 1
    gold_symbol: true
    era_1: [hut, fabric, any_unit, hut]
    era_2: [fabric, fabric, fabric, fabric]
    era_3: *all_huts

verbs:
  # The only free spaces are P, c3, and Q, c5. P opens d3 and d2, and Q opens d6.
  two_spaces: |
    bare_table
    set terrain of (land where no building) to water
    set terrain of [c3, d3, d2, c5, d6] to plain
    set points of building of b3 to 1
    stack_actions [builds_huts]

scenarios:
  setup_leaves_it_the_last_capital:
    seats: [automa, human]
    play: open_game
    steps:
      - turn: 2
        choose: site coast.b5
      - expect:
          - my capital is f2
          - my compass is f2
          - any my palaces where name is "Palace I"
          - no every resource where held > 0
  setup_deals_it_a_hidden_mission_of_each_era:
    seats: &bot [automa, human]
    play: draw_missions
    steps:
      - expect: ["for_era of my sealed_missions = [1, 2, 3]", no my missions]
  it_plays_first_with_the_first_capital:
    seats: [human, automa, human]
    given: set starter to player_2
    play: stop
    steps:
      - expect: order_of_play = [player_2, player_3, player_1]
  otherwise_it_plays_last:
    seats: [human, automa, human]
    given: set starter to player_1
    play: stop
    steps:
      - expect: order_of_play = [player_1, player_3, player_2]
  easy_has_14_cards_and_no_stars:
    seats: [automa:easy, human]
    play: stop
    steps:
      - expect:
          - count of my action_deck + count of my movement_deck = 14
          - no (my action_deck + my movement_deck) where mark is star
  difficult_has_18_cards:
    seats: *bot
    play: stop
    steps:
      - expect: count of my action_deck + count of my movement_deck = 18
  epic_has_14_cards_and_no_feathers:
    seats: [automa:epic, human]
    play: stop
    steps:
      - expect:
          - count of my action_deck + count of my movement_deck = 14
          - no (my action_deck + my movement_deck) where mark is feather

  each_arrow_picks_the_next_cards_row:
    seats: *bot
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

  it_builds_where_most_spaces_open:
    seats: *bot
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

  a_new_unit_joins_the_compass:
    seats: *bot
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

  no_movement_card_turns_before_a_unit_is_out:
    seats: *bot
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

  three_cards_and_the_token_make_three_movements:
    seats: *bot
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

  it_plays_two_cards_after_the_player:
    about: Strength 1, a 3 and a Camp make 4, against a hut of 1 and a 2.
    seats: *bot
    given: |
      bare_table then field [1] at b3 then hold [card_of_3, test_camp, card_of_1]
      as player_2, erect hut at c3 then hold [card_of_2]
    play: move_by straight_on
    steps:
      - { turn: 2, seat: 2, never_sees: Card of 3 }
      - choose: card card_of_2
      - sees: attack 4, defence 3
        expect:
          [my compass is c3, controller of c3 is me, "my combat_hand = [card_of_1]", my combat_cards = 1]

  a_garrison_takes_the_compass_after_a_defeat:
    seats: *bot
    given: |
      bare_table then field [2] at b3 then lay_garrison 1 at e5 then hold [card_of_1]
      as player_2, field [4, 5] at c3
    play: move_by straight_on
    steps:
      - expect: [my compass is e5, "active_units = [unit_in(1)]", unit_in(2) in my barracks]
  with_no_garrison_the_compass_goes_home_and_rests:
    seats: *bot
    given: |
      bare_table then field [2] at d3 then hold [card_of_1] then stack_actions [builds_huts]
      as player_2, field [4, 5] at e3
    play: move_by straight_on then take_turn
    steps:
      - expect: [my compass is b3, no my army, movement_card is straight_on]

  with_no_city_to_aim_at_it_does_not_turn:
    seats: *bot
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

  gold_cards_and_palaces_score_unconditionally:
    about: Its capital is worth 3, the six palaces 6 and the Gold cards 5.
    seats: *bot
    given: |
      bare_table
      move [gold_of_3, gold_of_2, plain_gold_a, plain_gold_b, plain_gold_c] to my gold_hand
    play: end_game
    steps:
      - expect: [my gold_points = 5, count of my palaces = 6, my open_points = 9, my mission_points = 0]
        winners: [1]
