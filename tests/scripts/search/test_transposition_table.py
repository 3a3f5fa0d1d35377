from tests.support.scripts import call_script
from tests.support.search import list_game_positions

MODULES = ["search/board/create_bitboard.ts", "search/transposition_table.ts"]
FIND_COLLISIONS = """({ board: discs, turn }) => {
  const board = createBitboard(discs, turn);
  const table = new TranspositionTable(board, 10);
  table.storeResult(1, -1, 1, 0, NO_MOVE);
  const flipDisc = (square) => {
    board.rows[board.player + (square >> 3)] ^= 1 << (square & 7);
    board.rows[board.opponent + (square >> 3)] ^= 1 << (square & 7);
  };
  const squares = [...Array(64).keys()].filter((square) => discs[square] !== "-");
  const collisions = [];
  for (const [index, first] of squares.entries()) {
    for (const second of squares.slice(0, index)) {
      for (const third of squares.filter((square) => square < second)) {
        [first, second, third].forEach(flipDisc);
        if (table.findEntry() !== NOT_FOUND) collisions.push([first, second, third]);
        [first, second, third].forEach(flipDisc);
      }
    }
  }
  return { collisions, findsOriginal: table.findEntry() !== NOT_FOUND };
}"""


def test_positions_that_differ_in_three_discs_do_not_collide():
    result = call_script(MODULES, FIND_COLLISIONS, list_game_positions(8, seed=2)[-1])
    assert result == {"collisions": [], "findsOriginal": True}
