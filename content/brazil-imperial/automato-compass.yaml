# Aiming the compass. A companion cannot see the map, so each step asks where it points now.
procedures:
  aims_at_capital:
    name: Aim at a capital
    steps:
      - id: nearest
        say: Turn the compass just enough to bring the nearest player's capital into its cone.
        does: aim_at capital of rivals
        lists: compass_target
        ask: Which way does the compass point now?
        answer: my heading
        then: set my needle to answer
  aims_at_city:
    name: Aim at a city
    steps:
      - id: nearest
        say: Turn the compass just enough to bring the nearest player's city into its cone, if there is one.
        does: aim_at land where building is a city and builder is not me
        lists: compass_target
        ask: Which way does the compass point now?
        answer: my heading
        then: set my needle to answer
  aims_at_home:
    name: Aim at home
    steps:
      - id: nearest
        say: Turn the compass just enough to bring its nearest city into the cone, or its capital if it has none.
        does: aim_at (own_cities if any own_cities otherwise [my capital])
        lists: compass_target
        ask: Which way does the compass point now?
        answer: my heading
        then: set my needle to answer
  aims_at_tile:
    name: Aim at a tile
    steps:
      - id: nearest
        say: Turn the compass just enough to bring the nearest face-down exploration tile into its cone, if there is one.
        does: aim_at land where fog
        lists: compass_target
        ask: Which way does the compass point now?
        answer: my heading
        then: set my needle to answer
  aims_at_units:
    name: Aim at units
    steps:
      - id: strongest
        say: Turn the compass just enough to bring the strongest group of players' units into its cone, if there is one.
        does: choose target from post of army of rivals by enemy_stack then turn_compass target
        ask: Which way does the compass point now?
        answer: my heading
        then: set my needle to answer

verbs:
  # The opening aim takes the heading nearest to the target, whatever the cone.
  aim_at_first_capital: |
    choose target from capital of rivals - [my compass] by first_capital
    set my heading to aim(my compass, my heading, target, 30)
    say "The compass points {my heading}, towards {target}."
  aim_at:
    takes: { targets: list of hex }
    does: choose target from targets - [my compass] by compass_target then turn_compass target
  turn_compass:
    takes: { target: hex }
    does: |
      let wanted be aim(my compass, my heading, target, cone_degrees)
      if wanted is my heading, say "The compass has {target} in its cone already."
      otherwise say "The compass turns {wanted}, to bring {target} into its cone."
      set my heading to wanted

expressions:
  own_cities: empire where building is a city

priorities:
  first_capital:
    name: Capital to point at
    among: hex
    by:
      - { rule: "lowest distance(my compass, it)", words: The nearest }
      - { rule: scan seat of builder from most_experienced, words: The most experienced player's }
  compass_target:
    among: hex
    by:
      - { rule: "lowest distance(my compass, it)", words: The nearest }
      - { rule: "prefer in_cone(my compass, my heading, it, cone_degrees)", words: One already in the cone }
      - { rule: "lowest bearing(my compass, my heading, it)", words: The first clockwise from its North }
  enemy_stack:
    name: Strongest group
    among: hex
    by:
      - { rule: highest total points of troops, words: The most victory points in units }
      - { rule: "lowest bearing(my compass, my heading, it)", words: The first clockwise from its North }
