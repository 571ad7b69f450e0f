# Call-outs and jobs: how a shootout comes about.
expressions:
  # Who could join the acting player's posse while it forms.
  recruits: >
    my gang where not fighting and (location is battleground or (not booted and (adjacent(location, battleground)
      or (on_job and me is attacker and nearby(location, location of leader))))) and can join_posse it
  boots_to_join:
    takes: { dude: dude }
    is: location of dude is not battleground
  both_posses_stand: no players where no posse
  has_firepower: total bullets of posse of attacker >= firepower_needed
  the_job_succeeds:
    text: the job succeeds
    is: job_succeeded

verbs:
  call_out:
    takes: { target: dude, by caller: dude }
    text: have {caller} call out {target}
    does: |
      require no battleground
      say "{caller} calls out {target} at {location of target}."
      begin_fight target by caller
      as controller of target
        if can refuse_call_out target, answer_call_out target
      if any mark and location of target is battleground
        if boots_to_join(caller), boot caller for the_rules
        join_posse caller
        muster
        as rival, join_posse target then muster
        if both_posses_stand, shoot_it_out
      end_fight

  answer_call_out:
    takes: { target: dude }
    does: accept_call_out or refuse_call_out target as call_out asking "{leader} calls out {target}."
  accept_call_out:
    text: accept, and fight
    does: say "{mark} accepts."
  refuse_call_out:
    takes: { target: dude }
    text: refuse, sending {target} home booted
    does: |
      require not booted of target
      set mark to nothing
      send_home target for the_rules

  # The leader is the dude who is performing the ability: `run_job target by this_dude`.
  run_job:
    takes: { target: card, by boss: dude, with firepower: number = 0 }
    text: lead a job against {target}
    does: require no battleground then start_job target by boss with firepower then finish_job

  # A card that acts once the leader's posse has formed does these two itself.
  start_job:
    takes: { target: card, by boss: dude, with firepower: number = 0 }
    text: form a posse for a job against {target}
    does: |
      require no battleground
      say "{boss} leads a job against {target}."
      begin_fight target by boss
      set on_job to true
      set job_succeeded to false
      set firepower_needed to firepower
      join_posse boss
      muster
  finish_job:
    text: carry on with the job
    does: |
      require on_job
      if has_firepower
        as rival, muster
        for each dude in posse of players, move_dude dude to battleground
        if both_posses_stand, shoot_it_out otherwise judge_job
      if job_succeeded, say "The job succeeds." otherwise say "The job fails."
      for each dude in my posse, send_home dude for the_rules
      end_fight

  judge_job: set job_succeeded to (any posse of attacker and no posse of next of attacker)

  run_armed_job:
    takes: { target: card, by boss: dude, with firepower: number }
    text: lead a job against {target}, with a posse of {firepower} or more bullets
    does: run_job target by boss with firepower

  begin_fight:
    takes: { target: card, by boss: dude }
    does: |
      set instigator to culprit
      set culprit to nothing
      set attacker to me
      set leader to boss
      set mark to target
      set battleground to where_is(target)

  end_fight:
    text: end a call-out or job
    does: |
      set fighting of gang of players to false
      set battleground to nothing
      set on_job to false
      set firepower_needed to 0
      set culprit to instigator
      # Posses may have formed with no shootout to follow.
      expire end_of_shootout

  muster: do on_muster of battleground
  form_posse: |
    may repeat
      choose dude from recruits as posse
        asking "Add a dude to your posse at {battleground}? Those from elsewhere boot to join."
      enlist dude

  enlist:
    takes: { dude: dude }
    does: |
      if boots_to_join(dude), boot_to_join dude
      join_posse dude
  boot_to_join:
    takes: { dude: dude }
    text: boot {dude} to join a posse
    does: boot dude for the_rules

  # A job's posses travel only once both are formed.
  join_posse:
    takes: { dude: dude, with long_shot: flag = false }
    text: bring {dude} into the posse
    does: |
      require any battleground and not fighting of dude
      require long_shot or location of dude is battleground or can move_dude dude to battleground
      if location of dude is not battleground and (shooting or not on_job) and not long_shot
        move_dude dude to battleground
        if location of dude is not battleground, stop
      set fighting of dude to true
      say "{dude} joins {controller of dude}'s posse."
      if shooting, trespass dude
  join_from_afar:
    takes: { dude: dude }
    text: bring {dude} into the posse without moving them
    does: join_posse dude with true

  trespass:
    takes: { dude: dude }
    does: if is_private(battleground) and controller of dude is not owner of battleground, add_bounty dude
