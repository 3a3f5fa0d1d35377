// The evaluation over a game. X's lead is drawn upwards, and the x axis is the move number.
import type { Evaluation } from "../state/review.ts";

const HEIGHT = 100;
const MIN_RANGE = 16;
const RANGE_STEP = 8;

/** The largest lead that the graph has room for, in discs. */
export function computeRange(evaluations: readonly (Evaluation | null)[]): number {
  const leads = evaluations.map((evaluation) => Math.abs(evaluation?.margin ?? 0));
  return Math.max(MIN_RANGE, Math.ceil(Math.max(...leads) / RANGE_STEP) * RANGE_STEP);
}

/** The content of an SVG element without a viewBox, scaled to fill it. */
export function drawGraph(
  evaluations: readonly (Evaluation | null)[],
  currentPly: number,
  mistakePlies: readonly number[],
): string {
  const width = evaluations.length - 1;
  const range = computeRange(evaluations);
  const formatPoint = (ply: number) => {
    const y = (HEIGHT / 2) * (1 - (evaluations[ply]?.margin ?? 0) / range);
    return `${ply} ${y.toFixed(1)}`;
  };
  // The result is known from the start, but the line stops where the analysis has reached.
  const firstGap = evaluations.indexOf(null);
  const plies = [...evaluations.keys()].filter((ply) => firstGap < 0 || ply < firstGap);
  const drawLine = (linePlies: number[]) =>
    linePlies.map((ply, index) => (index ? "L" : "M") + formatPoint(ply)).join("");
  const area = plies.length ? `${drawLine(plies)}V${HEIGHT / 2}H0z` : "";
  const paths = {
    area,
    axis: `M0 ${HEIGHT / 2}H${width}`,
    estimated: drawLine(plies),
    exact: drawLine(plies.filter((ply) => evaluations[ply]?.exact)),
    cursor: `M${currentPly} 0V${HEIGHT}`,
    costly: mistakePlies.map((ply) => `M${formatPoint(ply)}h0.001`).join(""),
  };
  const content = Object.entries(paths).map(([name, d]) => `<path class="${name}" d="${d}"/>`);
  const viewBox = `0 0 ${width} ${HEIGHT}`;
  return `<svg viewBox="${viewBox}" preserveAspectRatio="none">${content.join("")}</svg>`;
}
