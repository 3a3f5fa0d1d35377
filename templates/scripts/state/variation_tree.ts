// An annotated game, and a cursor that moves along its main line and its variations.
import type { Position } from "../rules/position.ts";
import { readMoves } from "../rules/transcript.ts";

/** A line as engine/figures/annotations.py serializes it. */
export interface LineData {
  moves: string;
  comment?: string;
  /** Keyed by the move's number within this line, from 1. */
  notes?: Record<number, MoveNote>;
}

export interface MoveNote {
  glyph?: string;
  comment?: string;
  /** Alternatives to this move. */
  variations?: LineData[];
}

interface Line {
  /** From the start of the game, so that an index is a move number. */
  positions: Position[];
  notes: Map<number, MoveNote>;
  /** How many moves it shares with its parent. */
  branchPly: number;
  parent: Line | null;
}

export class GameCursor {
  line: Line;
  /** How many moves have been played. */
  ply = 0;

  constructor(final: Position, annotations?: LineData) {
    const notes = new Map<number, MoveNote>([[0, { comment: annotations?.comment }]]);
    for (const [number, note] of Object.entries(annotations?.notes ?? {})) notes.set(+number, note);
    this.line = { positions: final.history, notes, branchPly: 0, parent: null };
  }

  get position(): Position {
    return this.line.positions[this.ply];
  }

  get lastPly(): number {
    return this.line.positions.length - 1;
  }

  get note(): MoveNote {
    return this.line.notes.get(this.ply) ?? {};
  }

  goToPly(ply: number): void {
    this.ply = Math.min(Math.max(ply, 0), this.lastPly);
  }

  /** Replace the current move with the first move of `variation`. */
  enterVariation(variation: LineData): void {
    const branchPly = this.ply - 1;
    const positions = readMoves(variation.moves, this.line.positions[branchPly]).history;
    const notes = new Map([...this.line.notes].filter(([ply]) => ply <= branchPly));
    for (const [number, note] of Object.entries(variation.notes ?? {})) {
      notes.set(branchPly + +number, note);
    }
    const firstNote = notes.get(this.ply);
    const comment = [variation.comment, firstNote?.comment].filter(Boolean).join(" ");
    notes.set(this.ply, { ...firstNote, comment });
    this.line = { positions, notes, branchPly, parent: this.line };
  }

  /** Return to the move that the current variation replaced. */
  leaveVariation(): void {
    const { parent, branchPly } = this.line;
    if (!parent) return;
    this.line = parent;
    this.ply = branchPly + 1;
  }
}
