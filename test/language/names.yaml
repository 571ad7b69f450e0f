game: { name: Names }

resources: { coin }

kinds:
  game:
    fields: { trail: number, size: { type: number, default: 8 } }
  token:
    starts_in: pile
    fields: { size: number }

zones:
  pile: { holds: token }
  tray: { holds: token }

cards:
  ant: { kind: token, name: Ant, size: 1 }
  bee: { kind: token, name: Bee, size: 2 }
  "1984": { kind: token, name: "1984", size: 3 }

expressions:
  max:
    takes: { a: number, b: number }
    is: a * 100 + b

verbs:
  mark:
    takes: { digit: number }
    does: set trail to trail * 10 + digit
  shuffle: mark 9
  mark_before_and_after:
    takes: { digit: number }
    does: mark digit then mark digit

scenarios:
  let_keeps_the_value_it_had:
    play: |
      let before be size of ant
      set size of ant to 5
      mark before
    steps:
      - expect: trail = 1

  set_changes_a_name_across_choices:
    play: |
      let tally be 0
      for each item in pile
        may increase tally by size of item
      mark tally
    steps:
      - choose: [yes, no, yes]
      - expect: trail = 4

  a_copy_does_not_follow_its_source:
    play: |
      let one be size of ant
      let other be one
      set one to 5
      mark one then mark other
    steps:
      - expect: trail = 51

  a_changed_name_is_seen_by_a_loop_condition:
    play: |
      let left_over be 3
      repeat while left_over > 0, mark left_over then decrease left_over
    steps:
      - expect: trail = 321

  a_name_may_hold_a_changing_thing:
    play: |
      let best be first of pile
      for each item in pile
        if size of item > size of best, set best to item
      mark size of best
    steps:
      - expect: trail = 3

  a_name_starts_afresh_each_round:
    play: |
      repeat 2 times
        let tally be 1
        increase tally
        mark tally
    steps:
      - expect: trail = 22

  an_argument_is_worked_out_once:
    play: mark_before_and_after trail + 1
    steps:
      - expect: trail = 11

  a_field_of_it_hides_the_games:
    steps:
      - expect: [size = 8, (count of pile where size < 3) = 2]

  let_hides_a_field_of_it:
    play: |
      let size be 1
      mark count of pile where size = 1
    steps:
      - expect: trail = 3

  a_name_ends_with_its_block:
    play: |
      if any pile
        let size be 1
        mark size
      mark size
    steps:
      - expect: trail = 18

  a_games_rules_hide_built_ins:
    play: shuffle
    steps:
      - expect: [trail = 9, "max(1, 2) = 102"]

  a_card_can_be_named_in_quotes:
    steps:
      - expect: [size of card("1984") = 3, card("ant") is ant]
