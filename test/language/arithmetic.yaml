game: { name: Arithmetic }

kinds:
  game:
    fields:
      zero: number
      two: { type: number, default: 2 }
      seven: { type: number, default: 7 }
      word: { type: text, default: hello }

scenarios:
  precedence:
    steps:
      - expect:
          - two + seven * two = 16
          - (two + seven) * two = 18
          - seven - two - two = 3
          - seven * two / seven * two = 4
          - -two + seven = 5
          - seven - -two = 9

  division_rounds_down:
    steps:
      - expect: [seven / two = 3, -seven / two = -4, seven / -two = -4, -seven / -two = 3, -7 / 2 = -4]

  the_remainder_matches_the_division:
    steps:
      - expect: [seven % two = 1, -seven % two = 1, seven % -two = -1, -7 % 2 = 1]

  the_ends_of_the_range:
    steps:
      - expect: [2147483645 + two = 2147483647, -2147483646 - two < -2147483647]

  comparisons:
    steps:
      - expect:
          - two < seven and not two < two
          - two <= two and not seven <= two
          - seven > two and not two > two
          - two >= two and not two >= seven
          - 2 < seven and 7 >= seven and 8 > seven
          - two is 2 and two is not seven and two != seven
          - word = "hello" and word is not "Hello"
          - (two < seven) = true

  min_and_max:
    steps:
      - expect:
          - min(two, seven) = 2
          - max(two, -seven) = 2

  and_binds_tighter_than_or:
    steps:
      - expect:
          - two = 2 or two = 3 and two = 4
          - not ((two = 2 or two = 3) and two = 4)
          - not two = 2 or seven = 7

  unneeded_sides_are_not_worked_out:
    steps:
      - expect:
          - zero = 0 or seven / zero = 1
          - not (zero != 0 and seven / zero = 1)
          - (1 if zero = 0 otherwise seven / zero) = 1

  conditional_values_chain:
    steps:
      - expect: (1 if two = 1 otherwise 2 if two = 2 otherwise 3) = 2

  increase_and_decrease:
    play: |
      increase two
      increase two by seven
      decrease zero
      decrease seven by two
    steps:
      - expect: [two = 10, zero = -1, seven = -3]
