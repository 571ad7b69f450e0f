game:
  refuses:
    deck_size:
      if: count of natural(whole_deck) != 52
      because: "{me} has {count of natural(whole_deck)} cards besides jokers, and a deck needs exactly 52."
    too_many_jokers:
      if: jokers_in(whole_deck) > 2
      because: "{me} has {jokers_in(whole_deck)} jokers, and a deck may have 2."
    too_many_of_a_title:
      if: any too_often(natural(whole_deck))
      because: "{me} has more than 4 copies of {names_of(too_often(natural(whole_deck)))}, starting copies included."
    too_many_of_a_suit_and_value:
      if: first of group_sizes(face of natural(whole_deck)) > 4
      because: "{me} has more than 4 cards with one suit and value: {names_of(crowded_cards)}."
    one_outfit:
      if: count of my street != 1 or first of my street is not an outfit or any (whole_deck where it is an outfit)
      because: "{me} needs exactly one outfit, alone in the street."
    one_legend:
      if: count of my legends > 1 or any (whole_deck where it is a legend)
      because: "{me} may have one Legend at most, apart from the deck."
    unplayable_card:
      if: any unplayable_cards
      because: "{me} has a token, or a card without a suit and value, in the deck: {names_of(unplayable_cards)}."
    starting_gang_size:
      if: count of my starters > 5
      because: "{me} lists {count of my starters} starting dudes, and a gang starts with 5 at most."
    starting_gang_cost:
      if: any my street and total cost of my starters > wealth of first of my street
      because: >-
        {me} lists starting dudes who cost {total cost of my starters} ghost rock, and the outfit has
        {wealth of first of my street}.
    starting_grifters:
      if: (count of my starters where grifter in keywords) > 1
      because: "{me} may start with one Grifter only: {name of (my starters where grifter in keywords)}."
    barred_from_starting:
      if: any barred_starters
      because: "{me} lists a starting dude who cannot start, or a unique one twice: {names_of(barred_starters)}."
    unscripted_cards:
      if: any unscripted_cards and not blank_unscripted
      because: >-
        {me} has cards whose rules text has no script: {names_of(unscripted_cards)}. Script them, or play them as
        blank with the option blank_unscripted=true.

expressions:
  whole_deck: my deck + my starters
  unplayable_cards: natural(whole_deck) where value = 0 or no suit or token in keywords
  unscripted_cards: (my street + my legends + whole_deck) where unscripted
  barred_starters: >
    my starters where is_barred(it) or (non_unique not in keywords and count of namesakes(my starters, namesake) > 1)
  crowded_cards: natural(whole_deck) where face(it) = first of by_frequency(face of natural(whole_deck))
  names_of:
    takes: { cards: list of card }
    is: name of (cards where it is first of copies_of(cards, name))
  too_often:
    takes: { cards: list of card }
    is: cards where count of copies_of(cards, name) > 4
  copies_of:
    takes: { cards: list of card, wanted: text }
    is: cards where name is wanted
  may_start:
    takes: { dude: dude }
    is: >
      count of my gang < 5 and cost of dude <= my ghost_rock and not is_duplicate(dude)
      and not is_barred(dude) and not (grifter in keywords of dude and any (my gang where grifter in keywords))
      and not (own_faction_starts and is_outsider(dude))
  is_barred:
    takes: { dude: dude }
    is: never_starts of dude or (gadget in keywords of dude and not starts_uninvented of dude)
  is_first_copy:
    takes: { card: card }
    is: card is first of copies_of(my in_view, name of card)

verbs:
  set_up: |
    choose starter from players at random
    set dealer to starter
    as each of players
      set my home to first of my street
      gain (wealth of my home) ghost_rock

  begin_game:
    text: start the game
    does: |
      secretly as each of players, pick_starting_gang
      as each of players
        move my starters + my in_view to my deck
        shuffle my deck
        draw my hand_size

  pick_starting_gang: listed_gang or own_gang as gang asking "Choose your starting gang. You have {my ghost_rock} GR."

  hire_listed_gang: |
    for each dude in my starters
      if may_start(dude), hire dude

  hire:
    takes: { dude: dude }
    does: |
      pay (cost of dude) ghost_rock
      move dude to my gang
      set location of dude to my home

actions:
  listed_gang:
    when: any my starters
    label: Take the gang that the deck lists
    does: hire_listed_gang
  own_gang:
    label: Pick a gang, dude by dude
    does: |
      move my starters + (my deck where it is a dude) to my in_view
      may repeat, hire_dude asking "Hire up to 5 dudes. You have {my ghost_rock} GR."
  hire_dude:
    for: dude in my in_view where is_first_copy(it) and may_start(it)
    label: Hire {dude}
    does: hire dude
