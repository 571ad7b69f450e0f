game: { name: Kinds }

enums:
  colour: [red, green]

resources:
  coin: { worth: 1 }
  gem: { worth: 5, pays_for: coin, plural: gemstones }

kinds:
  game:
    fields: { trail: number }
    derived:
      heaviest: highest weight of tray
  player:
    derived:
      load: total weight of hand
      overloaded: { is: load > 4, name: too heavy, show: false }
  resource:
    fields: { worth: number }
  item:
    starts_in: tray
    fields:
      weight: { type: number, default: 1 }
      shade: colour
      motto: text
      partner: item
    derived:
      double: weight * 2
  tool:
    extends: item
    starts_in: tray
    fields: { edge: number }
  blade:
    extends: tool
    starts_in: tray
  note:
    starts_in: tray
    fields: { pages: number }

zones:
  tray: { holds: [item, note] }
  hand: { holds: item, per: player }

cards:
  rock: { kind: item, name: Rock, weight: 4, shade: red, partner: saw }
  saw: { kind: tool, name: Saw, edge: 2, shade: green, motto: To and fro }
  knife: { kind: blade, name: Knife, edge: 3, weight: 2 }
  memo: { kind: note, name: Memo, pages: 6 }

verbs:
  sharpen:
    takes: { target: tool }
    does: increase edge of target then increase trail

scenarios:
  cards_print_their_starting_values:
    steps:
      - expect:
          - weight of rock = 4 and weight of saw = 1
          - shade of saw is green and no shade of knife
          - partner of rock is saw and motto of partner of rock = "To and fro"
          - id of rock = "rock" and name of rock = "Rock"

  every_sort_of_single_value_can_be_set:
    play: |
      set shade of rock to shade of saw
      set motto of rock to name of memo
      set partner of rock to knife
      set owner of rock to player_2
    steps:
      - expect:
          - shade of rock is green
          - motto of rock = "Memo"
          - partner of rock is knife
          - owner of rock is player_2

  a_kind_stands_for_those_it_extends:
    steps:
      - expect:
          - knife is a tool and knife is an item
          - first of tray is not a tool
          - count of every item = 3
          - count of every tool = 2
          - double of knife = 4

  a_missing_field_reads_as_zero:
    steps:
      - expect: [total pages of tray = 6, total weight of tray = 7, (count of tray where pages = 0) = 3]

  setting_a_missing_field_harms_nothing:
    play: set pages of tray to 9
    steps:
      - expect: [total pages of tray = 9, total weight of tray = 7]

  the_wrong_kind_reaches_a_verb_as_nothing:
    play: for each thing in tray, sharpen thing
    steps:
      - expect: [trail = 2, edge of saw = 3, edge of knife = 4]

  a_zone_takes_only_what_it_holds:
    play: move tray to my hand
    steps:
      - expect: [count of my hand = 3, memo in tray]

  derived_values_follow_the_state:
    steps:
      - expect: [heaviest = 4, my load = 0]
      - do: move [rock, saw] to hand of player_2
      - expect: [heaviest = 2, load of player_2 = 5, (first of players where overloaded) is player_2]

  resources_have_fields:
    given: gain 2 gem
    steps:
      - expect:
          - (total worth of every resource where held > 0) = 5
          - coin in pays_for of gem
          - plural of gem = "gemstones"
