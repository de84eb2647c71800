import { type Message, t } from './words';

/** A table of messages, for its reader. */
export const allWorded = <Key extends string>(table: Record<Key, Message>): Record<Key, string> =>
  Object.fromEntries(Object.entries<Message>(table).map(([key, message]) => [key, t(message)])) as Record<Key, string>;
