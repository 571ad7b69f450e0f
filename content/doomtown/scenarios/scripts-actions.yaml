fixtures:
  card_24212: { script: "24212", name: Card 24212 }
  card_24214: { script: "24214", name: Card 24214 }
  card_24216: { script: "24216", name: Card 24216 }
  card_24217: { script: "24217", name: Card 24217, keywords: [technique], tao: Fist }
  card_24218: { script: "24218", name: Card 24218 }
  card_24219: { script: "24219", name: Card 24219, keywords: [technique], tao: Fist }
  card_24220: { script: "24220", name: Card 24220 }
  card_24221: { script: "24221", name: Card 24221 }
  card_24222: { script: "24222", name: Card 24222 }
  card_24224: { script: "24224", name: Card 24224 }
  card_24225: { script: "24225", name: Card 24225, keywords: [technique], tao: Fist }
  card_24226: { script: "24226", name: Card 24226 }
  card_24228: { script: "24228", name: Card 24228 }
  card_24229: { script: "24229", name: Card 24229, keywords: [technique], tao: Fist }
  card_24230: { script: "24230", name: Card 24230, keywords: [headline] }
  card_24231: { script: "24231", name: Card 24231 }
  card_24235: { script: "24235", name: Card 24235 }
  card_24238: { script: "24238", name: Card 24238 }
  card_24239: { script: "24239", name: Card 24239 }
  card_24242: { script: "24242", name: Card 24242 }
  card_24243: { script: "24243", name: Card 24243 }
  card_24244: { script: "24244", name: Card 24244 }
  card_24245: { script: "24245", name: Card 24245, keywords: [technique] }
  card_24249: { script: "24249", name: Card 24249 }
  card_24251: { script: "24251", name: Card 24251 }
  card_24255: { script: "24255", name: Card 24255 }
  card_24256: { script: "24256", name: Card 24256, keywords: [headline] }

