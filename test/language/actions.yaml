game: { name: Actions }

resources: { coin, wood }

kinds:
  token:
    starts_in: pile
    fields: { size: number }

zones:
  pile: { holds: token }
  hand: { holds: token, per: player }

cards:
  ant: { kind: token, name: Ant, size: 1 }
  bee: { kind: token, name: Bee, size: 2 }

actions:
  work:
    menu: turn
    label: Work for a coin
    does: gain coin
  buy:
    menu: turn
    for: item in pile
    label: Buy {item} for {size of item} {size of item|coin|coins}
    does: pay (size of item) coin then move item to my hand
  retire:
    menu: turn
    when: any my hand
    label: Retire
    does: gain wood then stop then gain wood
  bid:
    for: amount in numbers(1, my coin)
    label: Bid {amount}
    does: convert amount coin into amount wood

scenarios:
  a_lone_action_is_still_asked:
    play: turn
    steps:
      - offered: [work]
      - choose: work
      - sees: Work for a coin

  a_menu_offers_what_is_possible:
    play: repeat, turn
    steps:
      - choose: work
      - offered: [work, buy ant]
      - choose: work
      - offered: [work, buy ant, buy bee]
      - choose: buy bee
      - offered: [work, retire]
      - sees: Buy Bee for 2 coins

  an_action_can_be_named_alone:
    given: gain coin
    play: buy
    steps:
      - offered: [buy ant]
      - choose: buy ant
      - sees: Buy Ant for 1 coin

  an_impossible_action_is_passed_over:
    play: buy then gain wood
    steps:
      - winners: []
      - expect: [my wood = 1, not can buy, can turn]

  actions_join_or_and_may:
    given: gain 2 coin
    play: may bid or work or gain wood
    steps:
      - offered: [bid 1, bid 2, work, gain, no]
      - choose: bid 2
      - expect: my wood = 2

  stop_leaves_only_the_action:
    given: move ant to my hand
    play: retire then gain coin
    steps:
      - choose: retire
      - expect: [my wood = 1, my coin = 1]
