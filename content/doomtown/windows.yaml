# In a window the players take turns, from the Dealer, until it ends.
expressions:
  # Asked of each player before their turn. Only a play made in one of the turns below clears the passes.
  window_ends: passes >= count of players
  can_punish: rival_is_cheating and not punished of rival
  has_a_play: any playable_cards or any usable_abilities

verbs:
  open_window:
    takes: { opened: timing }
    does: |
      set window to opened
      set also_open to (noon_or_shootout if opened in [noon, shootout] otherwise cheatin_resolution)
      set passes to 0

  close_window: |
    set window to nothing
    set also_open to nothing
    set skips_turn of players to false
    as each of players, move (my played where technique in keywords and not (shooting and outlasts_shootouts)) to my discard_pile

  noon_window: |
    open_window noon
    repeat
      as each of from_the_dealer
        if window_ends, stop
        if my skips_turn, set my skips_turn to false otherwise begin_turn then noon_turn

  shootout_window: |
    open_window shootout
    repeat
      as each of from_the_dealer
        if window_ends or not both_posses_stand, stop
        if my skips_turn, set my skips_turn to false otherwise begin_turn then shootout_turn

  resolution_window: |
    open_window resolution
    repeat
      as each of from_the_dealer
        if window_ends or not both_posses_stand, stop
        begin_turn then resolution_turn

  begin_turn: { text: are about to make a play, does: stop }

  noon_turn: |
    let earlier be passes
    play_card or use_ability or noon_play or pass asking "High Noon: your play. You have {my ghost_rock} GR."
    if passes = earlier, set passes to 0

  shootout_turn: |
    let earlier be passes
    if has_a_play
      play_card or use_ability or pass asking "Shootout: {my posse} against {posse of rival}. Your play."
    otherwise increase passes
    if passes = earlier, set passes to 0

  resolution_turn: |
    let earlier be passes
    if has_a_play
      play_card or use_ability or pass
        asking "Resolution: your hand is rank {my hand_rank}, against {hand_rank of rival}. Your play."
    otherwise increase passes
    if passes = earlier, set passes to 0

  gamblin_turn: |
    if has_a_play
      play_card or use_ability or pass asking "{rival} is cheatin' at lowball. Use a Cheatin' Resolution?"

actions:
  play_card:
    for: card in playable_cards
    label: Play {card}
    does: play_from_hand card
  use_ability:
    for: ability in usable_abilities
    label: "Use {whole of ability}: {effect of ability}"
    does: use ability
  pass:
    label: Pass
    does: increase passes
