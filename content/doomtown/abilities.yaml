# Playing cards and using abilities, in whichever window is open.
expressions:
  playable_cards: my hand where is_playable(it)
  is_playable:
    takes: { card: card }
    is: >
      any (abilities of card where is_usable(it)) if card is an action
      otherwise can_buy(card) if window is noon
      otherwise plays_in_shootouts of card and window is shootout and can_buy(card, 0, card_effect)
  usable_abilities: abilities of with_attachments(my gang + locations + my legends) where is_usable(it)
  is_usable:
    takes: { ability: ability }
    is: >
      (timing of ability is window or timing of ability is also_open)
      and (not used of ability or repeats of ability) and user of ability is me
      and (timing of ability is not cheatin_resolution or can_punish)
      and is_affordable(ability, whole of ability) and can do effect of ability
  is_affordable:
    takes: { ability: ability, card: card }
    is: >
      not (boots of ability and booted of card) and not silenced of card
      and (price_of(ability) <= my ghost_rock or (shooting and price_of(ability) <= funds_for(ability)))
      and not (headline_played and headline in keywords of card)
      and (card is not a spell or repeats of ability or no (abilities of card where used))
      and (any performers(ability) if needs_performer(ability) otherwise takes_part(bearer(card), ability))
  price_of:
    takes: { ability: ability }
    is: price of ability + (cost of whole of ability if whole of ability is an action otherwise 0)
  funds_for:
    takes: { ability: ability }
    text: what you can pay
    is: my ghost_rock + total stash of war_chests(whole of ability)
  war_chests:
    takes: { card: card }
    is: street of players where war_chest and controller is me and shooting and (card is an action or counts_as(card, gadget))
  # In a shootout, a dude and its attachments act only from within the posse.
  takes_part:
    takes: { dude: dude, ability: ability }
    is: not shooting or no dude or fighting of dude or reinforces of ability or timing of ability is react

  needs_performer:
    takes: { ability: ability }
    is: job of ability or whole of ability is a spell or technique in keywords of whole of ability
  performers:
    takes: { ability: ability }
    is: able_dudes(ability, whole of ability, bearer(whole of ability))
  able_dudes:
    takes: { ability: ability, card: card, carrier: dude }
    is: >
      ([carrier] if any carrier otherwise my gang) where takes_part(it, ability)
      and not (booted and (job of ability or (boots of ability and card is an action)))
      and not (reinforces of ability and card is an action and fighting)
      and (no needs of ability or any (keywords where it in needs of ability))
      and (card is not a spell or skill_for(card) in keywords)
      and (totem not in keywords of card or (location is holder of card and not booted))
      and (technique not in keywords of card or kung_fu in keywords)
  bearer:
    takes: { card: card }
    is: as_dude(card if card is a dude otherwise holder of card)

  # What an ability's text calls its own card, dude and location.
  this_card:
    takes: { ability: ability = this }
    text: this card
    is: whole of ability
  this_dude:
    takes: { ability: ability = this }
    text: this dude
    is: >
      performer of ability if any performer of ability
      otherwise first of performers(ability) if needs_performer(ability) otherwise bearer(whole of ability)
  here:
    takes: { ability: ability = this }
    text: this location
    is: where_is(this_dude(ability) if any this_dude(ability) otherwise whole of ability)
  where_is:
    takes: { card: card }
    text: the location of {card}
    is: as_location(card if card is a location otherwise holder of card if holder of card is a location otherwise location of bearer(card))

  duration_of:
    takes: { timing: timing }
    is: end_of_shootout if shooting otherwise end_of_day if timing in [noon, noon_or_shootout] otherwise end_of_phase
  combos_after:
    takes: { card: action, fighter: dude }
    is: >
      abilities of ((my hand + my discard_pile) where technique in keywords and tao is tao of card and name is not name of card)
      where is_usable(it) and fighter in performers(it)

