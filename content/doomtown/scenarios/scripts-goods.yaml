fixtures:
  card_24145: { script: "24145", name: Card 24145 }
  card_24146: { script: "24146", name: Card 24146 }
  card_24147: { script: "24147", name: Card 24147 }
  card_24148: { script: "24148", name: Card 24148 }
  card_24149: { script: "24149", name: Card 24149, cost: 1, bullet_bonus: 1, keywords: [weapon, melee] }
  card_24151: { script: "24151", name: Card 24151, bullet_bonus: 1 }
  card_24154: { script: "24154", name: Card 24154 }
  card_24155: { script: "24155", name: Card 24155, keywords: [horse] }
  card_24156: { script: "24156", name: Card 24156 }
  card_24158: { script: "24158", name: Card 24158 }
  card_24160: { script: "24160", name: Card 24160 }
  card_24162: { script: "24162", name: Card 24162 }
  card_24163: { script: "24163", name: Card 24163 }
  card_24164: { script: "24164", name: Card 24164, bullet_bonus: 1 }
  card_24166: { script: "24166", name: Card 24166 }
  card_24168: { script: "24168", name: Card 24168 }
  card_24169: { script: "24169", name: Card 24169 }
  card_24170: { script: "24170", name: Card 24170 }
  card_24173: { script: "24173", name: Card 24173 }
  card_24174: { script: "24174", name: Card 24174, bullet_bonus: 2, keywords: [weapon, melee] }
  card_24175: { script: "24175", name: Card 24175 }
  card_24177: { script: "24177", name: Card 24177 }
  card_24178: { script: "24178", name: Card 24178 }
  card_24180: { script: "24180", name: Card 24180 }

