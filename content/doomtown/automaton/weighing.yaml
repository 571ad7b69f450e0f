# The Automaton uses no pointless ability. The list `rehearsal` looks ahead at each effect, without its costs,
# and takes that side of `weigh_one` only if the effect is a waste; the `try` then leaves no trace of it.
verbs:
  weigh:
    takes: { abilities: list of ability }
    does: for each ability in abilities, do on_weigh of ability
  weigh_one:
    takes: { ability: ability }
    does: |
      set pointless of ability to true
      try
        keep ability or rehearse ability as worth asking "Is {whole of ability} worth using?"
        require not pointless of ability
  keep:
    takes: { ability: ability }
    text: it is worth using
    does: set pointless of ability to false
  rehearse:
    takes: { ability: ability }
    text: it would be wasted
    does: |
      let is_penalty be hostile in tags of ability and not job of ability
      let earlier be state_of(all_dudes) if changes_only_dudes(ability) otherwise 0
      let theirs be state_of(opposing_dudes) if is_penalty otherwise 0
      let mine be fortune(my_dudes) if is_penalty otherwise 0
      let rank be my hand_rank
      let was_safe be not my in_check
      set my rehearsing to true
      if needs_performer(ability), pick_performer ability
      do effect of ability
      set performer of ability to nothing
      set my rehearsing to false
      if (changes_only_dudes(ability) and state_of(all_dudes) = earlier) or (was_safe and my in_check)
        set my wasted to true
      # It would only hurt itself: with a penalty that finds no opposing dude, or a higher hand at lowball.
      if is_penalty and fortune(my_dudes) < mine and state_of(opposing_dudes) = theirs, set my wasted to true
      if not shooting and my hand_rank > rank, set my wasted to true

priorities:
  rehearsal:
    name: Worth of an ability
    show: false
    by:
      - rule: prefer after(my wasted) or not changes_anything
        words: Wasted if it would change nothing, lead into check or start a job that must fail

expressions:
  # One number that differs whenever something about these dudes does.
  state_of:
    takes: { dudes: list of dude }
    is: total state_of_dude of dudes
  state_of_dude:
    takes: { dude: dude }
    is: >
      (place of dude + 6) * (bullets of dude + 11 * influence of dude + 53 * value of dude + 211 * bounty of dude
        + 307 * control of dude + 401 * attachment_count of dude + 503 * place of location of dude
        + (1009 if stud of dude otherwise 0) + (2003 if booted of dude otherwise 0)
        + (4001 if silenced of dude otherwise 0) + (8009 if fighting of dude otherwise 0)
        + (16001 if first_casualty of dude otherwise 0) + (32003 if hidden of dude otherwise 0)
        + (64007 if sidelined of dude otherwise 0))
  # Roughly how well off these dudes are. Only the sign of a change in it matters.
  fortune:
    takes: { dudes: list of dude }
    is: >
      total bullets of dudes + total influence of dudes + total control of dudes - total bounty of dudes
      + 3 * count of dudes + count of (dudes where stud) - count of (dudes where booted)
  changes_only_dudes:
    takes: { ability: ability }
    is: any (tags of ability where it in [stud_or_draw, bullet_change, silencing])
