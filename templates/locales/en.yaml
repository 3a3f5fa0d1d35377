# Every message that visitors read or hear, by section. docs/languages.md gives the syntax.
sides:
  black: Black
  white: White

values:
  none: none

layout:
  skip: Skip to the text
  menu: Pages
  contents: On this page
  questions: Questions
  next: Next
  section_link: Link to this section
  languages: Languages
  draft: "Draft: this page is not published."
  footnote_return: Back to the text
  answers: Answers

alert:
  note: Note
  tip: Tip
  important: Important
  warning: Warning
  caution: Caution

diagram:
  board: Reversi board, {size} by {size}.
  crop: Part of a Reversi board, from {first} to {last}.
  turn: "{side} to move."
  game_over: The game is over.
  discs: "{side} has {count}: {squares}."
  crop_discs: "{side} has {count} in this part: {squares}."
  crop_legal_moves: "Legal moves in this part: {squares}."
  last_move: "Last move: {square}."
  legal_moves: "Legal moves: {squares}."
  preview: "{square} would flip {squares}."
  marks: "Marked: {squares}."
  labelled_square: "{square} ({label})"
  sequence: "Numbered moves, with no disc flipped: {moves}."
  sequence_move: "{number} {side} {square}"
  arrows: "Arrows: {arrows}."
  arrow: from {first} to {last}
  values: "Final margin after each move, with perfect play: {squares}."
  ceilings: The ceiling of each square, from the left.
  ceiling_row: "Row {row}: {values}."
  unplayable: "{squares} are never played."

# Why a link or pasted text is not a game.
reader:
  not_a_move: "Move {number}: “{text}” is not a move."
  cannot_pass: "Move {number}: {side} cannot pass."
  after_the_end: "Move {number}: the game ended at move {last}."
  off_the_board: "Move {number}: {square} is not on the {size} × {size} board."
  occupied: "Move {number}: {square} is occupied."
  flips_nothing: "Move {number}: {square} flips nothing."
  invalid_size: Sizes are even, from {min} to {max}.
  invalid_start: Its start is not a position.
  no_moves: "There are no moves here. Write them like this: f5 d6 c3."
  several_games: There is more than one game here. Paste one at a time.
  invalid_record: This record is incomplete, or is not standard Reversi.

# The widgets.
board:
  label: Board
  empty: "{square}, empty"
  legal: "{square}, empty, legal move"
  disc: "{square}, {side|lower}"
  tap_again: Tap {square} again to play it.
  failure: The computer cannot think.
  reload: Reload the page to try again.

move:
  start: The start.
  number: Move {number}.
  played:
    one: "{side} played {square}, flipping {count} disc."
    other: "{side} played {square}, flipping {count} discs."
  turn: "{side} to move."
  pass: "{side} has no move and is skipped."

result:
  win: "{side} wins."
  draw: A draw.
  blocked: Neither side can move.
  discs:
    one: "{black} has {count} disc, {white} {white_count}."
    other: "{black} has {count} discs, {white} {white_count}."
  score: Competition score {black_score}–{white_score}.

obstacle:
  occupied: "{square} is occupied. A disc goes on an empty square."
  alone: "{square} touches no {opponent|lower} disc, so it flips nothing. A move must flip something."
  gap: "{square} flips nothing: the {opponent|lower} discs lead to an empty square, not a {player|lower} disc."
  edge: "{square} flips nothing: the {opponent|lower} discs run to the edge, not to a {player|lower} disc."
  gap_or_edge: "{square} flips nothing: each {opponent|lower} line ends at an empty square or the edge."

game:
  you: You
  computer: Computer
  your_move: Your move.
  thinking: "{side} is thinking…"
  skipped: You were skipped.
  praise: Well played!
  restarted: New game.
  restarted_with_undo: New game. Undo brings back the last one.
  undone: Move taken back.
  flip_record: "{count} of {ceiling}"
  invalid_link: That link is not a game.
  moves_copied: Moves copied.
  link_copied: Link copied.
  no_moves: There are no moves yet.
  copy_manually: "Copy this: {text}"
  suggestion: You keep beating {level}. Ready for the next level?
  next_level: Play {level}

hint:
  searching: Looking for the strongest move…
  try: Try {square}.
  only_move: It is the only move.
  wins: It wins by {count} with perfect play.
  draws: It draws with perfect play.
  loses: "It loses least: by {count}, with perfect play."
  corner: It takes a corner, which can never be flipped.
  fewest_replies: "It leaves {side} the fewest replies: {count}."
  depth:
    one: It comes out best, looking {count} move ahead.
    other: It comes out best, looking {count} moves ahead.

levels:
  easy: Easy
  casual: Casual
  medium: Medium
  hard: Hard
  expert: Expert

