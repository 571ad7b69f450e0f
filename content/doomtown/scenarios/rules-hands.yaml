verbs:
  test_face_off:
    takes: { ours: list of number, to theirs: list of number, with wanted: suit = nothing }
    does: |
      remove deck of players
      test_stack ours with wanted
      test_stack theirs with wanted for rival

expressions:
  test_wins_the_tie: >
    shootout_rank(my deck) = shootout_rank(deck of rival)
    and shootout_tiebreak(my deck) > shootout_tiebreak(deck of rival)

scenarios:
  the_eleven_ranks:
    about: The ace is always 1, and the Dead Man's Hand needs its exact suits.
    decks: [lantern_watch, dust_devils]
    given: test_clear_table
    play: play_high_noon
    steps:
      - do: remove my deck then test_stack [10, 11, 12, 13, 1]
        expect: shootout_rank(my deck) = 1
      - do: remove my deck then test_stack [2, 2, 4, 6, 8]
        expect: shootout_rank(my deck) = 2
      - do: remove my deck then test_stack [2, 2, 4, 4, 8]
        expect: shootout_rank(my deck) = 3
      - do: remove my deck then test_stack [2, 2, 2, 6, 8]
        expect: shootout_rank(my deck) = 4
      - do: remove my deck then test_stack [1, 2, 3, 4, 5]
        expect: shootout_rank(my deck) = 5
      - do: remove my deck then test_stack [9, 10, 11, 12, 13]
        expect: shootout_rank(my deck) = 5
      - do: remove my deck then test_stack [2, 2, 4, 4, 8] with hearts
        expect: shootout_rank(my deck) = 6
      - do: remove my deck then test_stack [2, 2, 2, 8, 8] with hearts
        expect: shootout_rank(my deck) = 7
      - do: remove my deck then test_stack [2, 2, 2, 2, 8]
        expect: shootout_rank(my deck) = 8
      - do: remove my deck then test_stack [3, 4, 5, 6, 7] with clubs
        expect: shootout_rank(my deck) = 9
      - do: remove my deck then test_stack [2, 2, 2, 2, 2]
        expect: shootout_rank(my deck) = 10
      - do: remove my deck then test_stack [1, 8] with spades then test_stack [1, 8] with clubs then test_stack [11] with diamonds
        expect: shootout_rank(my deck) = 11
      - do: remove my deck then test_stack [1, 8] with spades then test_stack [1, 8] with clubs then test_stack [11] with hearts
        expect: shootout_rank(my deck) = 3

  jokers_make_the_best_hand:
    about: In a shootout a joker is the card that helps most, and in lowball the one that helps least.
    decks: [lantern_watch, dust_devils]
    given: test_clear_table
    play: play_high_noon
    steps:
      - do: remove my deck then test_stack [2, 4, 6, 9, 0]
        expect: shootout_rank(my deck) = 2 and lowball_rank(my deck) = 1
      - do: remove my deck then test_stack [2, 3, 5, 6, 0]
        expect: shootout_rank(my deck) = 5 and lowball_rank(my deck) = 1
      - do: remove my deck then test_stack [2, 2, 4, 4, 0]
        expect: shootout_rank(my deck) = 7 and lowball_rank(my deck) = 3
      - do: remove my deck then test_stack [2, 4, 6, 0, 0] with clubs
        expect: shootout_rank(my deck) = 9
      - do: remove my deck then test_stack [2, 2, 2, 0, 0]
        expect: shootout_rank(my deck) = 10
      - do: remove my deck then test_stack [1, 8] with spades then test_stack [1, 8] with clubs then test_stack [0]
        expect: shootout_rank(my deck) = 11

  what_is_cheatin:
    about: Two cards alike in suit and value are; a joker that copies a card is not.
    decks: [lantern_watch, dust_devils]
    given: test_clear_table
    play: play_high_noon
    steps:
      - do: remove my deck then test_stack [2, 2, 4, 6, 8] with clubs
        expect: cheating(my deck)
      - do: remove my deck then test_stack [2, 2, 2, 2, 0]
        expect: not cheating(my deck)
      - do: remove my deck then test_stack [2, 4, 6, 0, 0]
        expect: not cheating(my deck)
      - do: remove my deck then test_stack [2, 2, 2, 2, 2]
        expect: cheating(my deck)

  ties_break_as_in_poker:
    about: In each step player 1 has the better hand of one rank.
    decks: [lantern_watch, dust_devils]
    given: test_clear_table
    play: play_high_noon
    steps:
      - do: test_face_off [13, 9, 5, 3, 2] to [13, 9, 5, 3, 1]
        expect: test_wins_the_tie
      - do: test_face_off [3, 3, 1, 2, 4] to [2, 2, 13, 12, 11]
        expect: test_wins_the_tie
      - do: test_face_off [9, 9, 3, 3, 1] to [9, 9, 2, 2, 13]
        expect: test_wins_the_tie
      - do: test_face_off [9, 9, 3, 3, 2] to [9, 9, 3, 3, 1]
        expect: test_wins_the_tie
      - do: test_face_off [3, 3, 3, 1, 2] to [2, 2, 2, 13, 12]
        expect: test_wins_the_tie
      - do: test_face_off [2, 3, 4, 5, 0] to [1, 2, 3, 4, 5]
        expect: test_wins_the_tie
      - do: test_face_off [13, 5, 4, 3, 1] to [12, 11, 10, 9, 7] with hearts
        expect: test_wins_the_tie
      - do: test_face_off [2, 2, 2, 3, 3] to [1, 1, 1, 13, 13]
        expect: test_wins_the_tie
      - do: test_face_off [5, 5, 5, 5, 2] to [5, 5, 5, 5, 1]
        expect: test_wins_the_tie
      - do: test_face_off [2, 3, 4, 5, 6] to [1, 2, 3, 4, 5] with clubs
        expect: test_wins_the_tie
      - do: test_face_off [2, 2, 2, 2, 0] to [1, 1, 1, 1, 1]
        expect: test_wins_the_tie

  the_best_five_of_fourteen:
    about: Two jokers among fourteen cards make five of a kind from the highest triple.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      test_stack [3, 3, 3, 9, 9, 9, 1, 2, 4, 5, 12, 13, 0, 0]
    play: play_high_noon
    steps:
      - expect: values_in(best_hand(my deck)) = [9, 9, 9]
