# Each player has a copy of the reference card: "reference_card#1.3" is the third tier of player 1's.
scenarios:
  reference_card:
    about: Even the third tier gives one blueprint. It comes from the row, which the deck refills.
    given: |
      clear_table
      remove blueprint_row + blueprint_deck
      move [plain_robot, twin_robot, scrap_robot] to blueprint_row
      move [upgrade_robot, champion] to blueprint_deck
    steps:
      - choose: study reference_card#1.3
      - offered: [blueprint plain_robot, blueprint twin_robot, blueprint scrap_robot]
      - choose: blueprint twin_robot
      - expect:
          - my pawns = 0
          - twin_robot in my hand and count of my hand = 1
          - upgrade_robot in blueprint_row and count of blueprint_row = 3
          - count of blueprint_deck = 1
      - turn: 2

  reference_cards_are_private:
    about: A tier of your card is yours alone, once a round.
    given: clear_table then move plain_robot to blueprint_row
    steps:
      - illegal: study reference_card#2.1
      - choose: [study reference_card#1.1, blueprint plain_robot]
      - { turn: 2, legal: study reference_card#2.1, illegal: study reference_card#1.2 }
      - choose: use_basic_action
      - { turn: 1, legal: study reference_card#1.2, illegal: study reference_card#1.1 }

  the_row_shrinks_once_the_deck_is_empty:
    about: With no blueprint left to take, the reference card is closed.
    given: |
      clear_table
      remove blueprint_row + blueprint_deck
      move plain_robot to blueprint_row
    steps:
      - choose: study reference_card#1.1
      - expect: [plain_robot in my hand, no blueprint_row]
      - { turn: 2, illegal: study reference_card#2.1 }
