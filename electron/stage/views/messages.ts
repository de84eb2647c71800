import type { Seat } from '../../../shared/engine/activity';
import { ONE_PHONE, type Recipient } from '../../../shared/protocol/views';
import { t } from '../../../shared/words/words';
import type { Snapshot } from './snapshot';

/** A message for one phone goes when that phone gives up its seat, so the next to take the seat never reads it. */
export const forSeated = (messages: Snapshot['messages'], seats: { seat: Seat }[] = []): Snapshot['messages'] =>
  Object.fromEntries(
    Object.entries(messages).filter(
      ([to]) => !to.startsWith(ONE_PHONE) || seats.some(({ seat }) => to === ONE_PHONE + seat),
    ),
  );

/** The message that covers the room's picture is everyone's, unless it was sent to the house alone. */
const toEveryone = ({ overlay, messages }: Snapshot): string | null => (messages.house ? null : overlay.message);

export const messageToPerformers = (snapshot: Snapshot): string | null =>
  snapshot.messages.performers ?? toEveryone(snapshot);

export const messageToPhone = (snapshot: Snapshot, seat: Seat): string | null =>
  snapshot.messages[ONE_PHONE + seat] ?? snapshot.messages.phones ?? toEveryone(snapshot);

/** With an audience the performers come first, so that a hurried “Louder” does not reach the house. */
export function recipientsIn(snapshot: Snapshot): Recipient[] {
  const { show, status, messages } = snapshot;
  const recipient = (to: string, label: string): Recipient => ({ to, label, showing: messages[to] ?? null });
  const seats = status.door?.seats ?? [];
  const hasPerformers = show.hasAudience || status.performersScreens > 0 || 'performers' in messages;
  const hasOthers = hasPerformers || seats.length > 0;
  const everyone = { to: 'everyone', label: t('Everyone'), showing: toEveryone(snapshot) };
  const others = [
    ...(hasPerformers ? [recipient('performers', t('The performers'))] : []),
    ...(hasOthers || messages.house
      ? [recipient('house', show.hasAudience ? t('The house') : t('The big screen'))]
      : []),
    ...(seats.length > 0 ? [recipient('phones', t('All phones'))] : []),
  ];
  const phones = seats.map(({ seat, name }) => recipient(ONE_PHONE + seat, name));
  return show.hasAudience ? [...others, everyone, ...phones] : [everyone, ...others, ...phones];
}
