export type Answers = Record<string, unknown>;

export interface Option {
  label: string;
  value: unknown;
  detail?: string;
  /** Choosing it answers these other questions, unless they have been answered by hand. */
  brings?: Answers;
}

export interface Asking {
  hint?: string;
  /** The answer that a form opens with. Unlike a default, it is not sent unless a form sends it. */
  present?: unknown;
  /** It says what the other answers are about, and is seldom changed. A draft keeps the answer that it began with. */
  isAside?: true;
}

/** Something that a move needs to be told. The answer fills `field` of its command. */
export type Question<Field = string> = { field: Field; prompt: string } & Asking &
  (
    | { kind: 'one'; options: Option[] }
    | { kind: 'some'; options: Option[]; fewest: number; most: number }
    | { kind: 'text'; longest: number }
    | { kind: 'time' }
  );

/** A move that its viewer may make now. Every screen, and show control, draws from the one list of these. */
export interface Offer {
  /** The activity, the move and perhaps a variant, as in `raven.respond.boy`. */
  id: string;
  activity: string;
  /** What is known already. A field that is also asked is that question's default. */
  command: { type: string; [field: string]: unknown };
  label: string;
  asks: Question[];
  detail?: string;
  /** A screen says this, and asks, before it sends the move. */
  warning?: string;
  /** On the button that sends its answers. */
  submit?: string;
  /** Its key on the console. */
  key?: string;
  /** Offers with the same group belong under one button. */
  group?: string;
  /** It belongs under More. */
  isRare?: true;
  /** It switches something that is on, or off. Several are often pressed in a row. */
  isOn?: boolean;
  /** GO would do just this. */
  isGo?: true;
  /** Only a form of the console's own can fill it in. */
  needsForm?: true;
}

export function commandOf({ command, asks }: Offer, answers: Answers = {}): Offer['command'] {
  const given = asks.filter(({ field }) => field in answers).map(({ field }) => [field, answers[field]]);
  return { ...command, ...Object.fromEntries(given) };
}
