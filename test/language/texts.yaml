game: { name: Texts }

enums:
  colour: [deep_red]

resources:
  coin: { plural: coins }
  gold_bar: { plural: gold bars }

kinds:
  token:
    starts_in: pile
    fields: { size: number, shade: colour, price: bundle, power: effect }

zones:
  pile: { holds: token }

cards:
  ant: { kind: token, name: Ant, size: 1, shade: deep_red, price: 2 coin + gold_bar, power: gain 2 coin }
  bee: { kind: token, name: Bee, size: 2 }
  cat: { kind: token, name: "{Cat}", size: 0 }

scenarios:
  a_word_follows_its_number:
    play: for each item in pile, say "{size of item} {size of item|leg|legs}."
    steps:
      - sees: [1 leg., 2 legs., 0 legs.]

  values_are_worded:
    play: say "{ant} is {shade of ant} and costs {price of ant}."
    steps:
      - sees: Ant is deep red and costs 2 coins and 1 gold bar.

  a_name_is_not_read_as_a_placeholder:
    play: say "Here is {cat}."
    steps:
      - sees: Here is {Cat}.

  a_line_keeps_the_values_it_had:
    play: |
      say "Before {size of ant}."
      increase size of ant by 4
      say "After {size of ant}."
    steps:
      - sees: [Before 1., After 5.]
