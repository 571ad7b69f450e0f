game:
  name: Players
  players: { min: 1, max: 4 }
  score: coin of it + bonus

resources: { coin, wood }

kinds:
  game:
    fields: { trail: number }
  player:
    fields: { bonus: number }

verbs:
  sign: set trail to trail * 10 + my seat
  interrupt: as my next, sign then stop

scenarios:
  as_lasts_for_its_block:
    players: 3
    play: |
      as player_3
        sign
        as my next, sign
        sign
      sign
    steps:
      - expect: trail = 3131

  rivals_run_clockwise:
    players: 4
    play: as player_3, as each of rivals, sign
    steps:
      - expect: trail = 412

  the_acting_player_chooses:
    players: 3
    play: |
      as each of reversed(rivals), gain coin or gain wood
      may sign
    steps:
      - { turn: 3, choose: gain }
      - { turn: 2, choose: gain_2 }
      - turn: 1
      - expect: [coin of player_3 = 1, wood of player_2 = 1]

  a_name_keeps_the_outer_player:
    players: 2
    play: |
      let host be me
      as each of rivals, increase bonus of host by my seat
    steps:
      - expect: [my bonus = 2, bonus of player_2 = 0]

  stop_restores_the_acting_player:
    players: 2
    play: interrupt then sign
    steps:
      - expect: trail = 21

  a_lone_player_has_no_rivals:
    steps:
      - expect: [count of players = 1, no rivals, my next is me]

  the_highest_score_wins_when_play_runs_out:
    players: 3
    play: gain 2 coin then set bonus of player_3 to 3
    steps:
      - winners: [3]

  a_tie_is_shared:
    players: 3
    play: decrease bonus of player_2
    steps:
      - winners: [1, 3]

  win_ignores_the_score_and_ends_at_once:
    players: 2
    play: |
      gain 9 coin
      as player_2, win "a knockout"
      sign
    steps:
      - winners: [2]
      - expect: trail = 0
      - sees: a knockout

  end_game_goes_by_the_score:
    players: 2
    play: repeat, gain coin then end_game
    steps:
      - winners: [1]
      - expect: my coin = 1
