game: { name: Decks, players: { min: 2, max: 3 }, play: stop }

kinds:
  token:
    fields: { size: number, trait: modifier }

zones:
  deck: { holds: token, per: player, seen_by: nobody }
  field: { holds: token, per: player, in_play: true }
  row: { holds: token }

cards:
  ant: { kind: token, name: Ant, size: 1 }
  bee: { kind: token, name: Bee, size: 2 }
  cat: { kind: token, name: Cat, size: 3 }
  banner: { kind: token, name: Banner, trait: increase size of my deck by 10 }
  rock: { kind: token, name: Rock, starts_in: row }

decks:
  small:
    name: Small Fry
    description: Many little ones.
    cards:
      deck: { ant: 2, bee: 1 }
  large:
    name: Big Game
    cards:
      deck: { ant: 1, cat: 1 }
      field: { banner: 1 }

scenarios:
  seats_take_the_decks_in_turn:
    players: 3
    steps:
      - expect:
          - size of deck of player_1 = [1, 1, 2]
          - size of deck of player_2 = [11, 13]
          - size of deck of player_3 = [1, 1, 2]

  a_scenario_picks_the_decks:
    decks: [large, small]
    steps:
      - expect: [count of my field = 1, count of deck of player_2 = 3]

  two_seats_with_one_deck_own_their_own_cards:
    decks: [large, large]
    steps:
      - expect:
          - size of my deck = [11, 13]
          - size of deck of player_2 = [11, 13]
          - no (my deck + my field) where owner is not me
          - no deck of player_2 where owner is not player_2
          - count of (my deck + deck of player_2) = 4

  cards_in_no_chosen_deck_take_no_part:
    decks: [small, small]
    steps:
      - expect: no every token where size = 3

  a_card_with_its_own_starting_zone_stays:
    steps:
      - expect: row = [rock]
