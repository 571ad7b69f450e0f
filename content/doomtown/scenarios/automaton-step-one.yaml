verbs:
  # Only Ada keeps the Inn from Xan, and the next pull is a spade.
  guard_the_inn: |
    blank_table
    add_mine [auto_spade] to my deck
    add_to_street [auto_inn]
    set control of auto_inn to 1
    post_theirs [auto_xan] at auto_inn
    set influence of auto_xan to 1
    post_mine [auto_ada] at auto_inn
    set influence of auto_ada to 1
    as rival, add_to_street [auto_bank]

scenarios:
  automaton_hearts_moves_to_an_opposing_deed:
    about: The move does not end the pull, so recompense follows.
    seats: [automa, human]
    given: |
      blank_table
      add_mine [auto_heart] to my deck
      post_mine [auto_ada] at town_square
      as rival, add_to_street [auto_bank]
      add_to_street [auto_inn]
    play: noon_turn
    steps:
      - expect:
          - location of auto_ada is auto_bank
          - not booted of auto_ada
          - my ghost_rock = 11

  automaton_hearts_boots_from_home:
    seats: [automa, human]
    given: |
      blank_table
      add_mine [auto_heart] to my deck
      post_mine [auto_ada] at my home
      as rival, add_to_street [auto_bank]
    play: noon_turn
    steps:
      - expect:
          - location of auto_ada is auto_bank
          - booted of auto_ada

  automaton_hearts_may_be_kept_to_the_square:
    seats: [automa, human]
    options: { hearts_leaves_home: false }
    given: |
      blank_table
      add_mine [auto_heart] to my deck
      post_mine [auto_ada] at my home
      as rival, add_to_street [auto_bank]
    play: noon_turn
    steps:
      - expect: location of auto_ada is town_square

  automaton_hearts_leaves_dudes_at_deeds:
    seats: [automa, human]
    given: |
      blank_table
      add_mine [auto_heart] to my deck
      as rival, add_to_street [auto_bank, auto_inn]
      post_mine [auto_ada] at auto_inn
    play: noon_turn
    steps:
      - expect: location of auto_ada is auto_inn

  automaton_hearts_falls_back_to_spades:
    about: With no deed to move to it tries Spades, and Step 2 still looks for a heart.
    seats: [automa, human]
    given: |
      blank_table
      add_mine [auto_heart] to my deck
      post_mine [auto_ada, auto_ben] at my home
      add_mine [auto_gun, auto_cal] to my hand
    play: noon_turn
    steps:
      - expect:
          - location of auto_ada is town_square
          - holder of auto_gun is auto_ben
          - auto_cal in my hand

  automaton_hearts_dude:
    seats: [automa, human]
    given: |
      blank_table
      post_mine [auto_ada, auto_ben, auto_cal, auto_dot] at my home
      set influence of auto_dot to 1
      set stud of auto_cal to true
      set bullets of auto_ben to 3
    play: line_up [auto_ada, auto_ben, auto_cal, auto_dot] by hearts_dude
    steps:
      - expect: my in_view = [auto_dot, auto_cal, auto_ben, auto_ada]

  automaton_hearts_deed:
    seats: [automa, human]
    given: |
      blank_table
      as rival, add_to_street [auto_bank, auto_inn, auto_mill]
      set control of auto_mill to 1
      set production of auto_inn to 3
    play: line_up [auto_bank, auto_inn, auto_mill] by hearts_deed
    steps:
      - expect: my in_view = [auto_mill, auto_inn, auto_bank]

  automaton_spades_moves_to_the_square:
    seats: [automa, human]
    given: |
      blank_table
      add_mine [auto_spade] to my deck
      post_mine [auto_ada] at my home
    play: noon_turn
    steps:
      - expect:
          - location of auto_ada is town_square
          - not booted of auto_ada

  automaton_spades_leaves_its_own_deed_but_not_an_opposing_one:
    seats: [automa, human]
    given: |
      blank_table
      add_mine [auto_spade] to my deck
      add_to_street [auto_inn]
      as rival, add_to_street [auto_bank]
      post_mine [auto_ada] at auto_bank
      post_mine [auto_ben] at auto_inn
    play: noon_turn
    steps:
      - expect:
          - location of auto_ada is auto_bank
          - location of auto_ben is town_square
          - booted of auto_ben

  automaton_spades_dude:
    seats: [automa, human]
    given: |
      blank_table
      add_to_street [auto_inn]
      post_mine [auto_ada, auto_ben, auto_cal, auto_dot] at auto_inn
      post_mine [auto_eve] at home of rival
      post_mine [auto_fay] at my home
      set stud of auto_dot to true
      set influence of auto_cal to 1
      set bullets of auto_ben to 3
    play: line_up [auto_ada, auto_ben, auto_cal, auto_dot, auto_eve, auto_fay] by spades_dude
    steps:
      - expect: my in_view = [auto_fay, auto_eve, auto_dot, auto_cal, auto_ben, auto_ada]

  automaton_diamonds_moves_to_its_own_deed:
    seats: [automa, human]
    given: |
      blank_table
      add_mine [auto_diamond] to my deck
      add_to_street [auto_inn]
      post_mine [auto_ada] at my home
    play: noon_turn
    steps:
      - expect:
          - location of auto_ada is auto_inn
          - not booted of auto_ada

  automaton_diamonds_without_a_deed_falls_back_to_spades:
    seats: [automa, human]
    given: |
      blank_table
      add_mine [auto_diamond] to my deck
      as rival, add_to_street [auto_bank]
      post_mine [auto_ada] at my home
    play: noon_turn
    steps:
      - expect: location of auto_ada is town_square

  automaton_diamonds_never_boots:
    about: The Mill ranks higher, but is not next to its home.
    seats: [automa, human]
    given: |
      blank_table
      add_mine [auto_diamond] to my deck
      add_to_street [auto_inn, auto_mill]
      set value of auto_mill to 9
      post_mine [auto_ada] at my home
    play: noon_turn
    steps:
      - expect: location of auto_ada is auto_inn

  automaton_diamonds_keeps_one_unbooted_dude_in_the_square:
    seats: [automa, human]
    given: |
      blank_table
      add_mine [auto_diamond] to my deck
      add_to_street [auto_inn]
      post_mine [auto_ada, auto_ben] at town_square
      set booted of auto_ben to true
    play: noon_turn
    steps:
      - expect: location of auto_ada is town_square

  automaton_diamonds_takes_a_spare_dude_from_the_square:
    seats: [automa, human]
    given: |
      blank_table
      add_mine [auto_diamond] to my deck
      add_to_street [auto_inn]
      post_mine [auto_ada, auto_ben] at town_square
    play: noon_turn
    steps:
      - expect:
          - location of auto_ada is auto_inn
          - location of auto_ben is town_square

  automaton_diamonds_never_loses_control:
    seats: [automa, human]
    given: |
      blank_table
      add_mine [auto_diamond] to my deck
      add_to_street [auto_inn]
      post_mine [auto_homebody, auto_ben] at my home
    play: noon_turn
    steps:
      - expect:
          - location of auto_homebody is my home
          - location of auto_ben is auto_inn

  automaton_diamonds_dude:
    seats: [automa, human]
    given: |
      blank_table
      post_mine [auto_ada, auto_ben, auto_cal, auto_dot, auto_huckster] at my home
      set influence of auto_dot to 2
      set stud of auto_cal to true
      set bullets of auto_ben to 3
    play: line_up [auto_ada, auto_ben, auto_cal, auto_dot, auto_huckster] by diamonds_dude
    steps:
      - expect: my in_view = [auto_huckster, auto_dot, auto_cal, auto_ben, auto_ada]

  automaton_diamonds_deed:
    seats: [automa, human]
    given: |
      blank_table
      add_to_street [auto_bank, auto_spa, auto_tent_1]
      post_theirs [auto_xan] at auto_tent_1
      set influence of auto_xan to 1
    play: line_up [auto_bank, auto_spa, auto_tent_1] by diamonds_deed
    steps:
      - expect: my in_view = [auto_tent_1, auto_spa, auto_bank]

  automaton_clubs_calls_out_the_best_mark_with_the_best_leader:
    about: A refused call-out does not end the pull.
    seats: [automa, human]
    given: |
      blank_table
      add_mine [auto_club] to my deck
      post_mine [auto_ada, auto_ben] at town_square
      post_theirs [auto_xan, auto_yul] at town_square
      set stud of auto_ben to true
      set influence of auto_yul to 1
    play: noon_turn
    steps:
      - { turn: 2, expect: [leader is auto_ben, mark is auto_yul] }
      - choose: refuse_call_out
      - expect:
          - location of auto_yul is home of rival
          - my ghost_rock = 11

  automaton_clubs_closes_in_without_calling_out:
    seats: [automa, human]
    given: |
      blank_table
      add_mine [auto_club] to my deck
      post_mine [auto_ada, auto_ben] at town_square
      set stud of auto_ben to true
      as rival, add_to_street [auto_bank, auto_inn]
      post_theirs [auto_xan] at auto_bank
      post_theirs [auto_yul] at auto_inn
      set influence of auto_yul to 1
    play: noon_turn
    steps:
      - expect:
          - location of auto_ben is auto_inn
          - not booted of auto_ben
          - location of auto_yul is auto_inn
          - my ghost_rock = 11

  automaton_clubs_will_not_boot_and_falls_back_to_spades:
    seats: [automa, human]
    given: |
      blank_table
      add_mine [auto_club] to my deck
      post_mine [auto_ada] at my home
      as rival, add_to_street [auto_bank]
      post_theirs [auto_xan] at auto_bank
    play: noon_turn
    steps:
      - expect: location of auto_ada is town_square

  automaton_clubs_spares_dudes_at_their_home:
    seats: [automa, human]
    given: |
      blank_table
      add_mine [auto_club] to my deck
      post_mine [auto_ada] at town_square
      post_theirs [auto_xan] at home of rival
    play: noon_turn
    steps:
      - expect:
          - location of auto_ada is town_square
          - my ghost_rock = 11

  automaton_clubs_dude:
    seats: [automa, human]
    given: |
      blank_table
      post_mine [auto_ada, auto_ben, auto_cal] at my home
      set stud of auto_cal to true
      set bullets of auto_ben to 3
    play: line_up [auto_ada, auto_ben, auto_cal] by clubs_dude
    steps:
      - expect: my in_view = [auto_cal, auto_ben, auto_ada]

  automaton_never_moves_into_check:
    about: Leaving the Inn would give the rival 2 control against 1 influence.
    seats: [automa, human]
    given: |
      guard_the_inn
      set control of auto_bank to 1
    play: noon_turn
    steps:
      - expect: location of auto_ada is auto_inn

  automaton_moves_freely_once_in_check:
    seats: [automa, human]
    given: |
      guard_the_inn
      set control of auto_bank to 2
    play: noon_turn
    steps:
      - expect: location of auto_ada is town_square
