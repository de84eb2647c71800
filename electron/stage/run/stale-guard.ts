import type { Duration } from '../../../shared/util/time';
import { type Message, msg } from '../../../shared/words/words';
import type { Clock } from '../clock';

/** Nobody sees a change and answers it sooner than this. */
export const REACTION_TIME: Duration = 400;
/** Undo and redo may change anything. */
export const EVERY_TOPIC = Symbol('everyTopic');

type Topic = string | typeof EVERY_TOPIC;

export interface Aim {
  /** Presses on one topic conflict. Null conflicts with nothing. */
  topic: string | null;
  /** The revision that was on the sender's screen. */
  seen: number;
  sender: object;
  /** A seat acts only for itself, so it cannot take the next player's turn by mistake. */
  hasSeat: boolean;
}

/** Numbers each round of views, and refuses a press that was aimed at a state which has gone. */
export class StaleGuard {
  private revision = 0;
  private readonly changes = new Map<Topic, { revision: number; time: number; sender: object | null }>();
  private goStep = '';
  /** Who has pressed since the last round of views. */
  private presser: object | null = null;

  constructor(private readonly clock: Clock) {}

  notePress(topic: Topic | null, sender: object): void {
    this.presser = sender;
    if (topic !== null) this.note(topic);
  }

  /** Begins a round of views. `goStep` is any text that changes when GO's step does. */
  nextRevision(goStep: string): number {
    if (goStep !== this.goStep) this.note('go');
    this.goStep = goStep;
    this.presser = null;
    return ++this.revision;
  }

  /** Why the press must not count, or null. */
  objection({ topic, seen, sender, hasSeat }: Aim): Message | null {
    if (topic === null) return null;
    const changes = [this.changes.get(topic), this.changes.get(EVERY_TOPIC)].flatMap((change) => change ?? []);
    if (changes.some(({ revision }) => revision > seen))
      return msg('That was not counted, as things had just moved on.');
    const recent = changes.filter(({ time }) => this.clock.monotonic() - time < REACTION_TIME);
    const isForestalled = !hasSeat && recent.some((change) => change.sender !== null && change.sender !== sender);
    return isForestalled ? msg('That was not counted, as someone else had just pressed.') : null;
  }

  private note(topic: Topic): void {
    this.changes.set(topic, { revision: this.revision + 1, time: this.clock.monotonic(), sender: this.presser });
  }
}
