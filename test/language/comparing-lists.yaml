game: { name: Comparing Lists }

resources: { coin, wood, stone }

kinds:
  token:
    starts_in: pile
    fields: { cost: bundle }

zones:
  pile: { holds: token }
  tray: { holds: token }

cards:
  ant: { kind: token, name: Ant, cost: 2 coin + 1 stone }
  bee: { kind: token, name: Bee }

scenarios:
  equal_lists_have_the_same_members_in_the_same_order:
    steps:
      - expect:
          - pile = [ant, bee]
          - pile is reversed([bee, ant])
          - pile != [bee, ant]
          - pile is not [ant]
          - "[ant] != pile"

  empty_lists_are_equal:
    steps:
      - expect: [tray = pile - pile, tray != pile]

  repeated_numbers_count:
    steps:
      - expect:
          - numbers(1, 3) = [1, 2, 3]
          - "[1, 1, 2] != [1, 2]"

  resources_in_lists_each_once:
    steps:
      - expect:
          - resources_in(cost of ant) = [coin, stone]
          - resources_in(1 wood + 2 wood) = [wood]

  resources_in_leaves_out_none_of_something:
    steps:
      - expect:
          - no resources_in(cost of bee)
          - resources_in(0 coin + 1 wood) = [wood]
