# After the same forty moves, the board is:
# 2 . 2 1 2 . 2
# 1 1 2 1 2 1 1
# 2 1 1 2 2 1 1
# 1 2 2 2 1 2 2
# 1 1 1 2 2 1 2
# 2 1 2 1 2 1 1
scenarios:
  a_full_board_is_a_draw:
    about: Nobody wins when the last cell is filled without a line.
    steps:
      - &opening_1 { choose: [drop g6, drop a6, drop b6, drop g6, drop d6, drop c6, drop c6, drop g6] }
      - &opening_2 { choose: [drop g6, drop d6, drop a6, drop d6, drop a6, drop c6, drop f6, drop d6] }
      - &opening_3 { choose: [drop b6, drop b6, drop f6, drop f6, drop d6, drop e6, drop c6, drop a6] }
      - &opening_4 { choose: [drop a6, drop c6, drop g6, drop e6, drop f6, drop c6, drop d6, drop a6] }
      - &opening_5 { choose: [drop e6, drop g6, drop f6, drop e6, drop b6, drop e6, drop b6, drop e6] }
      - choose: [drop f6, drop b6]
      - winners: []

  the_last_disc_can_still_win:
    about: A line counts even though it fills the board.
    steps:
      - *opening_1
      - *opening_2
      - *opening_3
      - *opening_4
      - *opening_5
      - choose: [drop b6, drop f6]
      - winners: [2]
