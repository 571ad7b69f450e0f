verbs:
  # Ben is Harrowed, Ada has a Sidekick, and the third dude is a token.
  fight_with_every_sort_of_casualty: |
    blank_table
    post_mine [auto_ada, auto_ben, auto_token] at town_square
    set harrowed of auto_ben to true
    set influence of auto_ben to 4
    equip [auto_dog] to auto_ada
    post_theirs [auto_xan] at town_square
    all_fight

scenarios:
  automaton_casualties_begin_with_a_harrowed_dude:
    seats: [automa, human]
    given: |
      fight_with_every_sort_of_casualty
      set my casualties to 1
    play: take_casualties
    steps:
      - expect:
          - location of auto_ben is my home
          - booted of auto_ben
          - count of my gang = 3

  automaton_casualties_go_on_to_tokens:
    seats: [automa, human]
    given: |
      fight_with_every_sort_of_casualty
      set my casualties to 3
    play: take_casualties
    steps:
      - expect:
          - my gang = [auto_ada, auto_ben]
          - holder of auto_dog is auto_ada

  automaton_casualties_go_on_to_sidekicks:
    seats: [automa, human]
    given: |
      fight_with_every_sort_of_casualty
      set my casualties to 4
    play: take_casualties
    steps:
      - expect:
          - my gang = [auto_ada, auto_ben]
          - my discard_pile = [auto_dog]

  automaton_casualties_ace_a_dude_before_discarding_one:
    seats: [automa, human]
    given: |
      blank_table
      post_mine [auto_ada, auto_ben, auto_cal] at town_square
      set influence of auto_ada to 2
      set influence of auto_ben to 1
      post_theirs [auto_xan] at town_square
      all_fight
      set my casualties to 3
    play: take_casualties
    steps:
      - expect:
          - my boot_hill = [auto_cal]
          - my discard_pile = [auto_ben]

  automaton_casualties_are_covered_exactly:
    about: Going home for 1 would leave a casualty uncovered.
    seats: [automa, human]
    given: |
      blank_table
      post_mine [auto_ada] at town_square
      set harrowed of auto_ada to true
      post_theirs [auto_xan] at town_square
      all_fight
      set my casualties to 2
    play: take_casualties
    steps:
      - expect: my discard_pile = [auto_ada]

  automaton_a_named_first_casualty_goes_first:
    seats: [automa, human]
    given: |
      blank_table
      post_mine [auto_ada, auto_ben] at town_square
      set influence of auto_ben to 3
      set first_casualty of auto_ben to true
      post_theirs [auto_xan] at town_square
      all_fight
      set my casualties to 1
    play: take_casualties
    steps:
      - expect: my discard_pile = [auto_ben]

  automaton_gives_bonuses_to_its_own_dudes:
    seats: [automa, human]
    given: |
      blank_table
      post_mine [auto_ada] at my home
      post_theirs [auto_xan] at town_square
      set bullets of auto_xan to 3
    play: |
      choose card from all_dudes as bonus
      add_bullets 1 to card
    steps:
      - expect: bullets of auto_ada = 1

  automaton_gives_penalties_to_opposing_dudes:
    seats: [automa, human]
    given: |
      blank_table
      post_mine [auto_ada] at my home
      post_theirs [auto_xan] at town_square
      set stud of auto_ada to true
    play: |
      choose card from all_dudes as penalty
      boot card
    steps:
      - expect: booted of auto_xan

  automaton_builds_left_then_right:
    about: An out-of-town deed does not take a turn.
    seats: [automa, human]
    given: |
      blank_table
      add_mine [auto_bank, auto_ranch, auto_inn, auto_mill] to my hand
    play: for each card in my hand, play_from_hand card
    steps:
      - expect: my street = [auto_mill, auto_bank, my home, auto_inn]

  automaton_accepts_call_outs_and_brings_two_more:
    seats: [automa, human]
    given: |
      blank_table
      post_mine [auto_ada] at town_square
      post_mine [auto_ben, auto_cal, auto_dot] at my home
      set stud of auto_dot to true
      post_theirs [auto_trickster] at town_square
      set dealer to rival
    play: as rival, call_out auto_ada by auto_trickster
    steps:
      - expect:
          - shooting
          - my posse = [auto_ada, auto_ben, auto_dot]
          - booted of auto_dot

  automaton_brings_nobody_into_check:
    seats: [automa, human]
    given: |
      blank_table
      add_to_street [auto_inn]
      set control of auto_inn to 1
      post_theirs [auto_xan] at auto_inn
      set influence of auto_xan to 1
      post_mine [auto_ada] at auto_inn
      set influence of auto_ada to 1
      as rival, add_to_street [auto_bank]
      set control of auto_bank to 1
      post_mine [auto_ben] at town_square
      post_theirs [auto_trickster] at town_square
      set dealer to rival
    play: as rival, call_out auto_ben by auto_trickster
    steps:
      - choose: no
      - expect: my posse = [auto_ben]

  automaton_discards_from_the_right:
    seats: [automa, human]
    given: |
      blank_table
      add_mine [auto_ada, auto_ben, auto_cal] to my hand
    play: discard_cards 2
    steps:
      - expect: my hand = [auto_ada]

  automaton_discards_all_that_nightfall_allows:
    seats: [automa, human]
    given: |
      blank_table
      add_mine [auto_ada, auto_ben, auto_cal] to my hand
      set my nightfall_discards to 2
    play: nightfall_discard
    steps:
      - expect: my hand = [auto_ada]

  automaton_never_flees:
    seats: [automa, human]
    given: |
      blank_table
      post_mine [auto_ada, auto_ben] at town_square
      post_theirs [auto_xan] at town_square
      all_fight
    play: run_or_stay
    steps:
      - expect: count of my posse = 2

  automaton_opposes_a_job_with_the_mark_and_two_more:
    seats: [automa, human]
    given: |
      blank_table
      post_mine [auto_ada, auto_ben, auto_cal, auto_dot] at town_square
      set stud of [auto_ada, auto_ben, auto_cal] to true
      post_theirs [auto_trickster] at town_square
      set dealer to rival
    play: as rival, run_job auto_dot by auto_trickster
    steps:
      - expect:
          - shooting
          - my posse = [auto_ada, auto_ben, auto_dot]

  automaton_opposes_a_job_against_a_location:
    seats: [automa, human]
    given: |
      blank_table
      post_mine [auto_ada] at my home
      post_theirs [auto_trickster] at town_square
      set dealer to rival
    play: as rival, run_job town_square by auto_trickster
    steps:
      - expect:
          - shooting
          - my posse = [auto_ada]

  automaton_brings_only_what_an_unopposed_job_needs:
    about: Ada and Ben have the 3 bullets that it takes, so Cal stays out of it.
    seats: [automa, human]
    given: |
      blank_table
      add_mine [auto_club] to my deck
      add_mine [auto_heist] to my hand
      post_mine [auto_ada, auto_ben, auto_cal] at town_square
      set bullets of [auto_ada, auto_ben] to 2
    play: noon_turn
    steps:
      - expect:
          - my ghost_rock = 14
          - (my gang where booted and location is my home) = [auto_ada, auto_ben]
          - location of auto_cal is town_square

  automaton_skips_a_job_that_must_fail:
    seats: [automa, human]
    given: |
      blank_table
      add_mine [auto_club] to my deck
      add_mine [auto_heist] to my hand
      post_mine [auto_ada, auto_ben, auto_cal] at town_square
      set bullets of auto_ada to 2
    play: noon_turn
    steps:
      - expect:
          - my ghost_rock = 11
          - auto_heist in my hand
          - no my gang where booted

  automaton_pays_when_it_can:
    seats: [automa, human]
    given: |
      blank_table
      post_mine [auto_ada] at town_square
    play: as rival, take_toll 4 from auto_ada
    steps:
      - expect:
          - my ghost_rock = 6
          - location of auto_ada is town_square

  automaton_suffers_when_it_cannot_pay:
    seats: [automa, human]
    given: |
      blank_table
      post_mine [auto_ada] at town_square
    play: as rival, take_toll 11 from auto_ada
    steps:
      - expect:
          - my ghost_rock = 10
          - location of auto_ada is my home

  automaton_always_reacts:
    seats: [automa, human]
    given: |
      blank_table
      post_mine [auto_ada] at my home
      add_mine [auto_reflex] to my hand
    play: boot auto_ada
    steps:
      - expect: my ghost_rock = 19

  automaton_reacts_to_change_a_dude:
    seats: [automa, human]
    given: |
      blank_table
      post_mine [auto_ada] at my home
      add_mine [auto_second_wind] to my hand
    play: add_bounty auto_ada
    steps:
      - expect: stud of auto_ada

  automaton_does_not_react_to_no_purpose:
    seats: [automa, human]
    given: |
      blank_table
      post_mine [auto_ada] at my home
      set stud of auto_ada to true
      add_mine [auto_second_wind] to my hand
    play: add_bounty auto_ada
    steps:
      - expect: my hand = [auto_second_wind]

  automaton_pays_upkeep_for_the_costliest_first:
    about: It pays for Cal, cannot pay for Ben, and goes on to Ada.
    seats: [automa, human]
    given: |
      blank_table
      post_mine [auto_ada, auto_ben, auto_cal] at my home
      set upkeep of auto_ada to 3
      set upkeep of [auto_ben, auto_cal] to 6
      set cost of auto_ben to 3
      set cost of auto_cal to 2
      equip [auto_gun] to auto_cal
      set cost of auto_gun to 2
    play: pay_upkeep
    steps:
      - expect:
          - my gang = [auto_ada, auto_cal]
          - my ghost_rock = 1
