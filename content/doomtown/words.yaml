# The words in which cards name their targets and conditions.
expressions:
  # `where true` gives the cards that are there now, in place of the zone itself.
  my_dudes: { text: your dudes, is: my gang where true }
  opposing_dudes: { text: the opposing dudes, is: gang of rival where true }
  all_dudes: { text: the dudes in play, is: gang of players }
  my_posse: { text: your posse, is: my posse }
  # These two are for targets, so they leave out hidden dudes. To count, use `posse of rival`.
  opposing_posse: { text: the opposing posse, is: posse of rival where not (hidden and window is shootout) }
  both_posses: { text: both posses, is: my posse + opposing_posse }
  # For an ability that serves both at Noon and in a shootout.
  in_reach:
    takes: { dudes: list of dude }
    text: "{dudes}"
    is: dudes where not shooting or it in both_posses
  my_posse_size: { text: the number of dudes in your posse, is: count of my posse }
  opposing_posse_size: { text: the number of dudes in the opposing posse, is: count of posse of rival }
  reserves:
    text: your dudes outside the posse
    is: my gang where can join_posse it
  opposing_gear:
    text: the opposing attachments in this shootout
    is: attachments of posse of rival + (attachments of battleground where controller is rival)
  my_ready_dudes: { text: your unbooted dudes, is: my gang where not booted }
  my_locations: { text: the locations of your dudes, is: location of my gang }
  in_town_locations: { text: the locations in town, is: locations where in_town(it) }
  noted_dude:
    takes: { ability: ability = this }
    text: the noted dude
    is: as_dude(noted of whole of ability)
  newcomer: { text: that token, is: last of my gang }
  just_discarded: { text: the cards just discarded, is: my discard_pile where milled }
  companions:
    takes: { dude: dude }
    text: your other dudes with {dude}
    is: company(dude) - dude
  outvalued_by:
    takes: { dude: dude }
    text: the opposing dudes with {dude} who have a lower value
    is: opposing_at(location of dude) where apparent_value(it) < value of dude
  outranked_by:
    takes: { dude: dude }
    text: the opposing dudes with {dude} who have less influence
    is: opposing_at(location of dude) where influence < influence of dude
  wanted_first:
    takes: { dudes: list of dude }
    text: "{dudes}, taking a wanted one if there is any"
    is: dudes where wanted or no (dudes where wanted)
  borrowers:
    takes: { sort: keyword }
    text: your {sort} dudes who have not used this today
    is: my gang where counts_as(it, sort) and not has_borrowed and not silenced
  dudes_near:
    takes: { site: location }
    text: the dudes at or next to {site}
    is: gang of players where nearby(location, site)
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
    takes: { item: attachment = this }
    text: its host
    is: as_card(holder of item)
  is_out:
    takes: { dude: dude }
    text: "{dude} is away from home"
    is: location of dude is not home of controller of dude
  is_home:
    takes: { dude: dude }
    text: "{dude} is at home"
    is: not is_out(dude)
  during:
    takes: { wanted: phase }
    text: it is {wanted}
    is: phase is wanted
  carries:
    takes: { card: card, sort: keyword }
    text: "{card} has a {sort}"
    is: any attachments of card where sort in keywords
  facing_outlaws:
    text: the opposing posse has a wanted dude
    is: any posse of rival where wanted
  is_mine:
    takes: { card: card }
    text: "{card} is yours"
    is: controller of card is me
  my_hand_is_legal:
    text: your hand is legal
    is: not cheating(my draw_hand)
  my_hand_is_cheating:
    text: your hand is cheatin'
    is: cheating(my draw_hand)
  is_opposing:
    takes: { card: card }
    text: "{card} is your rival's"
    is: controller of card is rival
  rival_is_cheating:
    text: your rival's hand is cheatin'
    is: cheating(draw_hand of rival)
  in_hand:
    takes: { card: card = this }
    text: this card is in your hand
    is: card in my hand
  plays_as:
    takes: { wanted: text }
    text: your outfit is of the {wanted}
    is: faction of my home is wanted

  # A keyword may be printed, or granted by an attachment.
  counts_as:
    takes: { card: card, sort: keyword }
    text: "{card} has the keyword {sort}"
    is: sort in keywords of card or sort in grants of attachments of card
  with_keyword:
    takes: { cards: list of card, sort: keyword }
    text: the {sort} cards among {cards}
    is: cards where sort in keywords
  gear:
    takes: { card: card, sort: keyword }
    text: the {sort} cards on {card}
    is: attachments of card where sort in keywords
  gear_at:
    takes: { site: location, sort: keyword }
    text: your {sort} cards at {site}
    is: attachments of (mine_at(site) + [site]) where sort in keywords and is_mine(it)
  horses_of:
    takes: { dudes: list of dude }
    text: the number of Horses on {dudes}
    is: count of attachments of dudes where horse in keywords
  is_first_of_its_name:
    takes: { item: attachment }
    text: "{item} is the first of its name there"
    is: item is first of namesakes(attachments of host(item), name of item)
  attempting:
    takes: { sort: keyword }
    text: a {sort} is being cast or invented
    is: sort in keywords of attempt
  performed:
    takes: { ability: ability, dude: dude, sort: keyword }
    text: "{dude} has performed it as a {sort}"
    is: performer of ability is dude and sort in keywords of whole of ability
  has_three_pairs:
    takes: { cards: list of card }
    text: "{cards} make three pairs"
    is: group_sizes(values_in(cards)) = [2, 2, 2]
  apparent_value:
    takes: { dude: dude }
    text: the value of {dude}
    is: min(13, value of dude + (0 if is_mine(dude) otherwise total ward of attachments of dude))
  apparent_grit:
    takes: { dude: dude }
    text: the grit of {dude}
    is: apparent_value(dude) + bullets of dude + influence of dude
  is_squatting:
    takes: { dude: dude }
    text: "{dude} is at a deed that you do not own"
    is: location of dude is a deed and owner of location of dude is not me
  is_shooting:
    takes: { dude: dude }
    text: "{dude} is in a shootout"
    is: shooting and fighting of dude
  is_outranged:
    takes: { dude: dude }
    text: "{dude} faces an unbooted Weapon that is not Melee"
    is: fighting of dude and any (attachments of posse of rival where weapon in keywords and not booted and melee not in keywords)
  in_force:
    takes: { card: card = this }
    text: the effect of {card} is in force
    is: any noted of card
