automas:
  mayor:
    name: The Mayor
    description: It follows your rules, and saves up for the better cards.
    rules:
      take_turn: mayor_turn
    guide:
      mayor_turn: Its turn

procedures:
  mayor_turn:
    order: first possible
    steps:
      - say: It buys a card that it can pay for.
        does: buy by card_to_buy
        ask: Did it buy one?
    otherwise:
      say: It works for 2 coins.
      does: work
      expects: done

# Each criterion keeps the best of what the ones above it have left.
priorities:
  card_to_buy:
    among: building
    by:
      - rule: only points >= 2 or my coin >= 6
        words: Only one with 2 or more points, unless it has 6 coins
      - highest points
      - alphabetically by name
