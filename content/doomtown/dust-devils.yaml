decks:
  dust_devils:
    name: The Dust Devils
    description: Drifters and outlaws who hold the streets with Hexes, Spirits and Kung Fu.
    cards:
      street: { devils_roost: 1 }
      legends: { the_grinning_stranger: 1 }
      starters: { cinder_malone: 1, mei_lan_shaw: 1, sister_sagebrush: 1, two_bit_tully: 1 }
      deck:
        cinder_malone: 1
        mei_lan_shaw: 1
        sister_sagebrush: 1
        two_bit_tully: 1
        buried_bill: 3
        lady_vesper: 2
        turncoat_hale: 2
        broken_spur: 3
        faro_tent: 3
        smugglers_cave: 2
        pawn_shop: 3
        stolen_mustang: 2
        sawn_off: 2
        cold_feet: 2
        evil_eye: 2
        hawk_on_the_wind: 1
        cairn_of_whispers: 2
        heron_steps: 3
        heron_strikes: 3
        paint_the_town: 3
        five_aces: 3
        grit_storm: 2
        dive_for_cover: 1
        wild_joker: 2

cards:
  devils_roost:
    kind: outfit
    name: Devil's Roost
    faction: Devils
    wealth: 20
    production: 3
    abilities:
      - boots: true
        effect: |
          choose dude from my_dudes where is_out(it) as bonus
          add_influence 1 to dude then add_bounty dude
  the_grinning_stranger:
    kind: legend
    name: The Grinning Stranger
    abilities:
      - timing: resolution
        boots: true
        price: 2
        effect: raise_rank 1

  cinder_malone:
    kind: dude
    name: Cinder Malone
    suit: spades
    value: 11
    faction: Devils
    keywords: [huckster]
    skill: 2
    cost: 5
    upkeep: 1
    bullets: 2
    stud: true
    influence: 1
  mei_lan_shaw:
    kind: dude
    name: Mei-Lan Shaw
    suit: spades
    value: 7
    faction: Devils
    keywords: [kung_fu]
    kung_fu_rating: 2
    cost: 4
    bullets: 2
    influence: 1
  sister_sagebrush:
    kind: dude
    name: Sister Sagebrush
    suit: spades
    value: 5
    keywords: [shaman]
    skill: 1
    cost: 4
    influence: 2
  two_bit_tully:
    kind: dude
    name: Two-Bit Tully
    suit: spades
    value: 3
    keywords: [grifter]
    cost: 3
    bullets: 1
    influence: 1
    abilities:
      - timing: react
        trigger: after begin_game
        text: After you draw your first hand, draw 2 cards and then discard 2.
        effect: draw 2 then discard_cards 2
  buried_bill:
    kind: dude
    name: Buried Bill
    suit: spades
    value: 4
    faction: Devils
    harrowed: true
    cost: 5
    upkeep: 1
    bullets: 2
    stud: true
    influence: 1
  lady_vesper:
    kind: dude
    name: Lady Vesper
    suit: spades
    value: 6
    faction: Devils
    keywords: [huckster]
    skill: 1
    cost: 4
    influence: 1
    trait: if during(high_noon), increase influence of this by 2
  turncoat_hale:
    kind: dude
    name: Turncoat Hale
    suit: spades
    value: 5
    faction: Watch
    cost: 3
    bullets: 2
    stud: true
    influence: 1

  broken_spur:
    kind: deed
    name: The Broken Spur
    suit: diamonds
    value: 4
    keywords: [public, saloon]
    rowdy: true
    cost: 2
    production: 2
    control: 1
  faro_tent:
    kind: deed
    name: Faro Tent
    suit: diamonds
    value: 5
    keywords: [public, casino, non_unique]
    cost: 2
    production: 1
    control: 1
    abilities:
      - timing: always
        trigger: after win_lowball where actor is me
        text: After you win lowball, gain 1 ghost rock.
        effect: gain 1 ghost_rock
  smugglers_cave:
    kind: deed
    name: Smugglers' Cave
    suit: diamonds
    value: 3
    keywords: [private, out_of_town]
    cost: 3
    production: 2
    control: 1
    trait: set adjacent_to of this to home of owner of this
    text: It is adjacent to its owner's home.
  pawn_shop:
    kind: deed
    name: Pawn Shop
    suit: diamonds
    value: 6
    keywords: [private]
    cost: 3
    production: 1
    control: 1
    abilities:
      - { boots: true, effect: discard_cards 1 then draw 1 then gain 1 ghost_rock }
      - boots: true
        text: Play goods from your discard pile.
        tags: [entering_or_leaving]
        effect: play_from (my discard_pile where it is a goods)

  stolen_mustang:
    kind: goods
    name: Stolen Mustang
    suit: hearts
    value: 3
    keywords: [horse]
    cost: 2
    abilities:
      - boots: true
        effect: choose place from next_to(here) as destination then move_dude this_dude to place
  sawn_off:
    kind: goods
    name: Sawn-Off
    suit: hearts
    value: 4
    keywords: [weapon]
    cost: 2
    bullet_bonus: 1
    trait: if wanted of host of this, set stud of host of this to true
    text: While its dude is wanted, that dude is a stud.
  cold_feet:
    kind: spell
    name: Cold Feet
    suit: hearts
    value: 5
    keywords: [hex]
    cost: 2
    abilities:
      - timing: shootout
        difficulty: 7
        boots: true
        tags: [hostile, booting]
        effect: choose target from opposing_posse as penalty then send_home target
  evil_eye:
    kind: spell
    name: Evil Eye
    suit: hearts
    value: 6
    keywords: [hex]
    cost: 1
    abilities:
      - difficulty: 6
        boots: true
        tags: [hostile, silencing]
        effect: |
          choose target from opposing_near(here) as penalty
          take_influence 1 from target then silence target
  hawk_on_the_wind:
    kind: spell
    name: Hawk on the Wind
    suit: hearts
    value: 5
    keywords: [spirit]
    cost: 1
    abilities:
      - difficulty: 5
        boots: true
        tags: [booting]
        effect: choose friend from my_dudes where booted as bonus then unboot friend
  cairn_of_whispers:
    kind: spell
    name: Cairn of Whispers
    suit: hearts
    value: 4
    keywords: [spirit, totem]
    cost: 1
    abilities:
      - difficulty: 5
        boots: true
        tags: [bullet_change, local]
        effect: choose friend from mine_at(here) as bonus then add_bullets 2 to friend

  heron_steps:
    kind: action
    name: Heron Steps
    suit: clubs
    value: 3
    keywords: [technique]
    tao: Heron
    abilities:
      - timing: shootout
        tags: [stud_or_draw]
        effect: make_stud this_dude then combo this_dude
  heron_strikes:
    kind: action
    name: Heron Strikes
    suit: clubs
    value: 4
    keywords: [technique]
    tao: Heron
    abilities:
      - timing: shootout
        tags: [hostile, bullet_change]
        effect: |
          choose target from opposing_posse as penalty
          take_bullets 2 from target
          if bullets of target = 0, combo this_dude
  paint_the_town:
    kind: action
    name: Paint the Town
    suit: clubs
    value: 5
    abilities:
      - job: true
        effect: |
          run_armed_job town_square by this_dude with 3
          if the_job_succeeds, award_control this_dude then add_bounty this_dude
  five_aces:
    kind: action
    name: That's Five Aces
    suit: clubs
    value: 6
    abilities:
      - timing: cheatin_resolution
        tags: [hostile]
        text: >-
          In a shootout, add 2 to your rival's casualties this round. In lowball, take 1 ghost rock from your
          rival and draw a card.
        effect: if shooting, add_casualties 2 otherwise steal 1 then draw 1
  grit_storm:
    kind: action
    name: Grit Storm
    suit: clubs
    value: 11
    keywords: [headline]
    abilities:
      - timing: shootout
        tags: [hostile, bullet_change]
        effect: for each target in opposing_posse, take_bullets 1 from target
  dive_for_cover:
    kind: action
    name: Dive for Cover
    suit: clubs
    value: 7
    abilities:
      - { timing: resolution, effect: spare_casualties 2 }