strength:
  greedy: Takes the biggest flip, and never looks ahead.
  depth:
    one: Looks {count} move ahead
    other: Looks {count} moves ahead
  time:
    one: Looks as far ahead as it can in {count} second
    other: Looks as far ahead as it can in {count} seconds
  without_endgame: "{search}."
  with_endgame:
    one: "{search}, and plays the last {count} square perfectly."
    other: "{search}, and plays the last {count} squares perfectly."

statistics:
  title: Statistics
  played: Played
  won: Won
  win_rate: Win rate
  streak: Streak
  best_streak: Best streak
  best_time: Best time
  level: "{level}."
  note: Only 8 × 8 games played from the start count. A win with a hint or an undo sets no best time.

help:
  title: Keys and touch
  pointer: >-
    Point at a ringed square, or hold a finger on it, to see what it would flip. Lift the finger to
    play there, or slide it away to cancel.
  # Text between backticks is shown as a key.
  keys: >-
    The arrow keys move round the board, and `Enter` or `Space` plays. `H` gives a hint, `U` undoes,
    `N` starts a new game and `F` goes full screen.

controls:
  game: Reversi game
  needs_javascript: Turn on JavaScript to play here.
  empty: Empty
  time: Time
  level: Level
  biggest_flip: Biggest flip
  new_game: New game
  undo: Undo
  hint: Hint
  full_screen: Full screen
  menu: Menu
  colour: Your colour
  size: Board size
  colour_or_size_note: A new colour or size starts a new game.
  colour_note: A new colour starts a new game.
  size_note: A new size starts a new game.
  copy_moves: Copy moves
  copy_link: Copy link
  unsaved: This browser is not keeping your game.
  temporary: You have another game under way, so this one will be lost when you close the tab.
  own_game: Back to your game
  first: Start
  previous: Previous move
  next: Next move
  last: End
  after_move: After move {number} of {total}.
  play_on: Play on from here
  moves: Moves
  comments: Comments
  paste_label: Your own moves
  paste_instruction: Paste a transcript, a game file or a link to a game, then step through it.
  paste_submit: Show this game
  pick_square: Pick a square.
  show_answer: Show the answer
  try_again: Try again
  play_solution: Play the solution
  review: Review
  close: Close
  cancel: Cancel
  progress: Moves analysed
  graph: Evaluation over the game
  graph_table: The graph as a table
  move_column: Move
  evaluation_column: Lead in discs

replay:
  pass: pass
  variation: "Variation: {number}. {square}"
  leave_variation: Leave the variation

question:
  legal: "{side} to move. Find a legal move."
  only_legal: "{side} to move. Find the only legal move."
  biggest: "{side} to move. Find the biggest flip."
  best: "{side} to move. Find the best move."
  winning: "{side} to move. Find the winning move."
  win: "{side} to move and win."
  authored: "{side} to move. Find the move."

verdict:
  traps: "{square} traps {flips} against {ends}."
  biggest:
    one: "{square} flips {count} disc, and no move flips more."
    other: "{square} flips {count} discs, and no move flips more."
  not_biggest:
    one: "{square} flips {count} disc, but another move flips more."
    other: "{square} flips {count} discs, but another move flips more."
  wins: With perfect play, {square} wins by {count}.
  draws: With perfect play, {square} draws.
  loses: With perfect play, {square} loses by {count}.
  best: No move does better.
  not_best: Another move does better.
  line: "A perfect line: {moves}."
  answer:
    one: The answer is {squares}.
    other: The answers are {squares}.

puzzle:
  right: Right.
  wrong: Not that one.
  tap_again: Tap {square} again to choose it.

endgame:
  your_move: Your move.
  still_winning: Still winning.
  solved: Solved.
  win_lost: The win is gone.
  draws: With perfect play, {square} only draws.
  loses: With perfect play, {square} loses by {count}.

review:
  lead: "{side} +{count}"
  even: Even
  estimate: "{value} (estimate)"
  mistakes: "The costliest moves:"
  no_mistakes: The review found no real mistake.
  cancelled: Stopped before the end of the game.
  mistake: "{side} played {square}."
  alternative: "{square} was better."
  exact_loss:
    one: It loses exactly {count} disc.
    other: It loses exactly {count} discs.
  estimated_loss:
    one: It loses about {count} disc (estimate).
    other: It loses about {count} discs (estimate).
  gives_corner: It gave up the corner {corner}.
  misses_corner: It passed up the corner {corner}.
  x_square: It took the X-square beside the empty corner {corner}.
  mobility: "It left the opponent more moves: {count} instead of {best_count}."
  retry: Try again
  retry_prompt: "{side} to move. Find a better move than {square}."
  best: "{square} is the best move."
  near_best: "{square} is about as good as the best move (estimate)."
  better: "{square} is better than {played}, but not the best."
  no_better: "{square} is no better than the move in the game."

lessons:
  corners: Read about corners
  mobility: Read about mobility
