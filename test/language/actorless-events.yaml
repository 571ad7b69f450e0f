game:
  name: Actorless Events
  setup: night

kinds:
  game:
    fields: { last_actor: player, nights: number }
  owl:
    starts_in: tree
    fields: { trigger: trigger, effect: effect }

zones:
  tree: { holds: owl, in_play: true }

verbs:
  darken: stop
  night: darken

cards:
  owl: { kind: owl, name: Owl, trigger: after darken, effect: set last_actor to actor then increase nights }

scenarios:
  an_event_has_an_actor_only_where_someone_acts:
    steps:
      - do: night
      - expect: last_actor is me
      - do: as player_2, night
      - expect: last_actor is player_2

  the_rules_themselves_may_lead_to_one:
    steps:
      - expect: [nights = 1, no last_actor]
