import { activities } from '../../shared/activities';
import { nextStep, onStage } from '../../shared/evening/host-and-guest';
import { offersOf } from '../../shared/evening/offers';
import { judge } from '../../shared/evening/referee';
import { Run } from '../../shared/evening/run';
import { classWishesSchema } from '../../shared/people/class-wishes';
import { language } from '../../shared/words/words';

const NAMES = ['Ines', 'Tomasz', 'Priya', 'Yusuf', 'Wren', 'Odile', 'Kofi', 'Mei', 'Arlo', 'Sana', 'Bruno', 'Lise'];

export const people = (count) =>
  Array.from({ length: count }, (_, index) => ({ id: `p${index + 1}`, name: NAMES[index] ?? `Guest ${index + 1}` }));

/** Plays an activity through the real referee and run, on a clock that the test moves. */
export class Rehearsal {
  now = 0;
  phones = [];
  swappedAt = {};
  cues = [];
  entries = [];

  constructor(activity, opening = {}) {
    const { players = people(6), setup = {}, guests, seed = 1, startedAt = Date.UTC(2026, 0, 10, 18) } = opening;
    this.wall = startedAt;
    this.registry = [activity, ...activities];
    const { id, rulesVersion } = activity;
    const header = {
      id: 'rehearsal',
      activity: id,
      rulesVersion,
      setup: activity.setupSchema.parse(setup),
      seed,
      startedAt,
      players,
      troupe: null,
      language: language(),
      scoreRulesVersion: opening.scoreRulesVersion ?? activities.find(({ scoring }) => scoring).rulesVersion,
      ...(opening.wishes && { wishes: classWishesSchema.parse(opening.wishes) }),
      guests:
        guests ??
        Object.fromEntries(
          this.registry
            .filter((one) => activity.invitation && one.id !== id)
            .map((one) => [one.id, { rulesVersion: one.rulesVersion, setup: one.setupSchema.parse({}) }]),
        ),
    };
    this.run = new Run(header, this.registry);
  }

  get activity() {
    return onStage(this.run.games).activity;
  }
  get state() {
    return onStage(this.run.games).state;
  }
  get context() {
    return this.state.context;
  }
  get moment() {
    return { now: this.now, wall: this.wall, phones: this.phones, swappedAt: this.swappedAt };
  }
  get goLabel() {
    return nextStep(this.run.games, this.moment)?.label ?? null;
  }
  get summary() {
    return this.activity.summary(this.state, this.moment);
  }
  get audience() {
    return this.activity.audienceView(this.state, this.moment, {});
  }
  get operator() {
    return this.peek(null);
  }
  get facts() {
    return this.activity.record(this.state, this.now).facts;
  }
  offers(seat) {
    return offersOf(this.run.games, this.moment, seat);
  }
  peek(secret) {
    return this.activity.operatorView(this.state, this.moment, secret);
  }
  phone(seat) {
    return this.activity.phoneView(this.state, this.moment, seat);
  }

  /** Returns the ruling, if there is one. `request` may hold `seat`, `allowAnyway` or `activity`. */
  attempt(command, request = {}) {
    const { entry, ruling } = judge(this.run.games, { activity: this.activity.id, command, ...request }, this.moment);
    if (entry) this.cues.push(...this.#enter(entry), ...this.#settle());
    return ruling;
  }

  /** Like `attempt`, but the command must be taken. */
  act(command, request = {}) {
    const ruling = this.attempt(command, request);
    if (ruling && ruling.kind !== 'advice') throw new Error(`${JSON.stringify(command)}: ${ruling.reason}`);
    return this;
  }

  go(times = 1) {
    for (let press = 0; press < times; press++) {
      const step = nextStep(this.run.games, this.moment);
      if (!step) throw new Error('GO has nothing left to do.');
      this.act(step.command, { activity: step.activity });
    }
    return this;
  }

  goUntil(isThere) {
    for (let press = 0; !isThere(this); press++) {
      if (press > 2000) throw new Error('GO never got there.');
      this.go();
    }
    return this;
  }

  wait(milliseconds) {
    this.now += milliseconds;
    this.wall += milliseconds;
    this.cues.push(...this.#settle());
    return this;
  }

  /** The time of day moves on and the run clock does not. */
  hold(milliseconds) {
    this.wall += milliseconds;
    return this;
  }

  resume() {
    for (const entry of this.run.entriesAfterHold(this.now, this.wall)) this.#enter(entry);
    return this;
  }

  undo(type = 'undo') {
    this.#enter({ type, at: this.now, wall: this.wall });
    this.#settle();
    return this;
  }

  note(text) {
    this.#enter({ type: 'note', at: this.now, wall: this.wall, during: this.run.during(this.now, this.wall), text });
    return this;
  }

  /** Any entry about notes, as the stage writes it. */
  notate(entry) {
    this.#enter({ at: this.now, wall: this.wall, ...entry });
    return this;
  }

  mark() {
    this.#enter({ type: 'mark', at: this.now, wall: this.wall });
    return this;
  }

  redo() {
    return this.undo('redo');
  }

  /** A second run, made from the journal as it would come back from disk. */
  replay() {
    const { header, entries } = JSON.parse(JSON.stringify({ header: this.run.header, entries: this.entries }));
    const run = new Run(header, this.registry);
    for (const entry of entries) run.apply(entry);
    return run;
  }

  #enter(draft) {
    const { entry, cues } = this.run.enter(draft);
    this.entries.push(entry);
    return cues;
  }

  #settle() {
    const cues = [];
    for (let fired = 0; fired < 5000; fired++) {
      const entry = this.run.dueEntry(this.now, this.wall);
      if (!entry) return cues;
      cues.push(...this.#enter(entry));
    }
    throw new Error('A deadline keeps firing.');
  }
}
