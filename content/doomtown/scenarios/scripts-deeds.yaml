fixtures:
  card_24105: { script: "24105", name: Card 24105 }
  card_24109: { script: "24109", name: Card 24109 }
  card_24110: { script: "24110", name: Card 24110 }
  card_24111: { script: "24111", name: Card 24111 }
  card_24112: { script: "24112", name: Card 24112 }
  card_24113: { script: "24113", name: Card 24113 }
  card_24114: { script: "24114", name: Card 24114 }
  card_24115: { script: "24115", name: Card 24115 }
  card_24116: { script: "24116", name: Card 24116 }
  card_24117: { script: "24117", name: Card 24117, production: 1 }
  card_24118: { script: "24118", name: Card 24118 }
  card_24119: { script: "24119", name: Card 24119 }
  card_24120: { script: "24120", name: Card 24120 }
  card_24121: { script: "24121", name: Card 24121 }
  card_24122: { script: "24122", name: Card 24122, keywords: [ranch] }
  card_24123: { script: "24123", name: Card 24123 }
  card_24124: { script: "24124", name: Card 24124 }
  card_24125: { script: "24125", name: Card 24125 }
  card_24126: { script: "24126", name: Card 24126 }
  card_24128: { script: "24128", name: Card 24128 }
  card_24129: { script: "24129", name: Card 24129 }
  card_24130: { script: "24130", name: Card 24130 }
  card_24135: { script: "24135", name: Card 24135 }
  card_24136: { script: "24136", name: Card 24136 }
  card_24137: { script: "24137", name: Card 24137 }
  card_24140: { script: "24140", name: Card 24140, keywords: [non_unique] }
  card_24140_twin: { script: "24140", name: Card 24140, keywords: [non_unique] }
  card_24141: { script: "24141", name: Card 24141 }
  card_24142: { script: "24142", name: Card 24142 }