scenarios:
  script_24212_boots_a_dude_left_with_no_bullets:
    given: |
      blank_table
      post_mine [ann] at town_square
      post_theirs [zed] at town_square
      add_mine [card_24212] to my hand
      fight_at town_square
    play: shootout_window
    steps:
      - choose: play_card card_24212
      - expect: [booted of ann, bullets of zed = 0, booted of zed]

  script_24212_only_weakens_a_better_shot:
    given: |
      blank_table
      post_mine [ann] at town_square
      post_theirs [xia] at town_square
      add_mine [card_24212] to my hand
      fight_at town_square
    play: shootout_window
    steps:
      - choose: play_card card_24212
      - expect: [bullets of xia = 1, not booted of xia]

  script_24214_replaces_a_cheatin_hand:
    given: |
      blank_table
      show_hands legal with cheatin
      test_stack [1, 2, 3, 4, 5]
      add_mine [card_24214] to my hand
    play: lowball_window
    steps:
      - choose: play_card card_24214
      - expect: [hand_rank of rival = 5, count of discard_pile of rival = 5, not rival_is_cheating]
      - do: as rival, discard_draw_hand
      - expect: count of my discard_pile = 6

  script_24216_strips_a_dude:
    given: |
      blank_table
      post_mine [ann] at my home
      post_theirs [xia] at town_square
      equip [auto_gun, pony, auto_hat] to xia
      add_mine [card_24216] to my hand
    play: play_high_noon
    steps:
      - choose: [play_card card_24216, target auto_gun, target pony]
      - expect: [not booted of ann, booted of auto_gun, booted of pony]
      - choose: [no, target pony, target auto_gun]
      - expect:
          - location of xia is home of rival
          - booted of xia
          - attachments of xia = [auto_hat]
          - count of boot_hill of rival = 2

  script_24217_shifts_bullets_and_combos:
    given: |
      blank_table
      post_mine [monk] at town_square
      post_theirs [xia] at town_square
      add_mine [card_24217] to my hand
      add_mine [jab] to my discard_pile
      test_stack [1, 1]
      fight_at town_square
    play: shootout_window
    steps:
      - choose: play_card card_24217
      - expect: [bullets of monk = 3, value of monk = 8, bullets of xia = 2]
      - legal: card jab

  script_24217_needs_an_opposing_target:
    given: |
      blank_table
      post_mine [monk] at town_square
      post_theirs [xia] at town_square
      hide xia
      add_mine [card_24217, bribe] to my hand
      fight_at town_square
    play: shootout_window
    steps:
      - illegal: play_card card_24217

  script_24218_fights_with_influence:
    given: |
      blank_table
      post_mine [ann] at town_square
      post_theirs [zed] at town_square
      add_mine [card_24218, bribe] to my hand
    play: play_high_noon
    steps:
      - choose: play_card card_24218
      - expect: not stud of ann
      - choose: accept_call_out
      - do: as each of players, set my shooter to first of my posse
      - expect: [stud of ann, stud_bonus = 2, influence_shoots]
      - do: set influence of ann to 4
      - expect: [stud_bonus = 4, draw_bonus = 0]

  script_24218_leaves_nothing_if_refused:
    given: |
      blank_table
      post_mine [ann] at town_square
      post_theirs [zed] at town_square
      add_mine [card_24218] to my hand
    play: play_high_noon
    steps:
      - choose: [play_card card_24218, refuse_call_out]
      - expect: [not stud of ann, not influence_shoots]

  script_24219_boots_lowers_value_and_combos:
    given: |
      blank_table
      post_mine [monk] at town_square
      post_theirs [xia] at town_square
      add_mine [card_24219] to my hand
      add_mine [jab] to my discard_pile
      test_stack [1, 1]
      fight_at town_square
    play: shootout_window
    steps:
      - choose: [play_card card_24219, target xia]
      - expect: [booted of xia, value of xia = 3]
      - legal: card jab

  script_24219_does_not_combo_on_an_equal_value:
    given: |
      blank_table
      post_mine [monk] at town_square
      post_theirs [zed] at town_square
      add_mine [card_24219] to my hand
      add_mine [jab] to my discard_pile
      test_stack [1, 1]
      fight_at town_square
    play: shootout_window
    steps:
      - choose: [play_card card_24219, target zed]
      - expect: [value of zed = 7, my ghost_rock = 10, window_ends]

  script_24220_brings_in_a_stud:
    given: |
      blank_table
      post_mine [bob] at town_square
      post_mine [ann] at my home
      post_theirs [xia] at town_square
      add_mine [card_24220] to my hand
      fight_at town_square
    play: shootout_window
    steps:
      - choose: play_card card_24220
      - expect: [fighting of ann, stud of ann, not booted of ann]

  script_24221_does_both_for_a_price:
    given: |
      blank_table
      post_mine [ann] at town_square
      post_theirs [xia] at town_square
      add_mine [card_24221] to my hand
      fight_at town_square
    play: shootout_window
    steps:
      - choose: [play_card card_24221, target xia, spend]
      - expect: [bullets of xia = 1, not stud of xia, my ghost_rock = 9]

  script_24221_does_one_for_nothing:
    given: |
      blank_table
      post_mine [ann] at town_square
      post_theirs [xia] at town_square
      add_mine [card_24221] to my hand
      fight_at town_square
    play: shootout_window
    steps:
      - choose: [play_card card_24221, target xia, make_draw]
      - expect: [bullets of xia = 3, not stud of xia, my ghost_rock = 10]

  script_24222_aces_an_innocent_for_bounty:
    given: |
      blank_table
      post_mine [ann, bob] at my home
      post_theirs [xia] at town_square
      add_mine [card_24222] to my hand
    play: play_high_noon
    steps:
      - choose: [play_card card_24222, dude ann, dude bob, no]
      - expect: ["boot_hill of rival = [xia]", "bounty of [ann, bob] = [1, 1]"]

  script_24222_aces_an_outlaw_for_nothing:
    given: |
      blank_table
      post_mine [ann] at my home
      post_theirs [xia] at town_square
      add_bounty xia
      add_mine [card_24222] to my hand
    play: play_high_noon
    steps:
      - choose: [play_card card_24222, no]
      - expect: ["boot_hill of rival = [xia]", bounty of ann = 0]

  script_24224_lets_an_honest_player_ace:
    given: |
      blank_table
      post_mine [ann] at town_square
      post_theirs [xia, yan] at town_square
      post_theirs [zed] at home of rival
      add_mine [card_24224] to my hand
      fight_at town_square
      show_hands legal with cheatin
    play: resolution_window
    steps:
      - choose: play_card card_24224
      - turn: 1
      - offered: [target xia, target yan]
      - choose: target xia
      - expect: boot_hill of rival = [xia]

  script_24224_lets_the_cheat_pick_at_lowball:
    given: |
      blank_table
      post_theirs [xia, yan] at town_square
      add_mine [card_24224] to my hand
      show_hands cheatin with cheatin
    play: lowball_window
    steps:
      - choose: play_card card_24224
      - turn: 2
      - choose: target yan
      - expect: [booted of yan, not booted of xia]

  script_24225_leaps_in_and_combos:
    given: |
      blank_table
      post_mine [bob] at town_square
      post_mine [monk] at my home
      boot monk
      post_theirs [xia, yan, zed] at town_square
      add_mine [card_24225] to my hand
      add_mine [jab] to my discard_pile
      test_stack [1, 1]
      fight_at town_square
    play: shootout_window
    steps:
      - choose: [play_card card_24225, yes]
      - expect: [fighting of monk, not booted of monk]
      - legal: card jab

  script_24226_hides_from_shootout_abilities:
    given: |
      blank_table
      post_mine [ann, bob] at town_square
      post_theirs [xia] at town_square
      add_mine [card_24226] to my hand
      as rival, add_mine [scare, card_24256] to my hand
    play: play_high_noon then fight_at town_square then shootout_window
    steps:
      - choose: [play_card card_24226, target ann, pass, pass, play_card scare]
      - expect: [bullets of ann = 2, bullets of bob = 0]
      - choose: [play_card card_24256, for]
      - expect: bullets of ann = 2

  script_24228_sends_a_dude_home:
    given: |
      blank_table
      post_mine [ann] at town_square
      post_theirs [xia, yan] at town_square
      add_mine [card_24228] to my hand
      fight_at town_square
    play: shootout_window
    steps:
      - choose: [play_card card_24228, target xia]
      - expect: [booted of ann, bullets of ann = 1, location of xia is home of rival, booted of xia]

  script_24228_counts_against_a_later_bonus:
    given: |
      blank_table
      post_mine [cy] at town_square
      post_theirs [xia, yan] at town_square
      add_mine [card_24228] to my hand
      fight_at town_square
    play: shootout_window
    steps:
      - choose: [play_card card_24228, target xia]
      - expect: bullets of cy = 0
      - do: add_bullets 2 to cy
      - expect: bullets of cy = 1

  script_24229_leaves_takes_another_along_and_leaps_back:
    given: |
      blank_table
      post_mine [bob, monk] at town_square
      post_theirs [xia, yan] at town_square
      add_mine [card_24229] to my hand
      add_mine [card_24225] to my discard_pile
      test_stack [1, 1]
      fight_at town_square
    play: shootout_window
    steps:
      - choose: [play_card card_24229, target yan]
      - expect: [location of monk is my home, booted of monk, location of yan is home of rival]
      - choose: card card_24225
      - expect: fighting of monk

  script_24229_leaves_alone_when_booted:
    given: |
      blank_table
      post_mine [bob, monk] at town_square
      boot monk
      post_theirs [yan] at town_square
      add_mine [card_24229] to my hand
      test_stack [1]
      fight_at town_square
    play: shootout_window
    steps:
      - choose: play_card card_24229
      - expect: [location of monk is my home, fighting of yan]

  script_24230_favours_the_side_with_more_horses:
    given: |
      blank_table
      post_mine [ann] at town_square
      post_theirs [xia] at town_square
      equip [pony] to xia
      add_mine [card_24230] to my hand
      fight_at town_square
    play: shootout_window
    steps:
      - choose: play_card card_24230
      - do: show_hands legal with legal
      - expect: [stud of ann, "hand_rank of players = [1, 2]"]
      - do: equip [nag] to ann
      - expect: hand_rank of players = [1, 1]
      - do: remove pony then expire end_of_round
      - expect: [stud of ann, "hand_rank of players = [1, 1]"]

  script_24231_suits_a_deputy:
    given: |
      blank_table
      post_mine [ann] at town_square
      post_theirs [xia] at town_square
      equip [card_24168] to ann
      add_mine [card_24231] to my hand
      fight_at town_square
    play: shootout_window
    steps:
      - choose: play_card card_24231
      - expect: [bullets of ann = 3, stud of ann, bullets of xia = 1]

  script_24231_leaves_another_a_draw:
    given: |
      blank_table
      post_mine [ann] at town_square
      post_theirs [xia] at town_square
      add_mine [card_24231] to my hand
      fight_at town_square
    play: shootout_window
    steps:
      - choose: play_card card_24231
      - expect: [bullets of ann = 3, not stud of ann]

  script_24235_discards_a_dude_for_bounty:
    given: |
      blank_table
      post_mine [ann, bob] at my home
      post_theirs [zed] at town_square
      add_mine [card_24235] to my hand
    play: play_high_noon
    steps:
      - choose: [play_card card_24235, dude ann, dude bob, no]
      - expect: ["discard_pile of rival = [zed]", "bounty of [ann, bob] = [1, 1]"]

  script_24235_fails_on_equal_bullets:
    given: |
      blank_table
      post_mine [ann] at my home
      post_theirs [zed] at town_square
      add_mine [card_24235] to my hand
    play: play_high_noon
    steps:
      - choose: play_card card_24235
      - expect: [is_in_play(zed), booted of ann]

  script_24238_sends_a_gunslinger_who_cannot_be_refused:
    given: |
      blank_table
      post_theirs [xia] at home of rival
      add_bounty xia
      add_mine [card_24238, bribe] to my hand
    play: play_high_noon
    steps:
      - choose: play_card card_24238
      - expect:
          - shooting
          - battleground is home of rival
          - leader is newcomer
          - stud of leader
          - bullets of leader = 2

  script_24239_rides_down_a_dude_on_foot:
    given: |
      blank_table
      post_mine [ann] at town_square
      post_theirs [xia, yan] at town_square
      post_theirs [zed] at home of rival
      equip [pony] to ann
      equip [nag] to yan
      add_mine [card_24239] to my hand
    play: play_high_noon
    steps:
      - choose: play_card card_24239
      - expect: [booted of pony, location of xia is home of rival, booted of xia, not booted of yan]

  script_24242_discards_the_shooter_and_spares_an_honest_player:
    given: |
      blank_table
      post_mine [ann] at town_square
      post_theirs [xia, yan] at town_square
      add_mine [card_24242] to my hand
      fight_at town_square
      show_hands legal with cheatin
      add_mine [hall] to my deck
    play: resolution_window then count_casualties
    steps:
      - choose: play_card card_24242
      - expect: ["discard_pile of rival = [xia]", my casualties = 0, "my hand = [hall]"]

  script_24242_spares_no_cheat:
    given: |
      blank_table
      post_mine [ann] at town_square
      post_theirs [xia, yan] at town_square
      add_mine [card_24242] to my hand
      fight_at town_square
      show_hands cheatin with cheatin
    play: resolution_window then count_casualties
    steps:
      - choose: play_card card_24242
      - expect: ["discard_pile of rival = [xia]", my casualties = 1, no my hand]

  script_24243_moves_an_unbooted_dude:
    given: |
      blank_table
      post_mine [ann, bob] at my home
      boot bob
      add_mine [card_24243] to my hand
    play: play_high_noon
    steps:
      - choose: [play_card card_24243, site watch_house]
      - expect: [location of ann is home of rival, not booted of ann]

  script_24243_lets_a_dude_join_unbooted:
    given: |
      blank_table
      post_mine [bob] at town_square
      post_mine [ann] at my home
      post_theirs [xia] at town_square
      add_mine [card_24243, bribe] to my hand
    play: call_out xia by bob
    steps:
      - choose: [accept_call_out, dude ann, react card_24243.2]
      - expect: [fighting of ann, not booted of ann, "my discard_pile = [card_24243]"]

  script_24243_may_spare_an_opposing_dude:
    given: |
      blank_table
      post_mine [bob] at town_square
      post_theirs [xia] at town_square
      post_theirs [yan] at home of rival
      add_mine [card_24243, bribe] to my hand
    play: call_out xia by bob
    steps:
      - choose: [accept_call_out, dude yan]
      - turn: 1
      - choose: react card_24243.2
      - expect: [fighting of yan, not booted of yan]

  script_24244_searches_on_a_red_pull:
    given: |
      blank_table
      post_mine [bob] at town_square
      post_theirs [xia] at town_square
      add_mine [card_24244] to my hand
      add_mine [pony, ann, cy, zed] to my deck
      fight_at town_square
    play: shootout_window
    steps:
      - choose: play_card card_24244
      - offered: [card ann, card cy]
      - choose: card cy
      - expect: [bullets of bob = 2, "my hand = [cy]", "my deck = [ann, zed]"]

  script_24244_finds_nothing_on_a_black_pull:
    given: |
      blank_table
      post_mine [bob] at town_square
      post_theirs [xia] at town_square
      add_mine [card_24244] to my hand
      add_mine [ann, cy] to my deck
      fight_at town_square
    play: shootout_window
    steps:
      - choose: play_card card_24244
      - expect: [bullets of bob = 2, no my hand]

  script_24245_sidelines_and_dooms:
    given: |
      blank_table
      post_mine [monk] at town_square
      post_theirs [xia, yan] at town_square
      boot xia
      add_mine [card_24245] to my hand
      test_stack [1]
      fight_at town_square
    play: shootout_window
    steps:
      - choose: [play_card card_24245, target xia]
      - expect: [booted of monk, sidelined of xia, first_casualty of xia]
      - do: as rival, set pot to stud_bonus
      - expect: pot = 0

  script_24245_spares_a_ready_dude_of_high_value:
    given: |
      blank_table
      post_mine [monk] at town_square
      post_theirs [zed] at town_square
      add_mine [card_24245] to my hand
      test_stack [1]
      fight_at town_square
    play: shootout_window
    steps:
      - choose: play_card card_24245
      - expect: [not sidelined of zed, not first_casualty of zed]

  script_24249_clears_three_from_a_shootout:
    given: |
      blank_table
      post_mine [ann] at town_square
      post_theirs [xia, yan, zed, cy] at town_square
      add_mine [card_24249] to my hand
      fight_at town_square
      show_hands legal with cheatin
    play: resolution_window
    steps:
      - choose: [play_card card_24249, target xia, send_home, target yan, withdraw, target zed, withdraw]
      - expect: ["posse of rival = [cy]", booted of xia, not booted of yan, location of yan is home of rival]

  script_24249_moves_two_for_a_cheat_at_lowball:
    given: |
      blank_table
      post_theirs [xia, yan, zed] at town_square
      add_mine [card_24249] to my hand
      show_hands cheatin with cheatin
    play: lowball_window
    steps:
      - choose: [play_card card_24249, target xia, target yan]
      - expect: ["opposing_at(town_square) = [zed]", not booted of xia]

  script_24249_goes_by_the_hand_that_was_revealed:
    given: |
      blank_table
      set dealer to rival
      post_theirs [xia, yan, zed] at town_square
      add_mine [card_24249] to my hand
      as rival, add_mine [card_24214] to my hand
      show_hands cheatin with cheatin
      test_stack [2, 5, 7, 9, 12] for rival
    play: (as each of from_the_dealer, lowball_window) then play_high_noon
    steps:
      - choose: play_card card_24214
      - expect: my_hand_is_legal
      - choose: [play_card card_24249, target xia, target yan]
      - illegal: target zed

  script_24251_boots_the_shooter_for_two_ranks:
    given: |
      blank_table
      post_mine [ann, bob] at town_square
      post_theirs [xia] at town_square
      add_mine [card_24251, auto_bluff] to my hand
      fight_at town_square
      show_hands legal with legal
    play: resolution_window
    steps:
      - illegal: play_card card_24251
      - do: add_bullets 1 to bob
      - choose: play_card card_24251
      - expect: [booted of ann, my hand_rank = 3]

  script_24255_makes_the_rival_ace_a_dude_in_town:
    given: |
      blank_table
      as rival, test_put [farm]
      post_mine [ann] at my home
      post_theirs [xia, yan] at home of rival
      post_theirs [zed] at farm
      boot xia
      add_mine [card_24255] to my hand
    play: play_high_noon
    steps:
      - choose: play_card card_24255
      - turn: 2
      - offered: [target ann, target xia, no]
      - choose: target xia
      - expect: not booted of xia
      - choose: no
      - turn: 2
      - offered: [target xia, target yan]
      - choose: target yan
      - expect: boot_hill of rival = [yan]

  script_24256_weakens_a_posse_and_the_weak:
    given: |
      blank_table
      post_mine [bob] at town_square
      post_theirs [xia, zed] at town_square
      set stud of [bob, zed] to true
      add_mine [card_24256] to my hand
      fight_at town_square
    play: shootout_window
    steps:
      - choose: [play_card card_24256, for]
      - expect: ["bullets of [bob, xia, zed] = [1, 2, 1]", "stud of [bob, xia, zed] = [false, true, false]"]
