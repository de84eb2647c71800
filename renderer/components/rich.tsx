import { Fragment, isValidElement, type ReactElement, type ReactNode } from 'react';
import { type Message, t, type Values } from '../../shared/words/words';

/** A noncharacter, which no text should hold. */
const MARK = '\ufdd0';

/** One whole sentence, some of whose values are elements, such as a key or a name in bold. */
export function rich(message: Message, values: Record<string, Values[string] | ReactElement>): ReactNode {
  const marked = Object.entries(values).map(([name, value]) => [
    name,
    isValidElement(value) ? `${MARK}${name}${MARK}` : value,
  ]);
  return t(message, Object.fromEntries(marked))
    .split(MARK)
    .map((part, place) => (place % 2 === 0 ? part : <Fragment key={part}>{values[part]}</Fragment>));
}
