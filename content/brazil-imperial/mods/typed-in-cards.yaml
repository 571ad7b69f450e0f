# How to type in cards from a box. These two are made up too; copy the pattern for all 18.
mod: { name: Typed-in Cards, for: brazil-imperial }

cards:
  action_3:
    arrow: 2
    era_1: [any_unit, sawmill, objective_1, portrait_2]
    era_2: [objective_2, any_city, fabric, objective_3]
    era_3: [academy, objective_1, its_monarch, objective_3]
  movement_3:
    arrow: 4
    rows: [to_capital, gain_card, to_unexplored, gain_token]
    explores: [r, f, l]
    path: [r, fr, frr]
