game: { name: Nothing }

resources: { coin }

kinds:
  game:
    fields: { trail: number, favourite: token, leader: player }
  token:
    fields: { size: { type: number, default: 4 }, shiny: flag, motto: text, price: bundle, power: effect }
    derived:
      bigger: size + 1

zones:
  pile: { holds: token }
  tray: { holds: token }
  hand: { holds: token, per: player }

cards:
  ant: { kind: token, name: Ant, starts_in: pile }

verbs:
  needs:
    takes: { item: token }
    does: increase trail by 1
  allows:
    takes: { item: token = nothing }
    does: increase trail by 10

scenarios:
  an_empty_choice_names_nothing:
    play: |
      choose pick from tray
      if pick is nothing and no pick, set trail to 1
    steps:
      - expect: trail = 1

  a_verb_given_nothing_is_skipped:
    play: needs favourite then allows favourite then allows then increase trail by 100
    steps:
      - expect: trail = 120

  built_in_verbs_skip_it_too:
    play: |
      move favourite to tray
      put favourite on tray
      remove favourite
      move ant to hand of leader
      deal 1 from pile to hand of leader
      shuffle hand of leader
      do power of favourite
      gain price of favourite
      set trail to 1
    steps:
      - expect: [no tray, ant in pile, trail = 1]

  its_fields_are_empty:
    steps:
      - expect:
          - size of favourite = 0
          - not shiny of favourite
          - motto of favourite = ""
          - name of favourite = ""
          - amount_in(price of favourite, coin) = 0
          - no owner of favourite
          - no hand of leader
          - coin of leader = 0
          - no next of leader
          - place(favourite) = 0
          - no holder(favourite)

  its_derived_values_are_empty:
    steps:
      - expect: [bigger of ant = 5, bigger of favourite = 0]

  setting_its_fields_does_nothing:
    play: |
      set size of favourite to 7
      increase size of favourite
      set shiny of favourite to true
    steps:
      - expect: [size of favourite = 0, not shiny of favourite, size of ant = 4]

  a_field_can_be_emptied:
    given: set favourite to ant
    steps:
      - expect: [any favourite, favourite is not nothing]
      - do: set favourite to nothing
      - expect: [no favourite, favourite not in pile, not favourite is a token]

  nobody_acts_as_nothing:
    play: as leader, set trail to 1
    steps:
      - expect: trail = 0

  the_ends_of_an_empty_list:
    steps:
      - expect: [no first of tray, no last of tray, "no nth(pile, 0)", "no nth(pile, 2)", "no nth(pile, -1)"]

  a_list_does_not_hold_it:
    steps:
      - expect:
          - count of [favourite, ant] = 1
          - count of (pile + favourite) = 1
          - no owner of pile
