/** What the rules say against a command. The reason is in the user's words, and says what to do. */
export interface Ruling {
  /** `refused` cannot be done; a `breach` needs the operator's "Allow anyway"; `advice` only warns. */
  kind: 'refused' | 'breach' | 'advice';
  reason: string;
}

/** A function is called whenever the reason is read, so that each reader has it in their own language. */
export type Reason = string | (() => string);

export const worded = (reason: Reason): string => (typeof reason === 'string' ? reason : reason());

export const rulingOf = (kind: Ruling['kind'], reason: Reason): Ruling => ({
  kind,
  get reason(): string {
    return worded(reason);
  },
});

export const refuse = (reason: Reason): Ruling => rulingOf('refused', reason);
export const breach = (reason: Reason): Ruling => rulingOf('breach', reason);
export const advise = (reason: Reason): Ruling => rulingOf('advice', reason);
