// Entry point of the search worker. bundle.ts wraps it so that a page can also load it as text.
import { analyseMove } from "../search/analyse_move.ts";
import { chooseMove } from "../search/choose_move.ts";

const tasks = { analyseMove, chooseMove };

export type WorkerTasks = typeof tasks;

self.onmessage = ({ data }: MessageEvent<{ name: keyof WorkerTasks; request: never }>) =>
  postMessage(tasks[data.name](data.request));
