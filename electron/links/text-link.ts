import type { Viewer } from '../../shared/protocol/views';
import { MEGABYTE } from '../../shared/util/limits';
import { sizeInWords } from '../../shared/util/size';
import { SECOND } from '../../shared/util/time';
import type { Language } from '../../shared/words/languages';
import { inLanguage, t } from '../../shared/words/words';
import type { Client } from '../stage/clients';
import { refusal } from '../stage/handlers';
import type { Linking, Parts } from '../stage/parts';
import { RateLimit } from './rate-limit';

const KB = 1024;

// A message past `largest` is refused by name. One past `largestFrame` ends a WebSocket unread.
export const OPERATOR_LIMITS = { largest: 64 * MEGABYTE, largestFrame: 128 * MEGABYTE, perSecond: 200 };
export const OTHERS_LIMITS = { largest: 8 * KB, largestFrame: 64 * KB, perSecond: 20 };

/** For OSC and HTTP, which answer in English. */
export const othersLargestInEnglish = (): string => inLanguage('en', () => sizeInWords(OTHERS_LIMITS.largest));

export interface TextLink {
  client: Client;
  receive(text: string): void;
  close(): void;
}

/** Lets a refusal be matched to its request without parsing the rest. */
const idIn = (text: string): string => /^\{"id":"([\w-]{1,64})"/.exec(text)?.[1] ?? '';

/** The one way in for JSON requests, whether they came by IPC or by WebSocket. */
export function openTextLink(
  stage: Parts<Linking>,
  viewer: Viewer,
  send: (text: string) => void,
  language?: Language,
): TextLink {
  const { largest, perSecond } = viewer.role === 'operator' ? OPERATOR_LIMITS : OTHERS_LIMITS;
  const limit = new RateLimit(stage.clock, perSecond, SECOND);
  const client = stage.connect(viewer, send, language);
  return {
    client,
    close: () => stage.disconnect(client),
    receive(text) {
      const refuse = (reason: () => string): void => stage.clients.answer(client, idIn(text), refusal(reason));
      // A link that has been hung up on may still have messages on their way.
      if (!stage.clients.has(client)) return;
      if (!limit.take())
        return refuse(() => t('Too many messages: the limit is {count} a second.', { count: perSecond }));
      if (Buffer.byteLength(text) > largest)
        return refuse(() => t('That message is too large: the limit is {size}.', { size: sizeInWords(largest) }));
      let request: unknown;
      try {
        request = JSON.parse(text);
      } catch {
        return refuse(() => t('That message is not JSON.'));
      }
      void stage.receive(client, request);
    },
  };
}
