# What cards do to dudes, hands and stashes. Each verb is also an event that a trigger can name.
verbs:
  boot:
    takes: { card: card, for why: cause = card_effect }
    text: boot {card}
    does: |
      require not booted of card
      if why is card_effect
        disturb card
        if braced of card, stop
      set booted of card to true
      say "{card} boots."
  unboot:
    takes: { card: card }
    text: unboot {card}
    does: |
      require booted of card
      set booted of card to false
      say "{card} unboots."

  move_dude:
    takes: { dude: dude, to site: location }
    text: move {dude} to {site}
    does: |
      require any location of dude and location of dude is not site
      disturb dude
      if braced of dude, stop
      if site is not battleground, set fighting of dude to false
      say "{dude} goes to {site}."
      relocate dude from location of dude to site
  send_home:
    takes: { dude: dude, for why: cause = card_effect }
    text: send {dude} home booted
    does: |
      require any location of dude
      if why is card_effect
        disturb dude
        if braced of dude, stop
      set booted of dude to true
      set fighting of dude to false
      say "{dude} goes home booted."
      relocate dude from location of dude to home of controller of dude with true
  bring:
    takes: { dude: dude, to site: location }
    text: bring {dude} to {site}
    does: if shooting, join_posse dude otherwise move_dude dude to site
  withdraw:
    takes: { dude: dude }
    text: move {dude} home
    does: |
      move_dude dude to home of controller of dude
      if location of dude is home of controller of dude, set fighting of dude to false

  # Two events that the verbs above share: a card is about to be moved or booted, and a dude has moved.
  disturb:
    takes: { card: card }
    text: move or boot {card}
    does: stop
  relocate:
    takes: { dude: dude, from origin: location, to goal: location, with sent_home: flag = false }
    text: move {dude} to {goal}
    does: set location of dude to goal
  brace:
    takes: { dude: dude }
    text: "{dude} neither moves nor boots"
    does: set braced of dude to true until end_of_play
  stay_unbooted:
    takes: { dude: dude }
    text: "{dude} does not boot"
    does: say "{dude} does not boot."

  discard:
    takes: { card: card, for why: cause = card_effect }
    text: discard {card}
    does: |
      require is_in_play(card)
      if card is a dude, claim_bounty card for why
      take_away card to discard_pile of owner of card
  ace:
    takes: { card: card, for why: cause = card_effect }
    text: ace {card}
    does: |
      require is_in_play(card)
      if harrowed_resist_acing and harrowed of card and why is card_effect, discard card then stop
      if card is a dude, claim_bounty card for why
      take_away card to boot_hill of owner of card
  take_away:
    takes: { card: card, to pile: zone of card }
    does: |
      if card is a deed, for each dude in dudes_at(card), send_home dude for the_rules
      if card is battleground, for each dude in posse of players, send_home dude for the_rules
      for each item in attachments of card
        move item to discard_pile of owner of item
        reset item
      if token in keywords of card, remove card otherwise move card to pile
      reset card

  add_bounty:
    takes: { dude: dude, by amount: number = 1 }
    text: give {dude} {amount} bounty
    does: |
      require any location of dude
      increase bounty of dude by amount
      say "The bounty on {dude} rises to {bounty of dude}."
  cut_bounty:
    takes: { dude: dude }
    text: remove 1 bounty from {dude}
    does: |
      require wanted of dude
      decrease bounty of dude
      say "The bounty on {dude} falls to {bounty of dude}."
  claim_bounty:
    takes: { dude: dude, for why: cause }
    does: |
      if wanted of dude and (why is casualty or (why is card_effect and controller of dude is not (culprit if any culprit otherwise me)))
        as next of controller of dude, collect_bounty dude
  collect_bounty:
    takes: { dude: dude }
    text: collect a bounty
    does: |
      say "{me} collects the bounty on {dude}."
      gain (bounty of dude) ghost_rock

  # These last as long as the ability's timing says. For another span, write `increase … until MOMENT`.
  add_bullets:
    takes: { amount: number, to dude: dude }
    text: raise the bullets of {dude} by {amount}
    does: shift_bullets amount on dude
  take_bullets:
    takes: { amount: number, from dude: dude }
    text: lower the bullets of {dude} by {amount}
    does: shift_bullets 0 - amount on dude
  shift_bullets:
    takes: { amount: number, on dude: dude }
    does: |
      if not is_mine(dude)
        if unshaken of dude, stop
        increase meddled_bullets of dude by amount until duration
      increase bullets of dude by amount until duration
      say "{dude} now has {bullets of dude} {bullets of dude|bullet|bullets}."
  boost:
    takes: { item: attachment, by amount: number }
    text: raise the bullet bonus of {item} by {amount}
    does: increase bullet_bonus of item by amount until duration
  steady:
    takes: { dude: dude }
    text: have {dude} ignore every change to their bullets by opposing cards
    does: |
      require not unshaken of dude
      set unshaken of dude to true until duration
      decrease bullets of dude by meddled_bullets of dude until duration
  add_influence:
    takes: { amount: number, to dude: dude }
    text: give {dude} +{amount} influence
    does: |
      increase influence of dude by amount until duration
      say "{dude} now has {influence of dude} influence."
  take_influence:
    takes: { amount: number, from dude: dude }
    text: give {dude} -{amount} influence
    does: |
      decrease influence of dude by amount until duration
      say "{dude} now has {influence of dude} influence."
  add_value:
    takes: { amount: number, to dude: dude }
    text: give {dude} +{amount} value
    does: increase value of dude by amount until duration
  take_value:
    takes: { amount: number, from dude: dude }
    text: give {dude} -{amount} value
    does: decrease value of dude by amount until duration
  make_stud:
    takes: { dude: dude }
    text: make {dude} a stud
    does: set stud of dude to true until duration then say "{dude} is now a stud."
  make_draw:
    takes: { dude: dude }
    text: make {dude} a draw
    does: set stud of dude to false until duration then say "{dude} is now a draw."
  silence:
    takes: { card: card }
    text: stop {card} from using abilities
    does: set silenced of card to true until duration then say "{card} cannot use abilities."

  hide:
    takes: { dude: dude }
    text: hide {dude} from opposing Shootout abilities
    does: set hidden of dude to true until duration then say "{dude} hides."
  # A card's trait or trigger reads these with `noted` and `in_force`.
  note:
    takes: { subject: card, on card: card }
    text: note {subject}
    does: set noted of card to subject until duration
  put_in_force:
    takes: { ability: ability = this }
    text: put this card's effect in force
    does: note whole of ability on whole of ability
  end_effect:
    takes: { ability: ability = this }
    text: end this card's effect
    does: set noted of whole of ability to nothing until end_of_day
  borrow:
    takes: { dude: dude }
    text: count this as the use by {dude}
    does: set has_borrowed of dude to true until end_of_day
  lasting:
    takes: { span: moment }
    text: let what follows last until the {span}
    does: set duration to span
  once_a_shootout:
    takes: { ability: ability = this }
    text: use this only once a shootout
    does: require not used_this_shootout of ability then set used_this_shootout of ability to true until end_of_shootout

  award_control:
    takes: { card: card, by amount: number = 1 }
    text: give {card} {amount} permanent control {amount|point|points}
    does: |
      require is_in_play(card)
      increase control of card by amount
      increase earned_control of card by amount
      say "{card} is now worth {control of card} control."
  take_control:
    takes: { dude: dude }
    text: take control of {dude}
    does: move dude to my gang then set fighting of dude to false
  summon:
    takes: { token: dude, at site: location }
    text: put one {token} token into play at {site}
    does: create token into my gang then set location of last of my gang to site
  summon_to_posse:
    takes: { token: dude, with tired: flag = false }
    text: bring one {token} token into your posse
    does: |
      require can create token into my gang
      summon token at battleground
      set booted of newcomer to tired
      join_posse newcomer

  # These last for one round.
  raise_rank:
    takes: { amount: number }
    text: raise your hand rank by {amount}
    does: increase my rank_change by amount then say "{me}'s hand is now rank {my hand_rank}."
  lower_rank:
    takes: { amount: number, for player: player = me }
    text: lower the hand rank of {player} by {amount}
    does: decrease rank_change of player by amount then say "{player}'s hand is now rank {hand_rank of player}."
  add_casualties:
    takes: { amount: number }
    text: add {amount} to your rival's casualties this round
    does: increase casualty_change of rival by amount
  spare_casualties:
    takes: { amount: number }
    text: reduce your casualties this round by {amount}
    does: decrease my casualty_change by amount
  punish_losers:
    takes: { amount: number }
    text: add {amount} to the casualties of each round's loser
    does: increase losers_toll by amount until end_of_shootout
  take_no_casualties:
    text: take no casualties this round
    does: spare_casualties 1000
  sideline:
    takes: { dude: dude }
    text: keep {dude} from adding to a draw hand this round
    does: set sidelined of dude to true until end_of_round then say "{dude} adds nothing to this round's hand."
  doom:
    takes: { dude: dude }
    text: make {dude} the first casualty this round
    does: set first_casualty of dude to true until end_of_round then say "{dude} must be the first casualty."

  draw:
    takes: { count: number = 1 }
    text: draw {count} {count|card|cards}
    does: deal count from my deck to my hand
  discard_cards:
    takes: { count: number = 1 }
    text: discard {count} {count|card|cards} from hand
    does: |
      repeat count times
        choose card from my hand as discard asking "Discard which card?"
        move card to my discard_pile
  mill:
    takes: { count: number }
    text: discard the top {count} cards of your deck
    does: |
      deal count from my deck to my pulled
      set milled of my discard_pile to false
      set milled of my pulled to true
      move my pulled to my discard_pile
  play_again:
    text: make another play
    does: set skips_turn of rival to true
  steal:
    takes: { amount: number }
    text: take {amount} ghost rock from your rival
    does: |
      let taken be min(amount, ghost_rock of rival)
      as rival, lose taken ghost_rock
      gain taken ghost_rock
