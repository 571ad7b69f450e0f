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
        join_posse caller
        form_posse
        as rival, join_posse target then form_posse
        shoot_it_out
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

  # The leader is the dude who is performing the ability: `run_job target by dude of this`.
  run_job:
    takes: { target: card, by boss: dude, with firepower: number = 0 }
    text: lead a job against {target}
    does: |
      require no battleground
      say "{boss} leads a job against {target}."
      begin_fight target by boss
      set on_job to true
      set job_succeeded to false
      set firepower_needed to firepower
      join_posse boss
      form_posse
      if has_firepower
        as rival, form_posse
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
      set attacker to me
      set leader to boss
      set mark to target
      set battleground to where_is(target)

  end_fight: |
    set fighting of gang of players to false
    set battleground to nothing
    set on_job to false
    set firepower_needed to 0

  form_posse: |
    may repeat
      choose dude from recruits as posse
        asking "Add a dude to your posse at {battleground}? Those from elsewhere boot to join."
      enlist dude

  enlist:
    takes: { dude: dude }
    does: |
      if boots_to_join(dude), boot dude for the_rules
      join_posse dude

  # A job's posses travel only once both are formed.
  join_posse:
    takes: { dude: dude }
    text: bring {dude} into the posse
    does: |
      require any battleground and not fighting of dude
      require location of dude is battleground or can move_dude dude to battleground
      if location of dude is not battleground and (shooting or not on_job), move_dude dude to battleground
      set fighting of dude to true
      say "{dude} joins {controller of dude}'s posse."
      if shooting, trespass dude

  trespass:
    takes: { dude: dude }
    does: if is_private(battleground) and controller of dude is not owner of battleground, add_bounty dude
