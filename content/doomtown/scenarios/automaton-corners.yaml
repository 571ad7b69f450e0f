# Corners of the Automaton's rules: ties, fall-backs and cases that no list names.
fixtures:
  auto_dog_1: { kind: goods, name: Hound, suit: hearts, value: 5, keywords: [sidekick] }
  auto_dog_2: { kind: goods, name: Hound, suit: hearts, value: 5, keywords: [sidekick] }
  auto_far_tent: { kind: deed, name: Tent, suit: diamonds, value: 5, keywords: [non_unique, out_of_town] }
  auto_tinker: { kind: dude, name: Tinker, suit: spades, value: 5, keywords: [mad_scientist] }
  auto_sniper:
    kind: dude
    name: Zack
    suit: spades
    value: 5
    abilities: [{ timing: shootout, boots: true, effect: gain 2 ghost_rock }]
  auto_raid:
    kind: action
    name: Raid
    suit: clubs
    value: 5
    abilities:
      - job: true
        effect: choose place from deeds as destination then run_job place by this_dude
  auto_low_react:
    kind: action
    name: Afterthought
    suit: clubs
    value: 3
    abilities: [{ timing: react, trigger: after add_bounty, effect: record 2 }]
  auto_high_react:
    kind: action
    name: Whim
    suit: clubs
    value: 9
    abilities: [{ timing: react, trigger: after add_bounty, effect: record 1 }]
  auto_pickpocket: { kind: action, name: Pickpocket, suit: clubs, value: 5, abilities: [{ effect: steal 2 }] }

