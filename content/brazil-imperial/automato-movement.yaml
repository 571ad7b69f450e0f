tables:
  signal_words:
    by: my signal
    values:
      to_capital: '"aim at a player’s capital"'
      to_city: '"aim at a player’s city"'
      to_home: '"aim at its own city or capital"'
      to_unexplored: '"aim at an unexplored tile"'
      to_units: '"aim at the strongest units"'
      gain_token: '"take the +1 token"'
      lose_token: '"lose the +1 token"'
      gain_card: '"take a Combat card"'
      lose_card: '"lose a Combat card"'
      gain_gold: '"take a Gold card"'
      era_bonus: '"the Era bonus"'
  # What Movement card 7's Era bonus stands for.
  bonus_of_era:
    by: era
    values: [gain_token, gain_card, gain_gold]

procedures:
  movement_phase:
    steps:
      - { id: turn_card, does: turn_movement_card }
      - id: opening_aim
        when: not my has_marched and my signal not in [to_capital, to_city, to_home, to_unexplored, to_units]
        say: Point the compass at the nearest player's capital.
        does: aim_at_first_capital
        lists: first_capital
        ask: Which way does the compass point now?
        answer: my heading
        then: set my needle to answer
      - { id: row, does: set my has_marched to true then follow_signal }
      - id: no_movement
        when: my movements = 0
        say: With no Combat card and no token, it stays where it is.
      - { id: march, when: my movements > 0, does: march }
      - id: reshuffle
        when: reshuffles of movement_card
        does: |
          say "{movement_card} shuffles the Movement deck."
          gather_movement_cards

  aims_at_capital:
    steps:
      - id: nearest
        say: Turn the compass just enough to bring the nearest player's capital into its cone.
        does: aim_at capital of rivals
        lists: compass_target
        ask: Which way does the compass point now?
        answer: my heading
        then: set my needle to answer
  aims_at_city:
    steps:
      - id: nearest
        say: Turn the compass just enough to bring the nearest player's city into its cone, if there is one.
        does: aim_at land where building is a city and builder is not me
        lists: compass_target
        ask: Which way does the compass point now?
        answer: my heading
        then: set my needle to answer
  aims_at_home:
    steps:
      - id: nearest
        say: Turn the compass just enough to bring its nearest city into the cone, or its capital if it has none.
        does: aim_at (own_cities if any own_cities otherwise [my capital])
        lists: compass_target
        ask: Which way does the compass point now?
        answer: my heading
        then: set my needle to answer
  aims_at_tile:
    steps:
      - id: nearest
        say: Turn the compass just enough to bring the nearest face-down exploration tile into its cone, if there is one.
        does: aim_at land where fog
        lists: compass_target
        ask: Which way does the compass point now?
        answer: my heading
        then: set my needle to answer
  aims_at_units:
    steps:
      - id: strongest
        say: Turn the compass just enough to bring the strongest group of players' units into its cone, if there is one.
        does: choose target from post of army of rivals by enemy_stack then turn_compass target
        ask: Which way does the compass point now?
        answer: my heading
        then: set my needle to answer

  loses_combat_card:
    steps:
      - id: oldest
        when: my combat_cards > 0
        say: It discards its oldest Combat card.
        does: deal 1 from my combat_hand to combat_discards
        expects: done
        then: decrease my combat_cards

  march:
    steps:
      - { id: move, does: set my outcome to neither then move_compass }
      - id: combat
        when: my outcome is combat
        say: >-
          In the combat it plays {min(2, my combat_cards)} of its Combat cards, oldest first, after the player has chosen;
          Camp and Surrender give it nothing. If it wins, it seizes any building and the goods there are
          discarded. If it loses, the compass goes to the garrison that it left last, or else to its capital.
        then: spend_combat_cards
      - id: tile
        when: my outcome is explored
        say: >-
          It keeps the tile, but takes no resources. A Quilombo leaves the game, and it draws no mission. Against
          an Expedition it plays no Combat cards: if its units and paintings fall short, the tile stays face up.
      - id: gold_won
        when: my outcome is not neither
        ask: How many Gold cards did a tile or a painting give it?
        expects: number
        max: 3
        answer: count of my gold_hand - my gold_cards
        then: increase my gold_cards by answer

  move_compass:
    steps:
      - id: move
        say: |-
          It has {my movements} {my movements|movement|movements}, and does the first of these that it can:
          1. It wins an Expedition that it stands on, if it is now strong enough.
          2. It steps onto the first face-down tile among: {explores of movement_card}.
          3. It spends a movement on each of these in turn, counted from where it starts: {path of movement_card}.
          It skips a hex that is off the map or not next to it, and stops at a face-down tile or a combat.
          All its standing units go with the compass, over water too, and the compass keeps its heading.
          Leaving a seized building with 2 or more units, it lays its weakest down there.
        does: travel
        lists: weakest_unit
        expects: done
      - id: outcome
        ask: Did it explore or start a combat? (Winning an Expedition counts as exploring.)
        expects: march_end
        answer: combat if my fought otherwise explored if my acted otherwise neither
        then: set my outcome to answer

