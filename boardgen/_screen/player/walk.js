// A pawn's way across the board, square by square.
import { stepsOf } from "./pawns.js";

const [STEP_TIME, LEAP_TIME] = [230, 900];

export const isCalm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

// `stand` shows the pawn on a square. One that has waited for an answer goes on from `waitedOn`.
export async function walkPawn(kit, turn, waitedOn, stand) {
  const stop = turn.deciding ? turn.cards[0].square : turn.end;
  const steps = waitedOn ? [waitedOn] : [turn.start, ...stepsOf(kit, turn)];
  const visit = (square, leaps) => {
    stand({ seat: turn.seat, pawn: turn.pawn, square, leaps });
    return new Promise((resolve) => setTimeout(resolve, leaps ? LEAP_TIME : STEP_TIME));
  };
  for (const square of steps) await visit(square, false);
  if (stop !== steps[steps.length - 1]) await visit(stop, true);
}
