tables:
  signal_words:
    type: text
    by: my signal
    values:
      to_capital: aim at a player’s capital
      to_city: aim at a player’s city
      to_home: aim at its own city or capital
      to_unexplored: aim at an unexplored tile
      to_units: aim at the strongest units
      gain_token: take the +1 token
      lose_token: lose the +1 token
      gain_card: take a Combat card
      lose_card: lose a Combat card
      gain_gold: take a Gold card
      era_bonus: the Era bonus
  # What Movement card 7's Era bonus stands for.
  bonus_of_era:
    by: era
    values: [gain_token, gain_card, gain_gold]

procedures:
  movement_phase:
    steps:
      - { id: turn_card, does: turn_movement_card }
      - id: opening_aim
        when: not my has_marched and signal_is_a_bonus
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
        when: card_reshuffles
        does: |
          say "{movement_card} shuffles the Movement deck."
          gather_movement_cards

  loses_combat_card:
    name: Losing a Combat card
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
          In the combat it plays {cards_to_play} of its Combat cards, oldest first, after the player has chosen;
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
    name: Moving the compass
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
        answer: combat if my fought otherwise explored if my met_a_tile otherwise neither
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
      do as its signal says: aim the compass (“Aim at a capital”, “a city”, “home”, “a tile” or “units”),
      gain or lose the +1 token, gain or lose a Combat card, or gain a Gold card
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
  gather_movement_cards:
    text: shuffle all its Movement cards into a new deck
    does: move my movements_used + my movement_in_use to my movement_deck then shuffle my movement_deck

  travel: |
    set my fought to false
    set my met_a_tile to (any expedition of my compass where strength <= attack_of(active_units))
    if my met_a_tile, face_expedition my compass then stop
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
        set my met_a_tile to fog of target
        step_to target
        if count of my finds > tiles_won, set my met_a_tile to true
        if my met_a_tile or my fought, stop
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
  signal_is_a_bonus:
    text: its signal does not aim the compass
    is: my signal not in [to_capital, to_city, to_home, to_unexplored, to_units]
  card_reshuffles: { text: its Movement card shows the shuffle symbol, is: reshuffles of movement_card }
  active_units: troops of my compass where garrison = 0
  hex_at:
    takes: { start: hex, spot: position }
    is: offset(start, my heading, ahead of spot, aside of spot)

priorities:
  weakest_unit:
    among: unit
    by:
      - { rule: lowest strength, words: The lowest combat strength }
      - { rule: lowest slot, words: The leftmost on its board }
  latest_garrison:
    among: unit
    by: [{ rule: highest garrison, words: The one left last }]
