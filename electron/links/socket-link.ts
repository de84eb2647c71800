import type { WebSocket } from 'ws';
import { PING, TURNED_AWAY, type TurnAway } from '../../shared/protocol/messages';
import type { Channel } from '../../shared/protocol/sealed';
import type { Viewer } from '../../shared/protocol/views';
import { SECOND } from '../../shared/util/time';
import { languageFor } from '../../shared/words/languages';
import { type Client, tell } from '../stage/clients';
import type { Linking, Parts } from '../stage/parts';
import { RateLimit } from './rate-limit';
import { openTextLink } from './text-link';

/** A link this far behind is dropped. It reconnects and is sent the present, and nobody waits for it. */
const LARGEST_BACKLOG = 256 * 1024;
/** One that goes on flooding after this many refusals in a second is cut off. */
const MOST_MESSAGES_HEARD = 500;

export function turnAway(socket: WebSocket, reason: TurnAway): void {
  socket.close(TURNED_AWAY, reason);
}

/** A page from before links were sealed shows the reason as it comes. */
export function turnAwayOldPage(socket: WebSocket): void {
  // Not translated: such a page is in English.
  socket.close(TURNED_AWAY, 'This page is out of date. Reload it.');
}

/** Null for a frame that the other side did not seal as its next. */
function textIn(frame: Buffer, channel?: Channel): string | null {
  try {
    return (channel ? Buffer.from(channel.open(frame)) : frame).toString();
  } catch {
    return null;
  }
}

/** With no channel it is plain, which is for this machine alone. */
export function attachSocket(
  stage: Parts<Linking>,
  socket: WebSocket,
  viewer: Viewer,
  preferred: string | undefined,
  channel?: Channel,
): Client {
  const heard = new RateLimit(stage.clock, MOST_MESSAGES_HEARD, SECOND);
  const send = (text: string): void => {
    // The operator is on this machine, and may be sent a whole backup.
    if (viewer.role !== 'operator' && socket.bufferedAmount > LARGEST_BACKLOG) socket.terminate();
    else if (socket.readyState === socket.OPEN) socket.send(channel?.seal(text) ?? text);
  };
  const link = openTextLink(stage, viewer, send, preferred === undefined ? undefined : languageFor([preferred]));
  socket.on('close', link.close);
  // `ws` answers each ping by itself, so they count too.
  socket.on('ping', () => heard.take() || socket.terminate());
  socket.on('message', (frame: Buffer) => {
    if (socket.readyState !== socket.OPEN) return;
    const text = heard.take() ? textIn(frame, channel) : null;
    if (text === null) return socket.terminate();
    if (text === PING) tell(link.client, { type: 'clock', clock: stage.clockReading });
    else link.receive(text);
  });
  return link.client;
}
