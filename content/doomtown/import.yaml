# How `cogwright import doomtown` reads DoomtownDB's card files and deck lists.
import:
  cards:
    list: cards
    code: code
    name: title
    kind: type_code
    text: text
    unscripted: unscripted
    need_no_script: joker
    keys:
      code: code
      pack: pack
      title:
        values:
          "{title} (Exp.{experience})": {}
          "{title}": {}
      rank: value
      suit:
        field: suit
        values:
          Diams: { suit: diamonds }
      gang_code:
        field: faction
        values:
          anarchists: { faction: Anarchists }
          entrepreneurs: { faction: Entrepreneurs }
          fearmongers: { faction: Fearmongers }
          1stpeoples: { faction: First Peoples }
          lawdogs: { faction: Law Dogs }
          outlaws: { faction: Outlaws }
          neutral: {}
      cost: cost
      upkeep: upkeep
      production: production
      control: control
      wealth: wealth
      bullets: [bullets, bullet_bonus]
      influence: [influence, influence_bonus]
      shooter:
        values:
          Stud: { stud: true }
          Draw: {}
          Bonus: {}
      keywords:
        field: keywords
        split: •
        values:
          Blessed {skill}: { keywords: blessed }
          Huckster {skill}: { keywords: huckster }
          Mad Scientist {skill}: { keywords: mad_scientist }
          Shaman {skill}: { keywords: shaman }
          Kung Fu {kung_fu_rating}: { keywords: kung_fu }
          Gadget {difficulty}: { keywords: gadget }
          Difficulty {difficulty}: {}
          Experienced {experience}: {}
          Tao of {tao}: {}
          Harrowed: { harrowed: true }
          Rowdy: { rowdy: true }
  decks:
    lists:
      outfit: { code: code }
      legend: { code: code }
      drawCards: { code: card.code, count: count, starred: starting }
    code_field: code
    set_field: pack
    zone: deck
    starred_zone: starters
    zones: { outfit: street, legend: legends }
    passes_over: [Cards up to, Decklist]
    checked_with: { blank_unscripted: true }