scenarios:
  automaton_ability_move_on_hearts_falls_back_to_the_tie_break:
    about: The suit's list has no location to offer, so the highest value decides.
    seats: [automa, human]
    given: |
      blank_table
      add_mine [auto_heart] to my deck
      post_mine [auto_ada] at my home
      set booted of auto_ada to true
      equip [auto_horse] to auto_ada
      add_to_street [auto_bank, auto_mill]
      set value of auto_mill to 9
    play: noon_turn
    steps:
      - expect:
          - location of auto_ada is auto_mill

  automaton_ability_move_on_diamonds_falls_back_to_the_tie_break:
    about: The suit's list has no location to offer, so the highest value decides.
    seats: [automa, human]
    given: |
      blank_table
      add_mine [auto_diamond] to my deck
      post_mine [auto_ada] at my home
      set booted of auto_ada to true
      equip [auto_horse] to auto_ada
      as rival, add_to_street [auto_bank, auto_mill]
      set value of auto_mill to 9
    play: noon_turn
    steps:
      - expect:
          - location of auto_ada is auto_mill

  automaton_ability_move_on_clubs_falls_back_to_the_tie_break:
    about: The suit's list has no location to offer, so the highest value decides.
    seats: [automa, human]
    given: |
      blank_table
      add_mine [auto_club] to my deck
      post_mine [auto_ada] at my home
      set booted of auto_ada to true
      equip [auto_horse] to auto_ada
      add_to_street [auto_bank, auto_mill]
      set value of auto_mill to 9
    play: noon_turn
    steps:
      - expect:
          - location of auto_ada is auto_mill

  automaton_marks_a_location_by_the_hearts_list:
    seats: [automa, human]
    given: |
      blank_table
      add_mine [auto_club] to my deck
      add_mine [auto_raid] to my hand
      post_mine [auto_ada] at town_square
      add_to_street [auto_inn]
      as rival, add_to_street [auto_bank, auto_mill]
      set production of auto_mill to 2
      set value of auto_inn to 9
    play: noon_turn
    steps:
      - expect:
          - mark is auto_mill

  automaton_marks_a_location_by_the_hearts_list_on_any_suit:
    seats: [automa, human]
    given: |
      blank_table
      add_mine [auto_diamond] to my deck
      add_mine [auto_raid] to my hand
      post_mine [auto_ada] at town_square
      add_to_street [auto_inn]
      as rival, add_to_street [auto_bank, auto_mill]
      set production of auto_mill to 2
    play: noon_turn
    steps:
      - expect:
          - mark is auto_mill

  automaton_copies_of_a_sidekick_go_from_the_fullest_dude:
    seats: [automa, human]
    given: |
      blank_table
      post_mine [auto_ada, auto_ben] at town_square
      equip [auto_dog_1] to auto_ada
      equip [auto_dog_2, auto_gun] to auto_ben
      post_theirs [auto_xan] at town_square
      all_fight
      set my casualties to 1
    play: take_casualties
    steps:
      - expect:
          - my discard_pile = [auto_dog_2]

  automaton_copies_of_a_deed_out_of_town_are_farthest:
    seats: [automa, human]
    given: |
      blank_table
      add_to_street [auto_bank, auto_inn, auto_tent_1]
      add_mine [auto_far_tent] to my outskirts
    play: set mark to best([auto_far_tent, auto_tent_1], tie_break)
    steps:
      - expect:
          - mark is auto_tent_1

  automaton_passes_over_an_attachment_that_would_not_change:
    seats: [automa, human]
    given: |
      blank_table
      post_theirs [auto_xan] at town_square
      equip [auto_ray, auto_gun] to auto_xan
      set booted of auto_ray to true
    play: |
      choose card from attachments of auto_xan as attachment
      boot card
    steps:
      - expect:
          - booted of auto_gun

  automaton_posse_ignores_an_ability_that_joining_would_boot_away:
    seats: [automa, human]
    given: |
      blank_table
      post_mine [auto_ada, auto_sniper] at my home
      set battleground to town_square
    play: set mark to best(my gang, posse_member)
    steps:
      - expect:
          - mark is auto_ada

  automaton_posse_counts_a_boot_ability_of_a_dude_on_the_spot:
    seats: [automa, human]
    given: |
      blank_table
      post_mine [auto_ada, auto_sniper] at town_square
      set battleground to town_square
    play: set mark to best(my gang, posse_member)
    steps:
      - expect:
          - mark is auto_sniper

  automaton_posse_ignores_the_ability_of_a_booted_dude:
    seats: [automa, human]
    given: |
      blank_table
      post_mine [auto_ada, auto_sniper] at town_square
      set booted of my gang to true
      set battleground to town_square
    play: set mark to best(my gang, posse_member)
    steps:
      - expect:
          - mark is auto_ada

  automaton_reacts_with_the_highest_value_first:
    seats: [automa, human]
    given: |
      blank_table
      post_mine [auto_ada] at my home
      add_mine [auto_low_react, auto_high_react] to my hand
    play: add_bounty auto_ada
    steps:
      - expect:
          - pot = 12

  automaton_bounty_on_its_own_dude_is_a_penalty:
    seats: [automa, human]
    given: |
      blank_table
      post_mine [auto_ada, auto_ben] at my home
      set bullets of auto_ben to 2
    play: |
      choose card from my gang as bounty
      add_bounty card
    steps:
      - expect:
          - bounty of auto_ben = 1

  automaton_ownership_picks_the_list:
    about: Xan works for it, but is still an opposing card.
    seats: [automa, human]
    given: |
      blank_table
      post_mine [auto_ada] at my home
      post_theirs [auto_xan] at town_square
      set influence of auto_xan to 2
      take_control auto_xan
    play: |
      choose card from my gang as leaving
      discard card
    steps:
      - expect:
          - my gang = [auto_ada]

  automaton_takes_an_optional_clause:
    seats: [automa, human]
    given: |
      blank_table
      post_mine [auto_ada] at my home
    play: may add_bullets 1 to auto_ada
    steps:
      - expect:
          - bullets of auto_ada = 1

  automaton_does_not_rob_an_empty_stash:
    seats: [automa, human]
    given: |
      blank_table
      add_mine [auto_club] to my deck
      add_mine [auto_pickpocket] to my hand
      as rival, lose 10 ghost_rock
    play: noon_turn
    steps:
      - expect:
          - auto_pickpocket in my hand
          - my ghost_rock = 11

  automaton_a_failed_invention_counts_as_played:
    seats: [automa, human]
    given: |
      blank_table
      add_mine [auto_heart, auto_club] to my deck
      post_mine [auto_tinker] at my home
      add_mine [auto_ray] to my hand
      set difficulty of auto_ray to 9
      post_mine [auto_ada] at my home
      set stud of auto_ada to true
    play: noon_turn
    steps:
      - expect:
          - auto_ray in my discard_pile
          - my ghost_rock = 10

  automaton_a_joker_passes_a_skill_check:
    about: It starts no rampage.
    seats: [automa, human]
    given: |
      blank_table
      add_mine [auto_heart, auto_joker] to my deck
      post_mine [auto_huckster] at town_square
      equip [auto_charm] to auto_huckster
    play: noon_turn
    steps:
      - expect:
          - stud of auto_huckster
          - my boot_hill = [auto_joker]
          - my ghost_rock = 10

  automaton_a_drawn_joker_is_a_dead_card:
    seats: [automa, human]
    given: |
      blank_table
      add_mine [auto_heart] to my deck
      add_mine [auto_joker] to my hand
    play: noon_turn
    steps:
      - expect:
          - auto_joker in my hand
          - my ghost_rock = 11

  automaton_hearts_piles_onto_a_deed_that_it_holds:
    seats: [automa, human]
    given: |
      blank_table
      add_mine [auto_heart] to my deck
      as rival, add_to_street [auto_bank, auto_mill]
      set production of auto_mill to 2
      post_mine [auto_ada] at auto_mill
      set influence of auto_ada to 1
      post_mine [auto_ben] at town_square
    play: noon_turn
    steps:
      - expect:
          - location of auto_ben is auto_mill

  automaton_hand_spends_a_joker_to_stay_legal:
    about: Its hearts make a cheatin' flush alone, and a legal one with the joker.
    seats: [automa, human]
    given: |
      blank_table
      post_mine [auto_fay] at town_square
      set stud of auto_fay to true
      set bullets of auto_fay to 1
      set value of auto_nine to 3
      set suit of [auto_nine, auto_king] to hearts
      add_mine [auto_joker, auto_heart, auto_nine, auto_king, auto_rope_1, auto_rope_2] to my deck
      set value of auto_king to 12
      post_theirs [auto_xan] at town_square
      all_fight
      set my shooter to auto_fay
    play: make_and_rank_hand
    steps:
      - expect:
          - my natural_rank = 6
          - not cheating(my draw_hand)
          - auto_joker in my draw_hand

  automaton_hand_of_three_cards:
    seats: [automa, human]
    given: |
      blank_table
      post_mine [auto_fay] at town_square
      set bullets of auto_fay to 2
      add_mine [auto_ada, auto_bank, auto_nine] to my deck
      post_theirs [auto_xan] at town_square
      all_fight
      set my shooter to auto_fay
    play: make_and_rank_hand
    steps:
      - expect:
          - count of my draw_hand = 3
          - my natural_rank = 2

  automaton_makes_no_pointless_combo:
    about: Steps makes a stud and combos into Strikes. A second Steps would change nothing.
    seats: [automa, human]
    decks: [dust_devils, lantern_watch]
    given: |
      blank_table
      post_mine [mei_lan_shaw] at town_square
      post_theirs [auto_xan] at town_square
      set bullets of auto_xan to 2
      add_mine [auto_heart, auto_spade, auto_diamond] to my deck
      add_mine [heron_steps, test_second(heron_steps), heron_strikes] to my hand
      all_fight
    play: open_window shootout then play_from_hand heron_steps
    steps:
      - expect: ["my played = [heron_steps, heron_strikes]", bullets of auto_xan = 0]