verbs:
  play_from_hand:
    takes: { card: card }
    text: play a card
    does: set combo_dude to nothing then do on_play of card

  resolve_play:
    takes: { card: card }
    does: |
      if card is an action
        choose ability from (abilities of card where is_usable(it)) as ability asking "Use which ability?"
        use ability
        follow_combo card
      otherwise purchase card for (card_effect if shooting otherwise the_rules)

  follow_combo:
    takes: { opening: action }
    does: |
      let fighter be combo_dude
      let latest be opening
      repeat kung_fu_rating of fighter times
        if no combo_dude or (shooting and not both_posses_stand), stop
        begin_combo latest by fighter
        may
          choose card from whole of combos_after(latest, fighter) as combo asking "Combo into another Technique?"
          set latest to card
          use first of (abilities of card where is_usable(it)) by fighter

  begin_combo:
    takes: { opening: action, by fighter: dude }
    does: set combo_dude to nothing

  apply_trait:
    takes: { ability: ability }
    does: |
      require can do effect of ability
      let outer be duration
      let outer_culprit be culprit
      set duration to duration_of(always)
      set culprit to me
      do effect of ability
      set culprit to outer_culprit
      set duration to outer

  react_with:
    takes: { ability: ability }
    does: |
      require (not used of ability or repeats of ability) and is_affordable(ability, whole of ability)
      require can do effect of ability
      use ability

  use:
    takes: { ability: ability, by chosen: dude = nothing }
    text: use an ability
    does: set performer of ability to chosen then do on_use of ability

  resolve_use:
    takes: { ability: ability }
    does: |
      let card be whole of ability
      if card is an action
        move card to my played
        say "{card}: {effect of ability}."
      if needs_performer(ability) and no performer of ability, pick_performer ability
      pay_for ability
      let outer be duration
      let outer_culprit be culprit
      set duration to duration_of(timing of ability)
      set culprit to me
      resolve ability
      set culprit to outer_culprit
      if no culprit, expire end_of_play
      set duration to outer
      set performer of ability to nothing
      if card in my played and no (keywords of card where it in [technique, headline])
        move card to my discard_pile

  pick_performer:
    takes: { ability: ability }
    does: |
      if job of ability
        choose dude from performers(ability) as posse asking "Who leads the job?"
        set performer of ability to dude
      otherwise
        choose dude from performers(ability) as pull asking "Who makes the pull?"
        set performer of ability to dude

  pay_for:
    takes: { ability: ability }
    does: |
      let card be whole of ability
      if price_of(ability) > 0, spend price_of(ability) for ability
      if card is not an action, set used of ability to true
      if boots of ability, set booted of (performer of ability if card is an action otherwise card) to true
      if headline in keywords of card, set headline_played to true
      if timing of ability is cheatin_resolution, set punished of rival to true

  spend:
    takes: { amount: number, for ability: ability = this }
    text: pay {amount} ghost rock
    does: |
      let untapped be funds_for(ability)
      require amount <= untapped
      let owed be amount
      for each chest in war_chests(whole of ability)
        decrease untapped by stash of chest
        choose share from numbers(max(0, owed - untapped), min(owed, stash of chest)) as amount
          asking "Pay how much of the {owed} GR from {chest}?"
        decrease stash of chest by share
        decrease owed by share
      pay owed ghost_rock

  resolve:
    takes: { ability: ability }
    does: |
      if technique in keywords of whole of ability
        set outlasts_shootouts of whole of ability to (not shooting)
        test_kung_fu performer of ability
        if not succeeded, stop
      otherwise if difficulty of ability > 0
        cast difficulty of ability for ability
        if not succeeded, stop
      carry_out ability
  cast:
    takes: { needed: number, for ability: ability = this }
    text: make a skill check against {needed}
    does: |
      set attempt to whole of ability
      test_skill this_dude(ability) at needed
      set attempt to nothing
  carry_out:
    takes: { ability: ability }
    text: carry out {ability}
    does: do effect of ability

  combo:
    takes: { dude: dude }
    text: "{dude} may combo"
    does: set combo_dude to dude
