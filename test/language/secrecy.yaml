game: { name: Secrecy }

resources: { coin }

kinds:
  token:
    fields: { size: number, power: effect }

zones:
  deck: { holds: token, seen_by: nobody }
  hand: { holds: token, per: player, seen_by: owner }
  tray: { holds: token }
  shelf: { holds: token, per: player }
  attic: { holds: token, show: none }
  cellar: { holds: token, show: none }

cards:
  ant: { kind: token, name: Ant, size: 7101, starts_in: deck, power: gain 7201 coin }
  bee: { kind: token, name: Bee, size: 7102, starts_in: deck }
  cat: { kind: token, name: Cat, size: 7103, starts_in: deck }
  dog: { kind: token, name: Dog, starts_in: attic }

actions:
  keep:
    for: item in my hand
    label: Keep {item} of size {size of item}
    does: gain coin
  lay:
    for: item in my hand
    label: Lay {item}
    does: move item to my shelf

scenarios:
  nobody_sees_a_deck:
    play: shuffle deck
    steps:
      - never_sees: [Ant, Bee, Cat, "7101"]

  only_its_owner_sees_a_hand:
    play: deal 1 from deck to my hand
    steps:
      - sees: Ant
      - { seat: 2, sees: A token moves, never_sees: [Ant, "7101", "7201"] }

  a_card_is_seen_once_it_is_played:
    play: deal 1 from deck to my hand then move ant to tray
    steps:
      - { seat: 2, sees: Ant }

  a_pass_between_hands_is_seen_by_both:
    given: move ant to my hand
    play: move ant to hand of player_2
    steps:
      - { seat: 2, sees: Ant }

  each_player_reads_their_own_version:
    given: move ant to my hand
    play: say "Holding {ant} of size {size of ant}."
    steps:
      - sees: Holding Ant of size 7101.
      - { seat: 2, sees: Holding a token of size (hidden). }

  a_worked_out_value_is_hidden:
    given: move ant to my hand
    play: say "Sum {total size of my hand + 1}, cards {count of my hand}."
    steps:
      - sees: Sum 7102, cards 1.
      - { seat: 2, sees: "Sum (hidden), cards 1." }

  an_effect_on_a_hidden_face_is_hidden:
    given: move ant to my hand
    play: say "It reads {power of ant}."
    steps:
      - sees: "7201"
      - { seat: 2, never_sees: "7201" }

  a_list_hides_only_its_hidden_members:
    given: move ant to my hand then move bee to tray
    play: say "Both {my hand + tray}."
    steps:
      - { seat: 2, sees: Bee, never_sees: Ant }

  a_label_is_hidden_in_the_log:
    given: deal 2 from deck to my hand
    play: keep
    steps:
      - choose: keep bee
      - sees: Keep Bee of size 7102
      - { seat: 2, sees: Keep a token of size (hidden), never_sees: [Bee, "7102"] }

  a_chosen_card_is_hidden_in_the_log:
    given: deal 2 from deck to my hand
    play: choose pick from my hand then move pick to deck
    steps:
      - choose: pick bee
      - { seat: 2, never_sees: [Ant, Bee] }

  unseen_cards_are_chosen_by_place:
    given: move [ant, bee] to hand of player_2 then move cat to tray
    play: choose pick from hand of player_2 + tray then move pick to my hand
    steps:
      - offered: ["pick:?1", "pick:?2", pick cat]
      - choose: pick ?2
      - expect: bee in my hand
      - { sees: Bee, never_sees: Ant }

  moves_between_undrawn_zones_are_not_logged:
    play: move dog to cellar
    steps:
      - never_sees: Dog moves

  secret_decisions_show_when_all_are_done:
    given: move ant to my hand then move bee to hand of player_2
    play: secretly as each of players, lay then say "Laid by {seat of me}."
    steps:
      - choose: lay ant
      - turn: 2
      - sees: Laid by 1.
      - { seat: 2, never_sees: [Ant, Laid by 1.] }
      - choose: lay bee
      - { seat: 2, sees: [Ant, Laid by 1.] }
      - sees: [Bee, Laid by 2.]

  secret_gains_are_hidden_too:
    play: secretly as each of players, may gain (4000 + 321 * my seat) coin
    steps:
      - choose: yes
      - { seat: 2, never_sees: "4321" }
      - choose: no
      - { seat: 2, sees: "4321" }

  a_rollback_inside_secrecy_keeps_the_secret:
    given: move ant to my hand then move bee to hand of player_2
    play: |
      secretly as each of players
        try gain coin then pay 5 coin
        lay
    steps:
      - choose: lay ant
      - { seat: 2, never_sees: Ant }

  stop_ends_the_secrecy:
    given: move ant to my hand
    play: secretly as each of players, lay then stop
    steps:
      - choose: lay ant
      - { seat: 2, sees: Ant }
