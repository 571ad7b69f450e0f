scenarios:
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
