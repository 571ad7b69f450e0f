looks:
  board: { as: upright, colour: blue }
