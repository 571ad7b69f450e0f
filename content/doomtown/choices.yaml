# Verbs that make a choice, each with the purpose by which an automa knows it.
verbs:
  may_boot_one_of:
    takes: { dudes: list of dude }
    text: you may boot one of {dudes}
    does: may boot one of dudes as optional_penalty asking "Boot a dude?"
  boot_a_claimant:
    takes: { dudes: list of dude, for card: card }
    text: boot and note one of {dudes}
    does: |
      choose claimant from dudes where not booted as control asking "Boot whom?"
      boot claimant then note claimant on card
  boot_influence:
    takes: { amount: number }
    text: boot dudes of yours whose influence comes to at least {amount}
    does: |
      let needed be amount
      repeat while needed > 0 and any (my_ready_dudes where influence > 0)
        choose dude from my_ready_dudes where influence > 0 as penalty asking "Boot whom, for {needed} more influence?"
        decrease needed by influence of dude
        boot dude for the_rules
  boot_or_discard_one_of:
    takes: { dudes: list of dude }
    text: boot or discard one of {dudes}
    does: |
      (boot one of dudes as penalty) or (discard one of dudes as leaving) as toll asking "Boot a dude, or discard one?"
  boot_or_unboot:
    takes: { cards: list of card }
    text: boot or unboot all of {cards}
    does: (for each card in cards, boot card) or (for each card in cards, unboot card) as effect

  gather_stash:
    takes: { cards: list of card, to purse: card }
    text: move all the ghost rock on one of {cards} to {purse}
    does: |
      choose card from cards where stash > 0 as deed asking "Take the ghost rock from which card?"
      increase stash of purse by stash of card
      set stash of card to 0

  refresh_one_of:
    takes: { items: list of attachment }
    text: unboot one of {items}, and have one more use of one of its abilities today
    does: |
      choose item from items where booted as attachment asking "Unboot which card?"
      unboot item
      choose ability from abilities of item where used as ability asking "Which ability may be used again?"
      set used of ability to false

  ride:
    takes: { dude: dude, to sites: list of location }
    text: move {dude} to one of {sites}
    does: |
      choose site from sites where can move_dude dude to it as destination asking "Move {dude} to where?"
      move_dude dude to site
  move_one_of:
    takes: { dudes: list of dude, to sites: list of location }
    text: move one of {dudes} to one of {sites}
    does: |
      choose dude from dudes where can ride it to sites as mover asking "Move which dude?"
      ride dude to sites

  play_from:
    takes: { cards: list of card, with discount: number = 0 }
    text: play one of {cards}, paying {discount} less
    does: |
      choose card from (cards where can_buy(it, discount, card_effect)) as from_pile asking "Play which card?"
      buy card with discount
  take_one_of:
    takes: { cards: list of card }
    text: put one of {cards} into your hand
    does: choose card from cards as from_pile asking "Take which card?" then put card on my hand
  search_top:
    takes: { count: number }
    text: look at as many cards from the top of your deck as {count}, and put one into your hand
    does: |
      deal count from my deck to my in_view
      take_one_of my in_view
      put reversed of my in_view on my deck

  take_toll:
    takes: { amount: number, from dude: dude }
    text: send {dude} home booted unless its controller pays {amount} ghost rock
    does: as controller of dude, send_home dude or pay amount ghost_rock as toll
  pay_up_to:
    takes: { most: number, for ability: ability = this }
    text: pay up to {most} more ghost rock
    does: |
      choose extra from numbers(0, min(most, funds_for(ability))) as amount asking "Pay how much more?"
      spend extra for ability
      set extra_paid to extra
  pay_to_keep:
    takes: { card: card }
    text: pay 1 ghost rock or discard {card}
    does: pay 1 ghost_rock or discard card as toll asking "Pay to keep {card}?"
