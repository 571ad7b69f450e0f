# The words that cards are written in. Each verb is also an event that a trigger can name.
expressions:
  my_dudes: { text: your dudes, is: my gang where true }
  opposing_dudes: { text: the opposing dudes, is: gang of rival where true }
  all_dudes: { text: all dudes, is: gang of players }
  my_posse: { text: your posse, is: my posse }
  opposing_posse: { text: the opposing posse, is: posse of rival }
  mine_at:
    takes: { site: location }
    text: your dudes at {site}
    is: my gang where location is site
  opposing_at:
    takes: { site: location }
    text: the opposing dudes at {site}
    is: gang of rival where location is site
  opposing_near:
    takes: { site: location }
    text: the opposing dudes at or next to {site}
    is: gang of rival where nearby(location, site)
  opposing_away_from:
    takes: { site: location }
    text: the opposing dudes away from {site}
    is: gang of rival where location is not site
  next_to:
    takes: { site: location }
    text: the locations adjacent to {site}
    is: locations where adjacent(it, site)
  host:
    takes: { item: attachment }
    text: its host
    is: as_card(holder of item)
  is_out:
    takes: { dude: dude }
    text: "{dude} is away from home"
    is: location of dude is not home of controller of dude
  during:
    takes: { wanted: phase }
    text: it is {wanted}
    is: phase is wanted
  carries:
    takes: { dude: dude, sort: keyword }
    text: "{dude} has a {sort}"
    is: any attachments of dude where sort in keywords
  facing_outlaws:
    text: the opposing posse has a wanted dude
    is: any opposing_posse where wanted
  is_mine:
    takes: { card: card }
    text: "{card} is yours"
    is: controller of card is me
  my_hand_is_legal:
    text: your hand is legal
    is: not cheating(my draw_hand)

verbs:
  boot:
    takes: { card: card, for why: cause = card_effect }
    text: boot {card}
    does: |
      require not booted of card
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
      set location of dude to site
      if site is not battleground, set fighting of dude to false
      say "{dude} goes to {site}."
  send_home:
    takes: { dude: dude, for why: cause = card_effect }
    text: send {dude} home booted
    does: |
      require any location of dude
      set location of dude to home of controller of dude
      set booted of dude to true
      set fighting of dude to false
      say "{dude} goes home booted."

  discard:
    takes: { card: card, for why: cause = card_effect }
    text: discard {card}
    does: |
      if card is a dude, claim_bounty card for why
      take_away card to discard_pile of owner of card
  ace:
    takes: { card: card, for why: cause = card_effect }
    text: ace {card}
    does: |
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
  claim_bounty:
    takes: { dude: dude, for why: cause }
    does: |
      if wanted of dude and (why is casualty or (why is card_effect and controller of dude is not me))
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
    text: give {dude} +{amount} {amount|bullet|bullets}
    does: |
      increase bullets of dude by amount until duration
      say "{dude} now has {bullets of dude} {bullets of dude|bullet|bullets}."
  take_bullets:
    takes: { amount: number, from dude: dude }
    text: give {dude} -{amount} {amount|bullet|bullets}
    does: |
      decrease bullets of dude by amount until duration
      say "{dude} now has {bullets of dude} {bullets of dude|bullet|bullets}."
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
    takes: { token: dude }
    text: bring one {token} token into your posse
    does: |
      require can create token into my gang
      summon token at battleground
      join_posse last of my gang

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
  steal:
    takes: { amount: number }
    text: take {amount} ghost rock from your rival
    does: |
      let taken be min(amount, ghost_rock of rival)
      as rival, lose taken ghost_rock
      gain taken ghost_rock
