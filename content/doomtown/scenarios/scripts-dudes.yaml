fixtures:
  card_24014: { script: "24014", name: Card 24014 }
  card_24015: { script: "24015", name: Card 24015 }
  card_24016: { script: "24016", name: Card 24016 }
  card_24016_twin: { script: "24016", name: Card 24016 }
  card_24017: { script: "24017", name: Card 24017 }
  card_24019: { script: "24019", name: Card 24019, value: 9, keywords: [kung_fu] }
  card_24020: { script: "24020", name: Card 24020, value: 7 }
  card_24024: { script: "24024", name: Card 24024, keywords: [blessed] }
  card_24025: { script: "24025", name: Card 24025, cost: 7 }
  card_24026: { script: "24026", name: Card 24026 }
  card_24027: { script: "24027", name: Card 24027 }
  card_24028: { script: "24028", name: Card 24028 }
  card_24029: { script: "24029", name: Card 24029 }
  card_24030: { script: "24030", name: Card 24030, keywords: [mad_scientist] }
  card_24032: { script: "24032", name: Card 24032 }
  card_24033: { script: "24033", name: Card 24033, bullets: 1, upkeep: 2 }
  card_24035: { script: "24035", name: Card 24035 }
  card_24036: { script: "24036", name: Card 24036 }
  card_24037: { script: "24037", name: Card 24037, keywords: [gadget], difficulty: 7 }
  card_24039: { script: "24039", name: Card 24039 }
  card_24040: { script: "24040", name: Card 24040 }
  card_24042: { script: "24042", name: Card 24042 }
  card_24043: { script: "24043", name: Card 24043, keywords: [huckster], skill: 2 }
  card_24045: { script: "24045", name: Card 24045, bullets: 1 }
  card_24046: { script: "24046", name: Card 24046 }
  card_24047: { script: "24047", name: Card 24047 }
  card_24052: { script: "24052", name: Card 24052 }
  card_24053: { script: "24053", name: Card 24053 }
  card_24056: { script: "24056", name: Card 24056 }
  card_24058: { script: "24058", name: Card 24058, influence: 1 }
  card_24059: { script: "24059", name: Card 24059 }
  card_24060: { script: "24060", name: Card 24060 }
  card_24064: { script: "24064", name: Card 24064, cost: 7 }
  card_24066: { script: "24066", name: Card 24066 }
  card_24067: { script: "24067", name: Card 24067 }
  card_24070: { script: "24070", name: Card 24070 }
  card_24071: { script: "24071", name: Card 24071, bullets: 1, influence: 2 }
  card_24073: { script: "24073", name: Card 24073 }
  card_24076: { script: "24076", name: Card 24076 }
  card_24077: { script: "24077", name: Card 24077, cost: 8 }
  card_24078: { script: "24078", name: Card 24078 }
  card_24079: { script: "24079", name: Card 24079, bullets: 4 }
  card_24081: { script: "24081", name: Card 24081 }
  card_24082: { script: "24082", name: Card 24082 }
  card_24085: { script: "24085", name: Card 24085 }
  card_24086: { script: "24086", name: Card 24086, keywords: [huckster], stud: true }
  card_24090: { script: "24090", name: Card 24090, cost: 9 }
  card_24091: { script: "24091", name: Card 24091 }
  card_24093: { script: "24093", name: Card 24093 }
  card_24094: { script: "24094", name: Card 24094, bullets: 2 }
  card_24095: { script: "24095", name: Card 24095 }
  card_24100: { script: "24100", name: Card 24100 }
  card_24103: { script: "24103", name: Card 24103 }

