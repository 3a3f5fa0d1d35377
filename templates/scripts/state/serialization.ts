// The stored formats, which docs/game.md specifies. Each deserializer throws on foreign data.
import { formatLink, parseLink } from "../rules/link.ts";
import type { Side } from "../rules/position.ts";
import type { Match } from "./match.ts";
import type { Session } from "./session.ts";
import type { GameResult } from "./statistics.ts";

export type StoredData = Record<string, unknown>;

const MATCH_SCHEMA = {
  game: "",
  side: "",
  id: "",
  seconds: 0,
  whole: true,
  helped: false,
  easiest: "",
};
const PREFERENCES_SCHEMA = { level: "", colour: "" };
const RESULT_SCHEMA: GameResult = { id: "", level: "", won: false, seconds: 0, helped: false };

export function serializeSession({ match, interrupted, preferences }: Session): StoredData {
  const optionalFields = interrupted && { interrupted: serializeMatch(interrupted) };
  return { ...serializeMatch(match), ...preferences, ...optionalFields };
}

export function deserializeSession(data: StoredData): Session {
  const { level, colour } = pickFields(PREFERENCES_SCHEMA, data);
  return {
    match: deserializeMatch(data),
    interrupted: data.interrupted ? deserializeMatch(data.interrupted as StoredData) : null,
    preferences: { level, colour: parseSide(colour) ?? "X" },
  };
}

export function deserializeResults({ games }: StoredData): GameResult[] {
  return (games as StoredData[]).map((game) => pickFields(RESULT_SCHEMA, game));
}

function serializeMatch(match: Match): typeof MATCH_SCHEMA {
  return {
    game: formatLink(match.position),
    side: match.visitorSide ?? "",
    id: match.id,
    seconds: match.seconds,
    whole: match.rated,
    helped: match.assisted,
    easiest: match.easiestLevel,
  };
}

function deserializeMatch(data: StoredData): Match {
  const { game, side, id, seconds, whole, helped, easiest } = pickFields(MATCH_SCHEMA, data);
  if (!game) throw new TypeError("game is empty");
  return {
    position: parseLink(game),
    visitorSide: parseSide(side),
    id,
    seconds,
    rated: whole,
    assisted: helped,
    easiestLevel: easiest,
  };
}

function parseSide(text: string): Side | null {
  if (text === "X" || text === "O") return text;
  if (text) throw new TypeError(`invalid side: ${text}`);
  return null;
}

/** Copy the fields that `schema` has, each of which must have the type of its value there. */
function pickFields<T extends object>(schema: T, data: StoredData): T {
  const fields = Object.entries(schema).map(([name, example]) => {
    if (typeof data[name] !== typeof example) throw new TypeError(`invalid field: ${name}`);
    return [name, data[name]];
  });
  return Object.fromEntries(fields);
}
