looks:
  ghost_rock: { sign: 🪨 }

  dude: { colour: brown, sign: 🤠 }
  deed: { colour: sand, sign: 🏠 }
  outfit: { colour: teal, sign: ⭐ }
  location: { colour: sand }
  goods: { colour: orange }
  spell: { colour: purple }
  action: { colour: red }
  joker: { colour: pink, sign: 🃏 }
  legend: { colour: black }

  pips: corner
  booted: turned
  dude.location: place
  fighting: { colour: red, sign: 💥 }

  street: board
  outskirts: board
  drawn: pieces
  draw_hand: pieces
  pulled: pieces
  discard_pile: pile
  boot_hill: pile
  deck: pile
  # The table itself shows these.
  dudes: none
  showing: none
  deck_count: none
  discard_count: none
  aced: none
