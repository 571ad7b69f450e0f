procedures:
  action_phase:
    steps:
      - { id: turn_card, does: turn_action_card }
      - { id: rows, does: try_rows }
      - id: no_action
        when: earns_gold_card
        does: gains_gold_card
      - id: missions
        when: my mission_shown > 0
        does: check_missions

  reads_objective:
    name: Reading an objective
    takes: { order: order }
    steps:
      - id: reveal_mission
        when: my mission_shown < era
        say: Turn up its Era {era} mission, and mark the objectives that it has already met.
        does: move my sealed_missions where for_era = era to my missions then mark_objectives
        expects: done
        then: set my mission_shown to era
      - id: what_is_left
        ask: What does {order} of its Era {era} mission still need? (No action, if it is met.)
        expects: need
        answer: >
          no_action if met of objective_for(order) or no objective_for(order)
          otherwise need of wanted_by(order)
        then: set my task to answer

  attempts:
    name: Trying a row
    takes: { order: order }
    steps:
      - { id: the_row, does: carry_out order, then: set my row_done to true }

  builds:
    name: A building
    takes: { order: order }
    order: first possible
    steps:
      - id: named_building
        say: "It builds next to its empire: {order}."
        does: raise order
        lists: [building_space, space_to_overbuild]
        ask: Was there a space for it? (If it has free spaces, but none of that terrain, there was not.)

  builds_for_mission:
    name: A building for a mission
    takes: { order: order }
    order: first possible
    steps:
      - id: asked_for
        say: >-
          It builds what {order} asks for. If that is any building of an Era, or has no space of its terrain,
          it builds the leftmost Era {era} building that it can.
        does: raise building_for(wanted_by(order))
        lists: [building_space, space_to_overbuild]
        ask: Could it build?

  founds:
    name: A city
    order: first possible
    steps:
      - id: leftmost_city
        say: It builds the leftmost city next to its empire, wherever its monarch is.
        does: |
          let city be first of city_tiles
          raise city
          remove city
        lists: [building_space, space_to_overbuild]
        ask: Was there a city, and a space for it?

  deploys_unit:
    name: A unit
    order: first possible
    steps:
      - id: leftmost
        say: It deploys its leftmost unit that is off the map, new or defeated, on the compass's hex.
        does: choose unit from my barracks by next_unit then muster unit
        lists: []
        ask: Was there one?

  deploys_monarch:
    name: The monarch
    order: first possible
    steps:
      - id: if_off_the_map
        say: It deploys its monarch on the compass's hex.
        does: muster first of my barracks where royal
        ask: Was the monarch off the map?

  takes_painting:
    name: A painting
    takes: { order: order }
    order: first possible
    steps:
      - id: if_on_offer
        say: "It takes a painting: {as_asked(order)}."
        does: move first of studio where fits(it, wanted_by(order)) to my gallery
        ask: Was it there?

  manufactures:
    name: A product
    takes: { order: order }
    order: first possible
    steps:
      - id: if_not_owned
        say: >-
          It makes a product: {as_asked(order)}. That goes on its leftmost free arch of the same shape.
        does: |
          choose item from workshop where fits(it, wanted_by(order)) and can_make(it) by leftmost_product
          set product of first of free_arches(item) to item
          say "{me} manufactures {item}."
        lists: []
        ask: Could it? (Not if it has the product already, or no such arch.)

  after_deploying:
    steps:
      - { id: first_unit, does: set my has_deployed to true }
      - { id: combat_card, does: gains_combat_card }
      - id: deploy_product
        when: my combat_cards < hand_limit and improved(deploy)
        ask: Does a product on its Deploy arch give it another Combat card?
        then: gains_combat_card

  check_missions:
    steps:
      - id: past_missions
        when: my mission_shown < era
        say: Mark the objectives that it has met on its face-up missions of earlier Eras.
        does: mark_objectives
        expects: done
      - id: objectives
        when: my mission_shown = era
        say: Mark the objectives that it has met on its face-up missions.
        does: mark_objectives
        ask: How many are met on its Era {era} mission?
        expects: number
        max: 3
        answer: count of objectives of current_mission where met or tally(wants, me) >= number
        then: if answer = 3, close_era

