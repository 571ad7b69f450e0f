# Cards for the Automaton's scenarios, whose ids start with `auto_`, and verbs that the scripts' use too.
# The dudes are blanks that a scenario fills in. When all else is equal, the alphabet puts Ada first.
fixtures:
  auto_ada: { kind: dude, name: Ada, suit: spades, value: 5 }
  auto_ben: { kind: dude, name: Ben, suit: spades, value: 5 }
  auto_cal: { kind: dude, name: Cal, suit: spades, value: 5 }
  auto_dot: { kind: dude, name: Dot, suit: spades, value: 5 }
  auto_eve: { kind: dude, name: Eve, suit: spades, value: 5 }
  auto_fay: { kind: dude, name: Fay, suit: spades, value: 5 }
  auto_xan: { kind: dude, name: Xan, suit: spades, value: 5 }
  auto_yul: { kind: dude, name: Yul, suit: spades, value: 5 }
  auto_quoted: { kind: dude, name: '"Thunder" Tom', suit: spades, value: 5 }
  auto_twin_1: { kind: dude, name: Twin, suit: spades, value: 5, keywords: [non_unique] }
  auto_twin_2: { kind: dude, name: Twin, suit: spades, value: 5, keywords: [non_unique] }
  auto_twin_3: { kind: dude, name: Twin, suit: spades, value: 5, keywords: [non_unique] }
  auto_token: { kind: dude, name: Zombie, suit: spades, value: 1, keywords: [token], influence: 3 }
  auto_huckster: { kind: dude, name: Zed, suit: spades, value: 5, keywords: [huckster], favours: [weapon] }
  auto_day_owl:
    kind: dude
    name: Day Owl
    suit: spades
    value: 5
    trait: if during(high_noon), increase influence of this by 3
  auto_homebody:
    kind: dude
    name: Homebody
    suit: spades
    value: 9
    trait: if not is_out(this), increase control of this by 1
  auto_monk: { kind: dude, name: Brother, suit: spades, value: 5, keywords: [kung_fu], skill: 3 }
  auto_master: { kind: dude, name: Master, suit: spades, value: 9, keywords: [kung_fu] }
  auto_latecomer:
    kind: dude
    name: Abe
    suit: spades
    value: 5
    abilities: [{ timing: shootout, reinforces: true, effect: join_posse this_dude }]
  auto_trickster:
    kind: dude
    name: Zoe
    suit: spades
    value: 5
    abilities: [{ timing: shootout, effect: gain 2 ghost_rock }]
  auto_banker:
    kind: dude
    name: Banker
    suit: spades
    value: 5
    abilities: [{ effect: gain 2 ghost_rock }]

  auto_bank: { kind: deed, name: Bank, suit: diamonds, value: 5, keywords: [public] }
  auto_inn: { kind: deed, name: Inn, suit: diamonds, value: 5, keywords: [public] }
  auto_mill: { kind: deed, name: Mill, suit: diamonds, value: 5, keywords: [public] }
  auto_ranch: { kind: deed, name: Ranch, suit: diamonds, value: 5, keywords: [public, out_of_town] }
  auto_tent_1: { kind: deed, name: Tent, suit: diamonds, value: 5, keywords: [non_unique] }
  auto_tent_2: { kind: deed, name: Tent, suit: diamonds, value: 5, keywords: [non_unique] }
  auto_tent_3: { kind: deed, name: Tent, suit: diamonds, value: 5, keywords: [non_unique] }
  auto_tent_4: { kind: deed, name: Tent, suit: diamonds, value: 5, keywords: [non_unique] }
  auto_spa:
    kind: deed
    name: Spa
    suit: diamonds
    value: 5
    abilities: [{ tags: [local], effect: gain 3 ghost_rock }]

  auto_gun: { kind: goods, name: Gun, suit: hearts, value: 5, keywords: [weapon], bullet_bonus: 1 }
  auto_knife: { kind: goods, name: Knife, suit: hearts, value: 5, keywords: [weapon] }
  auto_hat: { kind: goods, name: Hat, suit: hearts, value: 6, influence_bonus: 1 }
  auto_rope_1: { kind: goods, name: Rope, suit: hearts, value: 5 }
  auto_rope_2: { kind: goods, name: Rope, suit: hearts, value: 5 }
  auto_dog: { kind: goods, name: Dog, suit: hearts, value: 5, keywords: [sidekick] }
  auto_ray: { kind: goods, name: Zap Ray, suit: hearts, value: 5, keywords: [gadget] }
  auto_hex: { kind: spell, name: Whammy, suit: hearts, value: 5, keywords: [hex] }
  auto_horse:
    kind: goods
    name: Horse
    suit: hearts
    value: 5
    abilities:
      - effect: choose place from destinations(this_dude) as destination then move_dude this_dude to place
  auto_charm:
    kind: spell
    name: Charm
    suit: hearts
    value: 5
    keywords: [hex]
    abilities:
      - difficulty: 7
        boots: true
        tags: [stud_or_draw]
        effect: choose friend from my_dudes as bonus then make_stud friend

  # Too dear to play: they only give a pull its suit.
  auto_heart: { kind: goods, name: Dear Heart, suit: hearts, value: 2, cost: 99 }
  auto_spade: { kind: dude, name: Dear Spade, suit: spades, value: 2, cost: 99 }
  auto_diamond: { kind: deed, name: Dear Diamond, suit: diamonds, value: 2, cost: 99 }
  auto_club: { kind: action, name: Dear Club, suit: clubs, value: 2, cost: 99 }
  auto_joker: { kind: joker, name: Joker }
  auto_nine: { kind: action, name: Nine, suit: clubs, value: 9 }
  auto_king: { kind: deed, name: King, suit: diamonds, value: 13 }

  auto_windfall:
    kind: action
    name: Windfall
    suit: clubs
    value: 5
    abilities: [{ effect: gain 5 ghost_rock }]
  auto_potshot:
    kind: action
    name: Potshot
    suit: clubs
    value: 5
    abilities: [{ timing: shootout, effect: gain 6 ghost_rock }]
  auto_bluff:
    kind: action
    name: Bluff
    suit: clubs
    value: 5
    abilities: [{ timing: resolution, effect: gain 7 ghost_rock }]
  auto_gotcha:
    kind: action
    name: Gotcha
    suit: clubs
    value: 5
    abilities: [{ timing: cheatin_resolution, effect: gain 8 ghost_rock }]
  auto_reflex:
    kind: action
    name: Reflex
    suit: clubs
    value: 5
    abilities: [{ timing: react, trigger: after boot, effect: gain 9 ghost_rock }]
  auto_second_wind:
    kind: action
    name: Second Wind
    suit: clubs
    value: 5
    abilities:
      [{ timing: react, trigger: after add_bounty, tags: [stud_or_draw], effect: make_stud auto_ada }]
  auto_kick:
    kind: action
    name: Kick
    suit: clubs
    value: 5
    keywords: [technique]
    abilities: [{ effect: add_bullets 1 to this_dude }]
  auto_heist:
    kind: action
    name: Heist
    suit: clubs
    value: 5
    abilities:
      - job: true
        effect: |
          run_armed_job town_square by this_dude with 3
          if the_job_succeeds, gain 4 ghost_rock
  # Its abilities are printed from the least wanted to the most, and each adds its place to `pot`.
  auto_almanac:
    kind: legend
    name: Almanac
    abilities:
      - { effect: record 6 }
      - { tags: [bullet_change], effect: record 5 then add_bullets 1 to auto_ada }
      - { tags: [stud_or_draw], effect: record 4 then make_stud auto_ada }
      - { tags: [booting], effect: record 3 }
      - { tags: [entering_or_leaving], effect: record 2 }
      - { tags: [hostile], effect: record 1 }
  auto_truce:
    kind: legend
    name: Truce
    abilities:
      - timing: always
        trigger: after begin_shootout
        effect: for each dude in opposing_posse, send_home dude
  auto_legend: { kind: legend, name: Old Tale, abilities: [{ effect: gain 1 ghost_rock }] }

