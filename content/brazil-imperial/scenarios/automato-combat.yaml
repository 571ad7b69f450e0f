scenarios:
  it_plays_two_cards_after_the_player:
    about: Strength 1, a 3 and a Camp make 4, against a hut of 1 and a 2.
    seats: &bot [automa, human]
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

  the_player_commits_first_when_it_defends_too:
    about: Strength 3 and a 1, against strength 1, its two oldest cards and its painting.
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
    seats: *bot
    given: bare_table then field [4, 5] at f3 then one_move
    play: move_by straight_on
    steps:
      - expect: controller of g3 is me

  by_option_it_cannot_enter_a_capital:
    seats: *bot
    options: { impassable_capitals: true }
    given: bare_table then field [4, 5] at f3 then one_move
    play: move_by straight_on
    steps:
      - expect: [controller of g3 is player_2, my compass is f3]

  it_leaves_its_weakest_leftmost_unit_on_a_seized_building:
    about: Units 1 and 3 both have strength 1.
    seats: *bot
    given: &hut_on_c3 |
      bare_table
      as player_2, erect hut at c3
    play: field [3, 2, 1] at c3 then one_move then move_by straight_on
    steps:
      - expect:
          - post of unit_in(1) is c3
          - garrison of unit_in(1) > 0
          - count of troops of d3 = 2
          - controller of c3 is me

  strength_comes_before_the_order_for_a_garrison:
    seats: *bot
    given: *hut_on_c3
    play: field [2, 3] at c3 then one_move then move_by straight_on
    steps:
      - expect: troops of c3 = [unit_in(3)]

  no_garrison_is_left_until_it_departs:
    seats: *bot
    given: *hut_on_c3
    play: field [1, 2] at c3 then move_by straight_on
    steps:
      - expect: count of active_units = 2

  a_lone_unit_gives_the_building_up:
    about: A garrison elsewhere does not make it two.
    seats: *bot
    given: *hut_on_c3
    play: field [2] at c3 then lay_garrison 1 at e5 then one_move then move_by straight_on
    steps:
      - expect: [no troops of c3, controller of c3 is player_2]

  it_passes_over_its_garrison_and_leaves_no_second:
    seats: *bot
    given: *hut_on_c3
    play: field [2, 3] at b3 then lay_garrison 1 at c3 then three_moves then move_by straight_on
    steps:
      - expect: ["troops of c3 = [unit_in(1)]", count of troops of e3 = 2, count of my combat_hand = 3]

  a_garrison_defends_with_the_stack:
    seats: *bot
    given: *hut_on_c3
    play: |
      field [2] at c3 then lay_garrison 1 at c3
      as player_2, field [4] at d3 then lead_troops d3 to c3
    steps:
      - { sees: "attack 3, defence 3", expect: count of my army = 2 }

  the_latest_garrison_takes_the_compass:
    seats: *bot
    given: |
      bare_table then field [3] at c3 then lay_garrison 2 at a1 then lay_garrison 1 at e5
      as player_2, field [4] at d3
    play: as player_2, lead_troops d3 to c3
    steps:
      - expect: [my compass is e5, garrison of unit_in(1) = 0, garrison of unit_in(2) > 0]

  losing_only_a_garrison_leaves_the_compass:
    seats: *bot
    given: *hut_on_c3
    play: |
      field [2] at e5 then lay_garrison 1 at c3
      as player_2, field [4] at d3 then lead_troops d3 to c3
    steps:
      - expect: [my compass is e5, controller of c3 is player_2, unit_in(1) in my barracks]
