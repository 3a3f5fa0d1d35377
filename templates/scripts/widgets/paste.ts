import { mountWidgets } from "../ui/dom.ts";
import { PasteController } from "../ui/paste_controller.ts";

mountWidgets("replay:has(.paste)", (root, index) => new PasteController(root, index));
