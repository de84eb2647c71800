import { courtroom } from '../../../shared/activities/courtroom';
import { chipsOf } from '../../../shared/activities/courtroom/bank';
import { people, Rehearsal } from '../../support/rehearsal';

export const spade = (rank) => ({ rank, suit: 'spades' });

export class Court extends Rehearsal {
  constructor({ count = 6, seed = 1, cases = null, ...rules } = {}) {
    super(courtroom, { players: people(count), setup: { cases, ...rules }, seed });
  }

  get phase() {
    return this.state.value;
  }
  get defender() {
    return this.context.open.hands.defence.attorney;
  }
  get prosecutor() {
    return this.context.open.hands.prosecution.attorney;
  }
  get jurors() {
    return this.audience.court.jury.map(({ id }) => id);
  }
  get purses() {
    return this.context.roster.map(({ id }) => chipsOf(this.context, id));
  }
  /** The one move that the Judge's phone is offered. */
  gavel(judge) {
    return this.offers(judge)[0] ?? null;
  }
  goTo(phase) {
    return this.goUntil(() => this.phase === phase);
  }
  call(player) {
    return { type: 'call', player };
  }

  /** Stacks the open case. Each hand is the Surprise Witness, then the face-up cards. */
  stack(defence, prosecution, deck = [1, 1, 1, 1]) {
    const { open } = this.context;
    const hand = (side, [witness, ...faceUp]) => ({
      ...open.hands[side],
      witness: spade(witness),
      faceUp: faceUp.map(spade),
    });
    const hands = { defence: hand('defence', defence), prosecution: hand('prosecution', prosecution) };
    const context = { ...this.context, open: { ...open, hands, deck: deck.map(spade) } };
    const state = courtroom.machine.resolveState({ value: this.phase, context });
    this.run.games = { ...this.run.games, host: { ...this.run.games.host, state } };
    return this;
  }
}
