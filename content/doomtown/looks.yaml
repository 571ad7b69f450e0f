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
  keywords: bare
  timing: bare
  bullets: { sign: 🔫 }
  influence: { sign: 👑 }
  control: { sign: 🚩 }
  production: { sign: 🪨 }
  bounty: { sign: 💰 }
  showing: { as: bare, sign: 🃏 }
  in_check: { sign: ⚠️ }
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
  deck_count: none
  discard_count: none
  aced: none
