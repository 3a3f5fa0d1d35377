import { mountWidgets } from "../ui/dom.ts";
import { ReplayController } from "../ui/replay_controller.ts";

mountWidgets("replay:not(:has(.paste))", (root) => new ReplayController(root));
