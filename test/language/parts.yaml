game: { name: Parts }

resources: { coin, wood }

kinds:
  spot:
    starts_in: street
    fields: { floors: parts of floor }
  floor:
    fields: { reward: effect, rent: { type: number, default: 1 }, tenant: player }

zones:
  street: { holds: spot }

spots:
  mill:
    name: Mill
    floors:
      - gain wood
      - { reward: gain 3 coin, rent: 5 }
  hut:
    name: Hut
    copies: 2
    floors: [gain coin]

scenarios:
  a_part_is_a_map_or_its_first_field:
    play: for each level in floors of mill, do reward of level
    steps:
      - expect: [my wood = 1, my coin = 3, total rent of floors of mill = 6]

  a_part_knows_its_card_and_position:
    steps:
      - expect:
          - whole of last of floors of mill is mill
          - position of last of floors of mill = 2
          - id of first of floors of mill = "mill.1"

  each_copy_has_its_own_parts:
    play: choose level from floors of street then set tenant of level to me
    steps:
      - offered: [level mill.1, level mill.2, level hut#1.1, level hut#2.1]
      - choose: level hut#2.1
      - expect:
          - (count of every floor where tenant is me) = 1
          - tenant of first of floors of last of street is me
