# The Automaton's turn, in any phase. Its hand is the Hand Row, whose first card is the leftmost.
enums:
  pull_result: [a_heart, a_spade, a_diamond, a_club, a_joker]

kinds:
  automa:
    fields:
      took_step_one: { type: flag, show: false }
      interrupted: { type: flag, show: false }
      # It holds a seat in a match, so nobody needs guiding through its choices.
      seated: { type: flag, show: false }
      looking_up: { type: flag, show: false }
      builds_right: { type: flag, name: building on the right next }

tables:
  suits_to_follow:
    takes: { result: pull_result }
    by: result
    values:
      a_heart: "[hearts]"
      a_spade: "[spades]"
      a_diamond: "[diamonds]"
      a_club: "[clubs]"
      a_joker: "[hearts, spades, diamonds, clubs]"
  result_for:
    takes: { suit: suit }
    by: suit
    values: { hearts: a_heart, spades: a_spade, diamonds: a_diamond, clubs: a_club }
  # Step 3 goes round these, then the outfit and the Legend.
  search_place:
    takes: { suit: suit }
    by: suit
    values: { clubs: 1, diamonds: 2, spades: 3, hearts: 4 }
  search_order:
    type: text
    takes: { suit: suit }
    by: suit
    values:
      clubs: actions, deeds, dudes, goods and spells, outfit, Legend
      diamonds: deeds, dudes, goods and spells, outfit, Legend, actions
      spades: dudes, goods and spells, outfit, Legend, actions, deeds
      hearts: goods and spells, outfit, Legend, actions, deeds, dudes

expressions:
  # With no cards left, a pull counts as a club.
  pull_showing: >
    a_joker if my last_pull is a joker
    otherwise result_for(suit of my last_pull) if any my last_pull otherwise a_club
  timing_name:
    takes: { occasion: timing }
    text: Noon, Shootout or Resolution, as the pull is
    is: >
      "Noon" if occasion is noon otherwise "Shootout" if occasion is shootout
      otherwise "Resolution" if occasion is resolution otherwise "Cheatin' Resolution"
  may_try_spades:
    takes: { suit: suit, rampage: flag }
    text: the suit is not Spades, and the pull is no Joker
    is: suit is not spades and not rampage
  resolution_note:
    takes: { occasion: timing }
    text: "at Resolution: a Cheatin' Resolution counts, against a cheatin' hand"
    is: >
      " A Cheatin' Resolution counts, against a cheatin' hand." if occasion is resolution otherwise ""
  abilities_in_row: abilities of (my hand where it is an action) where is_usable(it)
  search_place_of:
    takes: { card: card }
    is: 5 if card is an outfit otherwise 6 if card is a legend otherwise search_place(suit of card)
  is_worth_playing:
    takes: { card: card }
    is: card is not an action or any (abilities of card where not pointless)

procedures:
  gamblin_phase:
    steps:
      - id: cheats
        say: >-
          Deal it five cards for lowball, and count any joker as low as it can be. Once the hands are shown, it
          pulls once against each cheatin' opponent whom no Cheatin' Resolution has hit yet, clockwise from its
          seat. Upkeep and Noon follow.
        ask: How many such opponents are there?
        expects: number
        max: 7
        answer: 1 if can_punish otherwise 0
        then: repeat answer times, make_pull cheatin_resolution
  noon_phase:
    steps: [{ id: pull, does: make_pull noon }]
  shootout_phase:
    steps: [{ id: pull, does: make_pull shootout }]
  resolution_phase:
    steps: [{ id: pull, does: make_pull resolution }]

  make_pull:
    name: Make a pull
    takes: { occasion: timing }
    steps:
      - id: top_card
        say: Turn up the top card of its deck, and lay it at the left end of the Hand Row.
        does: pull_into_row
        ask: What did it pull?
        expects: pull_result
        answer: pull_showing
        then: follow_pull answer for occasion
      - id: hand_size
        say: >-
          The pull is over. Discard from the right end of the Hand Row until it is within its hand size, usually
          five cards.

  begin_rampage:
    name: Start of a rampage
    steps:
      - id: every_suit
        say: >-
          A Joker rampages through Hearts, Spades, Diamonds and Clubs, taking each suit's steps in turn. A
          shootout that starts on the way cuts it short.
  end_rampage:
    name: End of a rampage
    steps:
      - id: ace_joker
        say: The rampage is over. Ace the Joker.

  step_one_or_spades:
    name: Move or call out
    takes: { suit: suit, with rampage: flag }
    order: first possible
    steps:
      - { id: pulled_suit, does: step_one suit, then: note_step_one }
      - id: spades_instead
        when: may_try_spades(suit, rampage)
        does: |
          if not my seated, say "It tries the Spades move instead. Steps 2 to 4 keep to {suit}."
          step_one spades

  steps_two_to_four:
    name: Play a card or an ability
    takes: { suit: suit, for occasion: timing, with rampage: flag }
    order: first possible
    steps:
      - id: play_a_card
        say: >-
          Step 2, {suit}: it plays a {timing_name(occasion)} card of this suit from the Hand Row, if it can pay
          for one{". Buying a dude, deed, goods or spell counts" if occasion is noon otherwise ""}.{resolution_note(occasion)}
        does: |
          set my heading to (suit if occasion is noon otherwise nothing)
          set pointless of abilities of my hand to true
          weigh abilities_in_row where suit of whole is suit
          play_card by card_to_play(suit)
        ask: Is there one to play? Its targets come next.
        then: finish_play (suit if occasion is noon otherwise clubs) for occasion with rampage
      - id: use_an_ability
        say: >-
          Step 3, {suit}: it uses a {timing_name(occasion)} ability that it can pay for, on a card in play or
          an action card in the Hand Row.{resolution_note(occasion)} Search in this order:
          {search_order(suit)}.{" A dude that this moves goes where Step 1 for this suit would send it." if occasion is noon otherwise ""}
        does: |
          set my heading to (suit if occasion is noon otherwise nothing)
          weigh usable_abilities + abilities_in_row
          use_any_ability by ability_to_use(suit)
        ask: Is there one to use? Its targets come next.
        then: finish_play clubs for occasion with rampage
    otherwise:
      id: recompense
      say: "Step 4, {suit}: it played no card and used no ability, so it gains 1 ghost rock."
      does: say "{me} takes recompense." then gain 1 ghost_rock

  check_for_shootout:
    name: Check for a shootout
    steps:
      - id: cut_short
        ask: Did that start a shootout?
        answer: not my pull_open
        then: interrupt_pull
  go_to_shootout:
    name: Go to the shootout
    steps:
      - id: rest_is_dropped
        say: The shootout drops the rest of this pull. Trim the Hand Row before its first Shootout pull.