scenarios:
  script_24014_widens_the_hand_from_three_places_in_town:
    given: |
      blank_table
      test_put [shop, farm]
      post_mine [card_24014] at my home
      post_mine [ann] at town_square
      post_mine [bob] at farm
    play: play_high_noon
    steps:
      - expect: my hand_size = 5
      - do: move_dude bob to shop
      - expect: my hand_size = 6

  script_24015_trades_a_card_for_a_move:
    given: |
      blank_table
      test_put [farm]
      post_mine [card_24015, ann] at town_square
      post_mine [bob] at my home
      boot ann
      add_mine [shop] to my hand
    play: play_high_noon
    steps:
      - choose: [use_ability card_24015.1, site farm]
      - expect: [location of ann is farm, "my discard_pile = [shop]", not booted of card_24015]

  script_24016_takes_a_deeds_production_when_poorer:
    given: |
      blank_table
      as rival, test_put [shop]
      post_mine [card_24016] at shop
      lose 1 ghost_rock
    play: play_upkeep
    steps:
      - expect: [my ghost_rock = 14, ghost_rock of rival = 13, production of shop = 2]

  script_24016_takes_nothing_when_level:
    given: |
      blank_table
      as rival, test_put [shop]
      post_mine [card_24016] at shop
    play: play_upkeep
    steps:
      - expect: [my ghost_rock = 13, ghost_rock of rival = 15]

  script_24016_compares_the_stashes_before_either_side_collects:
    given: |
      blank_table
      test_put [hall]
      as rival, test_put [shop]
      post_mine [card_24016] at shop
      post_theirs [card_24016_twin] at hall
      lose 1 ghost_rock
    play: play_upkeep
    steps:
      - expect: [my ghost_rock = 15, ghost_rock of rival = 13]

  script_24016_collects_once_from_her_own_deed:
    given: |
      blank_table
      test_put [shop]
      post_mine [card_24016] at shop
      lose 1 ghost_rock
    play: play_upkeep
    steps:
      - expect: [my ghost_rock = 14, production of card_24016 = 0]

  script_24017_lifts_the_whole_posse:
    given: |
      blank_table
      post_mine [card_24017, ann] at town_square
      post_mine [bob] at my home
      post_theirs [xia] at town_square
      fight_at town_square
    play: shootout_window
    steps:
      - choose: use_ability card_24017.1
      - expect: [booted of card_24017, stud of card_24017, stud of ann, influence of ann = 3, not stud of bob]

  script_24019_profits_from_one_technique_a_shootout:
    given: |
      blank_table
      post_mine [card_24019] at town_square
      post_theirs [xia] at town_square
      add_mine [jab] to my hand
      test_stack [2, 3, 4, 5]
      fight_at town_square
    play: shootout_window
    steps:
      - choose: [play_card jab, react card_24019.1]
      - expect:
          - bullets of card_24019 = 1
          - count of my hand = 1
          - not can do effect of first of abilities of card_24019
      - do: expire end_of_shootout
      - expect: can do effect of first of abilities of card_24019

  script_24020_helps_the_others_on_home_ground:
    given: |
      blank_table
      post_mine [card_24020, ann] at my home
      post_theirs [xia] at my home
      fight_at my home
    play: shootout_window
    steps:
      - expect: [bullets of ann = 3, value of ann = 7, bullets of card_24020 = 0, bullets of xia = 3]
      - do: set battleground to town_square
      - expect: bullets of ann = 2

  script_24024_casts_only_hymns_better:
    given: |
      blank_table
      post_mine [card_24024] at town_square
      equip [psalm, prayer] to card_24024
      test_stack [4, 4]
    play: play_high_noon
    steps:
      - choose: [use_ability prayer.1, pass]
      - expect: my ghost_rock = 10
      - choose: use_ability psalm.1
      - expect: [my ghost_rock = 11, skill of card_24024 = 0]

  script_24025_costs_less_for_each_place_held:
    given: |
      blank_table
      post_mine [ann, bob] at town_square
      post_mine [cy] at my home
      add_mine [card_24025] to my hand
    play: play_high_noon
    steps:
      - expect: cost of card_24025 = 7
      - do: set faction of my home to "Anarchists"
      - choose: play_card card_24025
      - expect: [my ghost_rock = 5, cost of card_24025 = 7]

  script_24025_discards_goods:
    given: |
      blank_table
      post_mine [card_24025] at town_square
      post_theirs [xia] at town_square
      equip [auto_gun, jinx] to xia
      fight_at town_square
    play: shootout_window
    steps:
      - choose: use_ability card_24025.1
      - expect: [booted of card_24025, "discard_pile of rival = [auto_gun]", "attachments of xia = [jinx]"]

  script_24026_earns_by_joining:
    given: |
      blank_table
      post_mine [card_24026] at town_square
      post_theirs [xia] at town_square
    play: call_out xia by card_24026
    steps:
      - choose: accept_call_out
      - expect: my ghost_rock = 11

  script_24027_digs_for_an_out_of_town_deed:
    given: |
      blank_table
      post_mine [card_24027] at town_square
      equip [zapper] to card_24027
      add_mine [cy, bob, farm, shop, ann, hall] to my deck
    play: play_high_noon
    steps:
      - choose: [use_ability card_24027.1, yes]
      - expect:
          - booted of zapper
          - booted of card_24027
          - my hand = [farm]
          - my deck = [hall]
          - count of my discard_pile = 4

  script_24028_likes_horses_and_gadgets:
    given: |
      blank_table
      post_mine [card_24028] at town_square
      equip [pony] to card_24028
    play: play_high_noon
    steps:
      - expect: [influence of card_24028 = 1, bullets of card_24028 = 0]
      - do: equip [zapper] to card_24028
      - expect: bullets of card_24028 = 2

  script_24029_tunes_a_gadget_weapon:
    given: |
      blank_table
      post_mine [card_24029, ann] at town_square
      post_theirs [xia] at town_square
      equip [zapper] to ann
      test_stack [5] with hearts
      fight_at town_square
    play: shootout_window
    steps:
      - choose: use_ability card_24029.1
      - expect: [bullet_bonus of zapper = 2, bullets of ann = 4]

  script_24029_backfires_on_a_club:
    given: |
      blank_table
      post_mine [card_24029, ann] at town_square
      post_theirs [xia] at town_square
      equip [zapper] to ann
      set stud of ann to true
      test_stack [5] with clubs
      fight_at town_square
    play: shootout_window
    steps:
      - choose: use_ability card_24029.1
      - expect: [bullets of ann = 0, not stud of ann]

  script_24030_invents_horses_better:
    given: |
      blank_table
      post_mine [card_24030] at my home
      add_mine [zapper, iron_pony] to my hand
      test_stack [5, 5]
    play: play_high_noon
    steps:
      - choose: [play_card zapper, pass]
      - expect: zapper in my discard_pile
      - do: unboot card_24030
      - choose: play_card iron_pony
      - expect: holder of iron_pony is card_24030

  script_24032_gives_a_horse_another_use:
    given: |
      blank_table
      post_mine [card_24032] at my home
      equip [card_24155] to card_24032
    play: play_high_noon
    steps:
      - choose: [use_ability card_24155.1, site town_square, pass]
      - illegal: use_ability card_24155.1
      - choose: [use_ability card_24032.1, pass]
      - legal: use_ability card_24155.1

  script_24033_is_better_mounted:
    given: |
      blank_table
      post_mine [card_24033] at town_square
    play: play_high_noon
    steps:
      - expect: [bullets of card_24033 = 1, my_upkeep = 2]
      - do: equip [pony] to card_24033
      - expect: [bullets of card_24033 = 3, my_upkeep = 1]

  script_24035_fetches_a_horse_by_a_job:
    given: |
      blank_table
      test_put [shop, farm]
      post_mine [card_24035] at my home
      add_mine [pony] to my discard_pile
    play: play_high_noon
    steps:
      - choose: use_ability card_24035.1
      - offered: [target town_square, target shop, target watch_house]
      - choose: target shop
      - expect:
          - holder of pony is card_24035
          - my ghost_rock = 8
          - booted of card_24035
          - location of card_24035 is my home

  script_24036_spends_a_horse_to_draw_and_boot:
    given: |
      blank_table
      post_mine [card_24036] at town_square
      post_theirs [xia] at town_square
      equip [pony] to card_24036
      test_stack [5]
    play: play_high_noon
    steps:
      - expect: [bullets of card_24036 = 1, influence of card_24036 = 1]
      - choose: [use_ability card_24036.1, target xia]
      - expect: [booted of pony, count of my hand = 1, booted of xia, not booted of card_24036]

  script_24037_earns_in_the_square:
    given: |
      blank_table
      post_mine [card_24037] at my home
    play: play_high_noon
    steps:
      - illegal: use_ability card_24037.1
      - do: move_dude card_24037 to town_square
      - choose: use_ability card_24037.1
      - expect: [my ghost_rock = 13, booted of card_24037]

  script_24037_starts_if_it_is_invented:
    given: |
      blank_table
      add_mine [boffin, card_24037] to my starters
      test_stack [6, 6, 6, 6, 6, 6]
    play: begin_game
    steps:
      - choose: [listed_gang, own_gang]
      - expect: ["my gang = [boffin, card_24037]", booted of boffin]

  script_24037_is_lost_to_a_failed_check:
    given: |
      blank_table
      add_mine [boffin, card_24037] to my starters
      test_stack [5, 5, 5, 5, 5, 5]
    play: begin_game
    steps:
      - choose: [listed_gang, own_gang]
      - expect: ["my gang = [boffin]", card_24037 in my discard_pile]

  script_24037_is_lost_with_no_inventor:
    given: |
      blank_table
      add_mine [card_24037] to my starters
    play: begin_game
    steps:
      - choose: [listed_gang, own_gang]
      - expect: my discard_pile = [card_24037]

  script_24039_calls_in_help:
    given: |
      blank_table
      post_mine [card_24039] at town_square
      post_mine [ghoul, hexer, ann] at my home
      post_theirs [xia] at town_square
      fight_at town_square
    play: shootout_window
    steps:
      - choose: use_ability card_24039.1
      - offered: [target ghoul, target hexer]
      - choose: target ghoul
      - expect: [fighting of ghoul, location of ghoul is town_square, not booted of ghoul]

  script_24040_saps_a_dude:
    given: |
      blank_table
      post_mine [card_24040] at town_square
      post_theirs [xia] at town_square
      fight_at town_square
    play: shootout_window
    steps:
      - choose: use_ability card_24040.1
      - expect: [booted of card_24040, bullets of xia = 2, value of xia = 4]

  script_24042_covers_four_when_aced:
    given: |
      blank_table
      post_mine [card_24042, ann] at town_square
      post_theirs [xia] at town_square
      fight_at town_square
      set my casualties to 4
    play: take_casualties
    steps:
      - choose: ace_as_casualty card_24042
      - expect: ["my boot_hill = [card_24042]", "my posse = [ann]"]

  script_24042_leaves_the_fifth_to_another:
    given: |
      blank_table
      post_mine [card_24042, ann] at town_square
      post_theirs [xia] at town_square
      fight_at town_square
      set my casualties to 5
    play: take_casualties
    steps:
      - choose: [ace_as_casualty card_24042, discard_as_casualty ann]
      - expect: ["my boot_hill = [card_24042]", "my discard_pile = [ann]"]

  script_24043_invents_mystical_gadgets:
    given: |
      blank_table
      post_mine [card_24043] at my home
      add_mine [orrery, zapper] to my hand
      test_stack [7]
    play: play_high_noon
    steps:
      - illegal: play_card zapper
      - choose: play_card orrery
      - expect: [holder of orrery is card_24043, booted of card_24043]

  script_24045_shoots_with_the_best_hucksters_skill:
    given: |
      blank_table
      post_mine [card_24045, boffin] at town_square
    play: play_high_noon
    steps:
      - expect: bullets of card_24045 = 1
      - do: post_theirs [hexer] at home of rival
      - expect: bullets of card_24045 = 3

  script_24046_calls_out_a_nobody:
    given: |
      blank_table
      post_mine [card_24046] at town_square
      post_theirs [xia, yan] at town_square
      boot card_24046
    play: play_high_noon
    steps:
      - choose: use_ability card_24046.1
      - expect: [mark is yan, leader is card_24046]

  script_24047_spends_a_hex_to_move_in_town:
    given: |
      blank_table
      test_put [shop, farm]
      post_mine [card_24047] at my home
      equip [jinx, pony] to card_24047
    play: play_high_noon
    steps:
      - choose: use_ability card_24047.1
      - illegal: site farm
      - choose: site watch_house
      - expect: [booted of jinx, location of card_24047 is home of rival, not booted of card_24047]

  script_24052_thrives_in_the_square:
    given: |
      blank_table
      post_mine [card_24052] at my home
      boot card_24052
    play: play_high_noon
    steps:
      - illegal: use_ability card_24052.1
      - expect: my nightfall_discards = 1
      - do: move_dude card_24052 to town_square
      - choose: use_ability card_24052.1
      - expect: [not booted of card_24052, my nightfall_discards = 2]

  script_24053_goes_to_a_totem:
    given: |
      blank_table
      test_put [shop, farm]
      post_mine [card_24053] at my home
      equip [pole] to farm
    play: play_high_noon
    steps:
      - choose: use_ability card_24053.1
      - expect: [location of card_24053 is farm, not booted of card_24053]

  script_24056_shrugs_off_opposing_bullet_changes:
    given: |
      blank_table
      post_mine [card_24056, ann] at town_square
      post_theirs [xia] at town_square
      as rival, add_mine [scare] to my hand
      add_bullets 1 to ann
      as rival, take_bullets 2 from ann
      fight_at town_square
    play: shootout_window
    steps:
      - expect: bullets of ann = 1
      - choose: [use_ability card_24056.1, target ann]
      - expect: bullets of ann = 3
      - choose: [play_card scare, target ann]
      - expect: bullets of ann = 3

  script_24058_lends_influence_and_has_more_by_day:
    given: |
      blank_table
      post_mine [card_24058, ann] at town_square
    play: play_high_noon
    steps:
      - choose: use_ability card_24058.1
      - expect:
          - influence of ann = 3
          - influence of card_24058 = 3
          - sundown_influence of card_24058 = 1
          - booted of card_24058

  script_24059_fetches_a_sidekick_or_horse_by_a_job:
    given: |
      blank_table
      post_mine [card_24059] at my home
      add_mine [pony, auto_dog, auto_gun] to my discard_pile
    play: play_high_noon
    steps:
      - choose: use_ability card_24059.1
      - offered: [card pony, card auto_dog]
      - choose: card pony
      - expect: [holder of pony is card_24059, my ghost_rock = 9]

  script_24060_draws_on_his_companions:
    given: |
      blank_table
      post_mine [card_24060, ann] at town_square
      post_mine [zed] at my home
    play: play_high_noon
    steps:
      - expect: [influence of card_24060 = 1, bullets of card_24060 = 0]
      - do: set faction of my home to "First Peoples"
      - expect: bullets of card_24060 = 2
      - do: move_dude card_24060 to my home
      - expect: [influence of card_24060 = 0, bullets of card_24060 = 3]

  script_24064_comes_cheaper_to_a_guide:
    given: |
      blank_table
      set faction of my home to "First Peoples"
      post_mine [ann] at my home
      post_mine [bob] at town_square
      add_mine [card_24064] to my hand
    play: play_high_noon
    steps:
      - choose: [play_card card_24064, guide bob]
      - expect: [my ghost_rock = 4, location of card_24064 is town_square]

  script_24064_stays_home_at_the_best_price:
    given: |
      blank_table
      set faction of my home to "First Peoples"
      post_mine [ann] at my home
      post_mine [bob] at town_square
      add_mine [card_24064] to my hand
    play: play_high_noon
    steps:
      - choose: [play_card card_24064, no]
      - expect: [my ghost_rock = 5, location of card_24064 is my home]

  script_24064_answers_each_shaman_once:
    given: |
      blank_table
      test_put [shop]
      post_mine [card_24064] at my home
      post_mine [seer] at shop
      post_theirs [yan] at shop
      equip [pole] to shop
    play: play_high_noon
    steps:
      - choose: [use_ability card_24064.1, target yan, pass]
      - expect: [booted of pole, location of card_24064 is shop, booted of yan]
      - do: unboot pole then move_dude card_24064 to my home
      - illegal: use_ability card_24064.1

  script_24064_joins_a_shamans_posse:
    given: |
      blank_table
      test_put [shop]
      post_mine [card_24064] at my home
      post_mine [seer] at shop
      post_theirs [yan] at shop
      equip [pole] to shop
      fight_at shop
    play: shootout_window
    steps:
      - choose: [use_ability card_24064.1, no]
      - expect: [fighting of card_24064, location of card_24064 is shop]

  script_24064_needs_a_shaman_elsewhere:
    given: |
      blank_table
      post_mine [card_24064, seer] at my home
      equip [pole] to my home
    play: play_high_noon
    steps:
      - illegal: use_ability card_24064.1

  script_24066_cycles_a_card_against_a_cheat:
    given: |
      blank_table
      post_mine [card_24066] at town_square
      add_mine [shop] to my hand
      stack_hand legal
      as rival, stack_hand cheatin
      add_mine [hall] to my deck
    play: reveal_hands
    steps:
      - choose: yes
      - expect: ["my hand = [hall]", "my discard_pile = [shop]"]

  script_24067_gains_two_ranks_when_honest:
    given: |
      blank_table
      post_mine [card_24067] at town_square
      post_theirs [xia] at town_square
      fight_at town_square
      show_hands legal with cheatin
    play: resolution_window
    steps:
      - expect: my hand_rank = 3

  script_24067_gains_one_rank_when_both_cheat:
    given: |
      blank_table
      post_mine [card_24067] at town_square
      post_theirs [xia] at town_square
      fight_at town_square
      show_hands cheatin with cheatin
    play: resolution_window
    steps:
      - expect: my hand_rank = 3

  script_24067_gains_nothing_outside_the_posse:
    given: |
      blank_table
      post_mine [card_24067] at my home
      post_mine [ann] at town_square
      post_theirs [xia] at town_square
      fight_at town_square
      show_hands legal with cheatin
    play: resolution_window
    steps:
      - expect: my hand_rank = 1

  script_24070_likes_relics_and_blades:
    given: |
      blank_table
      post_mine [card_24070] at town_square
      equip [auto_gun] to card_24070
    play: play_high_noon
    steps:
      - expect: [influence of card_24070 = 0, not stud of card_24070]
      - do: equip [amulet, cudgel] to card_24070
      - expect: [influence of card_24070 = 1, stud of card_24070]

  script_24071_turns_influence_on_outlaws_once:
    given: |
      blank_table
      post_mine [card_24071] at town_square
      post_theirs [xia] at town_square
      add_mine [bribe] to my hand
      fight_at town_square
    play: shootout_window
    steps:
      - illegal: use_ability card_24071.1
      - do: add_bounty xia
      - choose: use_ability card_24071.1
      - expect: [bullets of card_24071 = 3, stud of card_24071]
      - illegal: use_ability card_24071.1

  script_24073_brings_a_gunslinger_to_an_arrest:
    given: |
      blank_table
      post_mine [card_24073] at my home
      post_theirs [xia] at town_square
      add_bounty xia
    play: play_high_noon
    steps:
      - choose: use_ability card_24073.1
      - expect:
          - count of my posse = 2
          - booted of newcomer
          - stud of newcomer
          - bullets of newcomer = 2
          - is_barred(card_24073)
      - choose: no
      - expect: ["discard_pile of rival = [xia]", my ghost_rock = 11, "my gang = [card_24073]"]

  script_24076_hinders_a_wanted_dude:
    given: |
      blank_table
      post_mine [card_24076] at town_square
      post_theirs [xia, zed] at town_square
      set bullets of xia to 4
      add_bounty xia
      fight_at town_square
    play: shootout_window
    steps:
      - choose: use_ability card_24076.1
      - expect: [bullets of xia = 1, bullets of zed = 2]

  script_24077_costs_less_for_each_outlaw:
    given: |
      blank_table
      set faction of my home to "Law Dogs"
      post_theirs [xia, yan, zed] at town_square
      add_bounty xia by 3
      add_bounty yan
      add_mine [card_24077] to my hand
    play: play_high_noon
    steps:
      - choose: play_card card_24077
      - expect: my ghost_rock = 4

  script_24077_boots_a_nearby_outlaw:
    given: |
      blank_table
      post_mine [card_24077] at my home
      post_theirs [xia, zed] at town_square
      add_bounty xia
    play: play_high_noon
    steps:
      - choose: [use_ability card_24077.1, boot]
      - expect: [booted of xia, not booted of card_24077]

  script_24077_boots_and_moves_for_an_accepted_call_out:
    given: |
      blank_table
      post_mine [card_24077] at my home
      post_theirs [xia] at town_square
      add_bounty xia
      add_mine [bribe] to my hand
    play: play_high_noon
    steps:
      - choose: [use_ability card_24077.1, call_out]
      - expect: not booted of card_24077
      - choose: accept_call_out
      - expect: [booted of card_24077, location of card_24077 is town_square, shooting]

  script_24077_gains_a_rank_when_honest:
    given: |
      blank_table
      post_mine [card_24077] at town_square
      post_theirs [xia] at town_square
      fight_at town_square
      show_hands legal with cheatin
    play: resolution_window
    steps:
      - expect: my hand_rank = 2

  script_24078_gains_control_in_the_square:
    given: |
      blank_table
      post_mine [card_24078] at my home
    play: play_high_noon then play_nightfall
    steps:
      - illegal: use_ability card_24078.1
      - do: move_dude card_24078 to town_square
      - choose: [use_ability card_24078.1, pass, pass]
      - expect: control of card_24078 = 1

  script_24079_makes_a_deed_rowdy_through_production:
    given: |
      blank_table
      as rival, test_put [shop]
      post_mine [card_24079] at shop
      post_theirs [xia] at shop
    play: play_high_noon then play_nightfall then play_upkeep
    steps:
      - choose: use_ability card_24079.1
      - expect: controller of shop is me
      - choose: [pass, pass]
      - expect: [ghost_rock of rival = 13, controller of shop is rival]

  script_24081_has_control_while_he_squats:
    given: |
      blank_table
      test_put [hall]
      as rival, test_put [shop]
      post_mine [card_24081] at hall
    play: play_high_noon
    steps:
      - illegal: use_ability card_24081.1
      - do: move_dude card_24081 to shop
      - choose: use_ability card_24081.1
      - expect: control of card_24081 = 1
      - do: move_dude card_24081 to town_square then move_dude card_24081 to shop
      - expect: control of card_24081 = 0

  script_24081_loses_it_with_the_day:
    given: |
      blank_table
      as rival, test_put [shop]
      post_mine [card_24081] at shop
    play: play_high_noon then play_nightfall
    steps:
      - choose: [use_ability card_24081.1, pass, pass]
      - expect: control of card_24081 = 0

  script_24082_grows_with_control_and_bounty:
    given: |
      blank_table
      post_mine [card_24082] at town_square
      add_bounty card_24082
    play: play_high_noon
    steps:
      - expect: [influence of card_24082 = 0, bullets of card_24082 = 0]
      - do: award_control card_24082 then add_bounty card_24082
      - expect: [influence of card_24082 = 1, bullets of card_24082 = 2]

  script_24085_pays_in_bounty_for_a_cheatin_rank:
    given: |
      blank_table
      post_mine [card_24085] at town_square
      post_theirs [xia] at town_square
      fight_at town_square
      show_hands cheatin with legal
    play: resolution_window
    steps:
      - choose: use_ability card_24085.1
      - expect: [bounty of card_24085 = 1, my hand_rank = 3]

  script_24085_needs_a_cheatin_hand:
    given: |
      blank_table
      post_mine [card_24085] at town_square
      post_theirs [xia] at town_square
      fight_at town_square
      show_hands legal with legal
    play: resolution_window
    steps:
      - expect: not can do effect of first of abilities of card_24085

  script_24086_burns_a_hex_to_make_all_draws:
    given: |
      blank_table
      post_mine [card_24086] at town_square
      post_theirs [xia] at town_square
      equip [jinx] to card_24086
      test_stack [5]
      fight_at town_square
    play: shootout_window
    steps:
      - choose: [use_ability jinx.1, react card_24086.1]
      - expect: [jinx in my discard_pile, not stud of xia, not stud of card_24086]
      - do: expire end_of_round
      - expect: stud of xia

  script_24086_does_not_follow_a_failed_hex:
    given: |
      blank_table
      post_mine [card_24086] at town_square
      post_theirs [xia] at town_square
      equip [hoodoo] to card_24086
      add_mine [bribe] to my hand
      test_stack [4]
      fight_at town_square
    play: shootout_window
    steps:
      - choose: use_ability hoodoo.1
      - offered: [play_card bribe, pass]

  script_24090_costs_less_for_each_outlaw_friend:
    given: |
      blank_table
      set faction of my home to "Outlaws"
      post_mine [ann, bob] at town_square
      post_theirs [xia] at town_square
      add_bounty ann by 2
      add_bounty xia
      add_mine [card_24090] to my hand
    play: play_high_noon
    steps:
      - choose: play_card card_24090
      - expect: my ghost_rock = 2

  script_24090_aces_the_best_shot:
    given: |
      blank_table
      post_mine [card_24090] at my home
      post_theirs [xia, zed] at home of rival
    play: play_high_noon
    steps:
      - choose: use_ability card_24090.1
      - expect: mark is xia
      - choose: no
      - expect: boot_hill of rival = [xia]

  script_24091_has_influence_at_opposing_deeds:
    given: |
      blank_table
      test_put [hall]
      as rival, test_put [shop]
      post_mine [card_24091] at hall
    play: play_high_noon
    steps:
      - expect: influence of card_24091 = 0
      - do: move_dude card_24091 to shop
      - expect: influence of card_24091 = 1

  script_24093_is_paid_to_join:
    given: |
      blank_table
      post_mine [card_24093] at town_square
      post_theirs [xia] at town_square
    play: call_out xia by card_24093
    steps:
      - choose: [accept_call_out, pay]
      - expect: my ghost_rock = 9

  script_24093_leaves_unpaid:
    given: |
      blank_table
      post_mine [card_24093] at town_square
      post_theirs [xia] at town_square
    play: call_out xia by card_24093
    steps:
      - choose: [accept_call_out, discard]
      - expect: ["my discard_pile = [card_24093]", shootouts_today = 0]

  script_24094_holds_a_deed_with_bullets:
    given: |
      blank_table
      as rival, test_put [shop]
      post_mine [card_24094] at shop
      post_theirs [xia] at shop
    play: play_high_noon
    steps:
      - expect: [controller of shop is me, my influence = 0]

  script_24094_is_a_stud_against_one:
    given: |
      blank_table
      post_mine [card_24094] at town_square
      post_theirs [xia, yan] at town_square
      add_mine [bribe] to my hand
      fight_at town_square
    play: shootout_window
    steps:
      - illegal: use_ability card_24094.1
      - do: send_home yan
      - choose: use_ability card_24094.1
      - expect: stud of card_24094

  script_24095_mills_on_joining:
    given: |
      blank_table
      post_mine [card_24095] at town_square
      post_theirs [xia] at town_square
      add_mine [bribe] to my hand
      add_mine [shop, hall, farm] to my deck
    play: call_out xia by card_24095
    steps:
      - choose: accept_call_out
      - expect: ["my discard_pile = [shop, hall]", "my deck = [farm]"]

  script_24100_earns_at_opposing_deeds:
    given: |
      blank_table
      test_put [hall]
      as rival, test_put [shop]
      post_mine [card_24100] at hall
    play: play_high_noon
    steps:
      - illegal: use_ability card_24100.1
      - do: move_dude card_24100 to shop
      - choose: use_ability card_24100.1
      - expect: [my ghost_rock = 12, booted of card_24100]

  script_24103_is_a_stud_in_defence:
    given: |
      blank_table
      post_mine [card_24103] at town_square
      post_theirs [xia] at town_square
      add_mine [bribe] to my hand
    play: as rival, call_out card_24103 by xia
    steps:
      - choose: accept_call_out
      - expect: [stud of card_24103, not stud_after_shootout of card_24103]

  script_24103_is_a_draw_in_attack:
    given: |
      blank_table
      post_mine [card_24103] at town_square
      post_theirs [xia] at town_square
      add_mine [bribe] to my hand
    play: call_out xia by card_24103
    steps:
      - choose: accept_call_out
      - expect: [shooting, not stud of card_24103]
