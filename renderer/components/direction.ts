const LEFT_TO_RIGHT_MARK = '\u200e';

/** One of our own sentences stays left to right, even when it opens with a name that is written the other way. */
export const leftToRight = (sentence: string): string => LEFT_TO_RIGHT_MARK + sentence;

/** Keeps a name's direction from reordering the words around it, as `bdi` does in markup. */
export const isolated = (name: string): string => `\u2068${name}\u2069`;
