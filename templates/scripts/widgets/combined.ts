// For a page with several kinds of widget, which then loads their shared modules once.
import "./paste.ts";
import "./playable.ts";
import "./puzzle.ts";
import "./replay.ts";