verbs:
  turn_movement_card:
    text: >-
      turn its next Movement card, shuffling the used ones if none is left. The arrow of the card before
      gives the row; on the first card of a shuffled deck it is row 1. That row is its signal, and an Era
      bonus stands for {bonus_of_era}
    does: |
      set my movement_row to arrow of movement_card
      move my movement_in_use to my movements_used
      if no my movement_deck, gather_movement_cards
      if no my movements_used, set my movement_row to 1
      deal 1 from my movement_deck to my movement_in_use
      set my signal to signal of nth(rows of movement_card, my movement_row)
      if my signal is era_bonus, set my signal to bonus_of_era
      say "{me} reads {movement_card}, row {my movement_row}: {signal_words}."
  follow_signal:
    text: >-
      do as its signal says: aim the compass (“Aims at capital”, “city”, “home”, “tile” or “units”), gain or
      lose the +1 token, gain or lose a Combat card, or gain a Gold card
    does: |
      if my signal is to_capital, aims_at_capital
      if my signal is to_city, aims_at_city
      if my signal is to_home, aims_at_home
      if my signal is to_unexplored, aims_at_tile
      if my signal is to_units, aims_at_units
      if my signal is gain_token, set my token to true
      if my signal is lose_token, set my token to false
      if my signal is gain_card, gains_combat_card
      if my signal is lose_card, loses_combat_card
      if my signal is gain_gold, gains_gold_card
  gather_movement_cards: |
    move my movements_used + my movement_in_use to my movement_deck
    shuffle my movement_deck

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

  # `acted` notes that a tile has ended its movement, and `fought` that a combat has.
  travel: |
    set my fought to false
    set my acted to (any expedition of my compass where strength <= attack_of(active_units))
    if my acted, face_expedition my compass then stop
    let start be my compass
    let tile_spot be first of explores of movement_card where fog of hex_at(start, it)
    let steps_left be my movements
    let tiles_won be count of my finds
    if any tile_spot, say "Its card sends it to the unexplored tile on {hex_at(start, tile_spot)}."
    otherwise say "It has {steps_left} {steps_left|movement|movements} along its card's path."
    for each spot in ([tile_spot] if any tile_spot otherwise path of movement_card)
      let target be hex_at(start, spot)
      if steps_left > 0 and target in around of my compass and may_enter(target)
        set steps_left to steps_left - 1
        set my acted to fog of target
        step_to target
        if count of my finds > tiles_won, set my acted to true
        if my acted or my fought, stop
    if steps_left = my movements, say "No hex of the path can be reached, so it stays on {start}."

  step_to:
    takes: { target: hex }
    does: |
      let origin be my compass
      if any building of origin and builder of origin is not me and count of active_units > 1
          and no troops of origin where garrison > 0
        let guard be best(active_units, weakest_unit)
        set garrison of guard to highest garrison of my army + 1
        say "{me} leaves {guard} lying on {origin}."
      advance active_units to target
      if any troops of target where owner is me and garrison = 0, set my compass to target

  regroup: |
    if any my army where garrison = 0, stop
    let heir be best(my army, latest_garrison)
    set garrison of heir to 0
    set my compass to (post of heir if any heir otherwise my capital)
    say "The compass goes to {my compass}."

expressions:
  movement_card: first of my movement_in_use
  active_units: troops of my compass where garrison = 0
  own_cities: empire where building is a city
  hex_at:
    takes: { start: hex, spot: position }
    is: offset(start, my heading, ahead of spot, aside of spot)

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
  weakest_unit:
    among: unit
    by:
      - { rule: lowest strength, words: The lowest combat strength }
      - { rule: lowest slot, words: The leftmost on its board }
  latest_garrison:
    among: unit
    by: [{ rule: highest garrison, words: The one left last }]
