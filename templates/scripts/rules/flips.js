/**
 * The squares that a move would flip. None means that it is illegal.
 * @param {string} board "X", "O" or "-" for each square, row by row
 * @param {number} square the move, counted from 0 at a1
 * @param {string} player the mover's disc, "X" or "O"
 * @returns {number[]}
 */
export function computeFlips(board, square, player) {
  if (board[square] !== "-") return [];
  const size = Math.sqrt(board.length);
  const flipped = [];
  for (const rowStep of [-1, 0, 1]) {
    for (const columnStep of [-1, 0, 1]) {
      const run = [];
      let row = Math.floor(square / size) + rowStep;
      let column = (square % size) + columnStep;
      while (row >= 0 && row < size && column >= 0 && column < size) {
        const index = row * size + column;
        if (board[index] === player) flipped.push(...run);
        if (board[index] === player || board[index] === "-") break;
        run.push(index);
        row += rowStep;
        column += columnStep;
      }
    }
  }
  return flipped;
}
