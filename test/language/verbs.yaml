game: { name: Verbs }

resources: { coin, wood }

kinds:
  game:
    fields: { trail: number }
  token:
    starts_in: pile
    fields: { size: number }

zones:
  pile: { holds: token }

cards:
  ant: { kind: token, name: Ant, size: 1 }
  bee: { kind: token, name: Bee, size: 2 }

expressions:
  biggest: highest size of pile
  wealth: my coin
  at_least:
    takes: { wanted: number = 2 }
    is: pile where size >= wanted
  pair:
    takes: { tens: number, ones: number }
    is: tens * 10 + ones
  outranked:
    takes: { item: token }
    is: any pile where size > size of item
  fee:
    takes: { item: token }
    is: (size of item) coin + wood

verbs:
  mark:
    takes: { digit: number = 1 }
    does: set trail to trail * 10 + digit
  everything:
    takes:
      a: number
      to b: number = 0
      from c: number = 0
      for d: number = 0
      with e: number = 0
      on f: number = 0
      at g: number = 0
      by h: number = 0
      into i: number = 0
      until j: number = 0
    does: for each digit in [a, b, c, d, e, f, g, h, i], mark digit + j
  trade:
    takes: { price: bundle, for goods: bundle }
    does: may pay price then gain goods
  gift:
    takes: { goods: bundle, to friend: player = first of players }
    does: as friend, gain goods

scenarios:
  defaults_fill_in:
    play: mark then mark 5 then gift coin then gift wood to player_2
    steps:
      - expect: [trail = 15, my coin = 1, wood of player_2 = 1]

  prepositions_come_in_any_order:
    play: everything 0 until 1 into 8 by 7 at 6 on 5 with 4 for 3 from 2 to 1
    steps:
      - expect: trail = 123456789

  bundles_are_held_across_a_choice:
    given: gain 2 coin + wood
    play: trade fee(bee) for (my coin) wood
    steps:
      - choose: yes
      - expect: [my coin = 0, my wood = 2]

  expressions_take_arguments:
    steps:
      - expect:
          - biggest = 2
          - count of at_least = 1
          - count of at_least(size of ant) = 2
          - outranked of ant and not outranked(bee)

  an_expression_can_be_its_own_argument:
    steps:
      - expect: pair(pair(size of ant, size of bee), pair(0, biggest + 1)) = 123

  it_passes_into_a_filter_unconfused:
    steps:
      - expect:
          [(count of pile where outranked(it)) = 1, (count of pile where count of at_least(size) = 2) = 1]

  an_expression_reads_the_acting_player:
    given: as player_2, gain 3 coin
    play: as each of reversed(players), mark wealth
    steps:
      - expect: trail = 30
