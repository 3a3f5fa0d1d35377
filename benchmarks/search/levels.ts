/** The default levels, and a move at a given level. */

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import type { Position } from "../../templates/scripts/rules/position.ts";
import {
  chooseMove,
  type Level,
  type SearchResult,
} from "../../templates/scripts/search/choose_move.ts";

const DEFAULTS_URL = new URL("../../engine/project/defaults.yaml", import.meta.url);
const YAML_TO_JSON = "import json, sys, yaml; json.dump(yaml.safe_load(sys.stdin), sys.stdout)";

/** Weakest first. Node has no YAML parser, so the generator's is used. */
export function readDefaultLevels(): Record<string, Level> {
  const input = readFileSync(DEFAULTS_URL);
  const json = execFileSync("python", ["-c", YAML_TO_JSON], { input, encoding: "utf8" });
  return JSON.parse(json).levels;
}

export function searchAtLevel({ board, turn }: Position, level: Level, seed = 1): SearchResult {
  return chooseMove({ board, turn: turn ?? "", level, seed });
}
