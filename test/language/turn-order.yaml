game:
  name: Turn Order
  players: 3
  turn_order: starting_with(players, leader)

kinds:
  game:
    fields: { trail: number, leader: player }
  token:
    starts_in: field
    fields: { keen: flag, trigger: trigger, effect: effect }
    responds: { optional: keen }

zones:
  field: { holds: token, per: player, in_play: true }

verbs:
  ring: set trail to 9

cards:
  teller: { kind: token, name: Teller, trigger: after ring, effect: set trail to trail * 10 + seat of me }

scenarios:
  the_game_sets_the_order:
    given: set leader to player_3
    play: as player_2, ring
    steps:
      - expect: trail = 9312

  the_order_is_worked_out_for_each_event:
    given: set leader to player_3
    play: ring then set leader to player_2 then ring
    steps:
      - expect: trail = 9231

  reactions_follow_the_order_too:
    given: set leader to player_3 then set keen of every token to true
    play: ring
    steps:
      - { turn: 3, choose: react teller#3 }
      - { turn: 1, choose: no }
      - { turn: 2, choose: react teller#2 }
      - expect: trail = 932
