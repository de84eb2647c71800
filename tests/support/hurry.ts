import { isLong } from '../soak/length';

/**
 * Moves a stage's clock. Every deadline fires on the way, and is shown.
 * The heartbeats are left out, since each would make every page draw a time that nobody sees.
 * The long soak keeps them, since it weighs what they leave behind.
 */
export function skipAhead(stage, milliseconds) {
  if (!isLong) stage.beat = () => {};
  try {
    stage.clock.advance(milliseconds);
  } finally {
    delete stage.beat;
  }
}

/** Skips ahead, and then tells the screens the time. */
export function hurry(stage, milliseconds) {
  skipAhead(stage, milliseconds);
  stage.beat();
}
