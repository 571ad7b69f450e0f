looks:
  # A cube's colour is its part's, as in the box, and its letter is its grade.
  scrap: { colour: white }
  low_head: { colour: red, sign: L }
  medium_head: { colour: red, sign: M }
  high_head: { colour: red, sign: H }
  low_arms: { colour: yellow, sign: L }
  medium_arms: { colour: yellow, sign: M }
  high_arms: { colour: yellow, sign: H }
  low_torso: { colour: blue, sign: L }
  medium_torso: { colour: blue, sign: M }
  high_torso: { colour: blue, sign: H }
  low_feet: { colour: black, sign: L }
  medium_feet: { colour: black, sign: M }
  high_feet: { colour: black, sign: H }

  factory: { colour: orange, sign: 🏭 }
  junkyard: { colour: brown, sign: 🔩 }
  workshop: { colour: teal, sign: 🔧 }
  market: { colour: purple, sign: ⚖️ }
  blueprint: { colour: blue, sign: 🤖 }
  basic_card: { colour: sand, sign: 🏛️ }
  reference: { colour: sand, sign: 📐 }

  player.strength: { as: track, to: target_strength }
  blueprint.strength: { as: corner, sign: 💪 }
  district: bare
  used: turned
  pawns: pieces
  tier.position: pieces
  use_basic_action: { on: basic_action }
