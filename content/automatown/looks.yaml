looks:
  # A cube's colour is its part, and its number is its grade.
  scrap: { colour: grey }
  low_head: { colour: red, sign: "1" }
  medium_head: { colour: red, sign: "2" }
  high_head: { colour: red, sign: "3" }
  low_arms: { colour: blue, sign: "1" }
  medium_arms: { colour: blue, sign: "2" }
  high_arms: { colour: blue, sign: "3" }
  low_torso: { colour: yellow, sign: "1" }
  medium_torso: { colour: yellow, sign: "2" }
  high_torso: { colour: yellow, sign: "3" }
  low_feet: { colour: green, sign: "1" }
  medium_feet: { colour: green, sign: "2" }
  high_feet: { colour: green, sign: "3" }

  factory: { colour: orange, sign: 🏭 }
  junkyard: { colour: brown, sign: 🔩 }
  workshop: { colour: teal, sign: 🔧 }
  market: { colour: purple, sign: ⚖️ }
  blueprint: { colour: blue, sign: 🤖 }
  basic_card: { colour: sand, sign: 🏛️ }
  reference: { colour: sand, sign: 📐 }

  player.strength: { as: track, to: target_strength }
  blueprint.strength: { as: corner, sign: 💪 }
  used: turned
  pawns: pieces
  tier.position: pieces
  use_basic_action: { on: basic_action }
