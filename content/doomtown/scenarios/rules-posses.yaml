scenarios:
  who_may_call_out_whom:
    about: The caller is unbooted and at the target's location, which is not the target's home.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_put [amos_quill, two_bit_tully] at devils_roost
      test_put [tilda_voss, sister_sagebrush] at town_square
      test_put [parson_thorne]
      boot tilda_voss
    play: play_high_noon
    steps:
      - illegal: callin_out
      - do: move_dude two_bit_tully to watch_house
        legal: callin_out
        expect: possible_marks = [two_bit_tully]

  a_call_out_may_be_refused:
    about: The target goes home booted. The caller does not boot, and nobody gains bounty.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_put [pawn_shop]
      test_put [amos_quill, sister_sagebrush] at pawn_shop
    play: play_high_noon
    steps:
      - choose: callin_out
      - turn: 2
        offered: [accept_call_out, refuse_call_out]
        choose: refuse_call_out
      - turn: 2
        expect:
          - location of sister_sagebrush is devils_roost and booted of sister_sagebrush
          - not booted of amos_quill and not wanted of amos_quill and no battleground

  a_booted_dude_must_fight:
    about: The shootout follows unasked, and High Noon then goes on with the other player.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_put [amos_quill, sister_sagebrush] at town_square
      boot sister_sagebrush
      test_stack [2, 2, 4, 6, 8]
      test_stack [1, 3, 5, 7, 9] for rival
    play: play_high_noon
    steps:
      - choose: [callin_out, discard_as_casualty sister_sagebrush#1]
      - turn: 2
        expect: [not booted of amos_quill, location of amos_quill is town_square, no my posse, not shooting]
      - choose: pass
      - turn: 1
        legal: movin

  a_card_calls_out_while_booted_and_at_home:
    about: Marshal Odessa Pike reaches a wanted dude in its own home, where she is the trespasser.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_put [odessa_pike_exp, two_bit_tully] at devils_roost
      boot odessa_pike_exp then add_bounty two_bit_tully
      test_hold [warning_shot]
    play: play_high_noon
    steps:
      - choose: [use_ability odessa_pike_exp#1.1, accept_call_out]
      - expect: [shooting, bounty of odessa_pike_exp = 1, bounty of two_bit_tully = 1]

  who_may_join_a_posse:
    about: Dudes there join even if booted; adjacent ones must be unbooted, and boot. The leader declares first.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_put [counting_house, lockup, odessa_pike, cinder_malone]
      test_put [amos_quill, tilda_voss, sister_sagebrush, lady_vesper] at lockup
      test_put [parson_thorne, green_deputy, two_bit_tully] at town_square
      boot tilda_voss then boot green_deputy
      test_hold [warning_shot]
    play: call_out sister_sagebrush by amos_quill
    steps:
      - choose: accept_call_out
      - turn: 1
        offered: [dude tilda_voss#1, dude parson_thorne#1, "no"]
        choose: [dude parson_thorne#1, dude tilda_voss#1]
      - turn: 2
        offered: [dude lady_vesper#1, dude two_bit_tully#1, "no"]
        choose: [dude lady_vesper#1, "no"]
      - expect:
          - location of parson_thorne is lockup and booted of parson_thorne and not booted of lady_vesper
          - (all_dudes where wanted) = [sister_sagebrush, lady_vesper]

  a_dude_who_cannot_move_cannot_join_from_elsewhere:
    about: A prohibition beats a permission.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_put [tilda_voss, parson_thorne]
      test_put [amos_quill, sister_sagebrush] at town_square
      test_put [test_shackles] at tilda_voss
    play: call_out sister_sagebrush by amos_quill
    steps:
      - choose: accept_call_out
      - offered: [dude parson_thorne#1, "no"]

  an_unopposed_job_succeeds:
    about: The leader boots as the card says. The posse goes home booted, with no bounty for trespass.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_put [amos_quill, tilda_voss, two_bit_tully]
      boot tilda_voss then add_bounty two_bit_tully by 2
      test_hold [serve_the_warrant]
    play: play_high_noon
    steps:
      - choose: play_card serve_the_warrant#1
      - turn: 2
        expect: [booted of amos_quill, location of amos_quill is watch_house]
        offered: [dude two_bit_tully#1, "no"]
        choose: "no"
      - expect:
          - two_bit_tully in discard_pile of rival and serve_the_warrant in my discard_pile
          - my ghost_rock = 22 and not wanted of amos_quill and location of amos_quill is watch_house

  who_may_join_a_job:
    about: The leader's side comes from near the leader or the mark, and the defence only from near the mark.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_put [counting_house, lockup, pawn_shop, sister_sagebrush]
      test_put [amos_quill, lady_vesper] at lockup
      test_put [tilda_voss] at counting_house
      test_put [odessa_pike]
      test_put [parson_thorne] at devils_roost
      test_put [green_deputy, two_bit_tully] at pawn_shop
      boot green_deputy then boot two_bit_tully
      test_hold [warning_shot]
    play: run_job pawn_shop by amos_quill
    steps:
      - offered: [dude tilda_voss#1, dude parson_thorne#1, dude green_deputy#1, "no"]
        choose: [dude tilda_voss#1, "no"]
      - offered: [dude sister_sagebrush#1, dude two_bit_tully#1, "no"]
        choose: [dude sister_sagebrush#1, "no"]
      - expect:
          - shooting and location of (my posse + posse of rival) = [pawn_shop]
          - not booted of amos_quill and booted of tilda_voss and booted of sister_sagebrush
          - (all_dudes where wanted) = [amos_quill, tilda_voss]

  a_job_lost_in_a_shootout_fails:
    about: The leader runs, the mark survives, and the defenders stay where they are.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_put [amos_quill]
      test_put [sister_sagebrush, lady_vesper] at town_square
      add_bounty lady_vesper
      test_hold [serve_the_warrant]
      test_stack [2, 2, 4, 6, 8]
      test_stack [1, 3, 5, 7, 9] for rival
    play: play_high_noon
    steps:
      - choose: [play_card serve_the_warrant#1, dude sister_sagebrush#1, dude lady_vesper#1]
      - choose: [dude lady_vesper#1, "no", discard_as_casualty sister_sagebrush#1, "no", dude amos_quill#1]
      - expect: [not job_succeeded, location of lady_vesper is town_square, not booted of lady_vesper]

  a_job_needs_its_requirement:
    about: Paint the Town fails outright with two bullets, before anyone can oppose it.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      set dealer to rival
      test_put [amos_quill, mei_lan_shaw]
      test_hold [paint_the_town]
    play: play_high_noon
    steps:
      - choose: play_card paint_the_town#1
      - turn: 1
        legal: pass
        expect: [control of rival = 0, booted of mei_lan_shaw, location of mei_lan_shaw is devils_roost]

  a_job_rewards_its_leader:
    about: With three bullets, Paint the Town gives a control point and a bounty that outlast the day.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      set dealer to rival
      test_put [mei_lan_shaw, two_bit_tully]
      test_hold [paint_the_town]
    play: play_high_noon then expire end_of_day
    steps:
      - choose: [play_card paint_the_town#1, dude mei_lan_shaw#1, dude two_bit_tully#1]
      - expect: [count of (opposing_at(devils_roost) where booted) = 2]
      - choose: [pass, pass]
      - expect: [control of rival = 1, bounty of mei_lan_shaw = 1]

  a_fallen_leader_gains_nothing:
    about: The job succeeds, but a dude in the discard pile takes no control point or bounty back into play.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      set dealer to rival
      test_put [amos_quill, mei_lan_shaw, two_bit_tully]
      test_hold [paint_the_town]
      test_stack [1, 3, 5, 7, 9]
      test_stack [2, 4, 6, 8, 10] for rival
    play: play_high_noon
    steps:
      - choose: [play_card paint_the_town#1, dude mei_lan_shaw#1, dude two_bit_tully#1, dude amos_quill#1]
      - choose: [dude two_bit_tully#1, "no"]
      - choose: [discard_as_casualty amos_quill#1, discard_as_casualty mei_lan_shaw#1]
      - expect: [job_succeeded, control of mei_lan_shaw = 0, bounty of mei_lan_shaw = 0]

  a_token_can_win_a_job:
    about: The posse that remains wins the job, though its last member vanishes after the shootout.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_put [amos_quill, sister_sagebrush] at town_square
      test_hold [whistle_for_help]
      test_stack [2, 4, 6, 8, 10, 12]
      test_stack [1, 3, 5, 7, 9] for rival
    play: run_job town_square by amos_quill
    steps:
      - choose: [dude sister_sagebrush#1, react whistle_for_help#1.1, dude amos_quill#1, "no"]
      - choose: [discard_as_casualty sister_sagebrush#1, discard_as_casualty amos_quill#1]
      - expect: [job_succeeded, no my gang, my ghost_rock = 20]

  a_dude_on_the_spot_joins_by_an_ability:
    about: Juniper Reyes stays out of the posse, and joins later without having to move.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_put [amos_quill, juniper_reyes, sister_sagebrush] at town_square
    play: call_out sister_sagebrush by amos_quill
    steps:
      - choose: [accept_call_out, "no", use_ability juniper_reyes#1.1]
      - expect: my posse = [amos_quill, juniper_reyes]

  a_job_fails_if_nobody_is_left:
    about: Both posses fall on equal ranks, so the leader's has not won.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_put [amos_quill, sister_sagebrush] at town_square
      test_stack [2, 4, 6, 8, 10]
      test_stack [1, 3, 5, 7, 9] for rival
    play: run_job town_square by amos_quill
    steps:
      - choose:
          [dude sister_sagebrush#1, discard_as_casualty sister_sagebrush#1, discard_as_casualty amos_quill#1]
      - expect: not job_succeeded
