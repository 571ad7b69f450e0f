scenarios:
  a_day_runs_through_its_phases:
    about: Gamblin' and Upkeep lead to High Noon, and Sundown and Nightfall to the next day.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      remove starters of players
    play: play_gamblin then play_upkeep then play_high_noon then play_sundown then play_nightfall
    steps:
      - expect: [phase is high_noon, "ghost_rock of players = [25, 22]"]
      - choose: [pass, pass]
      - expect: phase is nightfall

  the_lowest_hand_takes_the_pot:
    about: Both ante 1. The lower rank wins the pot and is Dealer, and the hands are discarded.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_stack [1, 1, 2, 3, 4, 9]
      test_stack [13, 12, 11, 10, 8] for rival
    play: play_gamblin
    steps:
      - expect:
          - dealer is player_2
          - ghost_rock of players = [20, 21]
          - discard_count of players = [5, 5]
          - my deck_count = 1 and pot = 0

  straights_and_flushes_count_against_you:
    about: In lowball, A-2-3-4-5 and a flush each lose to three kings.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_stack [1, 2, 3, 4, 5]
      test_stack [1, 2, 3, 4, 6] with hearts
      test_stack [13, 13, 13, 12, 11, 13, 13, 13, 12, 11] for rival
    play: play_gamblin then play_gamblin
    steps:
      - expect: ghost_rock of players = [19, 22]

  lowball_compares_a_full_house_by_its_triple:
    about: Between equal ranks the lower values win, so AAAKK beats 22233.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_stack [2, 2, 2, 3, 3]
      test_stack [1, 1, 1, 13, 13] for rival
    play: play_gamblin
    steps:
      - expect: dealer is player_2

  an_exact_lowball_tie_is_dealt_again:
    about: Suits break no tie, and there is no second ante.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_stack [1, 2, 3, 4, 6] with clubs
      test_stack [2, 4, 6, 8, 13]
      test_stack [1, 2, 3, 4, 6] with spades for rival
      test_stack [2, 4, 6, 8, 12] for rival
    play: play_gamblin
    steps:
      - expect:
          [dealer is player_2, "ghost_rock of players = [20, 21]", "discard_count of players = [10, 10]"]

  a_lowball_joker_is_low_and_then_aced:
    about: The joker makes 6-4-3-2-A rather than a pair or a straight, and goes to Boot Hill.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_stack [1, 2, 3, 5, 6]
      test_stack [1, 2, 3, 4, 0] for rival
    play: play_gamblin
    steps:
      - expect: [dealer is player_2, count of boot_hill of rival = 1, discard_count of rival = 4]

  an_empty_deck_is_refilled_from_the_discards:
    about: The discard pile is shuffled in only when a card is needed.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_stack [2, 4, 6, 8, 10, 12]
      deal 4 from my deck to my discard_pile
    play: play_high_noon
    steps:
      - do: draw 2
        expect: [my deck_count = 0, my discard_count = 4]
      - do: draw 1
        expect: [my deck_count = 3, my discard_count = 0, count of my hand = 3]

  a_broke_player_borrows_the_ante:
    about: The pot is whole all the same, and the loan is repaid from production.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      lose 21 ghost_rock
      test_stack [1, 1, 2, 3, 4]
      test_stack [2, 4, 6, 8, 10] for rival
    play: play_gamblin then play_upkeep
    steps:
      - expect: ["ghost_rock of players = [2, 24]", my debt = 0]

  unpaid_debt_carries_over:
    about: What production cannot repay is still owed.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      lose 21 ghost_rock
      set my debt to 4
    play: play_upkeep
    steps:
      - expect: [my ghost_rock = 0, my debt = 1]

  lowball_allows_one_cheatin_resolution:
    about: A cheatin' hand may be punished once, and still wins. A plain Resolution is not allowed.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_put [the_grinning_stranger]
      test_hold [roll_up_your_sleeves, five_aces, test_second(five_aces), dive_for_cover]
      test_stack [2, 2] with clubs
      test_stack [4, 6, 8]
      test_stack [9, 9, 9, 3, 4, 5] for rival
    play: play_gamblin
    steps:
      - turn: 2
        offered: [play_card five_aces#1, play_card five_aces#2, pass]
      - choose: play_card five_aces#1
      - expect: [dealer is me, "ghost_rock of players = [21, 20]", count of hand of rival = 3]

  faro_tent_pays_the_lowball_winner:
    about: A trait fires unasked, and only for its controller's win.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_put [faro_tent]
      test_stack [1, 1, 2, 3, 4, 2, 4, 6, 8, 10]
      test_stack [2, 4, 6, 8, 10, 1, 1, 2, 3, 4] for rival
    play: play_gamblin then play_gamblin
    steps:
      - expect: ghost_rock of players = [21, 21]

  an_occupied_deed_pays_nobody:
    about: Production comes from the home and from deeds that are both owned and controlled.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_put [counting_house, copper_lode, pawn_shop]
      test_put [sister_sagebrush] at counting_house
    play: play_upkeep
    steps:
      - expect: ghost_rock of players = [27, 24]

  upkeep_starts_left_of_the_dealer:
    about: Another faction's dude costs its influence too. A drifter does not, and cannot be let go.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_put [odessa_pike, amos_quill, cinder_malone, turncoat_hale, sister_sagebrush]
    play: play_upkeep
    steps:
      - turn: 2
        choose: settle_upkeep
      - turn: 1
        choose: let_go
      - expect: ["ghost_rock of players = [24, 21]", "my gang = [amos_quill]", odessa_pike in my discard_pile]

  unpaid_dudes_are_discarded:
    about: A player who cannot pay lets dudes go, with their goods. Nobody collects their bounty.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_put [odessa_pike, juniper_reyes, amos_quill]
      test_put [brass_carbine] at juniper_reyes
      add_bounty juniper_reyes by 2
      lose 20 ghost_rock
    play: pay_upkeep
    steps:
      - offered: [let_go]
        choose: let_go
      - offered: [card odessa_pike#1, card juniper_reyes#1]
        choose: [card juniper_reyes#1, settle_upkeep]
      - expect: ["ghost_rock of players = [0, 20]", brass_carbine in my discard_pile]

  noon_ends_when_all_pass_in_a_row:
    about: The Dealer plays first, and passing does not bar a later play.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      set dealer to rival
      test_put [amos_quill, sister_sagebrush]
    play: play_high_noon then play_sundown
    steps:
      - turn: 2
        choose: pass
      - choose: [movin, site town_square]
      - turn: 2
        legal: movin
        choose: pass
      - expect: phase is high_noon
        choose: pass
      - expect: phase is sundown

  control_must_exceed_influence:
    about: Control equal to the rival's influence is not check, and does not win.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_put [counting_house, lockup, sister_sagebrush]
    play: play_sundown then play_high_noon
    steps:
      - expect: [my control = 2, not in_check of rival, phase is high_noon]

  more_control_than_influence_wins_at_sundown:
    about: Check is only a threat until Sundown. An Improvement's control counts.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_put [counting_house, lockup, sister_sagebrush]
      test_put [bell_tower] at lockup
    play: play_high_noon then play_sundown
    steps:
      - expect: [my control = 3, in_check of rival, not my in_check]
      - choose: [pass, pass]
      - winners: [1]

  check_uses_sundown_influence:
    about: Lady Vesper's High Noon influence does not save her side; Amos Quill's at Sundown does.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_put [counting_house, lockup, faro_tent, pawn_shop, lady_vesper, amos_quill]
    play: play_high_noon then play_sundown
    steps:
      - expect: ["influence of players = [1, 3]", my in_check, in_check of rival]
      - choose: [movin, site town_square]
      - expect: [my influence = 1, not my in_check]
      - choose: [pass, pass]
      - winners: [1]

  when_both_qualify_more_control_wins:
    about: Control decides before influence.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_put [counting_house, amos_quill, faro_tent, pawn_shop]
    play: play_sundown
    steps:
      - winners: [2]

  when_control_ties_more_influence_wins:
    about: Both qualify with equal control, so influence decides.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_put [counting_house, lockup, faro_tent, pawn_shop, two_bit_tully]
    play: play_sundown
    steps:
      - winners: [2]

  a_full_tie_plays_on:
    about: Both qualify, with equal control and influence.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_put [counting_house, faro_tent]
    play: play_sundown then play_high_noon
    steps:
      - expect: [my in_check, in_check of rival, phase is high_noon]

  nightfall_brings_hands_to_five:
    about: Each player may discard one card, and then draws or discards to five.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_stack [1, 2, 3, 4, 5, 6]
      test_hold [lockup, warning_shot]
      test_hold [faro_tent, pawn_shop, sawn_off, cold_feet, evil_eye, grit_storm]
    play: play_nightfall
    steps:
      - choose: card lockup#1
      - turn: 2
        choose: "no"
      - illegal: "no"
        choose: card evil_eye#1
      - expect: [count of my hand = 5, count of hand of rival = 5, "discard_count of players = [1, 1]"]

  nightfall_unboots_and_ends_the_days_effects:
    about: A Noon effect lasts through Sundown. Bounty stays, and abilities may be used again.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      set dealer to rival
      test_put [sister_sagebrush] at town_square
      test_put [stolen_mustang] at sister_sagebrush
      boot sister_sagebrush then boot stolen_mustang
    play: play_high_noon then play_nightfall then play_high_noon
    steps:
      - choose: use_ability devils_roost.1
      - expect: [booted of devils_roost, sundown_influence of sister_sagebrush = 3]
      - choose: [pass, pass]
      - expect: [no cards_in_play where booted, influence of rival = 2, bounty of sister_sagebrush = 1]
        legal: use_ability devils_roost.1
