import { mountWidgets, readSetup } from "../ui/dom.ts";
import { EndgameController } from "../ui/endgame_controller.ts";
import { mountPuzzle, type PuzzleSetup } from "../ui/puzzle_controller.ts";

mountWidgets("puzzle", (root) => {
  const setup = readSetup<PuzzleSetup>(root);
  if (setup.solution) new EndgameController(root, setup);
  else mountPuzzle(root, setup);
});
