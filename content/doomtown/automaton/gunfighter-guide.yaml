# The Gunfighter's pages of reference, for a companion beside real cards.
enums:
  target_topic:
    - no_more_lists
    - for_a_choice_of_effects
    - for_attachments
    - for_bonuses
    - for_bounties
    - for_dudes_leaving_play
    - for_goods_and_spells
    - for_marks
    - for_penalties_and_booting
    - for_posses
    - for_pulls
    - for_moves_by_ability
    - for_cards_from_a_pile
    - for_copies_of_a_card
    - for_building_a_deed_in_town

verbs:
  look_up_lists:
    text: follow “Effects and targets” for each choice that it must make
    does: |
      set my looking_up to true
      repeat while my looking_up, set my looking_up to false then offer_lists
  look_up:
    takes: { topic: target_topic }
    text: find them under “Lists by topic”
    does: if topic is not no_more_lists, show_topic topic then set my looking_up to true

procedures:
  show_posse:
    steps:
      - say: >-
          It accepts every call-out, and opposes every job that it can, with the marked dude if that one may
          join. Besides its leader or first defender it brings two more dudes if it can, but none into check.
          To a job of its own that nobody could oppose, it brings only those whom the job requires.
        lists: posse_member
  show_casualties:
    steps:
      - say: >-
          It covers its casualties exactly. A Harrowed dude takes 1 if the rest can still be covered, and any
          other dude as many as it can. It never flees.
        lists: [casualty_order, own_dude_leaving, own_attachment]
  show_building:
    steps:
      - does: build_in_turn
  show_day_ends:
    steps:
      - id: upkeep
        say: >-
          Upkeep: if it cannot pay for everyone, it pays in this order, and discards each dude that it cannot
          afford by then.
        lists: upkeep_order
      - id: nightfall
        say: >-
          Nightfall: it discards as many cards as it may, usually one, from the right end of the Hand Row. The
          cards that it draws enter at the left.

  guide_gunfighters_play:
    name: Choices for a card
    takes: { suit: suit }
    steps:
      - id: receiver
        when: suit is hearts
        say: >-
          The first list picks who gets the goods or spell, among those who may. For a Gadget, the second picks
          the inventor.
        lists: [receiver, puller]
      - id: street_end
        when: suit is diamonds
        ask: Does the deed go in town?
        answer: false
        then: build_in_turn
      - { id: targets, does: show_targets }

  show_targets:
    name: Target priorities
    steps:
      - id: until_done
        does: look_up_lists
  offer_lists:
    name: Effects and targets
    steps:
      - say: >-
          Settle the effect first, then the target. Its own cards are those that it owns, and opposing cards
          are those of all the people at the table, taken together.
        ask: Which lists do you need?
        expects: target_topic
        answer: no_more_lists
        then: look_up answer
  show_topic:
    name: Lists by topic
    takes: { topic: target_topic }
    order: first possible
    steps:
      - when: topic is for_a_choice_of_effects
        say: Pass over any effect that would change nothing.
        lists: effect_priorities
      - { when: topic is for_cards_from_a_pile, say: Keep to those that it can play., lists: card_from_pile }
      - { when: topic is for_copies_of_a_card, does: show_non_unique_cards }
      - { when: topic is for_building_a_deed_in_town, does: build_in_turn }
      - when: topic is for_attachments
        say: These serve for costs and for effects.
        lists: [opposing_attachment, own_attachment]
      - when: topic is for_bonuses
        say: Given the choice, it helps its own dudes.
        lists: [own_bonus, opposing_bonus]
      - when: topic is for_bounties
        say: If the bounty must go on its own dude, use the second list.
        lists: [opposing_bounty, own_penalty]
      - when: topic is for_dudes_leaving_play
        say: Given the choice, an opposing dude goes.
        lists: [opposing_dude_leaving, own_dude_leaving]
      - when: topic is for_goods_and_spells
        say: A type is Weapon, Horse, Attire, Sidekick, Hex, Miracle or Spirit; failing those, goods or spell.
        lists: receiver
      - when: topic is for_marks
        say: If the mark is a location, use the second list.
        lists: [opposing_mark, hearts_deed]
      - when: topic is for_penalties_and_booting
        say: Given the choice, it hinders opposing dudes.
        lists: [opposing_penalty, own_penalty]
      - when: topic is for_posses
        say: >-
          One list picks the leader and up to two more, none into check. To a job that nobody could oppose, it
          brings only those whom the job requires.
        lists: posse_member
      - when: topic is for_pulls
        say: A pull for a skill or for Kung Fu is discarded as usual, and starts no steps.
        lists: puller
      - when: topic is for_moves_by_ability
        say: Keep to the locations that the card allows. If the suit points to none of them, use the general tie-break.
        lists: [destination, hearts_deed, diamonds_deed, opposing_mark]

  show_reflexes:
    steps:
      - id: in_a_fight
        say: >-
          It accepts every call-out, opposes every job that it can, and never flees. It brings two dudes to a
          posse besides the first, if it can. Each casualty but a Harrowed dude covers as much as it can.
        lists: casualty_order
      - id: otherwise
        say: >-
          It gives bonuses to its own dudes and penalties to opposing ones first. It uses every React that would
          change something, and pays whatever ghost rock an ability asks if it has enough. It builds on the left, then the
          right, and so on. It discards from the right of the Hand Row, and at Nightfall as many as it may.
          Short of upkeep, it pays in this order.
        lists: upkeep_order

  show_deck_lists:
    steps:
      - id: setup
        say: >-
          Set it up like any player: pay for its deck's starting dudes, and deal its hand face up in a line,
          the Hand Row. Each day begins with Gamblin'. A window of plays ends when every person has passed
          {"once" if one_pass_ends_window otherwise "twice running"}.
      - id: gunfighter_decks
        say: |-
          Pine Box Entertainment's decks for the Gunfighter:
          Anarchists: https://dtdb.co/en/decklist/3450/anarchists-weird-west-edition-gunfighter-automaton-deck
          Entrepreneurs: https://dtdb.co/en/decklist/3449/entrepreneurs-weird-west-edition-gunfighter-automaton-deck
          Fearmongers: https://dtdb.co/en/decklist/3452/fearmongers-weird-west-edition-gunfighter-automaton-deck
          First Peoples: https://dtdb.co/en/decklist/3451/first-peoples-weird-west-edition-gunfighter-automaton-deck
          Law Dogs: https://dtdb.co/en/decklist/3447/law-dogs-weird-west-edition-gunfighter-automaton-deck
          Outlaws: https://dtdb.co/en/decklist/3448/outlaws-weird-west-edition-gunfighter-automaton-deck
      - id: weird_west_starters
        say: |-
          Starter decks for you, from the Weird West Edition's core set:
          Anarchists: https://dtdb.co/en/decklist/3410/anarchists-weird-west-edition-official-starter-deck-list
          Entrepreneurs: https://dtdb.co/en/decklist/3411/entrepreneurs-weird-west-edition-official-starter-deck
          Fearmongers: https://dtdb.co/en/decklist/3408/fearmongers-weird-west-edition-official-starter-deck-list
          First Peoples: https://dtdb.co/en/decklist/3407/first-peoples-weird-west-edition-official-starter-deck-list
          Law Dogs: https://dtdb.co/en/decklist/3406/law-dogs-weird-west-edition-official-starter-deck-list
          Outlaws: https://dtdb.co/en/decklist/3409/outlaws-weird-west-edition-official-starter-deck-list
      - id: reloaded_starters
        say: |-
          Starter decks for you, from Reloaded's core set:
          The Fourth Ring: https://dtdb.co/en/decklist/3018/the-fourth-ring-starting-deck-j-s-q-s-10-s-
          Law Dogs: https://dtdb.co/en/decklist/454/starting-deck-the-law-dogs
          The Morgan Cattle Company: https://dtdb.co/en/decklist/453/starting-deck-the-morgan-cattle-company
          The Sloane Gang: https://dtdb.co/en/decklist/452/starting-deck-the-sloane-gang
