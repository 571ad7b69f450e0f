# Movin', callin' out, tradin' and swapping an Experienced dude.
actions:
  movin:
    menu: noon_play
    label: Move a dude
    does: |
      choose dude from my_ready_dudes as mover asking "Move which dude?"
      choose site from destinations(dude) as destination
        asking "Move {dude} from {location of dude} to where? Free of booting: {free_moves(dude)}."
      walk dude to site

  callin_out:
    menu: noon_play
    label: Call out a dude
    does: |
      choose target from possible_marks as mark asking "Call out whom?"
      choose caller from callers_of(target) as posse asking "Who calls {target} out?"
      call_out target by caller

  tradin:
    menu: noon_play
    label: Trade goods
    does: |
      choose item from tradable_goods as attachment asking "Hand over which goods?"
      let site be location of holder of item
      hand_over item
      may repeat
        choose another from (tradable_goods where location of holder is site) as attachment
          asking "Hand over more goods?"
        hand_over another
      for each dude in my gang, shed_extras dude

  swap_version:
    menu: noon_play
    for: version in my hand where it is a dude
    label: Swap in {version}
    does: |
      choose dude from other_versions(version) as leaving
      replace dude with version

expressions:
  destinations:
    takes: { dude: dude }
    is: locations where it is not location of dude and can move_dude dude to it
  free_moves:
    takes: { dude: dude }
    is: destinations(dude) where not boots_to_reach(dude, it)
  boots_to_reach:
    takes: { dude: dude, site: location }
    is: >
      not (adjacent(location of dude, site) and (location of dude is home of controller of dude
        or (location of dude is town_square and site is not home of controller of dude)))

  open_to_call_outs: gang of rival where location is not home of rival
  possible_marks: open_to_call_outs where any callers_of(it)
  callers_of:
    takes: { target: dude }
    is: my gang where location is location of target and not booted and can call_out target by it

  tradable_goods: >
    attachments of my gang where it is a goods and not changed_today and any trade_partners(it)
    and controller of location of holder is me
  trade_partners:
    takes: { item: attachment }
    is: my gang where not booted and it is not holder of item and location is location of holder of item

  other_versions:
    takes: { version: dude }
    is: >
      my gang where experience != experience of version and namesake is namesake of version
      and owner is me and not changed_today and experience - experience of version in [-1, 1]

verbs:
  walk:
    takes: { dude: dude, to site: location }
    text: make a move
    does: |
      require not booted of dude and can move_dude dude to site
      if boots_to_reach(dude, site), boot dude for the_rules
      move_dude dude to site

  hand_over:
    takes: { item: attachment }
    does: |
      choose dude from trade_partners(item) as receiver asking "Who receives {item}?"
      move item to attachments of dude
      set changed_today of item to true

  replace:
    takes: { dude: dude, with version: dude }
    does: |
      move version to my gang
      move attachments of dude to attachments of version
      set location of version to location of dude
      set booted of version to booted of dude
      set bounty of version to bounty of dude
      set changed_today of version to true
      if earned_control of dude > 0, award_control version by earned_control of dude
      take_away dude to my discard_pile
