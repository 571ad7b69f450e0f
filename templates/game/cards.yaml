# A card's rules text is written for you, from its effect.
cards:
  cottage:
    kind: building
    name: Cottage
    copies: 5
    cost: 2 coin
    points: 1
  bakery:
    kind: building
    name: Bakery
    copies: 4
    cost: 3 coin
    points: 1
    effect: gain 2 coin
  toll_gate:
    kind: building
    name: Toll Gate
    copies: 3
    cost: 4 coin
    points: 2
    effect: tax 1
  guild_hall:
    kind: building
    name: Guild Hall
    copies: 3
    cost: 6 coin
    points: 4
    effect: if count of my town >= 3, gain 2 coin