scenarios:
  script_24145_rides_in_and_boots:
    given: |
      blank_table
      post_mine [ann] at my home
      post_mine [bob] at town_square
      post_theirs [xia] at town_square
      equip [card_24145] to ann
      fight_at town_square
    play: shootout_window
    steps:
      - choose: [use_ability card_24145.1, target xia]
      - expect: [value of ann = 9, fighting of ann, not booted of ann, booted of xia]

  script_24146_tracks_a_wanted_dude:
    given: |
      blank_table
      post_mine [ann] at my home
      post_theirs [xia] at home of rival
      post_theirs [zed] at town_square
      add_bounty xia
      equip [card_24146] to ann
    play: play_high_noon
    steps:
      - choose: use_ability card_24146.1
      - expect: [location of ann is home of rival, not booted of ann]

  script_24147_adds_influence_at_sundown:
    given: |
      blank_table
      test_put [shop]
      post_mine [ann] at town_square
      post_theirs [xia] at town_square
      equip [card_24147] to ann
    play: play_high_noon
    steps:
      - expect: ["counts_as(ann, abomination)", influence of ann = 2, sundown_influence of ann = 3]
      - do: move_dude ann to shop then move_dude xia to shop
      - expect: sundown_influence of ann = 4

  script_24148_keeps_a_stud_and_his_bullets:
    given: |
      blank_table
      post_mine [ann] at town_square
      post_theirs [xia] at town_square
      equip [card_24148] to xia
      add_mine [scare] to my hand
      fight_at town_square
    play: shootout_window
    steps:
      - choose: play_card scare
      - expect: [stud of xia, bullets of xia = 3]
      - do: open_window noon then take_bullets 1 from xia
      - expect: bullets of xia = 2

  script_24148_leaves_the_rest_of_a_penalty:
    given: |
      blank_table
      post_mine [card_24040] at town_square
      post_theirs [xia] at town_square
      equip [card_24148] to xia
      fight_at town_square
    play: shootout_window
    steps:
      - choose: use_ability card_24040.1
      - expect: [bullets of xia = 3, value of xia = 4]

  script_24149_is_drawn_in_a_shootout_and_loses_to_a_gun:
    given: |
      blank_table
      post_mine [ann] at town_square
      post_mine [bob] at my home
      post_theirs [xia] at town_square
      boot ann
      add_mine [card_24149] to my hand
      fight_at town_square
    play: shootout_window
    steps:
      - choose: play_card card_24149
      - expect: [holder of card_24149 is ann, my ghost_rock = 9, stud of ann, bullets of ann = 3]
      - do: equip [auto_gun] to xia
      - expect: [not stud of ann, bullets of ann = 2]
      - do: boot auto_gun
      - expect: stud of ann

  script_24151_aces_a_dude_of_low_value:
    given: |
      blank_table
      post_mine [ann] at town_square
      post_theirs [yan, cy] at town_square
      equip [card_24151] to ann
      fight_at town_square
    play: shootout_window
    steps:
      - choose: use_ability card_24151.1
      - expect: ["boot_hill of rival = [yan]", fighting of cy]

  script_24154_draws_and_wards:
    given: |
      blank_table
      post_mine [cy] at my home
      add_mine [card_24154] to my hand
      test_stack [5]
    play: play_high_noon
    steps:
      - choose: play_card card_24154
      - expect: [count of my hand = 1, apparent_value(cy) = 3]

  script_24154_keeps_a_low_dude_from_opposing_effects:
    given: |
      blank_table
      test_put [card_24121]
      post_theirs [cy] at town_square
      equip [card_24154] to cy
    play: play_high_noon
    steps:
      - expect: apparent_value(cy) = 8
      - illegal: use_ability card_24121.1

  script_24155_moves_anywhere:
    given: |
      blank_table
      as rival, test_put [farm]
      post_mine [ann] at my home
      equip [card_24155] to ann
    play: play_high_noon
    steps:
      - choose: [use_ability card_24155.1, site farm]
      - expect: [location of ann is farm, not booted of ann, booted of card_24155]

  script_24156_makes_a_stud:
    given: |
      blank_table
      post_mine [ann, bob] at town_square
      equip [card_24156] to ann
    play: play_high_noon
    steps:
      - expect: [stud of ann, not stud of bob]

  script_24158_joins_without_booting:
    given: |
      blank_table
      post_mine [bob] at town_square
      post_mine [ann] at my home
      post_theirs [xia] at town_square
      equip [card_24158] to ann
      add_mine [bribe] to my hand
    play: call_out xia by bob
    steps:
      - choose: [accept_call_out, dude ann, react card_24158.1]
      - expect: [fighting of ann, not booted of ann, booted of card_24158]

  script_24160_boots_its_dude_for_a_better_shot:
    given: |
      blank_table
      post_mine [ann] at town_square
      post_theirs [xia] at town_square
      equip [card_24160] to ann
      fight_at town_square
    play: shootout_window
    steps:
      - choose: use_ability card_24160.1
      - expect: [booted of ann, bullets of ann = 3, stud of ann]

  script_24162_punishes_a_cheat:
    given: |
      blank_table
      post_mine [ann] at town_square
      post_theirs [xia] at town_square
      equip [card_24162] to ann
      fight_at town_square
      show_hands legal with cheatin
    play: resolution_window
    steps:
      - choose: use_ability card_24162.1
      - expect: my hand_rank = 3

  script_24162_counts_a_third_pair_from_the_discards:
    given: |
      blank_table
      post_mine [xia] at town_square
      post_theirs [ann] at town_square
      equip [card_24162] to xia
      fight_at town_square
      test_stack [2, 2, 7, 7, 6]
      deal 5 from my deck to my draw_hand
      as rival, stack_hand legal
      reveal_hands
      add_mine [hall] to my discard_pile
    play: resolution_window
    steps:
      - choose: use_ability card_24162.2
      - expect: my hand_rank = 6
      - do: add_mine [shop] to my discard_pile
      - expect: my hand_rank = 3

  script_24163_joins_even_booted:
    given: |
      blank_table
      post_mine [ann] at my home
      post_mine [bob] at town_square
      post_theirs [xia] at town_square
      equip [card_24163] to ann
      boot ann
      fight_at town_square
    play: shootout_window
    steps:
      - choose: use_ability card_24163.1
      - expect: [fighting of ann, location of ann is town_square]

  script_24164_buys_bullets_and_burns_the_loser:
    given: |
      blank_table
      post_mine [ann] at town_square
      post_theirs [xia] at town_square
      equip [card_24164] to ann
      fight_at town_square
    play: shootout_window
    steps:
      - choose: use_ability card_24164.1
      - offered: [extra 0, extra 1, extra 2]
      - choose: extra 2
      - expect: [stud of ann, bullets of ann = 6, my ghost_rock = 7]
      - do: show_hands legal with cheatin
      - do: count_casualties
      - expect: casualties of players = [2, 0]

  script_24166_moves_for_a_fee:
    given: |
      blank_table
      post_mine [ann] at my home
      equip [card_24166] to ann
    play: play_high_noon
    steps:
      - choose: [use_ability card_24166.1, site watch_house, pay]
      - expect: [location of ann is home of rival, my ghost_rock = 9, holder of card_24166 is ann]

  script_24166_joins_and_is_let_go:
    given: |
      blank_table
      post_mine [ann] at my home
      post_mine [bob] at town_square
      post_theirs [xia] at town_square
      equip [card_24166] to ann
      fight_at town_square
    play: shootout_window
    steps:
      - choose: [use_ability card_24166.2, discard]
      - expect: [fighting of ann, "my discard_pile = [card_24166]"]

  script_24168_keeps_the_wanted_from_refusing:
    given: |
      blank_table
      post_mine [ann] at town_square
      post_theirs [xia] at town_square
      equip [card_24168] to ann
      add_bounty xia
      add_mine [bribe] to my hand
    play: call_out xia by ann
    steps:
      - expect: ["counts_as(ann, deputy)", shooting]

  script_24168_lets_the_innocent_refuse:
    given: |
      blank_table
      post_mine [ann] at town_square
      post_theirs [xia] at town_square
      equip [card_24168] to ann
    play: call_out xia by ann
    steps:
      - legal: refuse_call_out

  script_24169_gloats_over_a_retreat:
    given: |
      blank_table
      post_mine [ann] at town_square
      post_theirs [xia] at town_square
      equip [card_24169] to ann
      boot ann
    play: call_out xia by ann
    steps:
      - choose: [refuse_call_out, react card_24169.1]
      - expect: [not booted of ann, booted of card_24169, sundown_influence of ann = 3]

  script_24170_makes_a_cheat_give_up_the_wanted_first:
    given: |
      blank_table
      post_mine [ann] at town_square
      post_theirs [xia, yan] at town_square
      add_bounty yan
      equip [card_24170] to ann
      fight_at town_square
      show_hands legal with cheatin
    play: resolution_window
    steps:
      - choose: use_ability card_24170.1
      - turn: 2
      - choose: boot
      - expect: [not booted of ann, "discard_pile of rival = [yan]", not booted of xia, my ghost_rock = 11]

  script_24170_boots_a_cheatin_user:
    given: |
      blank_table
      post_mine [ann] at town_square
      post_theirs [xia, yan] at town_square
      equip [card_24170] to ann
      fight_at town_square
      show_hands cheatin with cheatin
    play: resolution_window
    steps:
      - choose: [use_ability card_24170.1, boot, target xia, boot]
      - expect: [booted of ann, booted of xia, booted of yan]

  script_24170_is_barred_to_a_cheat_whose_dude_is_booted:
    given: |
      blank_table
      post_mine [ann] at town_square
      post_theirs [xia] at town_square
      equip [card_24170] to ann
      boot ann
      add_mine [auto_bluff] to my hand
      fight_at town_square
      show_hands cheatin with cheatin
    play: resolution_window
    steps:
      - illegal: use_ability card_24170.1

  script_24173_joins_from_next_door:
    given: |
      blank_table
      as rival, test_put [shop]
      post_mine [ann] at town_square
      post_mine [bob] at shop
      post_theirs [xia] at shop
      equip [card_24173] to ann
      fight_at shop
    play: shootout_window
    steps:
      - choose: use_ability card_24173.1
      - expect: [fighting of ann, location of ann is town_square, not booted of ann]

  script_24173_trespasses_from_next_door:
    given: |
      blank_table
      post_mine [ann] at town_square
      post_mine [bob] at home of rival
      post_theirs [xia] at home of rival
      equip [card_24173] to ann
      fight_at home of rival
    play: shootout_window
    steps:
      - choose: use_ability card_24173.1
      - expect: bounty of ann = 1

  script_24173_does_not_reach_further:
    given: |
      blank_table
      as rival, test_put [shop]
      post_mine [ann] at my home
      post_mine [bob] at shop
      post_theirs [xia] at shop
      equip [card_24173] to ann
      add_mine [bribe] to my hand
      fight_at shop
    play: shootout_window
    steps:
      - illegal: use_ability card_24173.1

  script_24174_adds_value_and_loses_to_a_gun:
    given: |
      blank_table
      post_mine [ann] at town_square
      post_theirs [xia, yan] at town_square
      equip [card_24174] to ann
      equip [cudgel] to yan
      fight_at town_square
    play: shootout_window
    steps:
      - expect: [bullets of ann = 4, value of ann = 7]
      - do: equip [auto_gun] to xia
      - expect: [bullets of ann = 2, value of ann = 7]

  script_24175_resists_an_opposing_ability:
    given: |
      blank_table
      post_mine [ann] at town_square
      post_theirs [xia] at town_square
      equip [card_24175] to xia
      add_mine [card_24228] to my hand
      fight_at town_square
    play: shootout_window
    steps:
      - choose: [play_card card_24228, react card_24175.1]
      - expect:
          - counts_as(xia, gadget)
          - fighting of xia
          - not booted of xia
          - booted of card_24175
          - not braced of xia

  script_24175_does_not_resist_the_rules:
    given: |
      blank_table
      post_mine [ann] at town_square
      post_theirs [xia] at town_square
      equip [card_24175] to xia
    play: call_out xia by ann
    steps:
      - choose: refuse_call_out
      - expect: [booted of xia, not booted of card_24175]

  script_24177_goes_to_the_square:
    given: |
      blank_table
      test_put [farm]
      post_mine [ann] at farm
      equip [card_24177] to ann
    play: play_high_noon
    steps:
      - choose: use_ability card_24177.1
      - expect: [location of ann is town_square, not booted of ann]

  script_24178_raises_an_abomination:
    given: |
      blank_table
      post_mine [ann] at town_square
      post_theirs [xia] at town_square
      equip [card_24178] to ann
      add_mine [ogre, bob] to my discard_pile
      add_mine [ghoul] to my boot_hill
      fight_at town_square
      show_hands legal with cheatin
    play: resolution_window
    steps:
      - choose: use_ability card_24178.1
      - expect: ["my posse = [ann, ghoul]", location of ghoul is town_square, my ghost_rock = 10]

  script_24180_boots_a_spell:
    given: |
      blank_table
      post_mine [ann] at town_square
      post_theirs [xia] at town_square
      equip [card_24180] to ann
      equip [auto_gun, auto_hex] to xia
      fight_at town_square
    play: shootout_window
    steps:
      - choose: use_ability card_24180.1
      - expect: [booted of auto_hex, not booted of auto_gun]
