scenarios:
  a_building_produces_at_once_and_the_marker_moves_on:
    given: bare_table then set terrain of c3 to forest then gain 1 coffee
    play: take_turn then take_turn
    steps:
      - choose: [build, construct sawmill]
      - expect: [building of c3 is sawmill, goods of c3 = 2, my wood = 2, my coffee = 0]
        illegal: build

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
