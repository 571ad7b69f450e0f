scenarios:
  automaton_shooter_is_the_best_big_stud:
    seats: [automa, human]
    given: |
      blank_table
      post_mine [auto_ada, auto_ben, auto_cal] at town_square
      set bullets of auto_ada to 5
      set bullets of auto_ben to 2
      set bullets of auto_cal to 4
      set stud of [auto_ben, auto_cal] to true
      post_theirs [auto_xan] at town_square
      all_fight
    play: pick_shooter
    steps:
      - expect: my shooter is auto_cal

  automaton_shooter_is_a_two_draw_before_a_one_stud:
    seats: [automa, human]
    given: |
      blank_table
      post_mine [auto_ada, auto_ben, auto_cal] at town_square
      set bullets of auto_ada to 1
      set stud of auto_ada to true
      set bullets of auto_ben to 2
      post_theirs [auto_xan] at town_square
      all_fight
    play: pick_shooter
    steps:
      - expect: my shooter is auto_ben

  automaton_shooter_is_then_unbooted_with_least_influence:
    seats: [automa, human]
    given: |
      blank_table
      post_mine [auto_ada, auto_ben, auto_cal] at town_square
      set booted of auto_ada to true
      set influence of auto_ben to 2
      set influence of auto_cal to 1
      post_theirs [auto_xan] at town_square
      all_fight
    play: pick_shooter
    steps:
      - expect: my shooter is auto_cal

  automaton_hand_with_a_joker_may_be_cheatin:
    seats: [automa, human]
    given: |
      blank_table
      post_mine [auto_fay] at town_square
      add_mine [auto_rope_1, auto_rope_2, auto_joker, auto_nine, auto_king] to my deck
      post_theirs [auto_xan] at town_square
      all_fight
      set my shooter to auto_fay
    play: make_and_rank_hand
    steps:
      - expect:
          - my natural_rank = 4
          - cheating(my draw_hand)

  automaton_hand_uses_every_stud_card:
    seats: [automa, human]
    given: |
      blank_table
      post_mine [auto_fay] at town_square
      set stud of auto_fay to true
      set bullets of auto_fay to 2
      add_mine [auto_nine, auto_king, auto_heart, auto_ada, auto_bank, auto_gun, auto_windfall, auto_club] to my deck
      post_theirs [auto_xan] at town_square
      all_fight
      set my shooter to auto_fay
    play: make_and_rank_hand
    steps:
      - expect:
          - my natural_rank = 8
          - my deck = [auto_club]
          - count of my discard_pile = 2

  automaton_hand_uses_one_draw_card_at_most:
    about: Three more fives are turned up, and only one may join the five that it drew.
    seats: [automa, human]
    given: |
      blank_table
      post_mine [auto_fay] at town_square
      set bullets of auto_fay to 3
      add_mine [auto_nine, auto_king, auto_heart, auto_hat, auto_ada, auto_bank, auto_gun, auto_windfall] to my deck
      post_theirs [auto_xan] at town_square
      all_fight
      set my shooter to auto_fay
    play: make_and_rank_hand
    steps:
      - expect:
          - my natural_rank = 2
          - count of my discard_pile = 3

  automaton_hand_takes_the_highest_rank:
    about: Rank comes before being legal.
    seats: [automa, human]
    given: |
      blank_table
      post_mine [auto_fay] at town_square
      set stud of auto_fay to true
      set bullets of auto_fay to 1
      add_mine [auto_ada, auto_ben, auto_heart, auto_spade, auto_nine, auto_diamond] to my deck
      post_theirs [auto_xan] at town_square
      all_fight
      set my shooter to auto_fay
    play: make_and_rank_hand
    steps:
      - expect:
          - my natural_rank = 7
          - cheating(my draw_hand)

  automaton_hand_of_one_rank_is_legal_if_it_can_be:
    seats: [automa, human]
    given: |
      blank_table
      post_mine [auto_fay] at town_square
      set stud of auto_fay to true
      set bullets of auto_fay to 1
      add_mine [auto_ada, auto_ben, auto_bank, auto_heart, auto_spade, auto_diamond] to my deck
      post_theirs [auto_xan] at town_square
      all_fight
      set my shooter to auto_fay
    play: make_and_rank_hand
    steps:
      - expect:
          - my natural_rank = 7
          - not cheating(my draw_hand)

  automaton_hand_spares_a_joker:
    about: The straight needs no joker, so the joker is discarded and not aced.
    seats: [automa, human]
    given: |
      blank_table
      post_mine [auto_fay] at town_square
      set stud of auto_fay to true
      set bullets of auto_fay to 1
      set value of auto_nine to 3
      set value of auto_king to 4
      add_mine [auto_joker, auto_heart, auto_nine, auto_king, auto_ada, auto_hat] to my deck
      post_theirs [auto_xan] at town_square
      all_fight
      set my shooter to auto_fay
    play: make_and_rank_hand
    steps:
      - expect:
          - my natural_rank = 5
          - my discard_pile = [auto_joker]
