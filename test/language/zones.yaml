game: { name: Zones }

kinds:
  game:
    fields: { trail: number }
  token:
    starts_in: deck
    fields: { size: number }
  box:
    starts_in: shelf

zones:
  deck: { holds: token, refills_from: discards }
  discards: { holds: token }
  tray: { holds: token }
  shelf: { holds: box }
  hand: { holds: token, per: player }
  contents: { holds: token, per: box }

cards:
  ant: { kind: token, name: Ant, size: 1 }
  bee: { kind: token, name: Bee, size: 2 }
  cat: { kind: token, name: Cat, size: 3 }
  dog: { kind: token, name: Dog, size: 4, starts_in: tray }
  crate: { kind: box, name: Crate }
  chest: { kind: box, name: Chest }

verbs:
  spell:
    takes: { items: list of token }
    does: for each item in items, set trail to trail * 10 + size of item
  shift:
    takes: { source: zone of token, into target: zone of token }
    does: choose pick from source then move pick to target

scenarios:
  cards_start_in_the_order_written:
    play: spell deck then spell tray
    steps:
      - expect: trail = 1234

  move_puts_cards_last:
    play: move deck to tray then move dog to tray then spell tray
    steps:
      - expect: [trail = 1234, no deck]

  put_places_cards_first_one_by_one:
    play: put deck on tray then spell tray
    steps:
      - expect: trail = 3214

  a_zone_can_be_moved_onto_itself:
    play: move deck to deck then spell deck then put deck on deck then spell deck
    steps:
      - expect: trail = 123321

  remove_closes_the_gap:
    play: remove bee then spell deck
    steps:
      - expect: [trail = 13, place(cat) = 2, place(bee) = 0, no zone of bee]

  deal_takes_from_the_top:
    play: deal size of bee from deck to tray then spell tray
    steps:
      - expect: trail = 412

  deal_goes_as_far_as_cards_last:
    play: deal 9 from tray to my hand then deal -1 from deck to my hand then spell my hand
    steps:
      - expect: trail = 4

  deal_refills_an_empty_source:
    given: move [bee, cat] to discards
    play: deal 2 from deck to my hand
    steps:
      - expect: [first of my hand is ant, count of my hand = 2, count of deck = 1, no discards]

  deal_does_not_refill_early:
    given: move dog to discards
    play: deal 3 from deck to my hand
    steps:
      - expect: [no deck, dog in discards]

  shuffle_reaches_every_position:
    play: |
      repeat 90 times
        shuffle deck
        increase size of first of deck by 100
    steps:
      - expect: [count of deck = 3, total size of deck = 9006, lowest size of deck > 1000]

  a_card_knows_where_it_is:
    given: move ant to hand of player_2 then move bee to contents of chest
    steps:
      - expect:
          - zone of ant is hand of player_2
          - zone of ant is not my hand
          - zone of cat is deck
          - holder(ant) is player_2
          - holder(bee) is chest
          - no holder(cat)
          - no contents of crate

  a_card_can_join_anothers_zone:
    play: move ant to zone of dog
    steps:
      - expect: ant in tray

  a_zone_can_be_an_argument:
    play: shift deck into hand of player_2
    steps:
      - choose: pick cat
      - expect: cat in hand of player_2
