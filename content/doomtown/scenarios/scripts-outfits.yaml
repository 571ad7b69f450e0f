fixtures:
  card_24001: { script: "24001", name: Card 24001 }
  card_24004: { script: "24004", name: Card 24004 }
  card_24005: { script: "24005", name: Card 24005 }
  card_24008: { script: "24008", name: Card 24008 }
  card_24009: { script: "24009", name: Card 24009 }
  card_24012: { script: "24012", name: Card 24012 }
  card_24258: { script: "24258", name: Card 24258 }
  card_24259: { script: "24259", name: Card 24259 }

scenarios:
  script_24001_unboots_for_a_price_and_lets_the_poorer_discard_more:
    given: |
      blank_table
      take_outfit card_24001
      post_mine [ann] at town_square
      boot ann
    play: play_high_noon
    steps:
      - expect: my nightfall_discards = 2
      - do: gain 1 ghost_rock
      - expect: my nightfall_discards = 1
      - choose: use_ability card_24001.1
      - expect: [not booted of ann, booted of card_24001, my ghost_rock = 9]

  script_24004_calls_a_rider_to_the_square:
    given: |
      blank_table
      take_outfit card_24004
      post_mine [ann, bob] at my home
      equip [pony] to ann
      boot ann
      boot bob
    play: play_high_noon
    steps:
      - choose: [use_ability card_24004.1, dude ann]
      - expect: [location of ann is town_square, not booted of ann]

  script_24004_caps_influence_after_a_quiet_day:
    given: |
      blank_table
      take_outfit card_24004
      post_mine [bob] at my home
      post_theirs [xia, zed, ann] at town_square
      post_theirs [cy] at home of rival
      set influence of cy to 4
    play: play_high_noon
    steps:
      - expect: influence of rival = 10
      - do: set phase to sundown
      - expect: [influence of rival = 9, my influence = 1]
      - do: increase shootouts_today
      - expect: influence of rival = 10

  script_24005_cheapens_one_abomination_a_day:
    given: |
      blank_table
      take_outfit card_24005
      add_mine [ghoul, ogre] to my hand
    play: play_high_noon
    steps:
      - choose: [play_card ghoul, pass]
      - expect: my ghost_rock = 9
      - choose: play_card ogre
      - expect: my ghost_rock = 6

  script_24005_weakens_a_lower_dude:
    given: |
      blank_table
      take_outfit card_24005
      post_mine [ghoul] at town_square
      post_theirs [xia, zed] at town_square
    play: play_high_noon
    steps:
      - choose: use_ability card_24005.1
      - expect: [booted of ghoul, influence of xia = 0, bullets of xia = 2, influence of zed = 3]

  script_24008_boots_a_dude_with_less_influence:
    given: |
      blank_table
      take_outfit card_24008
      post_mine [ann, bob] at town_square
      post_theirs [xia, zed] at town_square
    play: play_high_noon
    steps:
      - choose: use_ability card_24008.1
      - expect: [booted of ann, booted of xia, not booted of bob, not booted of zed]

  script_24008_draws_for_holding_the_square:
    given: |
      blank_table
      take_outfit card_24008
      post_mine [bob] at town_square
      post_theirs [xia] at town_square
      test_stack [1, 2, 3, 4, 5, 6, 7]
    play: play_nightfall
    steps:
      - expect: count of my hand = 6

  script_24008_draws_nothing_when_outweighed:
    given: |
      blank_table
      take_outfit card_24008
      post_mine [bob] at town_square
      post_theirs [zed] at town_square
      test_stack [1, 2, 3, 4, 5, 6, 7]
    play: play_nightfall
    steps:
      - expect: count of my hand = 5

  script_24009_spends_influence_on_a_bounty:
    given: |
      blank_table
      take_outfit card_24009
      post_mine [ann, bob] at my home
      post_theirs [xia, zed] at town_square
    play: play_high_noon
    steps:
      - choose: use_ability card_24009.1
      - illegal: target zed
      - choose: [target xia, dude bob]
      - expect: [booted of bob, booted of ann, bounty of xia = 1]

  script_24012_pays_off_at_nightfall:
    given: |
      blank_table
      take_outfit card_24012
      post_mine [ann] at town_square
    play: play_high_noon then play_nightfall
    steps:
      - choose: use_ability card_24012.1
      - expect: [booted of ann, control of ann = 0]
      - choose: [pass, pass, award_control]
      - expect: [control of ann = 1, my ghost_rock = 10]

  script_24012_pays_cash_to_a_dude_with_control:
    given: |
      blank_table
      take_outfit card_24012
      post_mine [ann] at town_square
      award_control ann
    play: play_high_noon then play_nightfall
    steps:
      - choose: [use_ability card_24012.1, pass, pass]
      - expect: [control of ann = 1, my ghost_rock = 11]

  script_24012_pays_nothing_once_the_dude_has_left:
    given: |
      blank_table
      take_outfit card_24012
      post_mine [ann] at town_square
    play: play_high_noon then play_nightfall
    steps:
      - choose: use_ability card_24012.1
      - do: send_home ann
      - choose: [pass, pass]
      - expect: [control of ann = 0, my ghost_rock = 10]

  script_24258_is_wild_in_a_hand:
    given: |
      blank_table
      test_stack [5, 5, 7, 9]
      add_mine [card_24258] to my deck
      deal 5 from my deck to my draw_hand
    play: play_high_noon
    steps:
      - expect: shootout_rank(my draw_hand) = 4
      - do: discard_draw_hand
      - expect: my boot_hill = [card_24258]

  script_24259_is_named_in_a_pull:
    given: |
      blank_table
      add_mine [card_24259] to my deck
    play: pull
    steps:
      - choose: [value 12, suit spades]
      - expect: [pull_value = 12, pull_suit is spades, "my boot_hill = [card_24259]"]
