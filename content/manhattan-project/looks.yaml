looks:
  dollars: { colour: green, sign: $ }
  natural_uranium: { colour: yellow, sign: U }
  reactor_uranium: { colour: orange, sign: R }
  enrichment_uranium: { colour: lime, sign: E }
  enriched_uranium: { colour: teal, sign: U+ }
  plutonium: { colour: purple, sign: Pu }
  fighter: { sign: 🛩️ }
  bomber: { sign: ✈️ }
  truck: { sign: 🚚 }
  laborer: { sign: 👷 }
  engineer: { sign: 🔧 }
  scientist: { sign: 🔬 }
  permanent_laborer: { sign: 👷 }
  permanent_engineer: { sign: 🔧 }
  permanent_scientist: { sign: 🔬 }
  contract_laborer: { colour: grey, sign: 👷 }
  contract_engineer: { colour: grey, sign: 🔧 }
  contract_scientist: { colour: grey, sign: 🔬 }

  spot: { colour: sand }
  mine: { colour: brown, sign: ⛏️ }
  factory: { colour: grey, sign: 🏭 }
  university: { colour: blue, sign: 🎓 }
  reactor: { colour: purple, sign: ⚛️ }
  enrichment_plant: { colour: teal, sign: 🧪 }
  bomb: { colour: black, sign: 💣 }

  victory_points: { as: track, to: target_score }
  price: { as: corner, sign: $ }
  points: { as: corner, sign: ★ }
  staff: pieces
  supply: pieces
  # The pieces show these.
  occupied_by: none
  sent_by: none
  workers: none
  contractors: none
