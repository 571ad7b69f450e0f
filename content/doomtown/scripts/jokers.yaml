# All that a joker does is a rule of the game.
scripts:
  "24258": { kind: joker } # Joker (black)
  "24259": { kind: joker } # Joker (red)
