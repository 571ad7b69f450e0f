scenarios:
  the_previous_card_breaks_ties:
    about: The new card picks the first step, and the one before it says which way the automa leans.
    companion: automa
    steps:
      - choose: [drew elbow_past, turn, drew barge_in]
      - sees: Put one of its workers on a free space. Break ties to the right.

  a_free_space_ends_the_turn:
    companion: automa
    steps:
      - choose: [drew hoard, turn, drew barge_in]
        sees: [Break ties to the left., A space that you used last round]
      - { choose: yes, legal: turn, expect: [my turns_taken = 1, my points = 0] }

  goods_score_a_point_each:
    companion: automa
    steps:
      - { choose: [drew hoard, turn, drew snatch], sees: How many goods did it take? }
      - { choose: answer 4, expect: my points = 4 }

  a_card_scores_by_level_and_round:
    companion: automa:hard
    given: set my round to 2
    steps:
      - { choose: [drew hoard, turn, drew covet], sees: A card that you could afford now }
      - { choose: yes, expect: my points = 4 }

  late_rounds_score_as_the_last_one_listed:
    companion: automa:easy
    given: set my round to 6
    steps:
      - { choose: [drew hoard, turn, drew covet, yes], expect: my points = 2 }

  impossible_steps_wrap_round:
    companion: automa
    steps:
      - { choose: [drew hoard, turn, drew covet, no], sees: Was there a free space? }
      - { choose: no, sees: How many goods did it take? }
      - { choose: answer 0, expect: [my points = 0, my turns_taken = 1] }

  old_cards_are_discarded:
    companion: automa
    steps:
      - choose: [drew hoard, turn, drew barge_in, yes, turn, drew elbow_past, yes]
      - expect: [name of current = "Elbow Past", name of first of my discards = "Hoard"]

  an_empty_deck_is_reshuffled:
    companion: automa
    given: move my deck to my discards
    steps:
      - choose: [drew hoard, turn, drew barge_in, yes]
      - expect: [count of my deck = 6, no my discards]
