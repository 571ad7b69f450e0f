mod:
  name: Second Wind
  for: board_free_automa
  description: Each new round adds a card that never tires to the Magpie's discards, so it passes later.

zones:
  reserve: { per: automa, holds: action_card, show: count }

cards:
  swoop: { kind: action_card, name: Swoop, first_try: 3, leans: right, starts_in: reserve }
  pilfer: { kind: action_card, name: Pilfer, first_try: 2, leans: left, starts_in: reserve }

procedures:
  new_round:
    steps:
      edit:
        - insert: { id: grow, does: deal 1 from my reserve to my discards }

scenarios:
  second_wind_adds_a_card_each_round:
    companion: automa
    steps:
      - choose: [new_round, done]
      - expect: [name of first of my discards = "Swoop", count of my reserve = 1]

  second_wind_ends_with_the_reserve:
    companion: automa
    steps:
      - choose: [new_round, done, new_round, done, new_round, done]
      - expect: [count of my discards = 2, my round = 4]
