game: { name: Tables }

enums:
  season: [spring, summer]

resources: { coin }

kinds:
  game:
    fields:
      round: { type: number, default: 1 }
      now: { type: season, default: spring }

automas:
  bot:
    name: Bot
    levels: [easy, hard]

tables:
  warmth:
    by: now
    values: { spring: 10, summer: 25 }
  wage:
    by: round
    values: [3, 5, 8]
  bonus:
    by: [my level, round]
    values: { easy: 7, hard: [1, 2, 2 + my coin] }
  harvest:
    by: [round, now]
    values: [0, { spring: 1, summer: wage }]
  gift:
    by: now
    values: { spring: 1 coin, summer: 3 coin }
  motto:
    type: text
    by: round
    values: ["Slow, then fast", 2 for 1, warmth, ""]

scenarios:
  a_map_for_an_enum:
    steps:
      - expect: warmth = 10
      - { do: set now to summer, expect: warmth = 25 }

  a_list_for_a_number_from_one:
    steps:
      - expect: wage = 3
      - { do: set round to 3, expect: wage = 8 }

  the_last_item_repeats:
    given: set round to 40
    steps:
      - expect: wage = 8

  a_lone_value_stands_for_a_row:
    seats: [automa:easy, human]
    steps:
      - expect: bonus = 7
      - { do: set round to 9, expect: bonus = 7 }

  a_value_is_an_expression:
    seats: [automa:hard, human]
    given: gain 4 coin
    steps:
      - expect: bonus = 1
      - { do: set round to 3, expect: bonus = 6 }

  a_table_may_read_another:
    given: set now to summer
    steps:
      - expect: harvest = 0
      - { do: set round to 2, expect: harvest = 5 }

  values_need_not_be_numbers:
    play: gain gift then set now to summer then gain gift
    steps:
      - expect: my coin = 4

  with_type_text_the_values_are_plain_words:
    about: A comma, a leading digit and one of the game's own names mean nothing there, and a value may be blank.
    steps:
      - expect: motto = "Slow, then fast"
      - { do: set round to 2, expect: motto = "2 for 1" }
      - { do: set round to 3, expect: motto = "warmth" }
      - { do: set round to 4, expect: motto = "" }
