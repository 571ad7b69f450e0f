# A move names the top cell of its column: "drop d6" plays column d.
scenarios:
  discs_fall_and_stack:
    about: A disc lands in the lowest empty cell of its column.
    steps:
      - { turn: 1, choose: drop d6 }
      - { turn: 2, choose: drop d6 }
      - { turn: 1, choose: drop a6 }
      - expect:
          - disc of d1 is player_1
          - disc of d2 is player_2
          - disc of a1 is player_1
          - (count of board where any disc) = 3

  a_full_column_is_closed:
    about: A column takes six discs.
    steps:
      - choose: [drop c6, drop c6, drop c6, drop c6, drop c6, drop c6]
      - offered: [drop a6, drop b6, drop d6, drop e6, drop f6, drop g6]
