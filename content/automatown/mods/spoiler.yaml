mod:
  name: Spoiler
  for: automatown
  description: On hard, the Foreman snatches the strongest blueprint on offer, however far it is from building it.

priorities:
  blueprint_to_take:
    by:
      edit:
        - insert: { rule: "if my level is hard, highest strength", words: The strongest }
          before: 1

scenarios:
  spoiler_takes_the_strongest_blueprint:
    about: Without the mod it would take Scrap Robot, which is far nearer.
    seats: [automa:hard, human]
    given: &offer clear_table then remove blueprint_row then move [scrap_robot, giant_robot] to blueprint_row
    play: take_turn
    steps:
      - expect: my hand = [giant_robot]

  spoiler_leaves_other_levels_alone:
    seats: [automa, human]
    given: *offer
    play: take_turn
    steps:
      - expect: my hand = [scrap_robot]
