mod:
  name: Night Convoy
  for: manhattan-project
  description: >
    A new space lets you pay $3 to use your trucks, with no rival following. On normal and hard, the
    Director uses it too.

spots:
  night_convoy:
    name: Night Convoy
    summary: pay $3 to move uranium by truck, alone
    cost: 3 dollars
    effect: haul points_per_truck

procedures:
  director_places:
    steps:
      edit:
        - after: transport
          insert:
            id: night_convoy
            when: my level is not easy and held of my_feed < my_batch and my natural_uranium >= 2
            say: "Night Convoy: if it wanted Transport and found it taken, it does the same here."
            does: use_space by the_space(night_convoy)
            lists: []
            ask: Did it use the Night Convoy?

scenarios:
  night_convoy_leaves_rivals_behind:
    given: as each of players, gain 2 natural_uranium
    play: take_turn
    steps:
      - choose: [use_space night_convoy, fill_reactor, fill_enrichment]
      - expect: [my dollars = 7, my natural_uranium = 0, natural_uranium of player_2 = 2]

  night_convoy_serves_the_director_when_transport_is_taken:
    seats: [automa, human]
    given: |
      settle_in
      gain 4 natural_uranium
      as player_2, send_one my supply to transport
    play: take_turn
    steps:
      - expect: [placed_on(night_convoy), my reactor_uranium = 4]