verbs:
  turn_action_card:
    text: >-
      turn its next Action card, shuffling the used ones if none is left. The arrow of the card before gives
      the row; on the first card of a shuffled deck it is row 1
    does: |
      set my action_row to arrow of action_card
      move my action_in_use to my actions_used
      if no my action_deck
        move my actions_used to my action_deck
        shuffle my action_deck
      if no my actions_used, set my action_row to 1
      deal 1 from my action_deck to my action_in_use

  try_rows:
    text: >-
      try that row of this Era's column, and then the next ones, going round, until one is done. For an
      objective, follow “Reading an objective” first. It never renovates; for any other order, follow “Trying
      a row”
    does: |
      set my row_done to false
      for each line in starting_with(column, nth(column, my action_row))
        if my row_done, stop
        if position of line = my action_row
          say "{me} reads {action_card}, Era {era}, row {position of line}: {order of line}."
        otherwise say "It cannot, so it tries row {position of line}: {order of line}."
        set my task to need of order of line
        if objective_number of order of line > 0, reads_objective order of line
        if my task is not no_action and my task is not a_renovation, attempts order of line

  carry_out:
    takes: { order: order }
    text: >-
      follow the one of these that the order calls for: “A building”, “A building for a mission”, “A city”,
      “A unit”, “The monarch”, “A painting” or “A product”. After a unit or the monarch, follow “After
      deploying”
    does: |
      if my task is a_building and objective_number of order = 0, builds order
      if my task is a_building and objective_number of order > 0, builds_for_mission order
      if my task is a_city, founds
      if my task is a_unit, deploys_unit
      if my task is the_monarch, deploys_monarch
      if my task is a_painting, takes_painting order
      if my task is a_product, manufactures order
      if my task is a_unit or my task is the_monarch, after_deploying

  raise:
    takes: { wanted: building }
    does: |
      if any building_spaces
        choose site from spaces_for(wanted) by building_space
        erect wanted at site
      otherwise
        choose site from spaces_to_overbuild(wanted) by space_to_overbuild
        erect wanted at site

  # Without units, its compass is on its capital.
  muster:
    takes: { unit: unit }
    does: |
      require not is_hostile(my compass)
      station unit at my compass

expressions:
  action_card: first of my action_in_use
  earns_gold_card:
    text: >-
      no row could be done (with the “gold only on marked cards” option, only on a card with the Gold symbol
      and after Era I)
    is: not my row_done and (not gold_only_on_marked_cards or (gold_symbol of action_card and era > 1))
  column: era_1 of action_card if era = 1 otherwise era_2 of action_card if era = 2 otherwise era_3 of action_card
  current_mission: first of my missions where for_era = era
  objective_for:
    takes: { order: order }
    is: nth(objectives of current_mission, objective_number of order)
  wanted_by:
    takes: { order: order }
    is: wants of objective_for(order) if objective_number of order > 0 otherwise order
  as_asked:
    takes: { order: order }
    is: '"the leftmost that suits the objective" if objective_number of order > 0 otherwise name of order'
  fits:
    takes: { item: order, wanted: order }
    is: >
      item is wanted if wanted is a painting or wanted is a product
      otherwise no genre of wanted or genre of item is genre of wanted
  spaces_to_overbuild:
    takes: { wanted: building }
    is: empire where controller is me and building is a plan and from_era of building < 3 and terrain in terrains of wanted
  has_room_for:
    takes: { wanted: building }
    is: any spaces_for(wanted) if any building_spaces otherwise any spaces_to_overbuild(wanted)
  building_for:
    takes: { wanted: order }
    is: wanted if wanted is a plan and has_room_for(wanted) otherwise first of plans where from_era = era and has_room_for(it)
  spaces_opened: { takes: { site: hex }, is: count of ((neighbours(site) where vacant) - around of empire) }
  best_neighbour: { takes: { site: hex }, is: highest worth of (neighbours(site) where builder is me) }

priorities:
  building_space:
    name: Space to build on
    among: hex
    by:
      - { rule: highest spaces_opened(it), words: The one that opens the most new building spaces }
    then: settled_space
  space_to_overbuild:
    name: With no free space, its own unseized building to replace
    among: hex
    by:
      - { rule: lowest from_era of building, words: "Era I, or else Era II" }
    then: settled_space
  settled_space:
    among: hex
    by:
      - { rule: highest best_neighbour(it), words: Next to its building with the most points }
      - { rule: "lowest distance(it, my capital)", words: The nearest to its capital }
  next_unit:
    among: unit
    by: [{ rule: lowest slot, words: The leftmost }]
  leftmost_product:
    among: product
    by: [{ rule: lowest place, words: The leftmost }]
