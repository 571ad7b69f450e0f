scenarios:
  setup_leaves_it_the_last_capital:
    seats: [automa, human]
    play: open_game
    steps:
      - turn: 2
        choose: site coast.b5
      - expect:
          - my capital is f2
          - my compass is f2
          - any my palaces where name is "Palace I"
          - no every resource where held > 0

  setup_deals_it_a_hidden_mission_of_each_era:
    seats: &bot [automa, human]
    play: draw_missions
    steps:
      - expect: ["for_era of my sealed_missions = [1, 2, 3]", no my missions]

  it_plays_first_with_the_first_capital:
    seats: [human, automa, human]
    given: set starter to player_2
    play: stop
    steps:
      - expect: order_of_play = [player_2, player_3, player_1]

  otherwise_it_plays_last:
    seats: [human, automa, human]
    given: set starter to player_1
    play: stop
    steps:
      - expect: order_of_play = [player_1, player_3, player_2]

  easy_has_14_cards_and_no_stars:
    seats: [automa:easy, human]
    play: stop
    steps:
      - expect:
          - count of my action_deck + count of my movement_deck = 14
          - no (my action_deck + my movement_deck) where mark is star

  difficult_has_18_cards:
    seats: *bot
    play: stop
    steps:
      - expect: count of my action_deck + count of my movement_deck = 18

  epic_has_14_cards_and_no_feathers:
    seats: [automa:epic, human]
    play: stop
    steps:
      - expect:
          - count of my action_deck + count of my movement_deck = 14
          - no (my action_deck + my movement_deck) where mark is feather

  the_decks_are_adjusted_apart:
    seats: [automa:easy, human]
    options: { action_cards: no_feathers, movement_cards: all_cards }
    play: stop
    steps:
      - expect:
          - count of my action_deck = 7
          - no my action_deck where mark is feather
          - count of my movement_deck = 9

  one_deck_may_follow_the_level_alone:
    seats: [automa:epic, human]
    options: { movement_cards: no_stars }
    play: stop
    steps:
      - expect:
          - no my action_deck where mark is feather
          - no my movement_deck where mark is star
          - count of my movement_deck = 7

  it_has_a_monarch_and_all_six_palaces:
    seats: *bot
    play: stop
    steps:
      - expect: [any my barracks where royal, count of my palaces = 6, count of palaces of player_2 = 1]

  every_card_has_four_rows:
    about: This catches a row left out of a typed-in card.
    seats: *bot
    play: stop
    steps:
      - expect:
          - no my action_deck where count of era_1 != 4 or count of era_2 != 4 or count of era_3 != 4
          - no my movement_deck where count of rows != 4
