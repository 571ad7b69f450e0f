game: { name: Automa Decks }

kinds:
  automa:
    fields: { rolled: number }
  order:
    starts_in: deck

zones:
  deck: { per: automa, holds: order, seen_by: nobody, refills_from: discards }
  current: { per: automa, holds: order }
  peek: { per: automa, holds: order, seen_by: owner }
  discards: { per: automa, holds: order }
  reserve: { per: automa, holds: order }
  row: { per: automa, holds: order }

cards:
  ant: { kind: order, name: Ant }
  bee: { kind: order, name: Bee }
  cat: { kind: order, name: Cat }
  dog: { kind: order, name: Dog, starts_in: reserve }

automas:
  bot:
    name: Bot
    guide: { draw: Draw, look: Look, grow: Grow, roll: Roll }

procedures:
  draw:
    steps:
      - does: move my current to my discards then deal 1 from my deck to my current
  look:
    steps:
      - does: deal 2 from my deck to my peek
      - does: put reversed of my peek on my deck
  grow:
    steps:
      - does: deal 1 from my reserve to my discards
  roll:
    steps:
      - does: choose face from numbers(1, 6) at random then set my rolled to face

expressions:
  top_name:
    takes: { cards: list of order }
    is: name of first of cards

scenarios:
  each_automa_has_a_deck_and_people_have_none:
    seats: [automa, human]
    steps:
      - expect: [count of my deck = 3, count of my reserve = 1, no deck of player_2, count of every order = 4]

  two_automas_draw_apart:
    seats: [automa, automa]
    play: draw
    steps:
      - expect: [count of my deck = 2, count of deck of player_2 = 3, count of every order = 8]

  drawing_discards_the_last_card:
    seats: &bot [automa, human]
    play: draw then draw
    steps:
      - expect: [top_name(my current) = "Bee", top_name(my discards) = "Ant"]
      - { seat: 2, never_sees: Cat }

  an_empty_deck_is_reshuffled:
    seats: *bot
    play: repeat 4 times, draw
    steps:
      - expect: [count of my deck = 2, count of my current = 1, no my discards]

  peeking_keeps_the_order_and_the_secret:
    seats: *bot
    play: look
    steps:
      - expect:
          - top_name(my deck) = "Ant"
          - name of nth(my deck, 2) = "Bee"
          - no my peek
      - { seat: 2, never_sees: [Ant, Bee] }

  the_deck_grows_from_the_reserve:
    seats: *bot
    play: grow then grow then repeat 4 times, draw
    steps:
      - expect: [no my reserve, count of my deck = 3]

  a_row_rotates:
    seats: *bot
    given: deal 3 from my deck to my row
    play: move first of my row to my row
    steps:
      - expect: [top_name(my row) = "Bee", name of last of my row = "Ant"]

  a_die_shows_every_face:
    seats: *bot
    play: |
      repeat until my rolled = 6, roll
      repeat until my rolled = 1, roll
    steps:
      - expect: my rolled = 1

  a_companion_is_told_what_was_drawn:
    companion: automa
    steps:
      - choose: [draw, drew cat]
      - expect: [top_name(my current) = "Cat", count of my deck = 2]

  a_companion_reshuffles:
    companion: automa
    steps:
      - choose: [draw, drew cat, draw, drew ant, draw, drew bee, draw, drew cat]
      - expect: [top_name(my current) = "Cat", count of my deck = 2, no my discards]

  a_companion_is_told_what_was_rolled:
    companion: automa
    steps:
      - choose: [roll, drew 5]
      - expect: my rolled = 5
