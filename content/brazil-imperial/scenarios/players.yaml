scenarios:
  a_building_produces_at_once_and_the_marker_moves_on:
    given: bare_table then set terrain of c3 to forest then gain 1 coffee
    play: take_turn then take_turn
    steps:
      - choose: [build, construct sawmill]
      - expect: [building of c3 is sawmill, goods of c3 = 2, my wood = 2, my coffee = 0]
        illegal: build

  goods_go_with_a_seized_building_and_return_with_it:
    given: |
      bare_table then field [4] at c3
      as player_2, erect hut at d3 then produce d3
    play: advance my army to d3 then harbour then advance my army to c3
    steps:
      - expect: [controller of d3 is me, my wood = 2, wood of player_2 = 0]
      - choose: [harbour, cargo cane]
      - expect: [controller of d3 is player_2, my wood = 0, wood of player_2 = 2]

  the_defender_wins_a_tie:
    given: |
      bare_table then field [2] at c3
      as player_2, field [2] at d3
    play: advance my army to d3
    steps:
      - expect: [no my army, occupier of d3 is player_2]

  the_first_action_may_be_any_that_is_possible:
    given: bare_table
    play: take_turn
    steps:
      - offered: [deploy, commission, harbour]
  a_capital_gives_its_goods:
    given: put cane_capital on capital_tiles
    play: take_capital b5
    steps:
      - expect: [my cane = 2, my gold = 2]
  a_player_keeps_one_of_two_missions_unseen:
    given: put courtly_mission on mission_deck then put test_mission on mission_deck
    play: draw_missions
    steps:
      - { offered: [keep_mission test_mission, keep_mission courtly_mission], sees: Hut }
      - choose: keep_mission test_mission
        expect: ["my missions = [test_mission]", courtly_mission in mission_deck]
      - { seat: 2, sees: Keep a mission, never_sees: [Test Mission, Courtly Mission, (hidden)] }
  hands_are_hidden_from_rivals:
    given: bare_table then put card_of_3 on combat_deck then put gold_of_3 on gold_deck
    play: draw_combat_card then draw_gold_card then take_turn
    steps:
      - sees: [Card of 3, Gold of 3]
      - { seat: 2, never_sees: [Card of 3, Gold of 3] }
  a_face_down_tile_is_hidden_from_all:
    given: bare_table then hide test_find at c3
    play: take_turn
    steps:
      - never_sees: Test Find

  deploy_gives_a_card_and_a_unit_for_its_price:
    given: bare_table then gain 1 wood
    play: take_turn
    steps:
      - choose: deploy
      - { illegal: recruit cannon#1, choose: recruit scout#1 }
      - expect: [post of unit_in(1) is b3, my wood = 0, count of my combat_hand = 1]
  a_beaten_unit_still_scores_and_returns_free_at_a_city:
    given: bare_table then erect test_city at e5 then field [5] at c3 then withdraw my army
    play: take_turn
    steps:
      - expect: my open_points = 3 + 4 + 3 + 1
      - choose: [deploy, recruit cannon#1]
      - { offered: [site coast.b3, site coast.e5], choose: site coast.e5, expect: post of unit_in(5) is e5 }
  a_fourth_card_is_drawn_before_one_is_discarded:
    given: bare_table then hold [card_of_1, card_of_2, test_camp] then put card_of_3 on combat_deck
    play: take_turn
    steps:
      - choose: [deploy, card card_of_1]
      - expect: [count of my combat_hand = 3, card_of_3 in my combat_hand]
  a_free_painting_takes_the_action_and_its_power_lasts:
    given: bare_table
    play: take_turn then take_turn
    steps:
      - choose: [commission, take_painting landscape_1, harbour, cargo cane]
      - expect: [my cane = 2, my wood = 1, landscape_1 not in studio]
  a_building_needs_its_era_its_terrain_and_a_neighbour:
    given: |
      bare_table then gain 2 wood + 1 coffee then flood_all_but [c3, c4, a3, e5]
      as player_2, field [1] at a3
    play: take_turn
    steps:
      - choose: build
      - offered: [construct cane_field]
      - choose: construct cane_field
      - offered: [site coast.c3, site coast.c4]
  gold_pays_for_a_crop_and_science_for_gold:
    given: bare_table then gain 1 gold
    play: spend 1 cotton then gain 1 science then spend 1 gold
    steps:
      - expect: no every resource where held > 0
  a_city_is_founded_under_the_monarch_anywhere:
    given: bare_table then field [3] at e5 then put test_city on left_cities
    play: take_turn
    steps:
      - choose: [build, found test_city]
      - expect: [building of e5 is test_city, test_city not in left_cities]
  renovating_refills_an_empty_building_and_adds_a_point:
    given: bare_table then erect hut at c3 then erect hut at c4 then produce c4 then gain 1 cane
    play: take_turn
    steps:
      - choose: [renovate, pay cane]
      - expect: [goods of c3 = 2, worth of c3 = 2, worth of c4 = 1, my cane = 0]
  a_seized_building_cannot_be_renovated:
    given: |
      bare_table then gain 1 cane
      as player_2, erect hut at c3
      field [1] at c3
    play: take_turn
    steps:
      - illegal: renovate
  a_product_improves_an_action_of_its_shape:
    given: bare_table then gain 2 coffee
    play: take_turn then take_turn
    steps:
      - choose: [manufacture, make_product roast]
      - { illegal: improve build_arch#1, choose: [improve harbour_arch#1, harbour, cargo wood] }
      - expect: [my wood = 3, my coffee = 0]
  an_improved_build_takes_any_crop_but_not_for_gold:
    given: bare_table then give_product fabric then gain 4 cotton then set era to 3 then set my era_seen to 3
    play: take_turn
    steps:
      - choose: build
      - { legal: construct farm, illegal: construct church }
  the_store_holds_five_besides_goods_on_buildings:
    given: bare_table then erect hut at c3 then produce c3 then gain 4 cane
    play: take_turn
    steps:
      - choose: [harbour, cargo coffee]
      - { offered: [spare cane, spare coffee], choose: spare cane }
      - expect: [my wood = 2, my cane = 3, my coffee = 2]
  payment_comes_off_buildings_after_the_store:
    given: bare_table then erect hut at c3 then produce c3 then gain 1 wood
    play: spend 2 wood
    steps:
      - expect: [goods of c3 = 1, my wood = 1]
  trade_turns_cotton_and_coffee_into_gold_and_a_card:
    given: bare_table then gain 1 cotton + 1 coffee
    play: take_turn
    steps:
      - choose: [trade, export, sold cotton]
      - expect: [my gold = 2, my coffee = 0, count of my gold_hand = 1]
  gold_cannot_stand_in_for_that_trade:
    given: bare_table then gain 1 cotton + 2 gold
    play: take_turn
    steps:
      - choose: trade
      - offered: [fund_research]
  a_gold_card_is_cashed_besides_the_action:
    given: bare_table then move plain_gold_a to my gold_hand
    play: take_turn
    steps:
      - choose: cash plain_gold_a
      - { expect: my gold = 1, legal: harbour }

  a_free_move_may_enter_water_and_a_bonus_move_follows_the_action:
    given: bare_table then field [1] at b3 then set terrain of [c3, d3] to water
    play: take_turn
    steps:
      - choose: [harbour, cargo wood, free_move coast.b3, target coast.c3]
      - { illegal: free_move, choose: bonus_move coast.c3 }
      - expect: post of unit_in(1) is d3
  part_of_a_stack_may_move:
    given: bare_table then field [1, 4] at b3
    play: lead_troops b3 to c3
    steps:
      - choose: party_size 1
      - expect: [post of unit_in(4) is c3, post of unit_in(1) is b3, garrison of unit_in(1) = 0]
  by_option_a_player_cannot_enter_a_capital:
    options: { impassable_capitals: true }
    given: bare_table then field [1] at f3
    play: take_turn
    steps:
      - choose: [harbour, cargo wood, free_move coast.f3]
      - { illegal: target coast.g3, legal: target coast.e3 }
  exploring_gives_a_tile_and_its_goods:
    given: bare_table then field [1] at b3 then hide test_find at c3
    play: advance my army to c3
    steps:
      - expect: [test_find in my finds, my wood = 2, vacant of c3]
  a_player_may_back_an_expedition_with_cards:
    given: bare_table then field [1] at b3 then hide expedition_of_3 at c3 then hold [card_of_2]
    play: advance my army to c3
    steps:
      - choose: card card_of_2
      - expect: [expedition_of_3 in my finds, card_of_2 in combat_discards]
  a_quilombo_offers_a_player_another_mission:
    given: |
      bare_table then field [1] at b3 then hide test_quilombo at c3
      move test_mission to my missions then put courtly_mission on mission_deck
    play: advance my army to c3
    steps:
      - choose: keep_mission courtly_mission
      - expect: my missions = [courtly_mission]
  harbour_and_trade_add_to_attack_and_defence:
    given: |
      bare_table then field [4] at c3 then set my marker to harbour
      as player_2, field [1] at d3 then set my marker to trade
    play: advance my army to d3
    steps:
      - { sees: "attack 4, defence 3", expect: no army of player_2 }
  combat_cards_stay_hidden_until_both_have_chosen:
    about: Strength 2 and a Camp with 3 crops, against a hut's 1 and a 3.
    given: |
      bare_table then field [2] at c3 then hold [test_camp] then gain 3 cane
      as player_2, erect hut at d3 then hold [card_of_3]
    play: advance my army to d3
    steps:
      - choose: card test_camp
      - { seat: 2, turn: 2, never_sees: Test Camp }
      - choose: card card_of_3
      - { sees: "attack 5, defence 4", expect: [controller of d3 is me, open_points of player_2 = 4] }

  a_mission_gives_a_palace_and_opens_the_next_era:
    given: |
      bare_table then move test_mission to my missions then erect hut at c3 then give_product fabric
      field [1, 2] at b3 then withdraw my army
    play: repeat 4 times, take_turn
    steps:
      - choose: [harbour, cargo wood, build_palace palace_5#1]
      - expect: [era = 2, test_mission in my completed_missions, count of my palaces = 2]
      - choose: [deploy, no, harbour, cargo wood]
      - expect: my gold = 1
  a_mission_met_when_its_era_opens_is_declared_before_the_action:
    given: |
      bare_table then move second_mission to my missions then erect manor at c3 then field [1] at b3
      set era to 2
    play: take_turn
    steps:
      - choose: build_palace palace_5#1
      - { expect: era = 3, legal: harbour }
  a_late_mission_opens_no_era:
    given: |
      bare_table then move test_mission to my missions then erect hut at c3 then give_product fabric
      field [1, 2] at b3 then set era to 2
    play: review_missions
    steps:
      - choose: build_palace palace_5#1
      - expect: era = 2
  era_3_objectives_score_with_era_2_unfinished:
    given: bare_table then move [second_mission, last_mission] to my missions then erect hut at c3 then set era to 3
    play: review_missions
    steps:
      - expect: my mission_points = 4
  an_era_3_mission_ends_the_game_with_the_round:
    given: |
      bare_table then move last_mission to my missions then erect hut at c3 then erect manor at c4
      field [1] at b3 then withdraw my army then set era to 3 then set my era_seen to 3 then set starter to me
    play: play_rounds
    steps:
      - choose: [harbour, cargo wood, build_palace palace_5#1]
      - { turn: 2, choose: [harbour, cargo wood] }
      - winners: [1]
  the_round_limit_ends_a_game_and_a_tie_is_shared:
    options: { round_limit: 1 }
    given: bare_table then set starter to me
    play: play_rounds
    steps:
      - choose: [harbour, cargo wood, harbour, cargo wood]
      - winners: [1, 2]
  a_players_gold_card_scores_only_if_its_condition_is_met:
    given: |
      bare_table then move [gold_of_3, gold_of_2] to my gold_hand then erect test_city at c3
      set number of gold_of_3 to 1
    play: end_game
    steps:
      - { expect: my gold_points = 3, winners: [1] }
  each_era_that_has_passed_gives_an_arch_bonus:
    seats: [human, human]
    given: bare_table then set my marker to harbour then set my era_seen to 1 then set era to 3
    play: take_turn
    steps:
      - expect: [bonus of arch_for(harbour) = 2, my era_seen = 3]
