# The tokens that scripts bring into play.
cards:
  gunslinger:
    kind: dude
    name: Gunslinger
    copies: 8
    suit: spades
    value: 1
    keywords: [token]
    bullets: 2
    stud: true
    text: This dude leaves play when its shootout, call-out or job is over.
    abilities:
      - { timing: always, trigger: after end_shootout, effect: discard this_card for the_rules }
      - { timing: always, trigger: before end_fight, effect: discard this_card for the_rules }
  ancestor_spirit:
    kind: dude
    name: Ancestor Spirit
    copies: 8
    suit: spades
    value: 1
    keywords: [token]
    influence: 1
    text: This dude leaves play when it moves, or at the end of the day.
    abilities:
      - timing: always
        trigger: after relocate where dude is this_dude and goal is not origin
        effect: discard this_card for the_rules
      - { timing: always, trigger: before end_day, effect: discard this_card for the_rules }
