import fc from 'fast-check';
import { expect, test } from 'vitest';
import { courtroom } from '../../../shared/activities/courtroom';
import { SHARED_PHONE } from '../../../shared/engine/activity';
import { commandOf } from '../../../shared/engine/offer';
import { diceFrom, seedRandom } from '../../../shared/engine/random';
import { sum } from '../../../shared/util/lists';
import { probe } from '../../contract/probes/courtroom';
import { pick } from '../../support/pick';
import { Court, spade } from './court';

const COUNTS = Array.from({ length: 17 }, (_, index) => index + 4);

/** Something that the console offers, taken boldly, so that people go broke and hands go over. */
function boldMove(court, dice) {
  const offers = court.offers().filter(({ command }) => ['bet', 'raise', 'call', 'object'].includes(command.type));
  if (offers.length === 0 || dice.between(0, 4) === 0) return courtroom.next(court.state, court.moment);
  const size = ({ command: { defence = 0, prosecution = 0 } }) => defence + prosecution;
  const most = Math.max(...offers.map(size));
  const offer = pick(
    dice,
    offers.filter((one) => size(one) === most),
  );
  return commandOf(offer, { player: offer.asks[0]?.options[0].value });
}

function forEveryTable({ numRuns, cases }, watch) {
  for (const count of COUNTS) {
    const property = fc.property(fc.nat(), (seed) => {
      const dice = diceFrom(seedRandom(seed));
      const court = new Court({ ...probe.opening(dice).setup, count, seed, cases });
      for (let step = 0; !court.run.hasEnded; step++) {
        const roll = dice.between(0, 99);
        const player = pick(dice, court.context.roster);
        if (roll === 0) court.attempt({ type: 'leave', player: player.id });
        else if (roll === 1)
          court.attempt({ type: 'arrive', person: pick(dice, [player, { id: `n${step}`, name: `N${step}` }]) });
        else court.act(boldMove(court, dice));
        watch(court, dice);
      }
    });
    fc.assert(property, { seed: count, numRuns });
  }
}

test('chips are conserved and never negative, for 4 to 20 players who come and go', () => {
  let timesBroke = 0;
  forEveryTable({ numRuns: 3, cases: 4 }, ({ purses, context: { open, setup } }) => {
    const stakes = Object.values(open?.hands ?? {}).map(({ stake }) => stake);
    const bets = open ? [...open.bets, ...open.raises].map((bet) => bet.defence + bet.prosecution) : [];
    expect(sum([...purses, ...stakes, ...bets])).toBe(setup.chips * purses.length);
    expect(purses.every((chips) => Number.isInteger(chips) && chips >= 0)).toBe(true);
    if (!open && purses.includes(0)) timesBroke++;
  });
  expect(timesBroke).toBeGreaterThan(0);
});

test('changing a Surprise Witness changes no byte sent to anyone else before the reveal', () => {
  forEveryTable({ numRuns: 1, cases: 1 }, ({ state, phase, context, moment }, dice) => {
    if (!context.open || phase === 'verdict') return;
    const side = phase === 'halfRevealed' ? 'prosecution' : pick(dice, ['defence', 'prosecution']);
    const hand = context.open.hands[side];
    const others = [SHARED_PHONE, ...context.roster.map(({ id }) => id).filter((id) => id !== hand.attorney)];
    const tries = probe.commands(state, dice);
    const sent = (one) =>
      JSON.stringify([
        courtroom.audienceView(one, moment, {}),
        courtroom.operatorView(one, moment, side === 'defence' ? 'prosecution' : 'defence'),
        courtroom.summary(one, moment),
        courtroom.labelOf(one, courtroom.next(one, moment)),
        courtroom.record(one, moment.now).facts,
        others.map((seat) => courtroom.phoneView(one, moment, seat)),
        [undefined, ...others].map((seat) => courtroom.offers(one, moment, seat)),
        tries.map((command) => courtroom.review(one, command, moment.now)),
      ]);
    const witness = spade(hand.witness.rank > 3 ? 1 : 13);
    const open = { ...context.open, hands: { ...context.open.hands, [side]: { ...hand, witness } } };
    const altered = courtroom.machine.resolveState({ value: phase, context: { ...context, open } });
    expect(sent(altered)).toBe(sent(state));
    expect(courtroom.phoneView(altered, moment, hand.attorney).secret.witness).toMatchObject(witness);
  });
});
