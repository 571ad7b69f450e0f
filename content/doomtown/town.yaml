# Where things are, whose they are, and who is winning.
expressions:
  locations:
    text: the locations
    is: middle_of_town + street of players + outskirts of players
  deeds:
    text: the deeds
    is: locations where it is a deed
  dudes_at:
    takes: { site: location }
    text: the dudes at {site}
    is: gang of players where location is site
  in_town:
    takes: { site: location }
    text: "{site} is in town"
    is: out_of_town not in keywords of site
  is_private:
    takes: { site: location }
    text: "{site} is private"
    is: site is an outfit or private in keywords of site
  adjacent:
    takes: { here: location, there: location }
    text: "{here} is adjacent to {there}"
    is: >
      here is not there and (reaches(here, there) or reaches(there, here)
        or (linked of here and linked of there and any (links_of(here) where it in links_of(there))))
  links_of:
    takes: { site: location }
    is: name of (([site] + attachments of site) where linked)
  reaches:
    takes: { here: location, there: location }
    is: >
      ((here is town_square or card_after(here) is there) and in_town(there))
      or adjacent_to of here is there or adjacent_to_every of here in keywords of there
  nearby:
    takes: { here: location, there: location }
    text: "{here} is at or next to {there}"
    is: here is there or adjacent(here, there)

  keeper:
    takes: { site: location }
    is: contested(site, owner of site, next of owner of site)
  contested:
    takes: { site: location, landlord: player, intruder: player }
    is: >
      intruder if any (gang of intruder where location is site) and sway(intruder, site) > sway(landlord, site)
      otherwise landlord
  sway:
    takes: { player: player, site: location }
    is: >
      total bullets of (gang of player where location is site) if rowdy of site
      otherwise min(influence_limit, total weight of (gang of player where location is site))
  weight:
    takes: { dude: dude }
    is: bullets of dude if rowdy of dude otherwise influence of dude
  # The first of a player's dudes at a location answers for them all.
  excess_influence:
    takes: { dude: dude }
    is: max(0, total influence of company(dude) - influence_limit) if dude is first of company(dude) otherwise 0
  company:
    takes: { dude: dude }
    is: gang of controller of dude where location is location of dude
  held_by:
    takes: { player: player }
    is: (street of players + outskirts of players) where controller is player
  # It is given the host twice: an argument of the wrong kind arrives as nothing.
  controller_of_host:
    takes: { dude: dude, site: location }
    is: controller of dude if any dude otherwise controller of site

  # These narrow a thing to one kind, and give nothing for any other.
  as_dude:
    takes: { dude: dude }
    is: dude
  as_location:
    takes: { site: location }
    is: site
  as_card:
    takes: { card: card }
    is: card
  as_player:
    takes: { player: player }
    is: player

  cards_in_play: with_attachments(gang of players + locations + legends of players)
  my_cards:
    text: your cards in play
    is: with_attachments(my gang + held_by(me) + my legends)
  with_attachments:
    takes: { cards: list of card }
    is: cards + attachments of (cards where any attachments)
  is_in_play:
    takes: { card: card }
    text: "{card} is in play"
    is: >
      any location of card if card is a dude
      otherwise holder of card is a card if card is an attachment
      otherwise card in locations if card is a location
      otherwise card in legends of owner of card or card in played of owner of card
  is_duplicate:
    takes: { card: card }
    text: "{card} is barred by a namesake"
    is: >
      (card is a dude or card is a deed) and non_unique not in keywords of card
      and any (namesakes(my boot_hill + (gang of players if card is a dude otherwise my street + my outskirts), namesake of card)
        where it is not card and owner is me)
  namesakes:
    takes: { cards: list of card, wanted: text }
    is: cards where name is wanted or title is wanted

  is_losing:
    takes: { player: player }
    is: control of next of player > influence of player
  takes_the_town: >
    is_losing(rival) and (not is_losing(me) or my control > control of rival
      or (my control = control of rival and my influence > influence of rival))

# For `supposing`.
verbs:
  sun_sets: expire end_of_round then expire end_of_shootout then expire end_of_phase then set phase to sundown
  smoke_clears: expire end_of_round then expire end_of_shootout then set shooting to false