verbs:
  # An archetype replaces this. It fails if nothing could be done.
  step_one:
    takes: { suit: suit }
    text: take Step 1 for {suit}
    does: require false
  note_step_one: { text: "", does: set my took_step_one to true }
  interrupt_pull:
    text: ace the Joker if it pulled one, and follow “Go to the shootout”
    does: set my interrupted to true
  # An archetype replaces this too, to show its lists for a card of this suit. An ability counts as a club.
  guide_play:
    takes: { suit: suit }
    does: say "Its archetype's lists pick any targets."

  finish_play:
    takes: { suit: suit, for occasion: timing, with rampage: flag }
    text: pick its targets by the lists, and in a rampage at Noon follow “Check for a shootout”
    does: |
      if not my seated, guide_play suit
      if rampage and occasion is noon, check_for_shootout

  follow_pull:
    takes: { result: pull_result, for occasion: timing }
    text: >-
      at Noon, follow “Move or call out” for that suit. Then, in any phase, follow “Play a card or an
      ability”. For a Joker, follow “Start of a rampage”, do this for each suit, and follow “End of a
      rampage”. With the “rampage move ends suit” option, a Step 1 in a rampage ends its suit
    does: |
      let rampage be result is a_joker
      if rampage, begin_rampage
      for each suit in suits_to_follow(result)
        if rampage and not my interrupted, say "The Joker rampages through {suit}."
        set my took_step_one to false
        if occasion is noon and not my interrupted, step_one_or_spades suit with rampage
        if not my interrupted and not (rampage and rampage_move_ends_suit and my took_step_one)
          steps_two_to_four suit for occasion with rampage
      if rampage, end_rampage
      if my interrupted, go_to_shootout
      set my interrupted to false

  pull_into_row: |
    close_pull
    set my pull_open to true
    if any my deck or any my discard_pile, deal 1 from my deck to my pulled
    set my last_pull to last of my pulled
    tell_pull my last_pull
    put my pulled on my hand

  # A shootout ends the pull that starts it, before its own pulls begin.
  close_pull: |
    if my pull_open, ace_pulled_joker then trim_row
    set my pull_open to false
    set my heading to nothing
  ace_pulled_joker: if my last_pull is a joker and my last_pull not in my boot_hill, move my last_pull to my boot_hill
  trim_row: repeat while count of my hand > my hand_size, move last of my hand to my discard_pile

actions:
  use_any_ability:
    for: ability in usable_abilities + abilities_in_row
    label: "Use {whole of ability}: {effect of ability}"
    does: if whole of ability is an action, play_from_hand whole of ability otherwise use ability

priorities:
  card_to_play:
    name: Card to play
    among: card
    takes: { wanted: suit }
    by:
      - { rule: only suit is wanted, words: Only one of this suit }
      - { rule: only is_worth_playing(it), words: Only one that would change something }
      - { rule: lowest faces_in_play(it), words: Fewest of its own cards in play with that suit and value }
      - { rule: highest place, words: The rightmost }

  ability_to_use:
    name: Ability to use
    among: ability
    takes: { start: suit }
    by:
      - { rule: only not pointless, words: Only one that would change something and not lead into check }
      - rule: scan search_place_of(whole) from search_place(start)
        words: The first sort of card, from this suit on and wrapping round, in ♣, ♦, ♠, ♥, outfit, Legend
      - use effect_priorities
      - { rule: highest value of whole, words: Highest value }
      - { rule: alphabetically by name of whole, words: First in the alphabet }
