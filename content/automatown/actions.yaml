actions:
  visit:
    menu: placement
    for: tier in tiers of spot_row where is_open(it)
    label: &tier_label "{whole of tier}, {position of tier} {position of tier|pawn|pawns}: {effect of tier}"
    does: occupy tier

  study:
    menu: placement
    when: any blueprint_row
    for: tier in tiers of my desk where is_open(it)
    label: *tier_label
    does: occupy tier

  use_basic_action:
    menu: placement
    label: "Basic Action, 1 pawn: {reward of basic_action}"
    does: |
      increase pawns of basic_action
      send 1
      do reward of basic_action
      use_abilities_after

  use_ability:
    when: abilities_left > 0
    for: robot in my army where not used and can do ability
    label: "Use {robot}: {ability of robot}"
    does: |
      set used of robot to true
      decrease abilities_left
      do ability of robot

  build_face_up:
    menu: build
    for: blueprint in my hand
    label: Build {blueprint} face up
    does: |
      pay cost of blueprint
      move blueprint to my army
      enlist workers of blueprint

  build_face_down:
    menu: build
    for: blueprint in my hand
    label: Build {blueprint} face down, for any 4 cubes
    does: |
      pay 4 scrap
      move blueprint to my basic_robots
      enlist 1

expressions:
  is_open:
    takes: { tier: tier }
    is: >
      no taken_by of tier and position of tier <= my pawns
      and not (lowest_tier_first and any tiers of whole of tier where no taken_by and position < position of tier)

verbs:
  occupy:
    takes: { tier: tier }
    does: |
      set taken_by of tier to me
      send position of tier to whole of tier
      do effect of tier
      use_abilities_after

  # Each pawn allows one ability, which resolves whole, before or after the card's effect.
  send:
    takes: { count: number, to spot: spot = nothing }
    does: |
      decrease my pawns by count
      set visited_spot to spot
      set pawns_placed to count
      set abilities_left to count
      may repeat, use_ability as ability_before asking "Use an ability before the card's effect?"

  use_abilities_after: may repeat, use_ability as ability_after asking "Use an ability now?"

  enlist:
    takes: { workers: number }
    does: |
      if build_any_time, increase my pawns by workers
      if instant_win and my strength >= target_strength, win "15 strength was reached"