scenarios:
  script_24105_lowers_influence_nearby:
    given: |
      blank_table
      test_put [card_24105]
      post_theirs [xia] at town_square
      post_theirs [zed] at home of rival
    play: play_high_noon
    steps:
      - choose: [use_ability card_24105.1, take_influence]
      - expect: [influence of xia = 0, influence of zed = 3]

  script_24105_raises_influence_nearby:
    given: |
      blank_table
      test_put [card_24105]
      post_mine [ann] at my home
    play: play_high_noon
    steps:
      - choose: [use_ability card_24105.1, add_influence]
      - expect: influence of ann = 3

  script_24109_earns_from_anyones_plain_goods:
    given: |
      blank_table
      test_put [card_24109]
      post_mine [ann] at my home
      post_theirs [xia] at home of rival
      as rival, add_mine [auto_gun] to my hand
    play: play_high_noon
    steps:
      - choose: [pass, play_card auto_gun]
      - expect: my ghost_rock = 11
      - do: set owner of zapper to me then enter_play zapper at ann
      - expect: my ghost_rock = 11

  script_24110_shames_those_booted_at_home:
    given: |
      blank_table
      test_put [card_24110]
      post_mine [ann] at my home
      post_theirs [xia, zed] at home of rival
      post_theirs [bob] at town_square
      set booted of [ann, zed, bob] to true
    play: play_high_noon
    steps:
      - expect: influence of [ann, xia, zed, bob] = [2, 1, 2, 1]
      - do: post_theirs [cy] at card_24110
      - do: equip [auto_hat] to cy
      - expect: [controller of card_24110 is rival, "influence of [ann, zed] = [1, 3]"]

  script_24111_turns_control_into_production:
    given: |
      blank_table
      test_put [card_24111, shop]
      as rival, test_put [hall]
    play: play_high_noon then play_nightfall then play_upkeep
    steps:
      - choose: use_ability card_24111.1
      - expect: ["control of [shop, hall] = [1, 1]", "production of [shop, hall] = [2, 3]"]
      - choose: [pass, pass]
      - expect: [ghost_rock of rival = 16, control of hall = 2, production of hall = 1]

  script_24112_gives_influence_anywhere:
    given: |
      blank_table
      test_put [card_24112, farm]
      post_mine [ann] at farm
    play: play_high_noon
    steps:
      - choose: use_ability card_24112.1
      - expect: [influence of ann = 3, booted of card_24112]

  script_24113_raises_a_bounty:
    given: |
      blank_table
      test_put [card_24113]
      post_theirs [xia, zed] at town_square
      add_bounty xia
    play: play_high_noon
    steps:
      - choose: [use_ability card_24113.1, add_bounty]
      - expect: [bounty of xia = 2, bounty of zed = 0]

  script_24113_lowers_a_bounty:
    given: |
      blank_table
      test_put [card_24113]
      post_mine [ann] at town_square
      add_bounty ann by 2
    play: play_high_noon
    steps:
      - choose: [use_ability card_24113.1, cut_bounty]
      - expect: bounty of ann = 1

  script_24114_consoles_the_loser_of_lowball:
    given: |
      blank_table
      test_put [card_24114]
    play: play_high_noon
    steps:
      - illegal: use_ability card_24114.1
      - do: set dealer to rival
      - choose: use_ability card_24114.1
      - expect: my ghost_rock = 11

  script_24115_goes_to_the_most_bullets:
    given: |
      blank_table
      test_put [card_24115]
      post_mine [ann] at card_24115
      post_theirs [xia] at card_24115
    play: play_high_noon
    steps:
      - expect: controller of card_24115 is rival

  script_24116_takes_bullets_here:
    given: |
      blank_table
      test_put [card_24116]
      post_mine [ann] at card_24116
      post_theirs [xia] at card_24116
      post_theirs [zed] at town_square
    play: play_high_noon
    steps:
      - choose: [use_ability card_24116.1, take_bullets]
      - offered: [target ann, target xia]
      - choose: target xia
      - expect: bullets of xia = 1

  script_24116_adds_bullets_here:
    given: |
      blank_table
      test_put [card_24116]
      post_mine [ann] at card_24116
    play: play_high_noon
    steps:
      - choose: [use_ability card_24116.1, add_bullets]
      - expect: bullets of ann = 4

  script_24117_sells_horses_and_profits_from_two:
    given: |
      blank_table
      test_put [card_24117]
      post_mine [ann, bob] at town_square
      boot ann
      equip [nag] to bob
      add_mine [pony] to my hand
    play: play_high_noon
    steps:
      - expect: production of card_24117 = 1
      - choose: [use_ability card_24117.1, host ann]
      - expect: [holder of pony is ann, my ghost_rock = 9, production of card_24117 = 3]

  script_24118_sends_a_gunslinger_next_door:
    given: |
      blank_table
      test_put [card_24118, shop]
      post_mine [ann] at shop
      post_theirs [yan] at shop
      fight_at shop
    play: shootout_window
    steps:
      - choose: use_ability card_24118.1
      - expect: [count of my posse = 2, stud of newcomer, bullets of newcomer = 2]
      - do: end_shootout
      - expect: my gang = [ann]

  script_24118_sends_nobody_to_the_square:
    given: |
      blank_table
      test_put [card_24118]
      post_mine [ann] at town_square
      post_theirs [yan] at town_square
      add_mine [bribe] to my hand
      fight_at town_square
    play: shootout_window
    steps:
      - illegal: use_ability card_24118.1

  script_24119_lets_its_controller_discard_more:
    given: |
      blank_table
      test_put [card_24119]
    play: play_high_noon
    steps:
      - expect: nightfall_discards of players = [2, 1]
      - do: post_theirs [xia] at card_24119
      - expect: nightfall_discards of players = [1, 2]

  script_24120_cheapens_spells_played_there:
    given: |
      blank_table
      test_put [card_24120]
      post_mine [hexer] at my home
      add_mine [jinx] to my hand
      lose 9 ghost_rock
    play: play_high_noon
    steps:
      - illegal: play_card jinx
      - do: move_dude hexer to card_24120
      - choose: play_card jinx
      - expect: [holder of jinx is hexer, my ghost_rock = 0]

  script_24121_boots_a_low_dude_nearby:
    given: |
      blank_table
      test_put [card_24121]
      post_theirs [xia, cy] at town_square
      post_theirs [yan] at home of rival
    play: play_high_noon
    steps:
      - choose: use_ability card_24121.1
      - expect: booted of [xia, cy, yan] = [false, true, false]

  script_24122_counts_with_another_ranch_and_adds_value:
    given: |
      blank_table
      test_put [card_24122]
      post_mine [ann] at card_24122
      post_theirs [yan] at card_24122
      post_mine [bob] at town_square
    play: play_high_noon
    steps:
      - expect: [control of card_24122 = 0, "value of [ann, yan, bob] = [9, 5, 4]"]
      - do: as rival, test_put [farm]
      - expect: control of card_24122 = 1

  script_24123_sells_a_control_point_for_bounty:
    given: |
      blank_table
      test_put [card_24123]
      post_mine [ann, bob] at card_24123
      award_control bob
    play: play_high_noon
    steps:
      - choose: use_ability card_24123.1
      - expect: [booted of ann, bounty of ann = 2, control of ann = 1, control of bob = 1]

  script_24124_taxes_a_long_street_until_a_shootout:
    given: |
      blank_table
      test_put [card_24124]
      add_mine [hall] to my hand
      as rival, test_put [auto_bank, auto_inn, auto_mill]
      as rival, add_mine [shop] to my hand
    play: play_high_noon
    steps:
      - expect: cost of shop = 2
      - do: as rival, test_put [farm]
      - expect: [cost of shop = 3, cost of hall = 3]
      - do: begin_shootout
      - expect: [booted of card_24124, cost of shop = 2]

  script_24125_refills_a_short_hand:
    given: |
      blank_table
      test_put [card_24125]
      add_mine [ann, bob, cy, hall] to my hand
      test_stack [5]
    play: play_high_noon
    steps:
      - illegal: use_ability card_24125.1
      - do: remove hall
      - choose: use_ability card_24125.1
      - expect: count of my hand = 4

  script_24126_sells_news_of_a_bounty:
    given: |
      blank_table
      test_put [card_24126]
      post_mine [ann] at town_square
      post_theirs [zed] at town_square
    play: add_bounty ann then add_bounty zed
    steps:
      - choose: react card_24126.1
      - expect: [my ghost_rock = 13, booted of card_24126]

  script_24128_grows_by_a_skilled_job:
    given: |
      blank_table
      test_put [card_24128]
      post_mine [ann] at my home
    play: play_high_noon then play_nightfall
    steps:
      - illegal: use_ability card_24128.1
      - do: post_mine [boffin] at my home
      - choose: use_ability card_24128.1
      - expect: leader is boffin
      - choose: [no, pass, pass]
      - expect: [control of card_24128 = 1, production of card_24128 = 1]

  script_24129_saves_for_shootouts:
    given: |
      blank_table
      test_put [card_24129]
      post_mine [ann] at town_square
      add_mine [bribe] to my hand
      lose 8 ghost_rock
    play: play_high_noon
    steps:
      - choose: [use_ability card_24129.1, pass]
      - expect: stash of card_24129 = 1
      - illegal: play_card bribe

  script_24129_pays_for_an_action_in_a_shootout:
    given: |
      blank_table
      test_put [card_24129]
      post_mine [ann] at town_square
      post_theirs [xia] at town_square
      add_mine [bribe] to my hand
      lose 8 ghost_rock
      set stash of card_24129 to 2
      fight_at town_square
    play: shootout_window
    steps:
      - choose: play_card bribe
      - offered: [share 1, share 2]
      - choose: share 2
      - expect: [stash of card_24129 = 0, my ghost_rock = 1]

  script_24129_lets_its_controller_say_how_much:
    given: |
      blank_table
      test_put [card_24129]
      post_mine [ann] at town_square
      post_theirs [xia] at town_square
      add_mine [bribe] to my hand
      set stash of card_24129 to 4
      fight_at town_square
    play: shootout_window
    steps:
      - choose: play_card bribe
      - offered: [share 0, share 1, share 2, share 3]
      - choose: share 1
      - expect: [stash of card_24129 = 3, my ghost_rock = 8]

  script_24129_gathers_ghost_rock_from_another_card:
    given: |
      blank_table
      test_put [card_24129, shop]
      set stash of shop to 3
    play: play_high_noon
    steps:
      - choose: react card_24129.2
      - expect: [stash of card_24129 = 3, stash of shop = 0, booted of card_24129]

  script_24130_leads_out_of_town:
    given: |
      blank_table
      test_put [card_24130]
      as rival, test_put [farm]
      post_mine [ann] at card_24130
    play: play_high_noon
    steps:
      - choose: use_ability card_24130.1
      - offered: [site town_square, site devils_roost, site farm]
      - choose: site farm
      - expect: [location of ann is farm, not booted of ann]

  script_24135_gives_a_horse_or_gadget_another_use:
    given: |
      blank_table
      test_put [card_24135]
      post_mine [ann] at my home
      equip [card_24155, auto_gun] to ann
      boot auto_gun
    play: play_high_noon
    steps:
      - choose: [use_ability card_24155.1, site town_square, pass, use_ability card_24135.1, pass]
      - expect: [my ghost_rock = 9, booted of auto_gun]
      - legal: use_ability card_24155.1

  script_24136_lowers_upkeep_of_the_great_nearby:
    given: |
      blank_table
      test_put [card_24136]
      post_mine [ann, bob] at town_square
      post_mine [cy] at home of rival
      post_theirs [zed] at town_square
      set upkeep of all_dudes to 2
      set value of [ann, cy, zed] to 10
    play: play_high_noon
    steps:
      - expect: upkeep_due of [ann, bob, cy, zed] = [1, 2, 2, 2]

  script_24136_lowers_the_upkeep_of_an_outsider:
    given: |
      blank_table
      test_put [card_24136]
      post_mine [stranger, bob] at town_square
      set value of bob to 10
    play: play_high_noon
    steps:
      - expect: my_upkeep = 1

  script_24137_makes_a_stud_on_controlled_ground:
    given: |
      blank_table
      test_put [card_24137]
      post_mine [ann] at my home
      post_mine [bob] at town_square
    play: play_high_noon
    steps:
      - choose: use_ability card_24137.1
      - expect: [stud of ann, not stud of bob]

  script_24140_links_with_its_like:
    given: |
      blank_table
      test_put [card_24140, shop]
      as rival, test_put [card_24140_twin]
      post_mine [ann] at card_24140
      post_mine [bob] at card_24140
    play: play_high_noon
    steps:
      - expect: ["adjacent(card_24140, card_24140_twin)", "not adjacent(shop, card_24140_twin)"]
      - choose:
          - use_ability card_24140.1
          - dude ann
          - site card_24140_twin
          - pass
          - use_ability card_24140.1
          - site shop
      - expect: [location of ann is card_24140_twin, location of bob is shop, my ghost_rock = 8]

  script_24141_sends_a_dude_anywhere:
    given: |
      blank_table
      test_put [card_24141]
      as rival, test_put [farm]
      post_mine [ann] at card_24141
    play: play_high_noon
    steps:
      - choose: [use_ability card_24141.1, site farm]
      - expect: [location of ann is farm, not booted of ann]

  script_24142_digs_up_a_card:
    given: |
      blank_table
      test_put [card_24142]
      add_mine [ann, pony] to my boot_hill
    play: play_high_noon
    steps:
      - choose: use_ability card_24142.1
      - expect: ["my discard_pile = [pony]", "my boot_hill = [ann]"]

  script_24142_lets_its_owner_boot_a_visitor:
    given: |
      blank_table
      test_put [card_24142]
      post_theirs [xia] at town_square
    play: as rival, walk xia to card_24142
    steps:
      - turn: 1
      - choose: react card_24142.2
      - expect: [booted of xia, booted of card_24142]

  script_24142_has_nothing_to_add_to_a_move_that_boots:
    given: |
      blank_table
      test_put [card_24142]
      post_theirs [xia] at home of rival
    play: (as rival, walk xia to card_24142) then play_high_noon
    steps:
      - illegal: react card_24142.2
      - expect: booted of xia
