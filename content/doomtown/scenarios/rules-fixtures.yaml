# What the scenarios of the base game share. Player 1 has the Lantern Watch, with 21 ghost rock, and
# player 2 the Dust Devils, with 20.
fixtures:
  test_drifter:
    kind: dude
    name: Test Drifter
    suit: spades
    value: 2
    keywords: [grifter]
    abilities:
      - { repeats: true, price: 8, effect: add_bullets 1 to this_dude }
      - { timing: noon_or_shootout, effect: add_influence 1 to this_dude }
  test_windmill: { kind: goods, name: Test Windmill, keywords: [gadget, improvement], difficulty: 5 }
  test_stretch:
    kind: action
    name: Test Stretch
    keywords: [technique]
    abilities: [{ effect: add_influence 1 to this_dude }]
  test_shackles:
    kind: goods
    name: Test Shackles
    abilities:
      - { timing: always, trigger: never move_dude where dude is this_dude }

expressions:
  # A card's id names its first copy.
  test_second:
    takes: { original: card }
    is: nth(every card where name is name of original, 2)
  test_spares: every card where place of it = 0 and (it is a joker or it is a deed or it is an attachment)

verbs:
  # Player 1 is the Dealer, and nobody has a Legend or a card to draw.
  test_clear_table: |
    set dealer to first of players
    remove deck of players + legends of players

  # A deed goes at the right end of its street, and a dude with no host goes home.
  test_put:
    takes: { cards: list of card, at host: card = nothing }
    does: |
      for each card in cards
        if no owner of card, set owner of card to me
        as owner of card
          if card is a legend, move card to my legends
          otherwise if card is a deed and out_of_town not in keywords of card, move card to my street
          otherwise enter_play card at host

  test_hold:
    takes: { cards: list of card }
    does: for each card in cards, move card to hand of owner of card

  # Gives new values to cards from off the table, and adds them to the bottom of a deck; 0 is a joker.
  # Unless told, suits take turns, so that a hand is neither a flush nor cheatin'.
  test_stack:
    takes: { values: list of number, with wanted: suit = nothing, for player: player = me }
    does: |
      as player
        for each number in values
          let spare be first of (test_spares where (it is a joker) = (number = 0))
          let in_turn be nth([spades, diamonds, hearts, clubs], 1 + (count of my deck) % 4)
          move spare to my deck
          set owner of spare to me
          if number > 0
            set value of spare to number
            set suit of spare to (wanted if any wanted otherwise in_turn)

  # The leader's side and the mark's side are already at the mark's location.
  test_fight:
    takes: { target: dude, by boss: dude }
    does: |
      as controller of boss
        begin_fight target by boss
        set fighting of dudes_at(battleground) to true
        shoot_it_out
        end_fight
