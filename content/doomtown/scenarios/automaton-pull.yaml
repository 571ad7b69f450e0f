verbs:
  # Its dudes are booted, so that Step 1 moves nobody.
  ready_every_sort_of_ability: |
    post_mine [auto_banker, auto_huckster] at town_square
    add_to_street [auto_spa]
    equip [auto_charm] to auto_huckster
    add_mine [auto_windfall] to my hand
    add_mine [auto_legend] to my legends
    set booted of my home to false
    post_theirs [auto_xan] at home of rival
    set booted of [auto_banker, auto_huckster] to true

  # Only her Horse can move Ada, and each suit has somewhere else to send her.
  saddle_ada: |
    post_mine [auto_ada] at my home
    set booted of auto_ada to true
    equip [auto_horse] to auto_ada
    add_to_street [auto_inn]
    as rival, add_to_street [auto_bank, auto_mill]
    set control of auto_mill to 1
    set influence of auto_ada to 1
    post_theirs [auto_xan] at auto_bank

scenarios:
  automaton_a_pull_enters_at_the_left_and_the_row_is_trimmed_from_the_right:
    seats: [automa, human]
    given: |
      blank_table
      add_mine [auto_heart] to my deck
      add_mine [auto_ada, auto_ben, auto_cal, auto_dot, auto_eve] to my hand
    play: noon_turn
    steps:
      - expect:
          - my hand = [auto_heart, auto_ada, auto_ben, auto_cal, auto_dot]
          - my discard_pile = [auto_eve]

  automaton_drawn_cards_enter_at_the_left:
    seats: [automa, human]
    given: |
      blank_table
      add_mine [auto_ben, auto_cal] to my deck
      add_mine [auto_ada] to my hand
    play: draw 2
    steps:
      - expect: my hand = [auto_cal, auto_ben, auto_ada]

  automaton_hand_row_is_face_up:
    seats: [automa, human]
    given: |
      blank_table
      add_mine [auto_windfall] to my hand
    play: as rival, noon_turn
    steps:
      - { seat: 2, sees: Windfall }

  automaton_pull_with_no_cards_is_a_club:
    seats: [automa, human]
    given: |
      blank_table
      add_mine [auto_windfall] to my hand
    play: noon_turn
    steps:
      - expect: my ghost_rock = 15

  automaton_step_two_plays_the_pulled_suit:
    seats: [automa, human]
    given: |
      blank_table
      add_mine [auto_spade] to my deck
      add_mine [auto_ada, auto_inn] to my hand
    play: noon_turn
    steps:
      - expect:
          - my gang = [auto_ada]
          - auto_inn in my hand
          - my ghost_rock = 10

  automaton_step_two_prefers_the_rarest_suit_and_value:
    seats: [automa, human]
    given: |
      blank_table
      add_mine [auto_spade] to my deck
      post_mine [auto_cal] at my home
      add_mine [auto_ada, auto_ben] to my hand
      set value of auto_ada to 9
    play: noon_turn
    steps:
      - expect:
          - auto_ada in my gang
          - auto_ben in my hand

  automaton_step_two_then_takes_the_rightmost:
    seats: [automa, human]
    given: |
      blank_table
      add_mine [auto_spade] to my deck
      add_mine [auto_ada, auto_ben] to my hand
    play: noon_turn
    steps:
      - expect: my gang = [auto_ben]

  automaton_step_two_skips_what_it_cannot_pay_for:
    seats: [automa, human]
    given: |
      blank_table
      add_mine [auto_spade] to my deck
      add_mine [auto_ada, auto_ben] to my hand
      set cost of auto_ben to 11
    play: noon_turn
    steps:
      - expect: my gang = [auto_ada]

  automaton_step_three_starts_at_the_pulled_suit:
    seats: [automa, human]
    given: |
      blank_table
      add_mine [auto_spade] to my deck
      ready_every_sort_of_ability
    play: noon_turn
    steps:
      - expect:
          - used of first of abilities of auto_banker
          - my ghost_rock = 12

  automaton_step_three_goes_from_diamonds_to_spades:
    seats: [automa, human]
    given: |
      blank_table
      add_mine [auto_diamond] to my deck
      ready_every_sort_of_ability
      set used of abilities of auto_spa to true
    play: noon_turn
    steps:
      - expect: my ghost_rock = 12

  automaton_step_three_goes_from_spades_to_hearts:
    seats: [automa, human]
    given: |
      blank_table
      add_mine [auto_spade, auto_nine] to my deck
      ready_every_sort_of_ability
      set used of abilities of auto_banker to true
    play: noon_turn
    steps:
      - expect:
          - booted of auto_charm
          - my ghost_rock = 10

  automaton_step_three_goes_from_hearts_to_the_outfit:
    seats: [automa, human]
    given: |
      blank_table
      add_mine [auto_heart] to my deck
      ready_every_sort_of_ability
      set booted of auto_charm to true
    play: noon_turn
    steps:
      - expect:
          - booted of my home
          - not used of first of abilities of auto_legend

  automaton_step_three_goes_from_the_outfit_to_the_legend:
    seats: [automa, human]
    given: |
      blank_table
      add_mine [auto_heart] to my deck
      ready_every_sort_of_ability
      set booted of auto_charm to true
      set booted of my home to true
    play: noon_turn
    steps:
      - expect: used of first of abilities of auto_legend

  automaton_step_three_wraps_round_to_action_cards:
    seats: [automa, human]
    given: |
      blank_table
      add_mine [auto_heart] to my deck
      add_to_street [auto_spa]
      add_mine [auto_windfall] to my hand
    play: noon_turn
    steps:
      - expect:
          - auto_windfall in my discard_pile
          - my ghost_rock = 15

  automaton_step_three_goes_from_clubs_to_diamonds:
    seats: [automa, human]
    given: |
      blank_table
      add_mine [auto_club] to my deck
      post_mine [auto_banker] at town_square
      add_to_street [auto_spa]
    play: noon_turn
    steps:
      - expect: my ghost_rock = 13

  automaton_step_four_pays_recompense:
    seats: [automa, human]
    given: |
      blank_table
      add_mine [auto_diamond] to my deck
    play: noon_turn
    steps:
      - expect: my ghost_rock = 11

  automaton_effect_priorities_rank_abilities:
    seats: [automa, human]
    given: |
      blank_table
      post_mine [auto_ada] at town_square
      add_mine [auto_almanac] to my legends
    play: repeat 6 times, noon_turn
    steps:
      - expect: pot = 123456

  automaton_effect_priorities_boot_the_most:
    seats: [automa, human]
    given: |
      blank_table
      post_mine [auto_ada, auto_ben, auto_cal] at my home
      set booted of [auto_ada, auto_ben] to true
    play: boot_or_unboot my gang
    steps:
      - expect: no my gang where booted

  automaton_effect_priorities_put_penalties_first:
    seats: [automa, human]
    given: |
      blank_table
      post_mine [auto_ada, auto_ben] at my home
      post_theirs [auto_xan] at town_square
      set booted of [auto_ada, auto_ben] to true
    play: boot_or_unboot all_dudes
    steps:
      - expect: booted of auto_xan

  automaton_uses_no_pointless_ability:
    about: Its only dude is a stud already.
    seats: [automa, human]
    given: |
      blank_table
      add_mine [auto_heart, auto_nine] to my deck
      post_mine [auto_huckster] at town_square
      set stud of auto_huckster to true
      equip [auto_charm] to auto_huckster
    play: noon_turn
    steps:
      - expect:
          - not booted of auto_charm
          - my deck = [auto_nine]
          - my ghost_rock = 11

  automaton_a_failed_spell_counts_as_used:
    about: The skill pull is discarded, and starts no steps.
    seats: [automa, human]
    given: |
      blank_table
      add_mine [auto_heart, auto_club] to my deck
      post_mine [auto_huckster] at town_square
      equip [auto_charm] to auto_huckster
    play: noon_turn
    steps:
      - expect:
          - booted of auto_charm
          - not stud of auto_huckster
          - my discard_pile = [auto_club]
          - my ghost_rock = 10

  automaton_ability_moves_as_for_hearts:
    seats: [automa, human]
    given: |
      blank_table
      add_mine [auto_heart] to my deck
      saddle_ada
    play: noon_turn
    steps:
      - expect: location of auto_ada is auto_mill

  automaton_ability_moves_as_for_spades:
    seats: [automa, human]
    given: |
      blank_table
      add_mine [auto_spade] to my deck
      saddle_ada
    play: noon_turn
    steps:
      - expect: location of auto_ada is town_square

  automaton_ability_moves_as_for_diamonds:
    seats: [automa, human]
    given: |
      blank_table
      add_mine [auto_diamond] to my deck
      saddle_ada
    play: noon_turn
    steps:
      - expect: location of auto_ada is auto_inn

  automaton_ability_moves_as_for_clubs:
    seats: [automa, human]
    given: |
      blank_table
      add_mine [auto_club] to my deck
      saddle_ada
    play: noon_turn
    steps:
      - expect: location of auto_ada is auto_bank

  automaton_plays_the_rarest_card_of_a_pile:
    seats: [automa, human]
    given: |
      blank_table
      post_mine [auto_cal] at my home
      add_mine [auto_ada, auto_ben] to my discard_pile
      set value of auto_ada to 9
    play: play_from my discard_pile
    steps:
      - expect: auto_ada in my gang

  automaton_then_plays_the_top_of_a_pile:
    seats: [automa, human]
    given: |
      blank_table
      add_mine [auto_ada, auto_ben] to my discard_pile
      add_mine [auto_cal, auto_dot] to my deck
    play: play_from my discard_pile then play_from my deck
    steps:
      - expect: my gang = [auto_ben, auto_cal]

  automaton_pulls_in_a_shootout_without_step_one:
    seats: [automa, human]
    given: |
      blank_table
      add_mine [auto_club] to my deck
      add_mine [auto_gotcha, auto_bluff, auto_potshot, auto_windfall] to my hand
      post_mine [auto_ada] at town_square
      post_mine [auto_ben] at my home
      post_theirs [auto_xan] at town_square
      all_fight
      set fighting of auto_ben to false
    play: open_window shootout then shootout_turn
    steps:
      - expect:
          - my ghost_rock = 16
          - location of auto_ben is my home

  automaton_pulls_at_resolution:
    seats: [automa, human]
    given: |
      blank_table
      add_mine [auto_club] to my deck
      add_mine [auto_gotcha, auto_bluff, auto_potshot, auto_windfall] to my hand
      post_mine [auto_ada] at town_square
      post_theirs [auto_xan] at town_square
      all_fight
    play: open_window resolution then resolution_turn
    steps:
      - expect: my ghost_rock = 17

  automaton_plays_a_cheatin_resolution_at_resolution:
    seats: [automa, human]
    given: |
      blank_table
      add_mine [auto_club] to my deck
      add_mine [auto_gotcha] to my hand
      as rival, add_mine [auto_xan, auto_yul] to my draw_hand
      post_mine [auto_ada] at town_square
      post_theirs [auto_ben] at town_square
      all_fight
    play: open_window resolution then resolution_turn
    steps:
      - expect: my ghost_rock = 18

  automaton_pulls_once_against_a_cheat_at_lowball:
    seats: [automa, human]
    given: |
      blank_table
      add_mine [auto_ada, auto_ben, auto_cal, auto_dot, auto_eve, auto_club, auto_heart] to my deck
      add_mine [auto_gotcha, auto_bluff] to my hand
      as rival, add_mine [auto_xan, auto_yul] to my deck
    play: play_lowball
    steps:
      - expect:
          - my ghost_rock = 18
          - my deck = [auto_heart]

  automaton_does_not_pull_against_a_legal_lowball_hand:
    seats: [automa, human]
    given: |
      blank_table
      add_mine [auto_ada, auto_ben, auto_cal, auto_dot, auto_eve, auto_club] to my deck
      add_mine [auto_gotcha] to my hand
      as rival, add_mine [auto_xan, auto_nine] to my deck
    play: play_lowball
    steps:
      - expect:
          - my ghost_rock = 10
          - my deck = [auto_club]

  automaton_lowball_with_three_cards:
    about: They are its hand, and the joker makes no pair.
    seats: [automa, human]
    given: |
      blank_table
      add_mine [auto_ada, auto_joker] to my deck
      add_mine [auto_nine] to my discard_pile
      as rival, add_mine [auto_xan, auto_king] to my deck
    play: play_lowball
    steps:
      - expect:
          - count of my draw_hand = 3
          - my natural_rank = 1

  automaton_two_passes_running_end_a_window:
    about: It pulls once between the passes.
    seats: [automa, human]
    given: |
      blank_table
      set dealer to rival
    play: noon_window
    steps:
      - choose: [pass, pass]
      - expect: my ghost_rock = 11

  automaton_a_play_between_passes_keeps_a_window_open:
    seats: [automa, human]
    given: |
      blank_table
      set dealer to rival
      post_theirs [auto_banker] at home of rival
    play: noon_window
    steps:
      - choose: [pass, use_ability auto_banker.1, pass, pass]
      - expect: my ghost_rock = 13

  automaton_one_pass_may_end_a_window:
    seats: [automa, human]
    options: { one_pass_ends_window: true }
    given: |
      blank_table
      set dealer to rival
    play: noon_window
    steps:
      - choose: pass
      - expect: my ghost_rock = 10

  automaton_a_shootout_drops_the_rest_of_a_pull:
    about: The row is trimmed before the shootout begins.
    seats: [automa, human]
    given: |
      blank_table
      add_mine [auto_club] to my deck
      post_mine [auto_ada] at town_square
      post_theirs [auto_trickster] at town_square
      set booted of auto_trickster to true
      set dealer to rival
      add_mine [auto_windfall, auto_ben, auto_cal, auto_dot, auto_eve] to my hand
    play: noon_turn
    steps:
      - turn: 2
      - expect:
          - shooting
          - auto_windfall in my hand
          - my discard_pile = [auto_eve]

  automaton_does_not_resume_a_pull_after_a_shootout:
    seats: [automa, human]
    given: |
      blank_table
      add_mine [auto_club] to my deck
      post_mine [auto_ada] at town_square
      post_theirs [auto_trickster] at town_square
      set booted of auto_trickster to true
      set dealer to rival
      add_mine [auto_windfall] to my hand
      set used of abilities of auto_trickster to true
      add_mine [auto_truce] to my legends
    play: noon_turn
    steps:
      - expect:
          - shootouts_today = 1
          - auto_windfall in my hand
          - my ghost_rock = 10

  automaton_joker_pays_recompense_for_each_suit:
    about: The joker is aced before the row is trimmed.
    seats: [automa, human]
    given: |
      blank_table
      add_mine [auto_joker] to my deck
      add_mine [auto_heart, auto_spade, auto_diamond, auto_club, auto_nine] to my hand
    play: noon_turn
    steps:
      - expect:
          - my ghost_rock = 14
          - my boot_hill = [auto_joker]
          - count of my hand = 5

  automaton_joker_takes_the_suits_in_order:
    about: Hearts has no fall-back, so Cal is still at home to take the Gun. The Inn comes after Diamonds has tried to move.
    seats: [automa, human]
    given: |
      blank_table
      add_mine [auto_joker] to my deck
      add_mine [auto_inn, auto_ben, auto_gun, auto_windfall] to my hand
      post_mine [auto_ada] at my home
      set booted of auto_ada to true
      post_mine [auto_cal] at my home
    play: noon_turn
    steps:
      - expect:
          - holder of auto_gun is auto_cal
          - location of auto_cal is town_square
          - location of auto_ben is my home
          - auto_inn in my street
          - my ghost_rock = 15

  automaton_joker_goes_on_after_a_move:
    seats: [automa, human]
    given: |
      blank_table
      add_mine [auto_joker] to my deck
      post_mine [auto_ada] at my home
    play: noon_turn
    steps:
      - expect: my ghost_rock = 14

  automaton_joker_may_skip_a_suit_after_a_move:
    seats: [automa, human]
    options: { rampage_move_ends_suit: true }
    given: |
      blank_table
      add_mine [auto_joker] to my deck
      post_mine [auto_ada] at my home
    play: noon_turn
    steps:
      - expect: my ghost_rock = 13

  automaton_joker_skips_step_one_outside_noon:
    seats: [automa, human]
    given: |
      blank_table
      add_mine [auto_joker] to my deck
      post_mine [auto_ada] at my home
    play: open_window shootout then shootout_turn
    steps:
      - expect:
          - my ghost_rock = 14
          - location of auto_ada is my home
          - my boot_hill = [auto_joker]

  automaton_joker_is_aced_when_a_shootout_stops_it:
    seats: [automa, human]
    given: |
      blank_table
      add_mine [auto_joker] to my deck
      post_mine [auto_ada] at town_square
      post_theirs [auto_trickster] at town_square
      set booted of auto_trickster to true
      set dealer to rival
    play: noon_turn
    steps:
      - turn: 2
      - expect:
          - shooting
          - my boot_hill = [auto_joker]
          - my ghost_rock = 13

  automaton_joker_outlasts_an_unopposed_job:
    about: Step 3 of Hearts finds the job, which pays 4. The other three suits pay recompense.
    seats: [automa, human]
    given: |
      blank_table
      add_mine [auto_joker] to my deck
      post_mine [auto_ada] at town_square
      set bullets of auto_ada to 3
      add_mine [auto_heist] to my hand
      set dealer to rival
    play: noon_turn
    steps:
      - expect: my ghost_rock = 17

  automaton_joker_is_stopped_by_a_jobs_shootout:
    seats: [automa, human]
    given: |
      blank_table
      add_mine [auto_joker] to my deck
      post_mine [auto_ada] at town_square
      set bullets of auto_ada to 3
      add_mine [auto_heist] to my hand
      set dealer to rival
      post_theirs [auto_xan] at town_square
      add_mine [auto_truce] to my legends
    play: noon_turn
    steps:
      - choose: dude auto_xan
      - expect:
          - shootouts_today = 1
          - my boot_hill = [auto_joker]
          - my ghost_rock = 14
