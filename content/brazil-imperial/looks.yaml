looks:
  wood: { sign: 🪵 }
  cane: { sign: 🎋 }
  coffee: { sign: ☕ }
  cotton: { sign: 🧶 }
  gold: { sign: 🪙 }
  science: { sign: 🔭 }
  cane_or_coffee: { sign: 🎋/☕ }
  crop: { sign: 🌱 }

  plain: { colour: sand }
  forest: { colour: green, sign: 🌳 }
  deposit: { colour: yellow, sign: ⛰️ }
  water: { colour: blue, sign: 🌊 }
  fog: { colour: grey, sign: "?" }
  capital_site: { sign: 🚩 }
  goods: { as: corner, sign: 📦 }
  renovated: { as: corner, sign: ✨ }
  needle: plain
  troops: pieces
  expedition: pieces
  builder: none

  plan: { colour: brown, sign: 🏠 }
  sawmill: { sign: 🪚 }
  cane_field: { sign: 🎋 }
  farm: { sign: ☕ }
  mine: { sign: ⛏️ }
  plantation: { sign: 🧶 }
  foundry: { sign: 🔥 }
  trading_post: { sign: ⚖️ }
  church: { sign: ⛪ }
  academy: { sign: 🔭 }
  city: { colour: orange, sign: 🏘️ }
  capital_tile: { sign: 🏰 }
  unit: { colour: red, sign: ⚔️ }
  tile: { colour: black, sign: ⛺ }
  painting: { colour: purple, sign: 🖼️ }
  product: { colour: pink }
  mission: { colour: teal, sign: 📜 }
  combat_card: { colour: red, sign: ⚔️ }
  gold_card: { colour: yellow, sign: 🪙 }
  palace: { colour: orange, sign: 🏛️ }
  arch: { colour: sand }
  points: { as: corner, sign: ★ }
  tile.points: plain
  unit.strength: corner
  unit.cost: plain
  painting.cost: plain
  open_points: { sign: ★ }
  objective.wants: bare
  power_words: bare
  objective.met: { colour: green, sign: ✓ }

  era: { as: track, to: 3 }
  plans: pile
  workshop: pile
  arches: cards
  barracks: pile
  palaces: pile
  palace_plans: pile
  finds: pile
  played: cards
  army: none
  monarch_post: none
  palace_count: none
  products: none
  action_row: none
  movement_row: none
  automa.combat_cards: none
  automa.gold_cards: none

  deploy: { on: deploy_arch }
  commission: { on: paint_arch }
  build: { on: build_arch }
  renovate: { on: renovate_arch }
  manufacture: { on: manufacture_arch }
  harbour: { on: harbour_arch }
  trade: { on: trade_arch }
