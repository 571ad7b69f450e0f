scenarios:
  what_is_adjacent:
    about: Street neighbours touch, and the square touches all in town. Streets and out-of-town deeds do not.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_put [counting_house, lockup, copper_lode, faro_tent]
    play: play_high_noon
    steps:
      - expect:
          - next_to(watch_house) = [town_square, counting_house]
          - next_to(lockup) = [town_square, counting_house]
          - next_to(devils_roost) = [town_square, faro_tent]
          - count of next_to(town_square) = 5
          - no next_to(copper_lode)
          - nearby(lockup, lockup) and not nearby(lockup, watch_house)
          - is_private(watch_house) and is_private(lockup)
          - not is_private(town_square) and not is_private(faro_tent)

  cards_change_adjacency:
    about: The Coach Depot touches every out-of-town deed, and the Smugglers' Cave its owner's home.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_put [coach_depot, copper_lode, smugglers_cave]
    play: play_high_noon
    steps:
      - expect:
          - next_to(copper_lode) = [coach_depot]
          - next_to(smugglers_cave) = [coach_depot, devils_roost]

  a_street_closes_up:
    about: When a deed leaves play its dudes go home booted, and its attachments are discarded.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_put [counting_house, lockup]
      test_put [amos_quill, sister_sagebrush, bell_tower] at counting_house
    play: discard counting_house
    steps:
      - expect:
          - adjacent(watch_house, lockup)
          - location of amos_quill is watch_house and location of sister_sagebrush is devils_roost
          - no all_dudes where not booted
          - counting_house in my discard_pile and bell_tower in my discard_pile

  influence_controls_a_deed:
    about: Booted dudes count, ties go to the owner, and control changes at once.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_put [counting_house, amos_quill, two_bit_tully, mei_lan_shaw]
      boot two_bit_tully
    play: play_high_noon
    steps:
      - expect: controller of counting_house is me
      - do: move_dude two_bit_tully to counting_house
        expect: [controller of counting_house is rival, "control of players = [0, 1]"]
      - do: move_dude amos_quill to counting_house
        expect: control of players = [1, 0]
      - do: move_dude mei_lan_shaw to watch_house then move_dude two_bit_tully to town_square
        expect: [controller of watch_house is me, no controller of town_square]

  bullets_control_a_rowdy_deed:
    about: One bullet outweighs two influence at the Broken Spur.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_put [broken_spur]
      test_put [green_deputy, sister_sagebrush] at broken_spur
    play: play_high_noon
    steps:
      - expect: controller of broken_spur is me

  the_controller_uses_a_deeds_ability:
    about: The occupier of the Pawn Shop boots it, discards, draws and gains; its owner cannot.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      set dealer to rival
      test_put [pawn_shop]
      test_put [amos_quill] at pawn_shop
      test_hold [warning_shot, grit_storm]
      test_stack [4]
    play: play_high_noon
    steps:
      - illegal: use_ability pawn_shop#1.1
      - choose: [pass, use_ability pawn_shop#1.1]
      - expect: [booted of pawn_shop, my ghost_rock = 22, "value of my hand = [4]"]

  an_opening_cost_must_be_met:
    about: With no card in hand to discard, the Pawn Shop cannot be used.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_put [pawn_shop]
      test_put [amos_quill] at pawn_shop
    play: play_high_noon
    steps:
      - illegal: use_ability pawn_shop#1.1

  stats_keep_their_true_total:
    about: A negative stat reads as 0 but is remembered, and a value reads from 1 to 13.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_put [odessa_pike]
    play: play_high_noon
    steps:
      - expect: grit of odessa_pike = 14
      - do: take_bullets 4 from odessa_pike then add_bullets 1 to odessa_pike
        expect: bullets of odessa_pike = 0
      - do: add_bullets 2 to odessa_pike then add_value 5 to odessa_pike
        expect: [bullets of odessa_pike = 1, value of odessa_pike = 13]
      - do: take_value 20 from odessa_pike
        expect: value of odessa_pike = 1

  two_moves_are_free:
    about: Home to an adjacent place is free, as is the square to one; any other move boots.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_put [counting_house, amos_quill]
    play: play_high_noon
    steps:
      - choose: [movin, site town_square, pass, movin, site counting_house#1, pass]
      - expect: not booted of amos_quill
      - choose: [movin, site town_square, pass]
      - expect: [booted of amos_quill, location of amos_quill is town_square]
        illegal: movin

  which_moves_boot:
    about: A dude can go anywhere. Going to its own home boots, but the rival's is free from the square.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_put [counting_house, lockup, copper_lode, amos_quill]
      test_put [tilda_voss] at town_square
      test_put [parson_thorne] at devils_roost
    play: play_high_noon
    steps:
      - expect:
          - free_moves(amos_quill) = [town_square, counting_house]
          - free_moves(tilda_voss) = [counting_house, lockup, devils_roost]
          - no free_moves(parson_thorne)
          - count of destinations(amos_quill) = 5

  a_card_moves_a_dude_without_booting:
    about: The Stolen Mustang carries even a booted dude, and only the Horse boots.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      set dealer to rival
      test_put [pawn_shop]
      test_put [sister_sagebrush, two_bit_tully] at pawn_shop
      test_put [stolen_mustang] at sister_sagebrush
      test_put [test_second(stolen_mustang)] at two_bit_tully
      boot two_bit_tully
    play: play_high_noon
    steps:
      - choose: use_ability stolen_mustang#1.1
      - offered: [place town_square, place devils_roost]
      - choose: [place town_square, pass, use_ability stolen_mustang#2.1, place town_square]
      - expect: [count of dudes_at(town_square) = 2, not booted of sister_sagebrush, booted of stolen_mustang]

  dudes_and_deeds_are_bought:
    about: A dude arrives at home unbooted, and a deed at either end of the street or out of town.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_hold [odessa_pike, counting_house, lockup, copper_lode, juniper_reyes]
      lose 2 ghost_rock
    play: play_high_noon
    steps:
      - choose: [play_card odessa_pike#1, pass, play_card counting_house#1, build_left, pass]
      - choose: [play_card lockup#1, build_right, pass, play_card copper_lode#1, pass]
      - expect:
          - location of odessa_pike is watch_house and not booted of odessa_pike
          - my street = [counting_house, watch_house, lockup] and my outskirts = [copper_lode]
          - my ghost_rock = 4
        illegal: play_card juniper_reyes#1

  dudes_and_deeds_are_unique:
    about: A namesake in play or in Boot Hill bars a card, unless it is Non-Unique. Jokers are never played.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_put [odessa_pike, green_deputy, counting_house, boarding_house]
      move amos_quill to my boot_hill
      move lockup to my discard_pile
      test_hold [test_second(odessa_pike), odessa_pike_exp, test_second(green_deputy), test_second(amos_quill)]
      test_hold [test_second(counting_house), test_second(boarding_house), test_second(lockup), wild_joker]
    play: play_high_noon
    steps:
      - expect: name of playable_cards = name of [green_deputy, boarding_house, lockup]

  each_player_may_have_their_own_copy:
    about: A rival's namesake bars nothing.
    decks: [lantern_watch, lantern_watch]
    given: |
      test_clear_table
      as rival, enter_play first of my starters
      test_hold [odessa_pike]
    play: play_high_noon
    steps:
      - choose: play_card odessa_pike#1
      - expect: count of (all_dudes where name is "Odessa Pike") = 2

  goods_need_an_unbooted_dude_at_a_controlled_location:
    about: A card effect waives both conditions. An Improvement goes on a deed.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_put [pawn_shop, odessa_pike, green_deputy]
      test_put [amos_quill] at pawn_shop
      test_put [tilda_voss] at town_square
      boot green_deputy
      test_hold [brass_carbine]
    play: play_high_noon
    steps:
      - expect:
          - count of hosts(brass_carbine, card_effect) = 4
          - hosts(bell_tower, the_rules) = [pawn_shop]
      - choose: play_card brass_carbine#1
      - offered: [host odessa_pike#1, host amos_quill#1]
      - choose: host odessa_pike#1
      - expect: [bullets of odessa_pike = 4, my ghost_rock = 19]

  one_weapon_horse_and_attire_each:
    about: A second of a sort discards the older. Different sorts go together.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_put [amos_quill]
      test_put [brass_carbine, lodestone_vest, stolen_mustang] at amos_quill
      test_put [test_second(lodestone_vest), test_second(stolen_mustang)] at amos_quill
      test_hold [test_second(brass_carbine)]
    play: play_high_noon
    steps:
      - choose: play_card brass_carbine#2
      - expect:
          - my discard_pile = [lodestone_vest, brass_carbine] and discard_pile of rival = [stolen_mustang]
          - bullets of amos_quill = 2 and influence of amos_quill = 2

  spells_need_the_right_skill:
    about: Hexes go on Hucksters, Miracles on the Blessed, Spirits on Shamans and Totems where one stands.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_put [parson_thorne, amos_quill, cinder_malone, sister_sagebrush, two_bit_tully]
    play: play_high_noon
    steps:
      - expect: hosts(steady_hand, the_rules) = [parson_thorne]
      - seat: 2
        expect:
          - hosts(evil_eye, the_rules) = [cinder_malone]
          - hosts(hawk_on_the_wind, the_rules) = [sister_sagebrush]
          - hosts(cairn_of_whispers, the_rules) = [devils_roost]
      - seat: 2
        do: boot sister_sagebrush
        expect: not can_buy(cairn_of_whispers)

  goods_are_traded_once_a_day:
    about: A booted dude may give but not receive. Spells stay, and so does what was just received.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_put [parson_thorne, amos_quill, tilda_voss, green_deputy]
      test_put [odessa_pike] at town_square
      test_put [brass_carbine, steady_hand] at parson_thorne
      boot parson_thorne then boot green_deputy
    play: play_high_noon then play_nightfall then play_high_noon
    steps:
      - choose: tradin
      - offered: [dude amos_quill#1, dude tilda_voss#1]
      - choose: [dude amos_quill#1, pass]
      - expect: holder of brass_carbine is amos_quill
        illegal: tradin
      - choose: pass
      - legal: tradin

  two_dudes_swap_weapons_in_one_trade:
    about: The limit of one Weapon applies when the trade is over.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_put [amos_quill, tilda_voss]
      test_put [brass_carbine] at amos_quill
      test_put [test_second(brass_carbine)] at tilda_voss
    play: play_high_noon
    steps:
      - choose: [tradin, item brass_carbine#1, another brass_carbine#2]
      - expect: [holder of brass_carbine is tilda_voss, bullets of amos_quill = 2, no my discard_pile]

  tradin_needs_a_controlled_location:
    about: Nobody trades in the square.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_put [amos_quill, tilda_voss] at town_square
      test_put [brass_carbine] at amos_quill
    play: play_high_noon
    steps:
      - illegal: tradin

  an_experienced_dude_is_swapped_in:
    about: The swap is free, keeps the dude's state, and happens once a day.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_put [odessa_pike] at town_square
      test_put [brass_carbine] at odessa_pike
      boot odessa_pike then add_bounty odessa_pike then award_control odessa_pike
      test_hold [odessa_pike_exp, test_second(odessa_pike)]
    play: play_high_noon
    steps:
      - illegal: swap_version odessa_pike#2
      - choose: [swap_version odessa_pike_exp#1, pass]
      - illegal: swap_version
        expect:
          - dudes_at(town_square) = [odessa_pike_exp] and my discard_pile = [odessa_pike]
          - booted of odessa_pike_exp and wanted of odessa_pike_exp and bullets of odessa_pike_exp = 5
          - my ghost_rock = 21 and my control = 1
