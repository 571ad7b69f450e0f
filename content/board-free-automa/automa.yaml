# An opponent for a worker-placement game that Cogwright knows nothing about. Copy it and make it yours.
game:
  name: Board-free Automa
  players: { min: 2, max: 5 }

automas:
  magpie:
    name: The Magpie
    description: >
      It takes spaces, goods and cards away from you, pays for nothing, and keeps its own score.
    levels: [easy, normal, hard]
    default_level: normal
    setup: shuffle my deck then deal 1 from my deck to my current_card
    guide:
      turn: Its turn
      new_round: A new round

# Whatever belongs to the kind `automa` is kept by the app. All else lies on your table.
kinds:
  automa:
    fields:
      round: { type: number, default: 1 }
      turns_taken: number
      points: number
      has_passed: flag
  action_card:
    starts_in: deck
    fields:
      # The card on top says what it tries first; the one before it says which way it leans.
      first_try: { type: number, min: 1, max: 3, required: true, name: first step to try }
      leans: { type: side, required: true }
      tired: flag

enums:
  side: [left, right]

zones:
  deck: { per: automa, holds: action_card, seen_by: nobody, refills_from: discards }
  current_card: { per: automa, holds: action_card }
  previous_card: { per: automa, holds: action_card }
  discards: { per: automa, holds: action_card, show: count }

cards:
  barge_in: { kind: action_card, name: Barge In, first_try: 1, leans: left }
  elbow_past: { kind: action_card, name: Elbow Past, first_try: 1, leans: right }
  settle_down: { kind: action_card, name: Settle Down, first_try: 1, leans: left, tired: true }
  snatch: { kind: action_card, name: Snatch, first_try: 2, leans: right }
  hoard: { kind: action_card, name: Hoard, first_try: 2, leans: left }
  peck_about: { kind: action_card, name: Peck About, first_try: 2, leans: right, tired: true }
  covet: { kind: action_card, name: Covet, first_try: 3, leans: left }
  preen: { kind: action_card, name: Preen, first_try: 3, leans: right, tired: true }

tables:
  turns_before_passing:
    by: my level
    values: { easy: 2, normal: 3, hard: 4 }
  points_for_a_card:
    by: [my level, my round]
    values: { easy: [1, 2], normal: [2, 3, 4], hard: [3, 4, 5, 6] }

expressions:
  current: first of my current_card
  leaning: leans of first of my previous_card

procedures:
  turn:
    order: first possible
    steps:
      - id: already_passed
        when: my has_passed
        say: It has passed for this round.
      - id: play_a_card
        does: turn_a_card then pass_or_act

  pass_or_act:
    order: first possible
    steps:
      - id: pass
        when: tired of current and my turns_taken >= turns_before_passing
        say: It passes for the rest of the round.
        then: set my has_passed to true
      - id: act
        does: increase my turns_taken then act

  act:
    order: first possible
    start: first_try of current
    steps:
      - id: block
        say: Put one of its workers on a free space. Break ties to the {leaning}.
        lists: space
        ask: Was there a free space?
      - id: take_goods
        say: It empties the largest pile of goods on the board. Break ties to the {leaning}.
        ask: How many goods did it take?
        expects: number
        then: increase my points by answer
      - id: take_a_card
        say: It discards a card from the display. Break ties to the {leaning}.
        lists: card
        ask: Was there a card?
        then: increase my points by points_for_a_card

  new_round:
    steps:
      - say: Take its workers back.
        then: increase my round then set my turns_taken to 0 then set my has_passed to false

verbs:
  turn_a_card: |
    move my previous_card to my discards
    move my current_card to my previous_card
    deal 1 from my deck to my current_card

priorities:
  space:
    by:
      - words: A space that you used last round
      - words: The space that gives the most
  card:
    by:
      - words: A card that you could afford now
      - words: The most points
