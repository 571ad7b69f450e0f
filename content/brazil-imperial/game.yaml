game:
  id: brazil-imperial
  name: "Brazil: Imperial"
  description: >
    Each turn, take an action other than your last, then move your units. Build, explore and fight to meet
    your missions: the first one finished in an Era opens the next, and an Era III mission ends the game.
    The most points win. In a terminal, . is plain, ^ forest, $ a gold deposit, ~ water and ? unexplored. A
    building follows its builder's mark, with its goods. An army is its owner's mark and its strength. The
    arrow is the Autômato's compass.
  players: { min: 2, max: 4 }
  setup: |
    shuffle combat_deck then shuffle gold_deck then shuffle tile_deck then shuffle mission_deck
    shuffle capital_tiles then shuffle left_cities
    deal 4 from left_cities to right_cities
    as each of players, move first of my palace_plans to my palaces
  play: open_game then play_rounds
  score: open_points + mission_points + gold_points

options:
  action_cards:
    description: The Autômato's Action deck, apart from its level (by_level, no_stars, all_cards, no_feathers).
    default: by_level
  movement_cards:
    description: The Autômato's Movement deck, apart from its level (by_level, no_stars, all_cards, no_feathers).
    default: by_level
  gold_only_on_marked_cards:
    description: A column with no possible action pays a Gold card only on Action cards 5 and 6, in Eras II and III.
    default: false
  impassable_capitals:
    description: Nobody may enter a rival's capital.
    default: false
  cone_degrees:
    description: How far the compass's cone reaches to each side of its heading.
    default: 60
  most_experienced:
    description: The seat of the most experienced player. The others rank clockwise from there.
    default: 1
  round_limit:
    description: The game ends after this round even if nobody has completed an Era III mission.
    default: 60

expressions:
  hand_limit: 3
  store_limit: 5
  people: players where it is not an automa
  # The Autômato plays first or last.
  order_of_play: >
    [starter] + (starting_with(players, starter) where it is not an automa) + players

verbs:
  open_game: |
    as each of people + players, choose_capital
    choose tile from capital_tiles_in_play at random
    set starter to first of players where building of capital is tile
    say "{starter} holds the first player's capital."
    as each of players, draw_missions

  play_rounds: |
    repeat until last_round or round = round_limit
      increase round
      as each of order_of_play, take_turn
    if last_round, end_game "an Era III mission was completed"
    end_game "the round limit was reached"

  choose_capital: |
    choose site from land where capital_site and no building asking "Where is your capital?"
    take_capital site

  take_capital:
    takes: { site: hex }
    does: |
      deal 1 from capital_tiles to capital_tiles_in_play
      let tile be last of capital_tiles_in_play
      erect tile at site
      set my capital to site
      collect gift of tile

  draw_missions: |
    for each wanted in numbers(1, 3)
      repeat 2 times, move next_mission(wanted) to my mission_offer
      keep_a_mission

  keep_a_mission: |
    keep_mission asking "Keep which mission?"
    move my mission_offer to mission_deck

  take_turn: |
    if my era_seen < era
      # The new Era's mission may be met already.
      review_missions
      increase bonus of arch_for(my marker) by era - my era_seen
      set my era_seen to era
    set my acted to false
    repeat until my acted, main_action asking "Take an action."
    review_missions
    if any my army
      set my free_moves to 1
      set my bonus_moves to 1
      may repeat, movement asking "Move your units?"
      if my free_moves + my bonus_moves < 2, review_missions

  review_missions: |
    mark_objectives
    for each mission in my missions where objectives_met = 3
      move mission to my completed_missions
      build_palace asking "Build which palace?"
      if for_era of mission = era, close_era

  # An objective stays met, whatever is lost afterwards.
  mark_objectives: |
    for each objective in objectives of (my missions where for_era <= era) where not met
      if tally(wants of objective, me) >= number of objective
        set met of objective to true
        increase objectives_met of whole of objective

  close_era:
    text: open the next Era, or in Era III make this round the last
    does: |
      if era < 3
        increase era
        say "Era {era} begins."
      otherwise if not last_round
        set last_round to true
        say "This round is the last."