verbs:
  # High Noon, with empty decks, no Legends, booted outfits and 10 ghost rock each.
  blank_table: |
    set dealer to me
    set phase to high_noon
    open_window noon
    as each of players
      remove my deck + my starters + my legends
      set booted of my home to true
      lose (my ghost_rock - 10) ghost_rock
  post_mine:
    takes: { dudes: list of dude, at site: location }
    does: set owner of dudes to me then move dudes to my gang then set location of dudes to site
  post_theirs:
    takes: { dudes: list of dude, at site: location }
    does: as rival, post_mine dudes at site
  add_mine:
    takes: { cards: list of card, to place: zone of card }
    does: set owner of cards to me then move cards to place
  add_to_street:
    takes: { sites: list of location }
    does: set owner of sites to me then move sites to my street
  equip:
    takes: { items: list of attachment, to host: card }
    does: set owner of items to owner of host then move items to attachments of host
  # The pot records what has happened, a digit at a time.
  record:
    takes: { digit: number }
    does: set pot to pot * 10 + digit
  # Every dude in play is in a shootout in the town square.
  all_fight: |
    set battleground to town_square
    set attacker to me
    set shooting to true
    set fighting of all_dudes to true
  make_and_rank_hand: make_hand then move my drawn to my draw_hand then rank_hand
  # Moves cards to `my in_view` in the order in which a list picks them.
  line_up:
    takes: { cards: list of card, by order: priority }
    does: |
      repeat count of cards times
        choose card from cards - my in_view by order
        move card to my in_view
