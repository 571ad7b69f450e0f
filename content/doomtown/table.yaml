enums:
  suit: [spades, diamonds, hearts, clubs]
  phase: [gamblin, production_and_upkeep, high_noon, sundown, nightfall]
  timing: [noon, shootout, noon_or_shootout, resolution, cheatin_resolution, react, always]
  moment: [end_of_play, end_of_round, end_of_shootout, end_of_phase, end_of_production, end_of_day]
  cause: [card_effect, casualty, the_rules]
  keyword:
    - abomination
    - attire
    - blessed
    - casino
    - condition
    - deputy
    - experimental
    - gadget
    - government
    - grifter
    - headline
    - hex
    - holy_ground
    - horse
    - huckster
    - hymn
    - improvement
    - kung_fu
    - mad_scientist
    - melee
    - miracle
    - mystical
    - non_unique
    - out_of_town
    - private
    - public
    - ranch
    - saloon
    - shaman
    - sidekick
    - spirit
    - strike
    - technique
    - token
    - totem
    - transient
    - unique
    - weapon
  # What an automa cannot read from an ability's effect.
  tag: [hostile, entering_or_leaving, booting, stud_or_draw, bullet_change, silencing, local]

resources:
  ghost_rock: { plural: ghost rock }

kinds:
  game:
    fields:
      day: number
      phase: phase
      dealer: player
      pot: { type: number, show: false }
      window: { type: timing, show: false }
      also_open: { type: timing, show: false }
      passes: { type: number, show: false }
      # How long the effects of the ability under way last.
      duration: { type: moment, default: end_of_day, show: false }
      # Whose card is taking effect. It is set aside during a call-out or job, which the rules run.
      culprit: { type: player, name: player whose card does it, show: false }
      extra_paid: { type: number, name: the extra payment, show: false }
      instigator: { type: player, show: false }
      # The most influence that a player's dudes can have at one location; 1000 stands for no limit.
      influence_limit: { type: number, default: 1000, show: false }
      # The call-out or job under way.
      battleground: location
      attacker: { type: player, show: false }
      leader: { type: dude, show: false }
      mark: { type: card, show: false }
      on_job: { type: flag, name: a job }
      firepower_needed: { type: number, show: false }
      job_succeeded: { type: flag, show: false }
      shooting: { type: flag, name: a shootout }
      shootouts_today: { type: number, show: false }
      headline_played: { type: flag, show: false }
      round_loser: { type: player, show: false }
      losers_toll: { type: number, name: extra casualties for each round's loser }
      influence_shoots: { type: flag, name: hands drawn by influence }
      # The latest pull.
      pull_value: { type: number, show: false }
      pull_suit: { type: suit, show: false }
      # The card that is being cast or invented.
      attempt: { type: card, show: false }
      margin: { type: number, show: false }
      combo_dude: { type: dude, show: false }

  player:
    fields:
      home: { type: outfit, show: false }
      debt: { type: number, show: false }
      bill: { type: number, show: false }
      hand_size: { type: number, default: 5, min: 0, show: false }
      nightfall_discards: { type: number, default: 1, min: 0, show: false }
      skips_turn: { type: flag, show: false }
      # One round of lowball or of a shootout.
      shooter: dude
      natural_rank: { type: number, show: false }
      rank_change: { type: number, show: false }
      punished: { type: flag, show: false }
      casualties: { type: number, show: false }
      casualty_change: { type: number, show: false }
      # An Automaton's pull while it is under way, and the suit that it is following at Noon.
      pull_open: { type: flag, show: false }
      last_pull: { type: card, show: false }
      heading: { type: suit, show: false }
      # While an Automaton thinks an ability through.
      rehearsing: { type: flag, show: false }
      wasted: { type: flag, show: false }
    derived:
      control:
        is: total control of with_attachments(gang + held_by(it))
        show: true
      influence:
        is: total influence of gang - (total excess_influence of gang if influence_limit < 1000 otherwise 0)
        show: true
      in_check: { is: is_losing(it) supposing sun_sets, name: IN CHECK, show: true }
      in_debt: { is: debt > 0, show: true }
      posse: { is: gang where fighting, show: true }
      showing: { is: pips of draw_hand, show: true }
      hand_rank: max(1, min(11, natural_rank + rank_change))
      deck_count: { is: count of deck, name: deck, show: true }
      discard_count: { is: count of discard_pile, name: discards, show: true }
      aced: { is: boot_hill where true, name: "Boot Hill:", show: true }

  card:
    fields:
      value: { type: number, min: 1, max: 13, show: false }
      suit: { type: suit, show: false }
      # What the versions of an Experienced dude share.
      title: { type: text, show: false, print: false }
      # From a card database: its code and set, and whether it has rules text that no script stands for.
      code: { type: text, show: false, print: false }
      pack: { type: text, show: false, print: false }
      unscripted: { type: flag, name: treated as blank }
      keywords: list of keyword
      cost: { type: number, min: 0 }
      upkeep: { type: number, min: 0 }
      # Unlike a lower `upkeep`, it also offsets what a dude of another faction costs.
      upkeep_relief: { type: number, name: upkeep lowered by, print: false }
      production: number
      control: { type: number, min: 0 }
      difficulty: { type: number, name: invented at }
      trait: modifier
      anywhere: { type: modifier, anywhere: true }
      abilities: parts of ability
      # The long rules are reached with `do`, so that they are not written out in every rule that needs them.
      on_play: { type: effect, default: resolve_play this, show: false }
      booted: flag
      stays_booted: flag
      silenced: flag
      # Bullets count for the control of a deed: everyone's at a Rowdy deed, or a Rowdy dude's own.
      rowdy: flag
      # Locations are adjacent if each is, or holds, a linked card of one name.
      linked: { type: flag, name: adjacent to its like }
      stash: { type: number, name: ghost rock }
      # What a lasting effect of this card is about.
      noted: { type: card, show: false }
      # Its value, noted when it is drawn for a shootout, so that the search for a hand asks no traits.
      dealt_value: { type: number, show: false }
      milled: { type: flag, show: false }
      # Other players' cards neither move nor boot it.
      braced: flag
      earned_control: { type: number, show: false }
      # It has been traded, or swapped for another version.
      changed_today: { type: flag, show: false }
      # It has covered casualties this round.
      spent: { type: flag, show: false }
      # An Automaton has paid its upkeep.
      paid_for: { type: flag, show: false }
    derived:
      pips:
        is: '"Joker" if it is a joker otherwise pips_for(suit, value) if value > 0 otherwise ""'
        name: card
        show: true
      poker_value: dealt_value if dealt_value > 0 otherwise value
      namesake: name if title is "" otherwise title
      attachment_count: count of attachments
      combined_cost: cost + total cost of attachments
      all_abilities: abilities + abilities of attachments

  dude:
    extends: card
    works_for: controller
    fields:
      faction: { type: list of text, show: false }
      bullets: { type: number, min: 0 }
      stud: flag
      influence: { type: number, min: 0 }
      skill: number
      kung_fu_rating: { type: number, name: kung fu }
      experience: { type: number, name: experienced }
      harrowed: flag
      never_starts: { type: flag, show: false }
      starts_uninvented: { type: flag, name: a Gadget that may start }
      also_invents: { type: keyword, name: can invent Gadgets that are }
      extra_cover: { type: number, name: further casualties covered when aced }
      bounty: { type: number, min: 0 }
      location: location
      fighting: { type: flag, name: in the posse }
      first_casualty: { type: flag, name: the first casualty }
      sidelined: { type: flag, name: adding nothing to the hand }
      hidden: { type: flag, name: hidden from Shootout abilities }
      # What the other player's cards have done to its bullets, and whether it ignores that.
      meddled_bullets: { type: number, show: false }
      unshaken: { type: flag, name: ignoring opposing bullet changes }
      # It has used an ability that another card gives it.
      has_borrowed: { type: flag, show: false }
      training: { type: modifier, default: increase value of this by kung_fu_rating of this, show: false }
      # For automas: the attachments that suit it specially, and whether its pulls do something extra.
      favours: { type: list of keyword, show: false, print: false }
      pull_bonus: { type: flag, show: false, print: false }
    derived:
      controller: as_player(holder)
      wanted: bounty > 0
      grit: value + bullets + influence
      skilled: any keywords where it in [huckster, blessed, shaman, mad_scientist]
      sundown_influence: influence supposing sun_sets
      stud_after_shootout: stud supposing smoke_clears
      joins_later: any all_abilities where reinforces and not used

  location:
    extends: card
    works_for: controller
    fields:
      on_shootout: { type: effect, default: run_shootout, show: false }
      on_muster: { type: effect, default: form_posse, show: false }
      spell_discount: { type: number, name: spells cost less by }
      # Its stash can pay for action cards and Gadgets' abilities in a shootout.
      war_chest: { type: flag, name: a purse for shootouts }
      adjacent_to: location
      adjacent_to_every: keyword
    derived:
      controller: keeper(it) if it is a deed otherwise owner
      occupier: { is: controller if controller is not owner otherwise nothing, name: HELD BY, show: true }
      dudes: { is: dudes_at(it), name: "here:", show: true }
      affects_dudes_here: any all_abilities where local in tags
  deed: { extends: location }
  outfit:
    extends: location
    fields:
      faction: { type: text, show: false }
      wealth: { type: number, show: false }

  attachment:
    extends: card
    works_for: controller
    fields:
      bullet_bonus: number
      influence_bonus: number
      grants: { type: list of keyword, name: makes its holder }
      # Added to its dude's value as the other player's cards see it.
      ward: { type: number, name: adds value against opposing cards }
      plays_in_shootouts: { type: flag, name: may be attached as a Shootout play }
      deeds_only: { type: flag, name: attaches only to a deed }
      bonuses:
        type: modifier
        show: false
        default: |
          increase bullets of host of this by bullet_bonus of this
          increase influence of host of this by influence_bonus of this
    derived:
      controller: controller_of_host(holder, holder) if holder is a card otherwise owner
  goods: { extends: attachment }
  spell: { extends: attachment }

  action:
    extends: card
    fields:
      tao: text
      # A Technique that was played outside a shootout.
      outlasts_shootouts: { type: flag, show: false, print: false }
    derived: { controller: owner }
  legend:
    extends: card
    derived: { controller: owner }
  joker: { extends: card }

  ability:
    works_for: user
    fields:
      effect: effect
      timing: { type: timing, default: noon, name: "use:" }
      trigger: trigger
      job: flag
      difficulty: number
      boots: { type: flag, name: boot }
      price: { type: number, name: pay }
      repeats: { type: flag, name: repeat }
      # Its leader or performer must have one of these.
      needs: { type: list of keyword, name: needs one of }
      for_owner: { type: flag, name: owner only }
      # It brings a dude into a posse, so its card need not be in one.
      reinforces: { type: flag, show: false, print: false }
      tags: { type: list of tag, show: false, print: false }
      on_use: { type: effect, default: resolve_use this, show: false }
      on_weigh: { type: effect, default: weigh_one this, show: false }
      used: flag
      used_this_shootout: { type: flag, show: false }
      performer: { type: dude, show: false }
      pointless: { type: flag, show: false }
    derived:
      user: owner of whole if for_owner otherwise controller of whole
    responds:
      while: is_in_play(whole) if timing is always or whole is not an action otherwise whole in hand of owner of whole
      optional: timing is react
      does: if timing of this is always, apply_trait this otherwise react_with this

# The piles with `show: none` are summed up by the player's derived values, and keep out of the log.
zones:
  middle_of_town: { holds: location, in_play: true }
  street: { per: player, holds: location, in_play: true } # from left to right
  outskirts: { per: player, holds: location, in_play: true, name: out-of-town deeds }
  legends: { per: player, holds: legend, in_play: true, name: legend }
  gang: { per: player, holds: dude, in_play: true }
  attachments: { per: card, holds: attachment, in_play: true }
  played: { per: player, holds: card, in_play: true, name: played cards }
  hand: { per: player, holds: card, seen_by: owner }
  in_view: { per: player, holds: card, seen_by: owner, name: cards in view }
  starters: { per: player, holds: dude, seen_by: owner, name: listed gang }
  deck: { per: player, holds: card, seen_by: nobody, refills_from: discard_pile, show: none }
  drawn: { per: player, holds: card, seen_by: owner, show: none } # a draw hand in the making
  draw_hand: { per: player, holds: card, show: none }
  pulled: { per: player, holds: card, show: none, name: turned-up cards }
  discard_pile: { per: player, holds: card, show: none } # the last is the top
  boot_hill: { per: player, holds: card, show: none, name: Boot Hill }

cards:
  town_square: { kind: location, name: Town Square, starts_in: middle_of_town }
  wild_joker: { kind: joker, name: Joker }
