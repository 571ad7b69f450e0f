scenarios:
  companion_hearts_then_a_card:
    companion: automa
    steps:
      - choose: [noon_phase]
        sees: ["left end of the Hand Row"]
      - choose: [answer a_heart]
        sees: ["Hearts, Step 1", "Most control points", "First in the alphabet"]
      - choose: [yes]
        sees: ["Step 2, hearts", "The rightmost"]
        never_sees: "Spades, Step 1"
      - choose: [yes]
        sees: ["Has no attachment of that type", "Best skill rating"]
      - choose: [done, answer no_more_lists]
        sees: ["Discard from the right"]
        never_sees: "Step 3"
      - choose: [done]
        legal: noon_phase

  companion_hearts_falls_back_to_spades:
    companion: automa
    steps:
      - choose: [noon_phase, answer a_heart, no]
        sees: ["Spades, Step 1", "At an opposing home", "keep to hearts"]
      - choose: [yes]
        sees: ["Step 2, hearts"]

  companion_spades_has_no_fall_back:
    companion: automa
    steps:
      - choose: [noon_phase, answer a_spade, no]
        sees: ["Step 2, spades"]
      - choose: [no]
        sees:
          - Step 3, spades
          - dudes, goods and spells, outfit, Legend, actions, deeds
          - Cards leave or enter play
      - choose: [no]
        sees: ["gains 1 ghost rock"]
      - choose: [done, done]
        legal: noon_phase

  companion_diamonds_falls_back_to_spades:
    companion: automa
    steps:
      - choose: [noon_phase, answer a_diamond]
        sees: ["Diamonds, Step 1", "Has a skill"]
      - choose: [no]
        sees: ["Spades, Step 1"]
      - choose: [no]
        sees: ["Step 2, diamonds"]
      - choose: [no, yes, answer no_more_lists]
        sees: ["Discard from the right"]
        never_sees: "Step 4"

  companion_clubs_goes_on_after_a_refusal:
    companion: automa
    steps:
      - choose: [noon_phase, answer a_club]
        sees: ["Most attachments", "Joins without booting"]
      - choose: [yes]
        sees: ["Did that start a shootout?"]
      - choose: [no]
        sees: ["Step 2, clubs"]

  companion_clubs_stops_at_a_shootout:
    companion: automa
    steps:
      - choose: [noon_phase, answer a_club, yes, yes]
        sees: ["drops the rest of this pull"]
        never_sees: "Step 2"
      - choose: [done, done]
        legal: noon_phase
      - choose: [shootout_phase, answer a_heart]
        sees: ["Step 2, hearts"]

  companion_clubs_closes_in_or_falls_back:
    companion: automa
    steps:
      - choose: [noon_phase, answer a_club, no]
        sees: ["whom it could call out there"]
      - choose: [no]
        sees: ["Spades, Step 1"]
      - choose: [no]
        sees: ["Step 2, clubs"]

  companion_rampage_at_noon:
    companion: automa
    steps:
      - choose: [noon_phase, answer a_joker, done]
        sees: ["Hearts, Step 1"]
      - choose: [no]
        sees: ["Step 2, hearts"]
        never_sees: "Spades, Step 1"
      - choose: [yes, done, answer no_more_lists, no]
        sees: ["Spades, Step 1"]
      - choose: [yes, no, yes, answer no_more_lists, no]
        sees: ["Diamonds, Step 1"]
      - choose: [no, no, no, done]
        sees: ["Clubs, Step 1"]
      - choose: [no, no, no, no, done]
        sees: ["Ace the Joker"]
      - choose: [done, done]
        legal: noon_phase

  companion_rampage_is_cut_short:
    companion: automa
    steps:
      - choose: [noon_phase, answer a_joker, done, no, yes, done, answer no_more_lists, yes]
        sees: ["Ace the Joker"]
        never_sees: "Spades, Step 1"
      - choose: [done, done, done]
        legal: noon_phase

  companion_rampage_may_skip_a_suit_after_a_move:
    companion: automa
    options: { rampage_move_ends_suit: true }
    steps:
      - choose: [noon_phase, answer a_joker, done, yes]
        sees: ["Spades, Step 1"]
        never_sees: "Step 2"

  companion_rampage_in_a_shootout:
    companion: automa
    steps:
      - choose: [shootout_phase, answer a_joker, done]
        sees: ["Step 2, hearts: it plays a Shootout card"]
      - choose: [yes, answer no_more_lists]
        sees: ["Step 2, spades"]
      - choose: [yes, answer no_more_lists]
        sees: ["Step 2, diamonds"]
      - choose: [yes, answer no_more_lists]
        sees: ["Step 2, clubs"]
      - choose: [yes, answer no_more_lists]
        sees: ["Ace the Joker"]
        never_sees: "Step 1"

  companion_resolution:
    companion: automa
    steps:
      - choose: [resolution_phase, answer a_club]
        sees: ["it plays a Resolution card", "A Cheatin' Resolution counts"]
        never_sees: "Step 1"

  companion_lowball_pulls_for_each_cheat:
    companion: automa
    steps:
      - choose: [gamblin_phase]
        sees: ["clockwise"]
      - choose: [answer 2, answer a_club]
        sees: ["it plays a Cheatin' Resolution card"]
      - choose: [yes, answer no_more_lists, done, answer a_heart]
        sees: ["Step 2, hearts"]
      - choose: [yes, answer no_more_lists, done]
        legal: noon_phase

  companion_lowball_without_cheats:
    companion: automa
    steps:
      - choose: [gamblin_phase, answer 0]
        legal: noon_phase

  companion_shooter_and_hand:
    companion: automa
    steps:
      - choose: [show_shootout_hand]
        sees: ["A stud with 2 or more bullets"]
      - choose: [done]
        sees: ["at most one from the second group"]

  companion_alternates_deeds:
    companion: automa
    steps:
      - choose: [show_building]
        sees: ["left end of its street"]
      - choose: [done, show_building]
        sees: ["right end of its street"]

  companion_reference_pages:
    companion: automa
    steps:
      - choose: [show_effect_priorities]
        sees: ["Cards boot or unboot"]
      - choose: [done, show_decisions]
        sees: ["Nearest the top of the pile"]
      - choose: [done, show_non_unique_cards]
        sees: ["The leftmost deed"]
      - choose: [done, show_posse]
        sees: ["two more dudes"]
      - choose: [done, show_casualties]
        sees: ["A token dude"]
      - choose: [done, show_day_ends]
        sees: ["Highest cost, attachments included"]
      - choose: [done]
        sees: ["Nightfall"]
      - choose: [done, show_reflexes]
        sees: ["never flees"]
      - choose: [done]
        sees: ["every React"]

  companion_target_priorities:
    companion: automa
    steps:
      - choose: [show_targets, answer for_attachments]
        sees: ["A Gadget"]
      - choose: [done, answer for_bonuses]
        sees: ["A draw who would become a stud"]
      - choose: [done, answer for_bounties]
        sees: ["Lowest bounty"]
      - choose: [done, answer for_dudes_leaving_play]
        sees: ["A draw once the shootout is over"]
      - choose: [done, answer for_goods_and_spells]
        sees: ["Greatest gain in stud bullets"]
      - choose: [done, answer for_marks]
        sees: ["Most attachments"]
      - choose: [done, answer for_penalties_and_booting]
        sees: ["keep from using an ability"]
      - choose: [done, answer for_posses]
        sees: ["Has no ability to join later"]
      - choose: [done, answer for_pulls]
        sees: ["for Kung Fu"]
      - choose: [done, answer for_moves_by_ability]
        sees: ["the town square"]

  companion_offers_target_lists_in_the_middle_of_a_pull:
    companion: automa
    steps:
      - choose: [shootout_phase, answer a_heart, no, yes, answer for_a_choice_of_effects]
        sees: "Pass over any effect"
      - choose: [done, answer for_penalties_and_booting]
        sees: "keep from using an ability"
      - choose: [done, answer for_cards_from_a_pile]
        sees: "Nearest the top of the pile"
      - choose: [done, answer for_copies_of_a_card]
        sees: "The leftmost deed"
      - choose: [done, answer no_more_lists]
        sees: "The pull is over"

  companion_says_where_a_bought_deed_goes:
    about: An out-of-town deed does not take a turn.
    companion: automa
    steps:
      - choose: [noon_phase, answer a_diamond, yes, yes, yes]
        sees: "left end of its street"
      - choose:
          - done
          - answer no_more_lists
          - done
          - noon_phase
          - answer a_diamond
          - yes
          - yes
          - no
          - answer no_more_lists
          - done
      - choose: [noon_phase, answer a_diamond, yes, yes, yes]
        sees: "right end of its street"

  companion_lists_follow_the_options:
    companion: automa
    options: { shrewd_targets: true }
    steps:
      - choose: [show_targets, answer for_bonuses]
        sees: ["Fewest bullets"]

  companion_deck_lists:
    companion: automa
    steps:
      - choose: [show_deck_lists, done]
        sees: ["https://dtdb.co/en/decklist/3447/"]
      - choose: [done]
        sees: ["https://dtdb.co/en/decklist/3406/"]
      - choose: [done]
        sees: ["https://dtdb.co/en/decklist/452/"]
