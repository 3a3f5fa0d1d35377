// Opens and closes a widget's review, whose code is loaded on first use.
import { loadBundle } from "../runtime/bundle_loader.ts";
import type { ReviewController, ReviewOptions } from "./review_controller.ts";

export class ReviewLauncher {
  controller: ReviewController | null = null;
  #requestCount = 0;

  /** Returns false if the review's code cannot be loaded. */
  async openReview(options: ReviewOptions): Promise<boolean> {
    this.closeReview();
    const requestNumber = this.#requestCount;
    const Controller = await loadBundle<typeof ReviewController>("review").catch(() => null);
    if (Controller && requestNumber === this.#requestCount) {
      this.controller = new Controller(options);
    }
    return Controller !== null;
  }

  closeReview(): void {
    this.#requestCount++;
    this.controller?.disposeReview();
    this.controller = null;
  }
}
