game:
  name: Options
  setup: as each of players, gain purse coin

enums:
  pace: [slow, fast]

resources: { coin }

options:
  generous: { description: Twice the income., default: false }
  lavish: { description: Thrice the income., default: false, needs: generous }
  purse: { description: Coins to start with., default: 2 }
  speed: { description: How fast it goes., default: slow }

expressions:
  income: 3 if lavish otherwise 2 if generous otherwise 1

scenarios:
  defaults:
    steps:
      - expect: [my coin = 2, income = 1, speed is slow]

  each_type_can_be_set:
    options: { generous: true, purse: 7, speed: fast }
    steps:
      - expect: [my coin = 7, income = 2, speed is fast]

  an_option_with_the_one_it_needs:
    options: { generous: true, lavish: true }
    steps:
      - expect: income = 3
