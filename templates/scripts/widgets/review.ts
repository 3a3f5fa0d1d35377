// Loaded on demand, by ui/review_launcher.ts.
import { exportFromBundle } from "../runtime/bundle_loader.ts";
import { ReviewController } from "../ui/review_controller.ts";

exportFromBundle(ReviewController);
