scenarios:
  shootout_plays_start_with_the_dealer:
    about: Only cards in the posse act, besides those that bring a dude in. Targets are in a posse.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_put [amos_quill, cinder_malone] at town_square
      test_put [parson_thorne, test_drifter, juniper_reyes, buried_bill]
      test_put [steady_hand] at parson_thorne
      test_hold [warning_shot, grit_storm, lockup]
    play: test_fight amos_quill by cinder_malone
    steps:
      - offered: [play_card warning_shot#1, use_ability juniper_reyes#1.1, pass]
        choose: play_card warning_shot#1
      - expect: [not stud of cinder_malone, bullets of cinder_malone = 1, warning_shot in my discard_pile]
      - choose: [pass, use_ability juniper_reyes#1.1, play_card grit_storm#1]
      - expect: [location of juniper_reyes is town_square, bullets of juniper_reyes = 1]

  a_late_joiner_trespasses_too:
    about: At a private location, a dude who joins by an ability gains bounty like the rest.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_put [amos_quill, sister_sagebrush] at devils_roost
      test_put [juniper_reyes]
    play: test_fight sister_sagebrush by amos_quill
    steps:
      - choose: use_ability juniper_reyes#1.1
      - expect: ["bounty of my gang = [1, 1]", not wanted of sister_sagebrush]

  one_headline_for_each_shootout:
    about: One player's Headline bars the other's.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_put [amos_quill, mei_lan_shaw] at town_square
      test_hold [bar_the_doors, grit_storm, heron_steps]
    play: test_fight mei_lan_shaw by amos_quill
    steps:
      - choose: play_card bar_the_doors#1
      - offered: [play_card heron_steps#1, pass]

  an_empty_posse_ends_the_fight_at_once:
    about: Cold Feet sends the only opponent home booted, and no hands are drawn.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_put [amos_quill, lady_vesper] at town_square
      test_put [cold_feet] at lady_vesper
      test_stack [1, 2, 3, 4, 5]
      test_stack [6] for rival
    play: test_fight lady_vesper by amos_quill
    steps:
      - choose: use_ability cold_feet#1.1
      - expect: [not shooting, location of amos_quill is watch_house, booted of amos_quill, my deck_count = 5]

  a_prohibition_beats_a_spell:
    about: The Lodestone Vest keeps its dude in the posse.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_put [amos_quill, lady_vesper] at town_square
      test_put [lodestone_vest] at amos_quill
      test_put [cold_feet] at lady_vesper
      test_hold [warning_shot]
      test_stack [6] for rival
    play: test_fight lady_vesper by amos_quill
    steps:
      - choose: [pass, use_ability cold_feet#1.1]
      - expect: [succeeded, fighting of amos_quill, not booted of amos_quill]

  stud_and_draw_bonuses:
    about: The leader picks first, and may pick a booted dude. Others give 1 each, even with no bullets.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_put [odessa_pike, amos_quill, tilda_voss] at town_square
      test_put [mei_lan_shaw, cinder_malone, two_bit_tully] at town_square
      boot mei_lan_shaw
      test_stack numbers(1, 13)
      test_stack numbers(1, 13) for rival
    play: test_fight amos_quill by mei_lan_shaw
    steps:
      - turn: 2
        choose: [dude mei_lan_shaw#1, dude odessa_pike#1]
      - expect: [stud_bonus = 2, draw_bonus = 2]
      - seat: 2
        expect: [stud_bonus = 1, draw_bonus = 3, count of my drawn = 6]
      - choose: "no"
      - choose: "no"
      - expect: count of my drawn = 7

  a_redraw_is_made_in_one_go:
    about: Cards are thrown back before any is replaced, unseen by the rival. A dropped joker is not aced.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_put [amos_quill, mei_lan_shaw] at town_square
      test_stack [1, 3, 5, 7, 9]
      test_stack [0, 2, 4, 6, 8, 8, 13] for rival
    play: test_fight amos_quill by mei_lan_shaw
    steps:
      - never_sees: [4♥, 6♣]
      - seat: 2
        sees: [4♥, 6♣]
      - choose: face Joker
      - expect: count of drawn of rival = 4
        choose: face 2♦
      - expect: ["value of draw_hand of rival = [4, 6, 8, 8, 13]", no boot_hill of rival]
        sees: [4♥, 6♣]

  the_leaders_hand_is_hidden_until_both_are_made:
    about: The mark redraws without seeing it.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_put [amos_quill, mei_lan_shaw] at town_square
      test_stack [1, 3, 5, 7, 9]
      test_stack [2, 4, 6, 8, 10] for rival
    play: test_fight mei_lan_shaw by amos_quill
    steps:
      - turn: 2
        seat: 2
        never_sees: [5♥, 7♣]

  a_stud_keeps_five:
    about: Of seven cards the best five stay. A joker among them is aced with the round's end.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_put [odessa_pike, sister_sagebrush] at town_square
      test_stack [2, 9, 9, 0, 4, 4, 12]
      test_stack [1, 3, 5, 7, 9] for rival
    play: test_fight sister_sagebrush by odessa_pike
    steps:
      - choose: "no"
      - expect: [my hand_rank = 7, "value of my discard_pile = [2, 12]"]
        offered: [ace_as_casualty sister_sagebrush#1]
        choose: ace_as_casualty sister_sagebrush#1
      - expect: [count of my boot_hill = 1, my discard_count = 6, sister_sagebrush in boot_hill of rival]

  the_loser_covers_the_difference_exactly:
    about: Two ranks behind is one dude aced or two discarded. The winner collects bounty on a casualty.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_put [amos_quill, sister_sagebrush, lady_vesper] at town_square
      add_bounty lady_vesper by 2
      test_stack [2, 2, 4, 4, 6]
      test_stack [1, 3, 5, 7, 9] for rival
    play: test_fight sister_sagebrush by amos_quill
    steps:
      - choose: [dude lady_vesper#1, "no"]
      - legal: [ace_as_casualty lady_vesper#1, discard_as_casualty lady_vesper#1]
        choose: discard_as_casualty lady_vesper#1
      - offered: [discard_as_casualty sister_sagebrush#1]
        choose: discard_as_casualty sister_sagebrush#1
      - expect: [my ghost_rock = 23, "all_dudes = [amos_quill]", not shooting]

  equal_ranks_cost_one_each:
    about: The tie-break's loser pays first, and the winner pays though the loser is wiped out.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_put [amos_quill, sister_sagebrush] at town_square
      test_stack [5, 5, 2, 3, 9]
      test_stack [5, 5, 2, 3, 8] for rival
    play: test_fight sister_sagebrush by amos_quill
    steps:
      - offered: [discard_as_casualty sister_sagebrush#1]
        choose: [discard_as_casualty sister_sagebrush#1, discard_as_casualty amos_quill#1]
      - expect: no all_dudes

  on_an_exact_tie_the_leader_pays_first:
    about: Whoever is Dealer.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_put [amos_quill, sister_sagebrush] at town_square
      test_stack [5, 5, 2, 3, 9]
      test_stack [5, 5, 2, 3, 9] for rival
    play: test_fight amos_quill by sister_sagebrush
    steps:
      - turn: 2
        expect: ["casualties of players = [1, 1]", no round_loser]

  a_harrowed_dude_covers_one_more:
    about: Home booted covers 1, discarded 2 and aced 3.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_put [buried_bill, sister_sagebrush] at town_square
      set fighting of opposing_dudes to true
      set casualties of rival to 3
    play: as rival, take_casualties
    steps:
      - offered:
          - home_as_casualty buried_bill#1
          - discard_as_casualty buried_bill#1
          - ace_as_casualty buried_bill#1
          - discard_as_casualty sister_sagebrush#1
          - ace_as_casualty sister_sagebrush#1
        choose: ace_as_casualty sister_sagebrush#1
      - offered: [home_as_casualty buried_bill#1]
        choose: home_as_casualty buried_bill#1
      - expect: [location of buried_bill is devils_roost, booted of buried_bill]

  too_many_casualties_take_everything:
    about: A posse that cannot cover them is aced to the last, the Harrowed too.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_put [buried_bill, sister_sagebrush] at town_square
      set fighting of opposing_dudes to true
      set casualties of rival to 8
    play: as rival, take_casualties
    steps:
      - offered: [ace_as_casualty buried_bill#1, ace_as_casualty sister_sagebrush#1]
        choose: [ace_as_casualty buried_bill#1, ace_as_casualty sister_sagebrush#1]
      - expect: count of boot_hill of rival = 2

  a_sidekick_covers_one:
    about: It can be discarded along with its dude, but not aced.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_put [amos_quill] at town_square
      test_put [old_bloodhound] at amos_quill
      set fighting of amos_quill to true
      set my casualties to 2
    play: take_casualties
    steps:
      - legal: ace_as_casualty amos_quill#1
        illegal: ace_as_casualty old_bloodhound#1
        choose: discard_as_casualty old_bloodhound#1
      - expect: my discard_pile = [old_bloodhound]
        choose: discard_as_casualty amos_quill#1
      - expect: my discard_count = 2

  a_token_covers_like_a_dude_and_vanishes:
    about: Aced, it covers 2 and reaches no pile.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      summon armed_neighbour at town_square
      set fighting of my gang to true
      set my casualties to 2
    play: take_casualties
    steps:
      - choose: ace_as_casualty armed_neighbour#1
      - expect: [no my gang, no my boot_hill, no my discard_pile]

  instead_replaces_a_casualty:
    about: Not Your Time sends the dude home instead, so no bounty is paid.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_put [parson_thorne] at town_square
      test_put [not_your_time] at parson_thorne
      add_bounty parson_thorne
      set fighting of parson_thorne to true
      set my casualties to 1
      test_stack [7]
    play: take_casualties
    steps:
      - choose: [discard_as_casualty parson_thorne#1, react not_your_time#1.1]
      - expect: [location of parson_thorne is watch_house, booted of parson_thorne, ghost_rock of rival = 20]

  a_failed_miracle_saves_nobody:
    about: The caster is discarded with the spell, which comes back fresh.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_put [parson_thorne] at town_square
      test_put [not_your_time] at parson_thorne
      add_bounty parson_thorne
      set fighting of parson_thorne to true
      set my casualties to 1
      test_stack [6]
    play: take_casualties
    steps:
      - choose: [discard_as_casualty parson_thorne#1, react not_your_time#1.1]
      - expect:
          - parson_thorne in my discard_pile and ghost_rock of rival = 21
          - not booted of not_your_time and no abilities of not_your_time where used

  the_loser_runs_first_and_rounds_repeat:
    about: A Shootout effect lasts through every round and no longer. Whoever runs goes home booted.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_put [parson_thorne, sister_sagebrush, lady_vesper] at town_square
      test_put [steady_hand] at parson_thorne
      test_hold [warning_shot]
      test_stack [6, 2, 2, 4, 7, 9, 11, 13]
      test_stack [1, 3, 5, 7, 9] for rival
    play: test_fight sister_sagebrush by parson_thorne
    steps:
      - choose: [use_ability steady_hand#1.1, pass, dude lady_vesper#1, "no", "no"]
      - choose: discard_as_casualty lady_vesper#1
      - turn: 2
        offered: [dude sister_sagebrush#1, "no"]
        choose: "no"
      - turn: 1
        choose: "no"
      - legal: play_card warning_shot#1
        expect: [no draw_hand of players, stud of parson_thorne, bullets of parson_thorne = 2]
      - do: flee sister_sagebrush
        choose: pass
      - expect:
          - not shooting and not stud of parson_thorne and bullets of parson_thorne = 1
          - location of sister_sagebrush is devils_roost and booted of sister_sagebrush

  a_triggered_trait_lasts_for_its_shootout:
    about: The Green Deputy is a stud against a wanted dude, and a draw again afterwards.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_put [green_deputy, sister_sagebrush] at town_square
      add_bounty sister_sagebrush
      test_stack [2, 2, 4, 7, 9, 11]
      test_stack [1, 3, 5, 7, 9] for rival
    play: test_fight sister_sagebrush by green_deputy
    steps:
      - expect: stud of green_deputy
      - choose: ["no", discard_as_casualty sister_sagebrush#1]
      - expect: not stud of green_deputy

  bar_the_doors_picks_a_casualty_and_stops_running:
    about: The Headline stays in play for the whole shootout.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_put [amos_quill, sister_sagebrush, lady_vesper] at town_square
      test_hold [bar_the_doors, warning_shot]
      test_stack [2, 2, 4, 7, 9]
      test_stack [1, 3, 5, 7, 9] for rival
    play: test_fight sister_sagebrush by amos_quill
    steps:
      - choose: [play_card bar_the_doors#1, target lady_vesper#1, pass, dude lady_vesper#1, "no"]
      - offered: [discard_as_casualty lady_vesper#1]
        choose: discard_as_casualty lady_vesper#1
      - offered: [play_card warning_shot#1, pass]
      - do: send_home sister_sagebrush
        choose: pass
      - expect: [bar_the_doors in my discard_pile, not headline_played]

  one_cheatin_resolution_for_each_victim:
    about: Only a cheatin' hand is punished, once a round. A lowered hand is the best of its new rank.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_put [amos_quill, sister_sagebrush] at town_square
      test_hold [roll_up_your_sleeves, test_second(roll_up_your_sleeves), five_aces]
      test_stack [13, 13, 12, 11, 10]
      test_stack [2, 2, 2] with clubs for rival
      test_stack [3, 4] with hearts for rival
    play: test_fight sister_sagebrush by amos_quill
    steps:
      - choose: play_card roll_up_your_sleeves#1
      - offered: [discard_as_casualty amos_quill#1]
        expect: ["hand_rank of players = [2, 2]", round_loser is me, "ghost_rock of players = [23, 18]"]

  a_raised_hand_is_the_worst_of_its_rank:
    about: The Grinning Stranger lifts a pair of kings to rank 3, where it loses to any two pair.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_put [the_grinning_stranger]
      test_put [amos_quill, sister_sagebrush] at town_square
      test_stack [1, 1, 2, 2, 3]
      test_stack [13, 13, 12, 11, 10] for rival
    play: test_fight sister_sagebrush by amos_quill
    steps:
      - choose: use_ability the_grinning_stranger.1
      - expect: ["hand_rank of players = [3, 3]", round_loser is rival, ghost_rock of rival = 18]
      - choose: [discard_as_casualty sister_sagebrush#1, discard_as_casualty amos_quill#1]
      - expect: rank_change of rival = 0

  resolutions_change_casualties:
    about: The cheatin' winner takes two, and the loser's two are spared.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_put [amos_quill, sister_sagebrush] at town_square
      test_hold [five_aces, dive_for_cover]
      test_stack [2, 2, 4, 4] with clubs
      test_stack [6] with hearts
      test_stack [1, 3, 5, 7, 9] for rival
    play: test_fight sister_sagebrush by amos_quill
    steps:
      - choose: [play_card five_aces#1, play_card dive_for_cover]
      - offered: [ace_as_casualty amos_quill#1]
        expect: [is_in_play(sister_sagebrush), "hand of rival = []"]

  rank_changes_add_up_and_then_clamp:
    about: Under 1 is the worst rank 1, and at 11 all hands are equal.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_stack [13, 13, 12, 11, 10]
      test_stack [1, 2, 3, 4, 6] for rival
      as each of players, deal 5 from my deck to my draw_hand then rank_hand
    play: play_high_noon
    steps:
      - do: lower_rank 4 then raise_rank 2
        expect: [my hand_rank = 1, lower_hand is me]
      - do: raise_rank 2
        expect: [my hand_rank = 2, lower_hand is rival]
      - do: as each of players, raise_rank 12
        expect: ["hand_rank of players = [11, 11]", no lower_hand]

  a_short_hand_is_the_lowest_it_can_be:
    about: With four cards in all, the joker adds nothing to a pair.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_put [amos_quill, sister_sagebrush] at town_square
      test_stack [5, 5, 9, 0]
      test_stack [1, 1, 3, 3, 9] for rival
    play: test_fight sister_sagebrush by amos_quill
    steps:
      - expect: hand_rank of players = [2, 3]

  a_token_leaves_after_its_shootout:
    about: The Armed Neighbour is a stud in the posse, and vanishes though it survives.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_put [amos_quill, sister_sagebrush] at town_square
      test_hold [whistle_for_help]
      test_stack [2, 2, 4, 7, 9, 11]
      test_stack [1, 3, 5, 7, 9] for rival
    play: test_fight sister_sagebrush by amos_quill
    steps:
      - choose: [react whistle_for_help#1.1, dude amos_quill#1]
      - expect: [count of my posse = 2, stud_bonus = 1]
        choose: ["no", discard_as_casualty sister_sagebrush#1]
      - expect: my gang = [amos_quill]

  a_first_casualty_may_go_with_its_sidekick:
    about: Discarding both covers two, as acing the dude would.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_put [amos_quill, tilda_voss] at town_square
      test_put [old_bloodhound] at amos_quill
      set fighting of my gang to true
      doom amos_quill
      set my casualties to 2
    play: take_casualties
    steps:
      - illegal: discard_as_casualty tilda_voss#1
        choose: discard_as_casualty old_bloodhound#1
      - offered: [discard_as_casualty amos_quill#1]
