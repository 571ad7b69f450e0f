/**
 * What an operation does with its value. A list lies on the stack from the top, and its value is its end.
 *
 * The numbers are spaced so that V8 compiles a `switch` on them to comparisons. A jump table, like a closure for
 * each, would be an indirect jump, and a processor predicts too few of those for a large game.
 */
export enum Act {
  /** Nothing. */
  None = 0,
  /** Ends the expression, or the effect until the next choice. */
  Finish = 10,
  /** Puts it in slot `n`. */
  Store = 20,
  /** Puts it `n` past the top of the stack. */
  Pass = 30,
  /** Puts it at address `n`. */
  Put = 40,
  /** Puts it in column `n` for the last value, unless that is nothing. */
  Write = 50,
  /** The same with the two swapped. */
  WriteTo = 60,
  /** The sign of the last value less this one. */
  Compare = 70,
  Add = 80,
  Subtract = 90,
  SubtractFrom = 100,
  Multiply = 110,
  Min = 120,
  Max = 130,
  /** What lies at the sum of the two. */
  Index = 140,
  /** What a `Memo` has for this thing. */
  Recall = 150,
  /** The last value if this player sees it, and otherwise nothing. */
  Seen = 160,
  /** The thing, unless whoever is looking ahead cannot see it. */
  SeenOnTrial = 170,
  /** Whether the last value's purse is short of the price at this address. */
  Shortfall = 180,
  /** Whether the last value is in the list at this address. */
  Among = 190,
  /** What a function makes of it. */
  Call = 200,
  /** The value of other operations, in a new frame of size `n`. */
  Enter = 210,

  /** The same for a list. */
  EnterList = 220,
  /** Adds the list that other operations push. */
  Append = 230,
  Length = 240,
  First = 250,
  Last = 260,
  /** The list of this thing. */
  Single = 270,
  /** The list of the `n` values below the top. */
  Close = 280,
  /** The list at this address. */
  PushStored = 290,
  /** This thing and all that follow it by column `n`. */
  PushChain = 300,
  /** Drops repeats and nothing. */
  Tidy = 310,
  /** What a `Sieve` leaves of a pushed list, a stored one, and a chain. */
  Sift = 320,
  SiftStored = 330,
  SiftChain = 340,
  /** Keeps it on the stack, with its address in slot `n`. */
  KeepList = 350,
  /** Moves it down to the top in slot `n`. */
  ReleaseList = 360,

  /** Takes the stack back to the top in slot `n`. */
  Release = 370,
  /** Moves the top by `n`. */
  Shift = 380,
  /** Counts `n` steps. */
  Spend = 390,
  /** Counts a round of a loop as a step, and releases. */
  Round = 400,
  /** The same; and takes one from the rounds left in the next slot, and gives them. */
  CountDown = 410,
  /** The same; and gives whether a list has more. The next slots hold its place, its end and the member. */
  NextMember = 420,
  /** Fills those slots for a pushed list, and for the one at this address. */
  BeginPushed = 430,
  BeginStored = 440,
  /** Leaves room for the ends of `n` branches. */
  BeginMenu = 450,
  /** Notes the end of branch `n`. */
  Offered = 460,
  /** Puts a menu to this player. The last value ends its options. */
  Ask = 470,
  /** The player who is looking ahead. */
  Trying = 480,
  /** Whether looking ahead is to stop at boundary `n`. */
  AtBoundary = 490,
  /** Calls a function. */
  Do = 500,
  /** Calls one only where a recorder listens. */
  Tell = 510,
  /** Goes where a function says. */
  Leap = 520,
}
