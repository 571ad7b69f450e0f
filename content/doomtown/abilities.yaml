# Playing cards and using abilities, in whichever window is open.
expressions:
  playable_cards: my hand where is_playable(it)
  is_playable:
    takes: { card: card }
    is: any (abilities of card where is_usable(it)) if card is an action otherwise window is noon and can_buy(card)
  usable_abilities: >
    abilities of with_attachments(my gang + locations + my legends) where is_usable(it)
  is_usable:
    takes: { ability: ability }
    is: fits_window(timing of ability) and user of ability is me and is_affordable(ability) and can do effect of ability
  fits_window:
    takes: { timing: timing }
    is: >
      window in [resolution, cheatin_resolution] and can_punish if timing is cheatin_resolution
      otherwise window in [noon, shootout] if timing is noon_or_shootout
      otherwise timing is window
  is_affordable:
    takes: { ability: ability }
    is: >
      not (boots of ability and booted of whole of ability) and not is_used_up(ability)
      and price_of(ability) <= my ghost_rock and not silenced of whole of ability
      and not (headline_played and headline in keywords of whole of ability)
      and (any performers(ability) if needs_performer(ability) otherwise takes_part(dude of ability, ability))
  is_used_up:
    takes: { ability: ability }
    is: >
      not repeats of ability
      and (used of ability or (whole of ability is a spell and any (abilities of whole of ability where used)))
  price_of:
    takes: { ability: ability }
    is: price of ability + (cost of whole of ability if whole of ability is an action otherwise 0)
  # In a shootout, a dude and its attachments act only from within the posse.
  takes_part:
    takes: { dude: dude, ability: ability }
    is: not shooting or no dude or fighting of dude or reinforces of ability or timing of ability is react

  needs_performer:
    takes: { ability: ability }
    is: job of ability or whole of ability is a spell or technique in keywords of whole of ability
  performers:
    takes: { ability: ability }
    is: my gang where can_perform(it, ability, whole of ability) and takes_part(it, ability)
  can_perform:
    takes: { dude: dude, ability: ability, card: card }
    is: >
      not (job of ability and booted of dude) and (no bearer(card) or bearer(card) is dude)
      and (card is not a spell or skill_for(card) in keywords of dude)
      and (totem not in keywords of card or (location of dude is holder of card and not booted of dude))
      and (technique not in keywords of card or kung_fu in keywords of dude)
  bearer:
    takes: { card: card }
    is: as_dude(card if card is a dude otherwise holder of card)
  as_dude:
    takes: { dude: dude }
    is: dude

  # What an ability's text calls its own card, dude and location: `dude of this`.
  source:
    takes: { ability: ability }
    text: this card
    is: whole of ability
  dude:
    takes: { ability: ability }
    text: this dude
    is: >
      performer of ability if any performer of ability
      otherwise first of performers(ability) if needs_performer(ability) otherwise bearer(whole of ability)
  site:
    takes: { ability: ability }
    text: this location
    is: where_is(dude of ability if any dude of ability otherwise whole of ability)
  where_is:
    takes: { card: card }
    text: the location of {card}
    is: as_location(card if card is a location otherwise holder of card if holder of card is a location otherwise location of bearer(card))
  as_location:
    takes: { site: location }
    is: site

  duration_of:
    takes: { timing: timing }
    is: end_of_shootout if shooting otherwise end_of_day if timing in [noon, noon_or_shootout] otherwise end_of_phase
  combos_after:
    takes: { card: action }
    is: >
      abilities of ((my hand + my discard_pile) where technique in keywords and tao is tao of card and name is not name of card)
      where is_usable(it)

verbs:
  play_from_hand:
    takes: { card: card }
    text: play a card
    does: |
      if card is an action
        choose ability from (abilities of card where is_usable(it)) as ability asking "Use which ability?"
        play_action ability
      otherwise buy card for the_rules

  play_action:
    takes: { ability: ability }
    does: |
      set combo_ready to false
      use ability
      let fighter be performer of ability
      let latest be ability
      repeat kung_fu_rating of fighter times
        if not combo_ready or (shooting and not (fighting of fighter and both_posses_stand)), stop
        set combo_ready to false
        may
          choose card from whole of combos_after(whole of latest) as combo asking "Combo into another Technique?"
          set latest to first of (abilities of card where is_usable(it))
          use latest by fighter

  react_with:
    takes: { ability: ability }
    does: |
      require is_affordable(ability) and can do effect of ability
      use ability

  use:
    takes: { ability: ability, by chosen: dude = nothing }
    text: use an ability
    does: |
      let card be whole of ability
      if card is an action
        move card to my played
        say "{card}: {effect of ability}."
      set performer of ability to chosen
      if needs_performer(ability) and no chosen, pick_performer ability
      pay_for ability
      let outer be duration
      set duration to duration_of(timing of ability)
      resolve ability
      set duration to outer
      if technique not in keywords of card, set performer of ability to nothing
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
      pay (price_of(ability)) ghost_rock
      if card is not an action, set used of ability to true
      if boots of ability, set booted of (performer of ability if card is an action otherwise card) to true
      if headline in keywords of card, set headline_played to true
      if timing of ability is cheatin_resolution, set punished of rival to true

  resolve:
    takes: { ability: ability }
    does: |
      if technique in keywords of whole of ability
        test_kung_fu performer of ability
        if not succeeded, stop
      otherwise if difficulty of ability > 0
        test_skill dude of ability at difficulty of ability
        if not succeeded, stop
      do effect of ability

  combo:
    text: you may combo
    does: set combo_ready to true
