game: { name: Picking }

kinds:
  card:
    starts_in: row
    fields: { value: number }

zones:
  row: { holds: card }
  bin: { holds: card }

verbs:
  discard:
    takes: { victim: card }
    does: move victim to bin
  spare:
    takes: { victim: card }
    does: require value of victim < 5

cards:
  one_spot: { kind: card, name: One, value: 1 }
  two_spot: { kind: card, name: Two, value: 2 }
  five_spot: { kind: card, name: Five, value: 5 }

scenarios:
  a_verb_takes_a_choice_as_its_argument:
    play: discard one of row where value > 1
    steps:
      - { offered: [target two_spot, target five_spot], choose: target two_spot }
      - expect: bin = [two_spot]

  the_list_may_be_a_difference:
    play: discard (one of row - five_spot)
    steps:
      - offered: [target one_spot, target two_spot]

  it_offers_only_those_with_which_the_verb_is_possible:
    play: spare one of row
    steps:
      - offered: [target one_spot, target two_spot]
      - expect: not can spare one of [five_spot]

  declining_joins_its_options:
    play: may discard one of row where value < 2 as sacrifice
    steps:
      - { offered: [target one_spot, "no"], choose: "no" }
      - expect: no bin

  it_hides_no_name:
    steps:
      - do: let target be five_spot then discard one of row where value = 1 then discard target
      - expect: bin = [one_spot, five_spot]

  with_nothing_to_pick_it_is_not_possible:
    steps:
      - expect: not can discard one of bin
