# A small, whole game to change into your own. Its cards are in cards.yaml, and its opponent in automa.yaml.
game:
  name: My Game
  description: >
    On your turn, work for 2 coins or buy a card from the market. After 8 rounds, the most points win.
  players: { min: 2, max: 4 }
  setup: |
    shuffle deck
    deal 3 from deck to market
    as each of players, gain 2 coin
  play: |
    repeat 8 times
      as each of players, take_turn
  score: total points of town

resources:
  coin: { plural: coins }

# A kind says which fields its cards have. They are also the columns of a spreadsheet for `import`.
kinds:
  building:
    starts_in: deck
    fields:
      cost: { type: bundle, required: true }
      points: number
      effect: effect

zones:
  deck: { holds: building, seen_by: nobody }
  market: { holds: building }
  town: { per: player, holds: building }

# Naming the menu `turn` in an effect offers all of these.
actions:
  work:
    menu: turn
    label: Work for 2 coins
    does: gain 2 coin
  buy:
    menu: turn
    for: building in market
    label: Buy {building} for {cost of building}
    does: |
      pay cost of building
      move building to my town
      deal 1 from deck to market
      do effect of building

# Your own words for cards to use. `text` is how each reads on a card.
verbs:
  take_turn: turn asking "Work, or buy a card?"
  tax:
    takes: { amount: number }
    text: each rival loses {amount} {amount|coin|coins}
    does: as each of rivals, lose amount coin
