/**
 * A puzzle: the visitor picks a square, and reads the verdict that the build gave it.
 * @param {HTMLElement} root
 */
function setPuzzle(root) {
  /** @type {{position: string, legal: boolean, right: string[], verdicts: string[]}} */
  const { position: written, legal, right, verdicts } = setupOf(root);
  const position = new Position(written.slice(0, -1), written.slice(-1));
  const board = new Picker(root, position, (square, sure) => {
    const name = position.name(square);
    const move = sure && !position.obstacle(square) ? square : undefined;
    board.show({ position, legal, move, marks: [square] });
    root.classList.toggle("solved", sure && right.includes(name));
    if (sure) say(root, verdicts[square], right.includes(name) ? "Right." : "Not that one.");
    else say(root, `Tap ${name} again to choose it.`);
  });
  board.show({ position, legal });
}

parts(document.body, ".puzzle").forEach(setPuzzle);
