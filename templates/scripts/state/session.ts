// Everything that a game widget remembers: its match, and the choices in its menu.
import type { Position, Side } from "../rules/position.ts";
import { createMatch, findUndoPosition, isInProgress, type Match } from "./match.ts";

export interface Preferences {
  level: string;
  colour: Side;
}

export interface Session {
  match: Match;
  /** The match that New game interrupted. Undo restores it, until the visitor moves. */
  interrupted: Match | null;
  preferences: Preferences;
}

export function startNewGame(session: Session, start: Position): void {
  const { match, preferences } = session;
  if (isInProgress(match)) session.interrupted = match;
  session.match = createMatch(start, match.visitorSide && preferences.colour);
}

export function canUndo({ match, interrupted }: Session): boolean {
  return Boolean(interrupted ?? findUndoPosition(match));
}

/** Restore the interrupted match if there is one, or else take back the visitor's last move. */
export function undoLastAction(session: Session): void {
  const { match, interrupted, preferences } = session;
  if (interrupted) {
    session.match = interrupted;
    session.interrupted = null;
    preferences.colour = interrupted.visitorSide ?? preferences.colour;
  } else {
    match.position = findUndoPosition(match) ?? match.position;
    match.assisted = true;
  }
}
