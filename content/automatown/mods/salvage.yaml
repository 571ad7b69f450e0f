mod:
  name: Salvage
  for: automatown
  description: A new placement gives up a blueprint that you no longer want, with 1 pawn, for 2 low parts.

actions:
  salvage:
    menu: placement
    for: blueprint in my hand
    label: "Salvage {blueprint}, 1 pawn: take any 2 low parts"
    does: |
      remove blueprint
      send 1
      take 2 from low_parts
      use_abilities_after

scenarios:
  salvage_turns_a_blueprint_into_parts:
    given: clear_table then move plain_robot to my hand
    steps:
      - choose: [salvage plain_robot, cube low_head, cube low_feet]
      - { turn: 2, expect: [no my hand, my pawns = 2, "my_cubes = [low_head, low_feet]"] }

  salvage_needs_a_blueprint:
    given: clear_table
    steps:
      - illegal: salvage
