import { mountWidgets } from "../ui/dom.ts";
import { GameController } from "../ui/game_controller.ts";

mountWidgets("playable", (root, index) => new GameController(root, index));
