game: { name: Layout }

resources: { coin, wood }

kinds:
  game:
    fields: { trail: number }

verbs:
  mark:
    takes: { digit: number }
    does: set trail to trail * 10 + digit
  grade:
    takes: { amount: number }
    does: |
      if amount > 2
        mark 3
      otherwise if amount > 1
        mark 2
      otherwise
        mark 1

scenarios:
  comments_and_blank_lines_are_skipped:
    play: |
      # Before.
      if trail = 0 # Beside.

        mark 1
      # Between.
        say "Number #1"
      mark 2
    steps:
      - expect: trail = 12
      - sees: "Number #1"

  lines_carry_on:
    play: |
      if trail = 0
        and my coin = 0
        or my wood = 9
        gain 1 coin
          + 2 wood
          then mark 1
      choose amount from numbers(1,
        4)
        where it > 2
        asking "How many?"
      mark amount
        or gain coin
    steps:
      - offered: [amount 3, amount 4]
      - choose: [amount 4, mark]
      - expect: [trail = 14, my coin = 1, my wood = 2]

  a_comma_reaches_to_the_end_of_the_line:
    play: |
      if trail > 0, mark 1 then mark 2
      if trail = 0, mark 3 otherwise mark 4 then mark 5
    steps:
      - expect: trail = 3

  otherwise_if_chains:
    play: for each amount in numbers(1, 3), grade amount
    steps:
      - expect: trail = 123

  otherwise_belongs_to_the_line_it_is_level_with:
    play: |
      if trail = 0
        if my coin > 0
          mark 1
      otherwise
        mark 2
      mark 3
    steps:
      - expect: trail = 3

  otherwise_may_follow_a_one_line_if:
    play: |
      if trail > 0, mark 1
      otherwise mark 2
    steps:
      - expect: trail = 2

  a_conditional_argument_takes_parentheses:
    play: mark (1 if trail > 0 otherwise 2)
    steps:
      - expect: trail = 2
