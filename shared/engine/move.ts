import type { StateValue } from 'xstate';
import type * as z from 'zod';
import type { Message } from '../words/words';
import type { Moment, Seat, Stamped } from './moment';
import type { Offer, Question } from './offer';
import type { Ruling } from './ruling';

/** The names and data that an activity's rules are written in. */
export interface Terms {
  context: object;
  /** The chart's states, with dots between the levels: `telling.guided`. */
  phase: string;
  tag: string;
  /** The questions that the rules ask of `choose`. */
  choices: object;
  deadline: string;
  cue: string;
}

export interface StateOf<T extends Terms> {
  context: T['context'];
  value: StateValue;
  matches(phase: T['phase']): boolean;
  hasTag(tag: T['tag']): boolean;
}

/** A statechart rolls no dice: it asks `choose`, and the journal keeps the answer. */
export type EventOf<T extends Terms, Fields = unknown> = Stamped<Fields> & { choose: T['choices'] };

/** What a move says of one of its offers. The engine adds the rest, and leaves out any that would be refused. */
export type Variant<Fields> = Partial<
  Pick<Offer, 'detail' | 'warning' | 'submit' | 'key' | 'group' | 'isRare' | 'isOn'>
> & {
  /** Tells it from the move's other offers. */
  id?: string;
  with?: Partial<Fields>;
} & (
    | { label?: string; asks?: undefined; needsForm?: undefined }
    | { label: string; asks?: Question<keyof Fields>[]; needsForm?: true }
  );

/** A block or beat as a show-control desk names it. */
export interface Destination<Fields = unknown> {
  number: number | null;
  title: string;
  /** Null once it has been opened. */
  with: Fields | null;
}

/** All about one move but when it may be made, which the chart says. A field named `player` is who acts. */
export interface Move<T extends Terms = Terms, Fields = unknown> {
  fields?: z.ZodRawShape;
  /** On GO before it, and on Undo after it. */
  label: Message | ((state: StateOf<T>, command: Fields) => string);
  /** Whether this phone may send it. Without this, none may. */
  phone?(state: StateOf<T>, seat: Seat, moment: Moment, command: Partial<Fields>): boolean;
  /** What to say when the chart does not take it. */
  notNow?: Message | ((state: StateOf<T>) => string);
  /** What the rules say against it, when the chart does take it. */
  ruling?(state: StateOf<T>, command: Fields, moment: Moment): Ruling | null;
  /** Its changes to the context: the chart's action of the same name. */
  effect?(context: T['context'], event: EventOf<T, Fields>): Partial<T['context']>;
  /** Its fields, when GO makes it. */
  go?(state: StateOf<T>, moment: Moment): Fields | null;
  /** A move without fields is offered as it stands. */
  offers?(state: StateOf<T>, moment: Moment, seat?: Seat): Variant<Fields>[];
  /** For the move called `jump`. */
  destinations?(state: StateOf<T>): Destination<Fields>[];
  key?: string;
  isRare?: true;
  /**
   * Presses on one topic conflict, so one made without seeing the other is refused. By default only the very same
   * command does. `go` conflicts with any change in what GO would do, and null with nothing.
   */
  topic?: string | null | ((seat?: Seat) => string | null);
}

type FieldsIn<Shape extends z.ZodRawShape> = keyof Shape extends never ? unknown : z.infer<z.ZodObject<Shape>>;

/** The `move` that one activity's moves are made with. A move that has fields must say how it is offered. */
export function movesOf<T extends Terms>() {
  return <Shape extends z.ZodRawShape = Record<never, never>>(
    move: { fields?: Shape } & NoInfer<
      Omit<Move<T, FieldsIn<Shape>>, 'fields'> & (keyof Shape extends never ? unknown : { offers: unknown })
    >,
  ): Move<T, FieldsIn<Shape>> => move;
}

/** The commands of a table of moves. */
export type CommandsOf<Moves> = {
  [Type in keyof Moves & string]: { type: Type } & (Moves[Type] extends Move<infer _, infer Fields> ? Fields : never);
}[keyof Moves & string];
