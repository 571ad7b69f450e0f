# What the scenarios of the scripts share. Each starts from `blank_table`, with 10 ghost rock a side. The
# fixture `card_CODE` takes that script, with numbers of its own.
fixtures:
  # Player 1 usually has the first three, and player 2 the next three.
  ann: { kind: dude, name: Ann, suit: spades, value: 6, bullets: 2, influence: 2 }
  bob: { kind: dude, name: Bob, suit: spades, value: 4, bullets: 1, influence: 1 }
  cy: { kind: dude, name: Cy, suit: spades, value: 3 }
  xia: { kind: dude, name: Xia, suit: spades, value: 5, bullets: 3, stud: true, influence: 1 }
  yan: { kind: dude, name: Yan, suit: spades, value: 2, bullets: 1 }
  zed: { kind: dude, name: Zed, suit: spades, value: 9, bullets: 2, influence: 3 }
  ghoul: { kind: dude, name: Ghoul, suit: spades, value: 7, cost: 2, keywords: [abomination] }
  ogre: { kind: dude, name: Ogre, suit: spades, value: 8, cost: 3, keywords: [abomination] }
  stranger: { kind: dude, name: Stranger, suit: spades, value: 10, influence: 2, faction: [Strangers] }
  boffin: { kind: dude, name: Boffin, suit: spades, value: 5, keywords: [mad_scientist], skill: 1 }
  hexer: { kind: dude, name: Hexer, suit: spades, value: 5, keywords: [huckster], skill: 2 }
  seer: { kind: dude, name: Seer, suit: spades, value: 5, keywords: [shaman], skill: 1 }
  monk: { kind: dude, name: Monk, suit: spades, value: 6, bullets: 2, keywords: [kung_fu], kung_fu_rating: 1 }

  shop: { kind: deed, name: Shop, suit: diamonds, value: 5, cost: 2, production: 2, control: 1 }
  hall: { kind: deed, name: Hall, suit: diamonds, value: 6, cost: 3, production: 1, control: 2 }
  farm: { kind: deed, name: Farm, suit: diamonds, value: 7, keywords: [ranch, out_of_town] }

  pony: { kind: goods, name: Pony, suit: hearts, value: 5, cost: 3, keywords: [horse] }
  nag: { kind: goods, name: Nag, suit: hearts, value: 6, keywords: [horse] }
  cudgel: { kind: goods, name: Cudgel, suit: hearts, value: 5, keywords: [weapon, melee] }
  amulet: { kind: goods, name: Amulet, suit: hearts, value: 5, keywords: [mystical] }
  zapper: { kind: goods, name: Zapper, suit: hearts, value: 5, keywords: [weapon, gadget], difficulty: 9 }
  iron_pony:
    kind: goods
    name: Iron Pony
    suit: hearts
    value: 5
    keywords: [horse, gadget]
    difficulty: 9
  orrery: { kind: goods, name: Orrery, suit: hearts, value: 5, keywords: [mystical, gadget], difficulty: 9 }
  pole: { kind: spell, name: Pole, suit: hearts, value: 5, keywords: [spirit, totem] }
  jinx:
    kind: spell
    name: Jinx
    cost: 2
    keywords: [hex]
    abilities: [{ timing: shootout, difficulty: 5, boots: true, effect: gain 1 ghost_rock }]
  hoodoo:
    kind: spell
    name: Hoodoo
    keywords: [hex]
    abilities: [{ timing: shootout, effect: "cast 5 then if succeeded, gain 1 ghost_rock" }]
  psalm:
    kind: spell
    name: Psalm
    keywords: [miracle, hymn]
    abilities: [{ difficulty: 8, effect: gain 1 ghost_rock }]
  prayer:
    kind: spell
    name: Prayer
    keywords: [miracle]
    abilities: [{ difficulty: 8, effect: gain 1 ghost_rock }]

  jab:
    kind: action
    name: Jab
    keywords: [technique]
    tao: Fist
    abilities: [{ timing: shootout, effect: gain 1 ghost_rock }]
  scare:
    kind: action
    name: Scare
    abilities:
      - timing: shootout
        effect: choose target from opposing_posse as penalty then take_bullets 2 from target then make_draw target
  bribe: { kind: action, name: Bribe, cost: 3, abilities: [{ timing: noon_or_shootout, effect: draw 1 }] }

enums:
  honesty: [legal, cheatin]

verbs:
  take_outfit:
    takes: { outfit: outfit }
    does: remove my street then add_mine [outfit] to my street then set my home to outfit
  # A shootout has begun between all the dudes there.
  fight_at:
    takes: { site: location }
    does: |
      set battleground to site
      set attacker to me
      set shooting to true
      set fighting of dudes_at(site) to true
      as each of players, set my shooter to first of my posse
  # A legal hand is rank 1, and a cheatin' one rank 2.
  stack_hand:
    takes: { sort: honesty }
    does: |
      if sort is cheatin, test_stack [4, 4] with clubs otherwise test_stack [1, 3]
      test_stack [6, 8, 10]
      deal 5 from my deck to my draw_hand
  show_hands:
    takes: { mine: honesty, with theirs: honesty }
    does: |
      stack_hand mine
      as rival, stack_hand theirs
      reveal_hands
  lowball_window: open_window cheatin_resolution then gamblin_turn
