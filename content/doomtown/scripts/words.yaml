# Words that only the scripts use.
expressions:
  has_a_target: { text: the opposing posse has a dude to target, is: any opposing_posse }
  # An automa takes every optional clause, so it is offered none that only helps its rival.
  may_favour:
    takes: { dude: dude }
    text: you wish to help {dude}
    is: is_mine(dude) or me is not an automa
  # Only a Cheatin' Resolution can replace a hand, and only a cheatin' one.
  my_hand_was_legal:
    text: the hand that you showed was legal
    is: my_hand_is_legal and not my punished
