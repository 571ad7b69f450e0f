fixtures:
  card_24205: { script: "24205", name: Card 24205, keywords: [spirit] }
  card_24206: { script: "24206", name: Card 24206, keywords: [spirit, totem] }
  card_24207: { script: "24207", name: Card 24207, keywords: [spirit, totem] }
  card_24207_twin: { script: "24207", name: Card 24207, keywords: [spirit, totem] }
  card_24208: { script: "24208", name: Card 24208, keywords: [spirit] }
  card_24210: { script: "24210", name: Card 24210, keywords: [spirit, totem] }
  card_24210_twin: { script: "24210", name: Card 24210, keywords: [spirit, totem] }

scenarios:
  script_24205_summons_on_ten:
    given: |
      blank_table
      post_mine [seer] at town_square
      post_theirs [xia] at town_square
      equip [card_24205] to seer
      test_stack [9]
      fight_at town_square
    play: shootout_window
    steps:
      - choose: use_ability card_24205.1
      - expect: [count of my posse = 2, stud of newcomer, bullets of newcomer = 2]

  script_24205_fails_on_nine:
    given: |
      blank_table
      post_mine [seer] at town_square
      post_theirs [xia] at town_square
      equip [card_24205] to seer
      test_stack [8]
      fight_at town_square
    play: shootout_window
    steps:
      - choose: use_ability card_24205.1
      - expect: my posse = [seer]

  script_24206_boots_on_a_dudes_value:
    given: |
      blank_table
      post_mine [seer] at my home
      post_theirs [xia] at my home
      equip [card_24206] to my home
      test_stack [4]
    play: play_high_noon
    steps:
      - choose: [use_ability card_24206.1, target xia]
      - expect: booted of xia

  script_24206_sends_home_on_a_dudes_grit:
    given: |
      blank_table
      post_mine [seer] at my home
      post_theirs [xia] at my home
      equip [card_24206] to my home
      test_stack [8]
      fight_at my home
    play: shootout_window
    steps:
      - choose: use_ability card_24206.2
      - expect: [location of xia is home of rival, booted of xia]

  script_24206_fails_below_the_grit:
    given: |
      blank_table
      post_mine [seer] at my home
      post_theirs [xia] at my home
      equip [card_24206] to my home
      test_stack [7]
      fight_at my home
    play: shootout_window
    steps:
      - choose: use_ability card_24206.2
      - expect: fighting of xia

  script_24207_links_places_and_moves_a_dude:
    given: |
      blank_table
      test_put [farm]
      post_mine [seer, ann] at my home
      boot ann
      equip [card_24207] to my home
      test_stack [5]
    play: play_high_noon
    steps:
      - expect: not adjacent(my home, farm)
      - do: equip [card_24207_twin] to farm
      - expect: adjacent(my home, farm)
      - choose: [use_ability card_24207.1, dude ann, site watch_house]
      - expect: location of ann is home of rival

  script_24208_raises_a_spirit_for_the_day:
    given: |
      blank_table
      post_mine [seer] at town_square
      equip [card_24208] to seer
      test_stack [8]
    play: play_high_noon then play_nightfall
    steps:
      - choose: use_ability card_24208.1
      - expect:
          - location of newcomer is town_square
          - sundown_influence of newcomer = 1
          - bullets of newcomer = 0
      - choose: [pass, pass]
      - expect: my gang = [seer]

  script_24208_loses_a_spirit_that_moves:
    given: |
      blank_table
      post_mine [seer] at town_square
      equip [card_24208] to seer
      test_stack [8]
    play: play_high_noon
    steps:
      - choose: use_ability card_24208.1
      - do: move_dude newcomer to my home
      - expect: my gang = [seer]

  script_24210_hallows_a_deed_and_unboots_for_another_play:
    given: |
      blank_table
      test_put [shop]
      post_mine [seer, ann] at shop
      boot ann
      equip [card_24210, card_24210_twin] to shop
      test_stack [7]
    play: play_high_noon
    steps:
      - expect: ["counts_as(shop, holy_ground)", skill of seer = 3, skill of ann = 0]
      - choose: use_ability card_24210.1
      - expect: not booted of ann
      - turn: 1

  script_24210_gives_no_play_for_a_dude_next_door:
    given: |
      blank_table
      test_put [shop, hall]
      post_mine [seer] at shop
      post_mine [ann] at hall
      post_mine [bob] at my home
      boot ann
      boot bob
      equip [card_24210] to shop
      test_stack [7]
    play: play_high_noon
    steps:
      - choose: use_ability card_24210.1
      - expect: [not booted of ann, booted of bob]
      - turn: 2

  script_24210_needs_a_deed:
    given: |
      blank_table
      post_mine [seer] at my home
      add_mine [card_24210] to my hand
    play: play_high_noon
    steps:
      - illegal: play_card card_24210
