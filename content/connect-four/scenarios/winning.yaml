scenarios:
  four_across:
    about: Three in a row is not enough, and the fourth wins.
    steps:
      - choose: [drop a6, drop a6, drop b6, drop b6, drop c6, drop c6, drop d6]
      - winners: [1]

  four_in_a_column:
    about: The second player can win too.
    steps:
      - choose: [drop a6, drop g6, drop b6, drop g6, drop a6, drop g6, drop b6, drop g6]
      - winners: [2]

  four_on_a_rising_diagonal:
    about: The line runs from a1 to d4.
    steps:
      - choose: [drop a6, drop b6, drop b6, drop c6, drop d6, drop c6]
      - choose: [drop c6, drop d6, drop g6, drop d6, drop d6]
      - winners: [1]

  four_on_a_falling_diagonal:
    about: The line runs from d4 to g1.
    steps:
      - choose: [drop g6, drop f6, drop f6, drop e6, drop d6, drop e6]
      - choose: [drop e6, drop d6, drop a6, drop d6, drop d6]
      - winners: [1]

  filling_a_gap_wins:
    about: The last disc may land inside the line, and five count as well as four.
    steps:
      - choose: [drop a6, drop a6, drop b6, drop b6, drop d6, drop d6, drop e6, drop e6, drop c6]
      - winners: [1]

  a_rival_disc_breaks_a_line:
    about: Player 1 has a1, b1, d1 and e1, but not c1.
    steps:
      - choose: [drop a6, drop c6, drop b6, drop c6, drop d6, drop c6, drop e6]
      - turn: 2

  rows_do_not_wrap:
    about: Player 1's e1, f1 and g1 join neither a1 nor a2.
    steps:
      - choose: [drop a6, drop c6, drop a6, drop c6, drop e6, drop e6, drop f6, drop e6, drop g6]
      - turn: 2

  columns_do_not_wrap:
    about: Player 1's a4, a5 and a6 join neither a1 nor b1.
    steps:
      - choose: [drop a6, drop a6, drop b6, drop a6, drop a6, drop g6, drop a6, drop g6, drop a6]
      - turn: 2

  diagonals_do_not_wrap:
    about: Player 1's e1, f2 and g3 do not join a4.
    steps:
      - choose: [drop e6, drop f6, drop f6, drop g6, drop g6, drop a6]
      - choose: [drop a6, drop a6, drop a6, drop c6, drop g6]
      - turn: 2
