game: { name: Untracked Fields }

kinds:
  game: { fields: { rainy: flag } }

automas:
  crow: { name: Crow, guide: { turn: Turn } }

procedures:
  turn:
    steps:
      - { when: rainy, say: It hides., ask: Is it raining? }

scenarios:
  an_untracked_field_is_asked_about:
    companion: automa
    steps:
      - { choose: turn, sees: Is it raining? }
