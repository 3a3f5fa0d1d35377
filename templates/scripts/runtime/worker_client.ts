// Runs searches in a worker, so that the page stays responsive.
import type { WorkerTasks } from "../widgets/worker.ts";
import { getBundleUrl, loadBundle } from "./bundle_loader.ts";

let blobUrl: string | undefined;

/** A worker file must share the page's origin, which no file:// URL does; a Blob always does. */
async function resolveWorkerUrl(): Promise<string> {
  const url = getBundleUrl("worker");
  if (url.protocol !== "file:" && url.origin === location.origin) return url.href;
  const source = await loadBundle<string>("worker");
  blobUrl ??= URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  return blobUrl;
}

export function createSeed(): number {
  return Math.floor(Math.random() * 2 ** 31);
}

export class SearchWorkerClient {
  #idleWorker: Worker | undefined;

  /** Resolves to null if the worker fails or `signal` is aborted. */
  async runTask<Name extends keyof WorkerTasks>(
    name: Name,
    request: Parameters<WorkerTasks[Name]>[0],
    signal: AbortSignal,
  ): Promise<ReturnType<WorkerTasks[Name]> | null> {
    try {
      const url = await resolveWorkerUrl();
      signal.throwIfAborted();
      return await this.#postRequest(url, { name, request }, signal);
    } catch {
      return null;
    }
  }

  terminateIdleWorker(): void {
    this.#idleWorker?.terminate();
    this.#idleWorker = undefined;
  }

  #postRequest<T>(url: string, message: object, signal: AbortSignal): Promise<T> {
    const worker = this.#idleWorker ?? new Worker(url);
    this.#idleWorker = undefined;
    return new Promise((resolve, reject) => {
      // A busy worker reads no messages, so it can only be terminated.
      const terminateWorker = () => {
        worker.onmessage = null;
        worker.terminate();
        reject();
      };
      signal.addEventListener("abort", terminateWorker);
      worker.onerror = terminateWorker;
      worker.onmessage = ({ data }) => {
        signal.removeEventListener("abort", terminateWorker);
        this.#idleWorker = worker;
        resolve(data);
      };
      worker.postMessage(message);
    });
  }
}

/** Holds the signal of a widget's one pending operation. */
export class PendingOperation {
  #controller = new AbortController();

  /** Abort the pending operation, and return the signal for the next. */
  renewSignal(): AbortSignal {
    this.#controller.abort();
    this.#controller = new AbortController();
    return this.#controller.signal;
  }
}
