decks:
  lantern_watch:
    name: The Lantern Watch
    description: Lawmen who put a price on your head and come to collect, with Miracles and Gadgets.
    cards:
      street: { watch_house: 1 }
      legends: { the_first_lamplighter: 1 }
      starters: { odessa_pike: 1, parson_thorne: 1, tilda_voss: 1, amos_quill: 1, green_deputy: 1 }
      deck:
        odessa_pike: 1
        odessa_pike_exp: 2
        parson_thorne: 1
        tilda_voss: 1
        amos_quill: 1
        green_deputy: 2
        juniper_reyes: 2
        counting_house: 3
        lockup: 2
        coach_depot: 2
        copper_lode: 2
        boarding_house: 3
        brass_carbine: 3
        old_bloodhound: 2
        lodestone_vest: 2
        bell_tower: 2
        not_your_time: 2
        steady_hand: 2
        serve_the_warrant: 3
        roll_up_your_sleeves: 3
        bar_the_doors: 2
        warning_shot: 2
        whistle_for_help: 2
        wild_joker: 2

cards:
  watch_house:
    kind: outfit
    name: Watch House
    faction: Watch
    wealth: 21
    production: 3
    abilities:
      - boots: true
        tags: [hostile]
        effect: choose suspect from opposing_dudes where not wanted as bounty then add_bounty suspect
  the_first_lamplighter:
    kind: legend
    name: The First Lamplighter
    abilities:
      - timing: react
        boots: true
        trigger: after collect_bounty where actor is me
        text: After you collect a bounty, draw 2 cards.
        effect: draw 2

  odessa_pike:
    kind: dude
    name: Odessa Pike
    suit: spades
    value: 10
    faction: Watch
    keywords: [deputy]
    cost: 6
    upkeep: 1
    bullets: 2
    stud: true
    influence: 2
  odessa_pike_exp:
    kind: dude
    name: Marshal Odessa Pike
    title: Odessa Pike
    experience: 1
    suit: spades
    value: 10
    faction: Watch
    keywords: [deputy]
    cost: 8
    upkeep: 2
    bullets: 3
    stud: true
    influence: 3
    abilities:
      - tags: [hostile]
        effect: |
          choose outlaw from opposing_at(here) where wanted as mark
          call_out outlaw by this_dude
  parson_thorne:
    kind: dude
    name: Parson Thorne
    suit: spades
    value: 8
    faction: Watch
    keywords: [blessed]
    skill: 1
    cost: 3
    bullets: 1
    influence: 1
  tilda_voss:
    kind: dude
    name: Tilda Voss
    suit: spades
    value: 6
    faction: Watch
    keywords: [mad_scientist]
    skill: 1
    cost: 3
    influence: 1
    favours: [gadget]
    trait: if carries(this, gadget), increase bullets of this by 2
  amos_quill:
    kind: dude
    name: Amos Quill
    suit: spades
    value: 9
    cost: 3
    influence: 1
    trait: if during(sundown) and is_out(this), increase influence of this by 1
  green_deputy:
    kind: dude
    name: Green Deputy
    suit: spades
    value: 7
    faction: Watch
    keywords: [deputy, non_unique]
    cost: 2
    bullets: 1
    abilities:
      - timing: always
        trigger: after begin_shootout where fighting of this_dude and facing_outlaws
        text: When this dude starts a shootout against a wanted dude, it becomes a stud.
        effect: make_stud this_dude
  juniper_reyes:
    kind: dude
    name: Juniper Reyes
    suit: spades
    value: 9
    cost: 5
    upkeep: 1
    bullets: 2
    stud: true
    influence: 1
    abilities:
      - { timing: shootout, reinforces: true, effect: join_posse this_dude }

  counting_house:
    kind: deed
    name: Counting House
    suit: diamonds
    value: 8
    keywords: [private]
    cost: 3
    production: 2
    control: 1
  lockup:
    kind: deed
    name: The Lockup
    suit: diamonds
    value: 10
    keywords: [private]
    cost: 3
    production: 1
    control: 1
    abilities:
      - boots: true
        tags: [hostile, booting, local]
        text: Boot an opposing wanted dude at or next to this location.
        effect: choose outlaw from opposing_near(here) where wanted and not booted as penalty then boot outlaw
  coach_depot:
    kind: deed
    name: Coach Depot
    suit: diamonds
    value: 6
    keywords: [public]
    cost: 2
    production: 1
    control: 1
    adjacent_to_every: out_of_town
    abilities:
      - boots: true
        tags: [hostile, booting, local]
        effect: choose target from opposing_at(here) as penalty then take_toll 2 from target
  copper_lode:
    kind: deed
    name: Copper Lode
    suit: diamonds
    value: 9
    keywords: [private, strike, out_of_town]
    cost: 3
    production: 3
  boarding_house:
    kind: deed
    name: Boarding House
    suit: diamonds
    value: 7
    keywords: [public, non_unique]
    cost: 2
    production: 1
    control: 1
    abilities:
      - boots: true
        tags: [booting, local]
        effect: require any dudes_at(here) then boot_or_unboot dudes_at(here)

  brass_carbine:
    kind: goods
    name: Brass Carbine
    suit: hearts
    value: 10
    keywords: [weapon]
    cost: 2
    bullet_bonus: 2
  old_bloodhound:
    kind: goods
    name: Old Bloodhound
    suit: hearts
    value: 7
    keywords: [sidekick]
    cost: 1
    abilities:
      - boots: true
        effect: |
          choose outlaw from opposing_away_from(here) where wanted as mark
          move_dude this_dude to where_is(outlaw)
  lodestone_vest:
    kind: goods
    name: Lodestone Vest
    suit: hearts
    value: 9
    keywords: [attire, gadget]
    difficulty: 7
    cost: 1
    influence_bonus: 1
    abilities:
      - timing: always
        trigger: never send_home where dude is this_dude and actor is rival and why is card_effect
        text: Your rival's cards cannot send this dude home.
  bell_tower:
    kind: goods
    name: Bell Tower
    suit: hearts
    value: 6
    keywords: [improvement]
    cost: 2
    trait: increase control of host of this by 1
  not_your_time:
    kind: spell
    name: Not Your Time
    suit: hearts
    value: 8
    keywords: [miracle]
    cost: 1
    abilities:
      - timing: react
        boots: true
        trigger: instead of discard where why is casualty and card in my_posse
        text: >-
          When a dude of your posse would be discarded as a casualty, make a skill check against 8. If it
          succeeds, send that dude home booted instead.
        effect: |
          test_skill this_dude at 8
          if succeeded, send_home card otherwise discard card for casualty
  steady_hand:
    kind: spell
    name: Steady Hand
    suit: hearts
    value: 6
    keywords: [miracle]
    cost: 1
    abilities:
      - timing: shootout
        difficulty: 7
        boots: true
        tags: [stud_or_draw]
        effect: choose friend from my_posse as bonus then make_stud friend then add_bullets 1 to friend

  serve_the_warrant:
    kind: action
    name: Serve the Warrant
    suit: clubs
    value: 10
    cost: 1
    abilities:
      - job: true
        boots: true
        tags: [hostile, entering_or_leaving]
        effect: |
          choose outlaw from opposing_dudes where wanted as mark
          run_job outlaw by this_dude
          if the_job_succeeds and is_in_play(outlaw), discard outlaw
  roll_up_your_sleeves:
    kind: action
    name: Roll Up Your Sleeves
    suit: clubs
    value: 8
    abilities:
      - timing: cheatin_resolution
        tags: [hostile]
        effect: |
          steal 2
          if shooting, lower_rank 2 for rival
  bar_the_doors:
    kind: action
    name: Bar the Doors
    suit: clubs
    value: 9
    keywords: [headline]
    abilities:
      - timing: shootout
        tags: [hostile]
        effect: choose target from opposing_posse as leaving then doom target
      - { timing: always, trigger: never flee }
  warning_shot:
    kind: action
    name: Warning Shot
    suit: clubs
    value: 7
    abilities:
      - timing: shootout
        tags: [hostile, stud_or_draw]
        effect: choose target from opposing_posse as penalty then make_draw target then take_bullets 1 from target
  whistle_for_help:
    kind: action
    name: Whistle for Help
    suit: clubs
    value: 6
    cost: 1
    abilities:
      - timing: react
        trigger: after begin_shootout
        tags: [entering_or_leaving]
        text: When a shootout starts, bring an Armed Neighbour token into your posse.
        effect: summon_to_posse armed_neighbour

  armed_neighbour:
    kind: dude
    name: Armed Neighbour
    copies: 4
    suit: spades
    value: 1
    keywords: [token]
    bullets: 1
    stud: true
    abilities:
      - timing: always
        trigger: after end_shootout
        text: This dude leaves play when the shootout ends.
        effect: discard this_card
