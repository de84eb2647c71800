import { EventEmitter, once } from 'node:events';
import { fromBuffer, type OscMessageOutput } from 'osc-min';
import * as z from 'zod';
import type { Settings } from '../../shared/documents/settings';
import { SECOND } from '../../shared/util/time';
import { t } from '../../shared/words/words';
import { sendOsc, udpSocketOn } from './osc';
import { listenOrFallBack } from './ports';

/** QLab replies to this port, and not to the sender's, unless it is told another. */
const REPLY_PORT = 53001;
/** In real time, since it waits on the network and not on the show. */
const LONGEST_WAIT = 3 * SECOND;

export type Access = 'granted' | 'wrongPasscode' | 'denied' | 'silent';

export const ACCESS_PROBLEMS: Record<Exclude<Access, 'granted'>, () => string> = {
  wrongPasscode: () => t('QLab refused the passcode, so cues do nothing. Correct it under Settings.'),
  denied: () =>
    t('QLab does not allow cues. Under Settings, type a passcode that has Control in the workspace’s OSC Access.'),
  silent: () => t('QLab did not answer. Check that a workspace is open, and the address and the port.'),
};

const replySchema = z.object({ status: z.string(), data: z.unknown().optional() });

/** A reply of `error` says nothing of access: a workspace need not have a cue for each of ours. */
function accessInReply(bytes: Buffer): Access | undefined {
  try {
    const { address, args } = fromBuffer(bytes) as OscMessageOutput;
    const { status, data } = replySchema.parse(JSON.parse(String(args[0]?.value)));
    if (data === 'badpass') return 'wrongPasscode';
    if (status === 'denied') return 'denied';
    if (status !== 'ok' || !address.endsWith('/connect')) return undefined;
    // QLab 5 lists the rights after a colon.
    return data === 'ok' || String(data).includes('control') ? 'granted' : 'denied';
  } catch {
    return undefined;
  }
}

export interface Qlab {
  start(cue: string): void;
  /** Starts a cue, and asks whether it was allowed. */
  test(cue: string): Promise<Access>;
  close(): void;
}

export async function connectToQlab(
  { cueHost, cuePort, qlabPasscode = '' }: Settings['control'],
  onAccess: (access: Access) => void,
  onError: (error: Error) => void,
): Promise<Qlab> {
  const host = /^(127\.|localhost$)/.test(cueHost) ? '127.0.0.1' : '0.0.0.0';
  const { server: socket, obstacle } = await listenOrFallBack(REPLY_PORT, (port) => udpSocketOn(host, port));
  const replies = new EventEmitter().on('access', onAccess);
  socket.on('error', onError).on('message', (bytes) => {
    const access = accessInReply(bytes);
    if (access) replies.emit('access', access);
  });
  const send = (address: string, ...args: (string | number)[]): void =>
    sendOsc(socket, { address: cueHost, port: cuePort }, address, args, onError);

  /** A passcode goes before every cue, since QLab forgets a quiet sender, and may have been opened since the last. */
  function introduce(): void {
    if (obstacle) send('/udpReplyPort', socket.address().port);
    send('/connect', ...(qlabPasscode ? [qlabPasscode] : []));
  }

  return {
    start(cue) {
      if (qlabPasscode) introduce();
      send(`/cue/${cue}/start`);
    },
    async test(cue) {
      const reply = once(replies, 'access', { signal: AbortSignal.timeout(LONGEST_WAIT) });
      introduce();
      send(`/cue/${cue}/start`);
      return reply.then(
        ([access]) => access,
        () => 'silent',
      );
    },
    close: () => socket.close(),
  };
}
