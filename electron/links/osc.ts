import type { Parts } from '../stage/parts';
// Not translated, in this file: a program is always answered in English.

import { createSocket, type Socket } from 'node:dgram';
import { once } from 'node:events';
import { fromBuffer, type OscMessageOutput, type OscPacketOutput, toBuffer } from 'osc-min';
import type { Answer } from '../../shared/protocol/messages';
import { SECOND } from '../../shared/util/time';
import { inLanguage } from '../../shared/words/words';
import { refusal } from '../stage/handlers';
import { openControls } from './control-actions';
import { RateLimit } from './rate-limit';
import { OTHERS_LIMITS, othersLargestInEnglish } from './text-link';

export const PREFIX = '/make-haste/';
/** For these, 0 is a value. For the rest it is a button on a control surface coming up. */
const TAKES_ZERO = ['blackout', 'board', 'time', 'message'];
const REPLIES_A_SECOND = 5;

const messagesIn = (packet: OscPacketOutput): OscMessageOutput[] =>
  packet.oscType === 'bundle' ? packet.elements.flatMap(messagesIn) : [packet];

export function sendOsc(
  socket: Socket,
  to: { address: string; port: number },
  address: string,
  args: (string | number)[],
  onError: (error: Error) => void,
): void {
  // A NUL ends an OSC string, so none can hold one.
  const packet = toBuffer({
    address,
    args: args.map((value) => (typeof value === 'string' ? value.replaceAll('\0', '') : { type: 'integer', value })),
  });
  socket.send(packet, to.port, to.address, (error) => error && onError(error));
}

/** Rejects if the port cannot be had. */
export async function udpSocketOn(host: string, port: number): Promise<Socket> {
  const socket = createSocket('udp4');
  await once(socket.bind(port, host), 'listening').catch((error: unknown) => {
    socket.close();
    throw error;
  });
  return socket;
}

/** Rejects if the port cannot be had. */
export async function listenForOsc(
  stage: Parts<'clock' | 'command' | 'fault'>,
  host: string,
  port: number,
): Promise<{ close(): void }> {
  const controls = openControls(stage);
  const replies = new RateLimit(stage.clock, REPLIES_A_SECOND, SECOND);
  const socket = await udpSocketOn(host, port);
  let isOpen = true;

  async function take({ address, args }: OscMessageOutput): Promise<Answer> {
    // Our own cues and refusals may be looped back to us, and must not be answered.
    if (!address.startsWith(PREFIX) || /^(cue\/|refused)/.test(address.slice(PREFIX.length))) return {};
    const [name = '', ...inAddress] = address.slice(PREFIX.length).split('/');
    // Nil and an impulse carry no value.
    const values = args.flatMap(({ type, value }): unknown[] => (type === 'null' || type === 'bang' ? [] : [value]));
    const [first] = values;
    const isZero = first === 0 || first === 0n || first === false;
    if (isZero && (inAddress.length > 0 || !TAKES_ZERO.includes(name))) return {};
    if (inAddress.length > 0) return controls.perform(name, inAddress);
    if (name === 'message' && first !== undefined && typeof first !== 'string')
      return refusal('Only text is a message.');
    return controls.perform(name, values.map(String));
  }

  function read(bytes: Buffer): (Answer | Promise<Answer>)[] {
    const tooFrequent = controls.tooFrequent();
    if (tooFrequent) return [tooFrequent];
    if (bytes.length > OTHERS_LIMITS.largest)
      return [refusal(`That message is too large: the limit is ${othersLargestInEnglish()}.`)];
    try {
      return messagesIn(fromBuffer(bytes)).map(
        (message, index) => (index > 0 && controls.tooFrequent()) || take(message),
      );
    } catch {
      return [refusal('That is not an OSC message.')];
    }
  }

  socket.on('message', async (bytes, sender) => {
    for (const { ruling } of await Promise.all(read(bytes))) {
      if (ruling && isOpen && sender.port > 0 && replies.take())
        sendOsc(socket, sender, `${PREFIX}refused`, [inLanguage('en', () => ruling.reason)], () => {});
    }
  });
  socket.on('error', (error) => stage.fault(error));
  return {
    close() {
      isOpen = false;
      socket.close();
    },
  };
}
