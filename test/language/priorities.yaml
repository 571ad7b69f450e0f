game: { name: Priorities }

resources: { coin }

kinds:
  token:
    starts_in: pile
    fields: { size: number, shiny: flag }
  order:
    fields: { aim: priority }

zones:
  pile: { holds: token }
  tray: { holds: token }

cards:
  dog: { kind: token, name: Dog, size: 2 }
  cat: { kind: token, name: Cat, size: 5 }
  bee: { kind: token, name: Bee, size: 5, shiny: true }
  ant: { kind: token, name: Ant, size: 1, shiny: true }
  go_large: { kind: order, name: Go Large, aim: largest }
  go_shiny: { kind: order, name: Go Shiny, aim: only_shiny }

priorities:
  by_name: { among: token, by: [alphabetically by name] }
  largest: { among: token, by: [highest size] }
  only_shiny: { among: token, by: [only shiny] }
  largest_by_name: { among: token, by: [highest size], then: by_name }
  largest_dull: { among: token, by: [use largest, avoid shiny] }
  largest_shiny: { among: token, by: [use largest, prefer shiny] }
  strict: { among: token, by: [highest size], then: only_shiny }
  three_deep: { among: token, by: [avoid size = 2], then: largest_by_name }
  nearest:
    among: token
    takes: { wanted: number = 2 }
    by:
      - lowest max(size - wanted, wanted - size)
  just_above:
    among: token
    takes: { floor: number }
    by:
      - use nearest(floor + 1)
    then: by_name
  affordable: { among: token, by: [only size <= my coin, highest size] }
  like_the_largest:
    among: token
    by:
      - prefer size = size of best(pile, largest)
      - prefer shiny

actions:
  grab:
    for: item in pile
    label: Grab {item}
    does: move item to tray

scenarios:
  then_breaks_the_tie_that_is_left:
    steps:
      - expect:
          - best(pile, largest) is cat
          - best(pile, largest_by_name) is bee
          - best(pile, three_deep) is bee

  use_hands_on_its_ties:
    steps:
      - expect:
          - best(pile, largest_shiny) is bee
          - best(reversed(pile), largest_dull) is cat

  a_chained_only_may_leave_nobody:
    steps:
      - expect: no best([dog, cat, ant], strict)

  parameters_and_their_defaults:
    steps:
      - expect:
          - best(pile, nearest) is dog
          - best(pile, nearest(0)) is ant
          - best(pile, just_above(3)) is bee

  a_criterion_may_ask_another_list:
    steps:
      - expect: best(reversed(pile), like_the_largest) is bee

  a_list_picks_for_a_person:
    play: choose pick from pile by nearest(4) then move pick to tray
    steps:
      - expect: tray = [cat]

  a_list_that_leaves_nobody_names_nothing:
    play: choose pick from [dog, cat] by only_shiny then move pick to tray then gain coin
    steps:
      - expect: [no tray, my coin = 1]

  a_list_that_leaves_nobody_fails_a_try:
    play: try gain 5 coin then choose pick from [dog] by only_shiny otherwise gain coin
    steps:
      - expect: my coin = 1

  an_action_takes_a_list:
    play: grab by largest_by_name
    steps:
      - expect: tray = [bee]

  me_is_whoever_acts:
    given: gain 1 coin then as player_2, gain 2 coin
    play: as each of reversed(players), grab by affordable
    steps:
      - expect: tray = [dog, ant]

  a_card_names_a_list:
    play: |
      for each command in [go_shiny, go_large]
        choose pick from pile by aim of command
        move pick to tray
    steps:
      - expect: tray = [bee, cat]
