scripts:
  "24212": # Make 'Em Sweat
    kind: action
    abilities:
      - timing: shootout
        tags: [hostile, bullet_change]
        effect: |
          choose dude from my_posse where not booted and count of both_posses > 1 as penalty
          boot dude
          choose target from both_posses - dude as penalty
          take_bullets bullets of dude from target
          if bullets of target = 0, boot target
  "24214": # Bottom Dealin'
    kind: action
    abilities:
      - timing: cheatin_resolution
        tags: [hostile]
        effect: put_away draw_hand of rival then deal 5 from my deck to draw_hand of rival then as rival, show_new_hand
  "24216": # Mugging
    kind: action
    abilities:
      - job: true
        tags: [hostile, entering_or_leaving]
        effect: |
          choose target from opposing_dudes as mark
          may repeat 2 times, boot one of attachments of target as attachment
          run_job target by this_dude
          require the_job_succeeds then send_home target
          may repeat 2 times, ace one of attachments of target where booted as attachment
  "24217": # Zhu's Ferocity
    kind: action
    abilities:
      - timing: shootout
        tags: [hostile, bullet_change]
        effect: |
          require has_a_target
          add_bullets 1 to this_dude then add_value 1 to this_dude
          choose target from opposing_posse as penalty then take_bullets 1 from target
          if bullets of this_dude > bullets of target, combo this_dude
  "24218": # ...It's Who You Know
    kind: action
    trait: if shooting, set influence_shoots to true then set stud of leader to true
    abilities:
      - tags: [hostile]
        effect: |
          choose target from opposing_dudes where any mine_at(location) as mark
          choose caller from mine_at(location of target) as posse then call_out target by caller
  "24219": # Raking Dragons
    kind: action
    abilities:
      - timing: shootout
        tags: [hostile, booting]
        effect: |
          choose target from both_posses as penalty then boot target then take_value 2 from target
          if apparent_value(target) < value of this_dude, combo this_dude
  "24220": # The Stakes Just Rose
    kind: action
    abilities:
      - timing: shootout
        tags: [stud_or_draw]
        effect: choose dude from reserves as posse then join_posse dude then make_stud dude
  "24221": # Sun in Yer Eyes
    kind: action
    abilities:
      - timing: shootout
        tags: [hostile, stud_or_draw]
        effect: |
          choose target from both_posses as penalty
          (spend 1 then take_bullets 2 from target then make_draw target)
            or take_bullets 2 from target or make_draw target as effect
  "24222": # Ambush
    kind: action
    abilities:
      - job: true
        boots: true
        tags: [hostile, entering_or_leaving]
        effect: |
          choose target from opposing_dudes as mark then start_job target by this_dude
          if not wanted of target, for each dude in my_posse, add_bounty dude
          finish_job
          if the_job_succeeds, ace target
  "24224": # Coachwhip!
    kind: action
    abilities:
      - timing: cheatin_resolution
        tags: [hostile, entering_or_leaving]
        effect: |
          require shooting or can boot one of opposing_dudes
          if shooting and my_hand_is_legal, ace one of opposing_posse as leaving
          otherwise if shooting, as rival, ace one of my_posse as leaving
          otherwise if my_hand_is_legal, boot one of opposing_dudes as penalty
          otherwise as rival, boot one of my_dudes as penalty
  "24225": # Rabbit's Lunar Leap
    kind: action
    abilities:
      - timing: shootout
        reinforces: true
        effect: |
          join_posse this_dude
          may unboot this_dude
          if opposing_posse_size > my_posse_size, combo this_dude
  "24226": # Hiding in the Shadows
    kind: action
    abilities: [{ effect: hide one of my_dudes as bonus }]
  "24228": # Pistol Whip
    kind: action
    abilities:
      - timing: shootout
        tags: [hostile, booting]
        effect: |
          require has_a_target
          choose dude from my_posse where not booted as penalty
          boot dude then send_home one of opposing_posse as penalty
          take_bullets 1 from dude
  "24229": # Rabbit's Deception
    kind: action
    abilities:
      - timing: shootout
        tags: [hostile, booting]
        effect: |
          if booted of this_dude, send_home this_dude
          otherwise send_home this_dude then may send_home one of opposing_posse as penalty
          if any posse of rival where stud, combo this_dude
  "24230": # Calling the Cavalry
    kind: action
    trait: if in_force, increase rank_change of (players where horses_of(posse) > horses_of(posse of next)) by 1
    abilities:
      - timing: shootout
        tags: [stud_or_draw]
        effect: |
          make_stud one of my_posse as bonus
          lasting end_of_round then put_in_force
  "24231": # Faster on the Draw
    kind: action
    abilities:
      - timing: shootout
        tags: [hostile, bullet_change]
        effect: |
          choose dude from my_posse as bonus then add_bullets 1 to dude
          if counts_as(dude, deputy), make_stud dude
          take_bullets 2 from one of opposing_posse as penalty
  "24235": # Kidnappin'
    kind: action
    abilities:
      - job: true
        boots: true
        tags: [hostile, entering_or_leaving]
        effect: |
          choose target from opposing_dudes as mark
          run_armed_job target by this_dude with bullets of target + 1
          if the_job_succeeds, discard target
      - { timing: always, trigger: after join_posse where is_mine(dude), effect: add_bounty dude }
  "24238": # Bounty Hunter
    kind: action
    abilities:
      - tags: [hostile, entering_or_leaving]
        effect: |
          choose outlaw from opposing_dudes where wanted as mark
          summon gunslinger at location of outlaw then call_out outlaw by newcomer
      - { timing: always, trigger: never refuse_call_out, text: The call-out must be accepted. }
  "24239": # Ridden Down
    kind: action
    abilities:
      - tags: [hostile, booting]
        effect: |
          choose target from all_dudes where not carries(it, horse) and can boot one of gear_at(location, horse) as penalty
          boot one of gear_at(location of target, horse) as attachment then send_home target
  "24242": # Ricochet
    kind: action
    abilities:
      - timing: cheatin_resolution
        tags: [hostile, entering_or_leaving]
        effect: |
          require fighting of shooter of rival then discard shooter of rival
          if my_hand_is_legal, take_no_casualties then draw 1
  "24243": # Shortcut
    kind: action
    abilities:
      - effect: move_one_of my_ready_dudes to locations
      - timing: react
        trigger: instead of boot_to_join where may_favour(dude) and adjacent(location of dude, battleground)
        effect: stay_unbooted dude
  "24244": # Trick Shooting
    kind: action
    abilities:
      - timing: shootout
        tags: [bullet_change]
        effect: |
          choose dude from my_posse as bonus then add_bullets 1 to dude then pull
          if pull_suit in [hearts, diamonds], search_top bullets of dude
  "24245": # Crushing Inevitability
    kind: action
    abilities:
      - timing: shootout
        boots: true
        tags: [hostile, silencing]
        effect: |
          choose target from opposing_posse as penalty
          if booted of target, sideline target
          if apparent_value(target) < value of this_dude, doom target
  "24249": # Flight of the Lepus
    kind: action
    abilities:
      - timing: cheatin_resolution
        tags: [hostile, booting]
        text: Send up to 2 dudes home, or 3 if you showed a legal hand. From a shootout, each may go booted.
        effect: |
          may repeat (3 if my_hand_was_legal otherwise 2) times
            choose target from in_reach(all_dudes) where shooting or is_out(it) as optional_penalty
            if shooting, send_home target or withdraw target as effect
            otherwise withdraw target
  "24251": # Outgunned
    kind: action
    abilities:
      - timing: resolution
        effect: |
          require total bullets of my_posse > total bullets of posse of rival and my shooter in my_posse
          boot my shooter then raise_rank 2
  "24255": # Election Day Slaughter
    kind: action
    abilities:
      - job: true
        boots: true
        tags: [hostile, entering_or_leaving]
        effect: |
          as rival, may unboot one of all_dudes where in_town(location) and may_favour(it) as bonus
          run_job town_square by this_dude
          if the_job_succeeds, as rival, ace one of my_dudes where in_town(location) as leaving
  "24256": # Nightmare at Noon
    kind: action
    abilities:
      - timing: shootout
        tags: [hostile, stud_or_draw]
        effect: |
          (for each target in opposing_posse, take_bullets 1 from target)
            or (for each dude in my_posse, take_bullets 1 from dude) as effect
          for each dude in both_posses where bullets <= 1, make_draw dude
