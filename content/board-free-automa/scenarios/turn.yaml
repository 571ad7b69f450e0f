scenarios:
  the_previous_card_breaks_ties:
    about: The new card picks the first step, and the one before it says which way the automa leans.
    companion: automa
    steps:
      - choose: [drew elbow_past, turn, drew barge_in]
      - sees: Put one of its workers on a free space. Break ties to the right.
