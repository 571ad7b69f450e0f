scenarios:
  a_tired_card_too_early_is_played:
    companion: automa
    given: set my turns_taken to 2
    steps:
      - { choose: [drew hoard, turn, drew settle_down], sees: Was there a free space? }

  a_tired_card_passes_after_enough_turns:
    companion: automa
    given: set my turns_taken to 3
    steps:
      - { choose: [drew hoard, turn, drew settle_down], sees: It passes for the rest of the round. }
      - { choose: done, expect: my has_passed }

  easy_passes_sooner:
    companion: automa:easy
    given: set my turns_taken to 2
    steps:
      - { choose: [drew hoard, turn, drew preen, done], expect: my has_passed }

  other_cards_never_pass:
    companion: automa
    given: set my turns_taken to 9
    steps:
      - { choose: [drew hoard, turn, drew barge_in, yes], expect: not my has_passed }

  once_passed_it_draws_no_card:
    companion: automa
    given: set my has_passed to true
    steps:
      - { choose: [drew hoard, turn], sees: It has passed for this round. }
      - { choose: done, expect: count of my deck = 7 }

  a_new_round_wakes_it:
    companion: automa
    given: set my has_passed to true then set my turns_taken to 3
    steps:
      - { choose: [drew hoard, new_round], sees: Take its workers back. }
      - { choose: done, expect: [my round = 2, my turns_taken = 0, not my has_passed] }
