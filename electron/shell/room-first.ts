import type { Duration } from '../../shared/util/time';
import type { WindowRole } from './windows';

/** One frame. With few cores, a console that drew at the same time would hold up the room's slide. */
const HEAD_START: Duration = 16;

let held: (() => void)[] | null = null;

function release(): void {
  const sends = held ?? [];
  held = null;
  for (const send of sends) send();
}

/** Sends to the room's window at once. What follows for the other windows waits a frame, and keeps its order. */
export function sendRoomFirst(role: WindowRole, send: () => void): void {
  if (held && role !== 'audience') return void held.push(send);
  send();
  if (held || role !== 'audience') return;
  held = [];
  // In real time, since it waits on the drawing and not on the show.
  setTimeout(release, HEAD_START);
}
