scenarios:
  an_ability_is_used_once_a_day_unless_it_repeats:
    about: A Repeat ability can be used while its price can be paid. A booted dude may use one with no boot cost.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_put [test_drifter]
      boot test_drifter
    play: play_high_noon
    steps:
      - choose: [use_ability test_drifter.2, pass]
      - illegal: use_ability test_drifter.2
      - choose: [use_ability test_drifter.1, pass, use_ability test_drifter.1, pass]
      - illegal: use_ability test_drifter.1
        expect: [my ghost_rock = 5, bullets of test_drifter = 2, my influence = 1]

  a_card_that_left_play_comes_back_fresh:
    about: It has no bounty, booting or changes, and its abilities are unused.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_put [test_drifter]
    play: play_high_noon
    steps:
      - choose: [use_ability test_drifter.2, pass]
      - do: boot test_drifter then add_bounty test_drifter then discard test_drifter
      - do: enter_play test_drifter
      - legal: use_ability test_drifter.2
        expect: [not booted of test_drifter, not wanted of test_drifter, my influence = 0]

  an_ability_needs_a_target_and_its_boot_cost:
    about: The Watch House makes a dude wanted, whom the Lockup can then boot. A booted card cannot pay.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_put [lockup, test_second(lockup)]
      test_put [two_bit_tully] at town_square
      boot test_second(lockup)
      test_hold [warning_shot]
    play: play_high_noon
    steps:
      - offered: [use_ability watch_house.1, pass]
      - choose: [use_ability watch_house.1, pass]
      - offered: [use_ability lockup#1.1, pass]
      - choose: use_ability lockup#1.1
      - expect: [booted of two_bit_tully, bounty of two_bit_tully = 1, booted of watch_house]

  the_bloodhound_tracks_a_wanted_dude:
    about: A card effect takes the dude anywhere without booting.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_put [amos_quill, two_bit_tully]
      test_put [old_bloodhound] at amos_quill
      add_bounty two_bit_tully
    play: play_high_noon
    steps:
      - choose: use_ability old_bloodhound#1.1
      - expect: [location of amos_quill is devils_roost, not booted of amos_quill]

  bounty_is_collected_only_from_opposing_dudes:
    about: An ability that aces a wanted rival pays. The aced dude's goods are only discarded.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_put [amos_quill, two_bit_tully]
      test_put [sawn_off] at two_bit_tully
      add_bounty amos_quill then add_bounty two_bit_tully by 3
    play: play_high_noon
    steps:
      - expect: [stud of two_bit_tully, bullets of two_bit_tully = 2]
      - do: discard amos_quill
        expect: ghost_rock of players = [21, 20]
      - do: ace two_bit_tully
        expect:
          - ghost_rock of players = [24, 20]
          - boot_hill of rival = [two_bit_tully] and discard_pile of rival = [sawn_off]

  a_legend_reacts:
    about: The First Lamplighter boots to draw two cards after a bounty.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_put [the_first_lamplighter, two_bit_tully]
      add_bounty two_bit_tully
      test_stack [1, 2, 3]
    play: discard two_bit_tully
    steps:
      - choose: react the_first_lamplighter.1
      - expect: [count of my hand = 2, booted of the_first_lamplighter]

  the_harrowed_resist_acing:
    about: A card effect that would ace a Harrowed dude discards it, and its bounty is paid once.
    decks: [lantern_watch, dust_devils]
    given: test_put [buried_bill] then add_bounty buried_bill
    play: ace buried_bill
    steps:
      - choose: "no"
      - expect: [buried_bill in discard_pile of rival, my ghost_rock = 22]

  the_harrowed_may_be_aced_by_option:
    about: Without the option, the dude goes to Boot Hill.
    decks: [lantern_watch, dust_devils]
    options: { harrowed_resist_acing: false }
    given: test_put [buried_bill]
    play: ace buried_bill
    steps:
      - expect: buried_bill in boot_hill of rival

  a_spell_succeeds_at_its_difficulty:
    about: A pull of 4 and a skill of 2 meet 6. The pull is discarded, and Evil Eye hinders a nearby dude.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      set dealer to rival
      test_put [cinder_malone, odessa_pike]
      test_put [test_drifter] at town_square
      test_put [evil_eye] at cinder_malone
      set influence of test_drifter to 2
      test_stack [4] for rival
    play: play_high_noon
    steps:
      - choose: use_ability evil_eye#1.1
      - expect: [influence of test_drifter = 1, discard_count of rival = 1, not booted of cinder_malone]
        illegal: [use_ability test_drifter.1, use_ability test_drifter.2]

  a_failed_spell_is_still_used:
    about: A pull one short does nothing, and unbooting the spell gives no second try.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      set dealer to rival
      test_put [cinder_malone, odessa_pike] at town_square
      test_put [evil_eye] at cinder_malone
      test_stack [3] for rival
    play: play_high_noon
    steps:
      - choose: [use_ability evil_eye#1.1, pass]
      - expect: [my influence = 2, booted of evil_eye]
      - do: unboot evil_eye
        illegal: use_ability evil_eye#1.1

  a_pulled_joker_succeeds_and_is_aced:
    about: Hawk on the Wind then unboots its own booted caster.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      set dealer to rival
      test_put [sister_sagebrush]
      test_put [hawk_on_the_wind] at sister_sagebrush
      boot sister_sagebrush
      test_stack [0] for rival
    play: play_high_noon
    steps:
      - choose: use_ability hawk_on_the_wind.1
      - expect: [not booted of sister_sagebrush, count of boot_hill of rival = 1]

  a_plain_pull_names_its_joker:
    about: Its player picks the value and suit.
    decks: [lantern_watch, dust_devils]
    given: test_clear_table then test_stack [0]
    play: pull
    steps:
      - choose: [value 7, suit hearts]
      - expect: [pull_value = 7, pull_suit is hearts, count of my boot_hill = 1]

  a_pull_without_cards_is_the_ace_of_clubs:
    about: Deck and discard pile are both empty.
    decks: [lantern_watch, dust_devils]
    given: test_clear_table
    play: pull
    steps:
      - expect: [pull_value = 1, pull_suit is clubs]

  a_totem_needs_an_unbooted_shaman_there:
    about: The Cairn of Whispers is cast by a Shaman at its location.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      set dealer to rival
      test_put [cairn_of_whispers] at devils_roost
      test_put [two_bit_tully]
      test_put [sister_sagebrush] at town_square
      test_stack [4] for rival
    play: play_high_noon
    steps:
      - illegal: use_ability cairn_of_whispers#1.1
      - do: send_home sister_sagebrush
        illegal: use_ability cairn_of_whispers#1.1
      - do: unboot sister_sagebrush
      - choose: [use_ability cairn_of_whispers#1.1, friend two_bit_tully#1]
      - expect: bullets of two_bit_tully = 3

  a_gadget_is_invented:
    about: The Mad Scientist boots and pays, and a pull of 6 with skill 1 meets 7. It attaches to her.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_put [tilda_voss, amos_quill]
      test_hold [lodestone_vest]
      test_stack [6]
    play: play_high_noon
    steps:
      - choose: play_card lodestone_vest#1
      - expect:
          - holder of lodestone_vest is tilda_voss and booted of tilda_voss and my ghost_rock = 20
          - bullets of tilda_voss = 2 and influence of tilda_voss = 2

  a_failed_gadget_is_not_refunded:
    about: It is discarded, and the booted inventor cannot try another.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_put [tilda_voss]
      test_hold [lodestone_vest, test_second(lodestone_vest)]
      test_stack [5]
    play: play_high_noon
    steps:
      - choose: [play_card lodestone_vest#1, pass]
      - expect: [lodestone_vest in my discard_pile, my ghost_rock = 20]
        illegal: play_card

  a_card_effect_invents_anywhere:
    about: Shoppin' for a Gadget needs a controlled location, and a card effect does not.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_put [tilda_voss] at town_square
      test_hold [lodestone_vest]
      test_stack [6]
    play: play_high_noon
    steps:
      - illegal: play_card
      - do: buy lodestone_vest with 3
        expect: [holder of lodestone_vest is tilda_voss, booted of tilda_voss, my ghost_rock = 21]

  a_technique_needs_a_pull_below_the_dudes_value:
    about: Kung Fu 2 makes a 7 a 9, so a pull of 9 fails. The Technique stays out until the window ends.
    decks: [lantern_watch, dust_devils]
    given: &heron_pulls_nine |
      test_clear_table
      test_put [amos_quill, mei_lan_shaw] at town_square
      test_hold [heron_steps, grit_storm]
      test_stack [9, 1, 3, 5, 7, 11] for rival
    play: test_fight amos_quill by mei_lan_shaw
    steps:
      - choose: play_card heron_steps#1
      - expect: [value of mei_lan_shaw = 9, not stud of mei_lan_shaw, heron_steps in played of rival]
      - choose: pass
      - expect: heron_steps in discard_pile of rival

  techniques_win_ties_by_option:
    about: With the option, the same pull succeeds.
    decks: [lantern_watch, dust_devils]
    options: { techniques_win_ties: true }
    given: *heron_pulls_nine
    play: test_fight amos_quill by mei_lan_shaw
    steps:
      - choose: play_card heron_steps#1
      - expect: stud of mei_lan_shaw

  a_combo_runs_up_to_the_kung_fu_rating:
    about: Each link is a different Technique of the Tao, from hand or discard pile. Kung Fu 2 allows two.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_put [odessa_pike, mei_lan_shaw] at town_square
      test_hold [heron_steps, test_second(heron_steps), test_second(heron_strikes)]
      move heron_strikes to discard_pile of rival
      test_stack [8, 8, 8, 8] for rival
    play: test_fight odessa_pike by mei_lan_shaw
    steps:
      - choose: play_card heron_steps#1
      - offered: [card heron_strikes#1, card heron_strikes#2, "no"]
        choose: card heron_strikes#1
      - expect: bullets of odessa_pike = 0
        offered: [card heron_steps#2, "no"]
        choose: card heron_steps#2
      - offered: [play_card heron_strikes#2, pass]

  a_technique_needs_kung_fu_in_the_posse:
    about: A fighter who stayed at home cannot perform it.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_put [amos_quill, sister_sagebrush] at town_square
      test_put [mei_lan_shaw]
      test_hold [heron_steps, grit_storm]
    play: test_fight amos_quill by sister_sagebrush
    steps:
      - offered: [play_card grit_storm#1, pass]

  a_gadget_improvement_needs_a_deed:
    about: The inventor is at home, and the Gadget goes on a deed that she controls.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_put [tilda_voss]
      set owner of test_windmill to me
      test_hold [test_windmill]
      test_stack [6]
    play: play_high_noon
    steps:
      - illegal: play_card
      - do: test_put [coach_depot]
      - choose: play_card test_windmill
      - expect: holder of test_windmill is coach_depot

  a_noon_technique_outlasts_a_shootout:
    about: It stays out until its own window, High Noon, ends.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_put [amos_quill, mei_lan_shaw] at town_square
      set owner of test_stretch to rival
      test_hold [test_stretch]
      test_stack [1, 1, 3, 5, 7, 11] for rival
      test_stack [2, 2, 5, 7, 11]
    play: |
      open_window noon
      as rival, play_from_hand test_stretch
      test_fight amos_quill by mei_lan_shaw
      noon_turn
      close_window
    steps:
      - choose: [no, discard_as_casualty mei_lan_shaw#1]
      - expect: [shootouts_today = 1, not shooting, test_stretch in played of rival]
      - choose: pass
      - expect: test_stretch in discard_pile of rival
