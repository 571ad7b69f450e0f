automas:
  automato:
    name: The Autômato
    description: >
      It takes one action from its Action cards and, once it has units, marches by its Movement cards and
      its compass. It never collects, produces or pays resources.
    levels: [easy, difficult, epic]
    default_level: difficult
    reveals: missions
    setup: prepare_decks then automato_setup
    tracks: [era, last_round]
    rules:
      take_turn: count_cards then automato_turn then count_cards
      take_capital: take_capital site then set my compass to site then aim_at_first_capital
      draw_missions: |
        for each wanted in numbers(1, 3)
          move next_mission(wanted) to my sealed_missions
      collect: stop
      change_mission: stop
      back_expedition: stop
      commit_cards: deal min(2, count of my combat_hand) from my combat_hand to my committed
      draw_combat_card: if count of my combat_hand < hand_limit, deal 1 from combat_deck to my combat_hand
      draw_gold_card: if count of gold_deck + count of gold_discards > 0, deal 1 from gold_deck to my gold_hand
      withdraw: if any beaten, withdraw beaten then regroup
      # The companion has only these counts. A match has the cards, which a combat or a tile may have changed.
      count_cards: |
        set my combat_cards to count of my combat_hand
        set my gold_cards to count of my gold_hand
    guide:
      automato_turn: Its turn
      automato_defends: A player attacks it
      gains_gold_card: It gains a Gold card from a painting
      player_ends_era: A player completes this Era's mission
      automato_scores: Final score

enums:
  deck_mix: [by_level, no_stars, all_cards, no_feathers]
  mark: [star, feather]
  signal:
    - to_capital
    - to_city
    - to_home
    - to_unexplored
    - to_units
    - gain_token
    - lose_token
    - gain_card
    - lose_card
    - gain_gold
    - era_bonus
  march_end: [neither, explored, combat]

kinds:
  automa:
    fields:
      needle: { type: direction, name: compass } # The companion's note of its heading.
      action_row: number
      movement_row: number
      token: { type: flag, name: +1 token }
      combat_cards: { type: number, name: Combat cards }
      gold_cards: { type: number, name: Gold cards }
      mission_shown: { type: number, show: false } # The latest Era whose mission is face up.
      task: { type: need, show: false }
      signal: { type: signal, show: false }
      row_done: { type: flag, show: false }
      has_deployed: { type: flag, show: false }
      has_marched: { type: flag, show: false }
      outcome: { type: march_end, show: false }
    derived:
      movements: { is: "min(3, combat_cards + (1 if token otherwise 0))", show: true }
  automato_card:
    fields:
      arrow: { type: number, required: true, min: 1, max: 4 }
      mark: mark
  action_card:
    extends: automato_card
    starts_in: action_deck
    fields:
      era_1: { type: parts of action_line, required: true, show: false }
      era_2: { type: parts of action_line, required: true, show: false }
      era_3: { type: parts of action_line, required: true, show: false }
      gold_symbol: flag
  action_line: { fields: { order: order } }
  movement_card:
    extends: automato_card
    starts_in: movement_deck
    fields:
      rows: { type: parts of movement_line, required: true, show: false }
      explores: { type: list of position, show: false }
      path: { type: list of position, required: true, show: false }
      reshuffles: flag
  movement_line: { fields: { signal: signal } }
  position: { fields: { ahead: number, aside: number } }

zones:
  action_deck: { per: automa, holds: action_card, seen_by: nobody, show: none }
  action_in_use: { per: automa, holds: action_card, show: none }
  actions_used: { per: automa, holds: action_card, show: none }
  movement_deck: { per: automa, holds: movement_card, seen_by: nobody, show: none }
  movement_in_use: { per: automa, holds: movement_card, show: none }
  movements_used: { per: automa, holds: movement_card, show: none }

tables:
  level_mix:
    by: my level
    values: { easy: no_stars, difficult: all_cards, epic: no_feathers }

expressions:
  cards_to_play: min(2, my combat_cards)
  left_out:
    takes: { mix: deck_mix, printed: mark }
    is: >
      (printed is star and mix_for(mix) is no_stars) or (printed is feather and mix_for(mix) is no_feathers)
  mix_for: { takes: { mix: deck_mix }, is: level_mix if mix is by_level otherwise mix }

procedures:
  automato_setup:
    name: Its pieces
    steps:
      - id: pieces
        say: >-
          Give it a player board with its units, but no Monarch board; one face-down mission of each Era; and
          the capital that the players leave, with Palace I and the compass. It plays first if that tile says
          so, and otherwise last. Point the compass at the nearest capital, or on a tie the most experienced
          player's. It owns all six palaces.
        does: move my palace_plans to my palaces
        expects: done

  automato_turn:
    name: Its turn
    steps:
      - { id: action_phase, does: action_phase }
      - id: movement_phase
        when: my has_deployed and any my army
        ask: Has it any units on the map?
        then: movement_phase

  automato_defends:
    steps:
      - id: cards
        say: >-
          Choose your Combat cards first. It then plays {cards_to_play} of its own, oldest first; Camp and Surrender
          give it nothing. Add its paintings, and Palaces III and IV on their buildings.
        then: spend_combat_cards
      - id: defeat
        say: >-
          If its standing units are beaten, the garrison that it left last stands up and takes the compass. With
          no garrison, the compass returns to its capital.

  player_ends_era:
    steps:
      - does: close_era

  automato_scores:
    steps:
      - say: >-
          Score it as a player, with all six palaces and only its face-up missions. Turn up its {my gold_cards}
          Gold {my gold_cards|card|cards} and add all the points on them, whatever the conditions.

  gains_combat_card:
    name: Gaining a Combat card
    steps:
      - id: up_to_three
        when: my combat_cards < hand_limit
        say: It takes a Combat card, face down.
        does: deal 1 from combat_deck to my combat_hand
        expects: done
        then: increase my combat_cards

  gains_gold_card:
    name: Gaining a Gold card
    steps:
      - id: no_limit
        say: It takes a Gold card, face down.
        does: deal 1 from gold_deck to my gold_hand
        expects: done
        then: increase my gold_cards

verbs:
  prepare_decks:
    text: >-
      take out its Action and Movement cards with a star on easy, or with a feather on epic, and shuffle
      both decks
    does: |
      remove my action_deck where left_out(action_cards, mark)
      remove my movement_deck where left_out(movement_cards, mark)
      shuffle my action_deck
      shuffle my movement_deck
  spend_combat_cards: decrease my combat_cards by cards_to_play
