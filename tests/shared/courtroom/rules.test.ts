import { describe, expect, test } from 'vitest';
import { courtroom } from '../../../shared/activities/courtroom';
import { settle } from '../../../shared/activities/courtroom/bank';
import { bestTotal, deckOf } from '../../../shared/activities/courtroom/content/cards';
import { SHARED_PHONE } from '../../../shared/engine/activity';
import { Court, spade } from './court';

const at = (phase, options = {}) => new Court(options).goTo(phase);
const wager = (type, player, defence, prosecution = 0) => ({ type, player, defence, prosecution });
const seatOf = (id) => Number(id.slice(1)) - 1;

function expectRefusals(court, cases) {
  const before = court.state;
  for (const [command, rule, seat] of cases) {
    const ruling = court.attempt(command, { allowAnyway: true, seat });
    expect(ruling, JSON.stringify(command)).toEqual({ kind: 'refused', reason: expect.stringContaining(rule) });
  }
  expect(court.state).toBe(before);
}

test.each([
  [{ A: [4, 0], B: [2, 0], C: [0, 6] }, 2, 'defence', { A: 8, B: 4, D: 4 }],
  [{ A: [3, 0], B: [2, 1], C: [0, 5] }, 2, 'defence', { A: 6, B: 4, D: 5 }],
  [{ A: [3, 0], B: [2, 0], C: [4, 0] }, 2, 'prosecution', { P: 13 }],
  [{ A: [3, 0], B: [2, 0], C: [4, 0] }, 2, 'defence', { A: 3, B: 2, C: 4, D: 4 }],
  [{ A: [3, 0], B: [0, 4] }, 0, 'defence', { A: 6, D: 3 }],
])('bets of %j, with the defence staking %i and a win for the %s, pay %j', (jury, stake, winner, paidBack) => {
  const bets = Object.entries(jury).map(([player, [defence, prosecution]]) => ({ player, defence, prosecution }));
  const hands = { defence: { attorney: 'D', stake }, prosecution: { attorney: 'P', stake: 2 } };
  const ledger = settle({ hands, bets, raises: [] }, winner, new Court().context.setup.attorneyShare);
  expect(Object.fromEntries(ledger.filter(({ paid }) => paid > 0).map(({ player, paid }) => [player, paid]))).toEqual(
    paidBack,
  );
});

test('the decks have their sizes, and a blackjack ace is 11 only when that fits', () => {
  expect(['five', 'six', 'seven', 'blackjack'].map((deck) => deckOf(deck).length)).toEqual([20, 24, 28, 52]);
  expect(
    [
      [1, 1],
      [1, 2],
      [13, 2],
    ].map((ranks) => bestTotal(ranks.map(spade), 'blackjack')),
  ).toEqual([12, 3, 12]);
  expect(bestTotal([1, 1].map(spade), 'six')).toBe(2);
});

test.each([
  ['six', 0],
  ['seven', 6],
  ['blackjack', 55],
])('the %s deck deals %i hands in a hundred over 12', (name, percent) => {
  const deck = deckOf(name);
  const pairs = deck.flatMap((card, index) => deck.slice(0, index).map((other) => [card, other]));
  expect(Math.round((100 * pairs.filter((pair) => bestTotal(pair, name) > 12).length) / pairs.length)).toBe(percent);
});

describe('the seats', () => {
  test('make the highest card Judge, with only tied leaders drawing again', () => {
    const court = new Court({ count: 30 }).go();
    expect(court.context.draw).toHaveLength(30);
    const highest = () =>
      court.context.draw.filter(({ card }, _, all) => all.every((one) => one.card.rank <= card.rank));
    expectRefusals(court, [[{ type: 'deal' }, 'Tied leaders draw again']]);
    while (highest().length > 1) {
      const tied = highest().map(({ player }) => player);
      expect(court.go().context.draw.map(({ player }) => player)).toEqual(tied);
    }
    expect(court.go().context.open.judge).toBe(highest()[0].player);
    expect(new Court({ count: 30, redrawsTies: false }).go().goLabel).toBe('Deal case 1');
  });

  test('put the attorneys on the Judge’s right, and move left until all have judged once', () => {
    const court = at('betting');
    const first = seatOf(court.context.open.judge);
    const from = (ids) => ids.map((id) => (seatOf(id) - first + 6) % 6);
    expect(from([...court.jurors, court.defender, court.prosecutor])).toEqual([1, 2, 3, 4, 5]);
    expect(from(court.goTo('adjourned').context.docket.map(({ judge }) => judge))).toEqual([0, 1, 2, 3, 4, 5]);
  });

  test('follow the house rules for the number of cases and the order of bets', () => {
    expect(at('adjourned', { count: 4, cases: 6 }).facts.cases).toHaveLength(6);
    expect(at('betting', { betsFrom: 'right' }).jurors).toEqual(at('betting').jurors.toReversed());
  });
});

describe('betting', () => {
  test('by GO is the smallest bet on the side with fewer backers', () => {
    const court = at('betting');
    court.act(wager('bet', court.jurors[0], 3));
    expect(court.goLabel).toMatch(/bets 1 on the prosecution$/);
    expect(court.go().goLabel).toMatch(/bets 1 on the defence$/);
  });

  test('refuses each illegal bet with its rule', () => {
    const court = at('betting');
    const [first, second] = court.jurors;
    expectRefusals(court, [
      [wager('bet', second, 1), 'in turn from the Judge’s left'],
      [wager('bet', first, 1), 'in turn from the Judge’s left', second],
      [wager('bet', first, 1), 'not yours', SHARED_PHONE],
      [wager('bet', court.defender, 1), 'Only jurors bet'],
      [wager('bet', first, 4), '3 chips at most'],
      [wager('bet', first, 0), 'at least 1 chip'],
      [wager('bet', first, -1), 'less than nothing'],
      [wager('bet', first, 1.5), 'whole number'],
      [wager('bet', first, 1, 1), 'one side only'],
      [wager('raise', first, 1), 'only in deliberation'],
      [court.call(court.defender), 'once the jury has bet'],
      [{ type: 'reveal', side: 'defence' }, 'after deliberation'],
      [{ type: 'configure', setup: {} }, 'house rules are settled'],
    ]);
  });

  test('in deliberation goes in any order, once each, and may be split', () => {
    const court = at('deliberation');
    const [first, , last] = court.jurors;
    court.act(wager('raise', last, 1, 2));
    expectRefusals(court, [
      [wager('raise', last, 1), 'bets once'],
      [wager('raise', first, 2, 2), '3 chips at most'],
    ]);
    expect(court.act({ type: 'closeBets' }).phase).toBe('allRise');
    const whole = at('deliberation', { maySplit: false });
    expectRefusals(whole, [[wager('raise', whole.jurors[0], 1, 1), 'one side only']]);
  });

  test('stops at what a juror has, and passes over the broke', () => {
    const court = at('betting', { chips: 11, mostBet: 9, mostRaise: 9 }).stack([1, 1], [2, 2]);
    const [, loser] = court.jurors;
    court
      .go()
      .act(wager('bet', loser, 9))
      .goTo('deliberation');
    expectRefusals(court, [[wager('raise', loser, 3), 'has 2 chips']]);
    court
      .act(wager('raise', loser, 2))
      .goTo('recess')
      .go();
    expect(court.jurors[0]).toBe(loser);
    expectRefusals(court, [[wager('bet', loser, 1), 'the broke skip betting']]);
    expect(court.offers()[0].command.player).toBe(court.jurors[1]);
  });
});

describe('the attorneys', () => {
  test('take turns, the defence first, until both have rested', () => {
    const court = at('witnesses').stack([1, 1], [1, 1]);
    const { defender, prosecutor } = court;
    expectRefusals(court, [
      [court.call(prosecutor), 'take turns'],
      [court.call(court.jurors[0]), 'Only the attorneys'],
    ]);
    court.act({ type: 'rest', player: defender });
    expectRefusals(court.act(court.call(prosecutor)), [[court.call(defender), 'has rested']]);
    expect(court.act(court.call(prosecutor)).go().phase).toBe('objections');
  });

  test('must rest at 12 face up, and never for the hidden card', () => {
    const court = at('witnesses').stack([1, 6], [6, 6], [6, 5, 1]);
    court.act(court.call(court.defender)).act(court.call(court.prosecutor));
    expect(court.audience.court.benches).toMatchObject([{ hasRested: true }, { hasRested: false, isOver: false }]);
  });

  test('rest when the deck runs out, if nothing else stops them', () => {
    const court = at('witnesses', { restsAtLimit: false }).stack([1, 6], [1, 6], [6, 6, 6]);
    for (const player of [court.defender, court.prosecutor, court.defender]) court.act(court.call(player));
    expect(court.phase).toBe('objections');
  });

  test('strike one face-up card, which can rescue an opponent', () => {
    const court = at('objections').stack([4, 4], [6, 5, 4]);
    const strike = (player, target) => ({ type: 'object', player, target });
    expectRefusals(court, [
      [strike(court.prosecutor, 0), 'take turns'],
      [strike(court.defender, 'witness'), 'Only a face-up card'],
      [strike(court.defender, 2), 'one of the other’s cards'],
    ]);
    court.act(strike(court.defender, 1));
    expect(court.audience.court.news).toMatch(/strikes the 4 of spades$/);
    expect(court.goTo('verdict').audience.court.verdict).toMatchObject({ winner: 'prosecution', reason: '11 beats 8' });
  });

  test('may strike blind, or be made to object, by the house rules', () => {
    const court = at('objections', { mayStrikeWitness: true, mayDecline: false }).stack([4, 5, 2], [6, 5]);
    expectRefusals(court, [[{ type: 'decline', player: court.defender }, 'must object']]);
    court.act({ type: 'object', player: court.defender, target: 'witness' });
    expect(court.goLabel).toMatch(/strikes the 2 of spades$/);
    expect(court.goTo('verdict').audience.court.verdict.reason).toBe('9 beats 5');
  });

  test('see their own witness on their phone, or by a peek at the laptop', () => {
    const court = at('betting').stack([4, 5], [6, 1]);
    expect(court.phone(court.defender).secret).toMatchObject({ witness: { rank: 4 }, total: 9 });
    expect(court.peek('prosecution').peeked).toMatchObject({ witness: { rank: 6 }, total: 7 });
    expect([court.operator.peeked, court.peek('deck').peeked, court.phone(SHARED_PHONE).secret]).toEqual([
      null,
      null,
      null,
    ]);
  });
});

describe('the verdict', () => {
  test.each([
    [[6, 6], [6, 5], 'mistrial', 'defence'],
    [[6, 6, 1], [1, 1], 'mistrial', 'prosecution'],
    [[1, 1], [6, 6, 1], 'mistrial', 'defence'],
    [[3, 4], [4, 3], 'mistrial', null],
    [[3, 4], [4, 3], 'defence', 'defence'],
    [[6, 6, 1], [6, 6, 1], 'defence', null],
  ])('on %j against %j, with ties as %s, is for %s', (defence, prosecution, ties, winner) => {
    const court = at('allRise', { ties }).stack(defence, prosecution).goTo('payout');
    expect(court.facts.cases[0].winner).toBe(winner);
    expect(court.purses.every((chips) => chips === 20)).toBe(winner === null);
  });

  test('can be given from the Judge’s phone, and no other', () => {
    const court = at('allRise');
    const { judge } = court.context.open;
    expectRefusals(court, [[{ type: 'reveal', side: 'defence' }, 'not yours', court.defender]]);
    for (let press = 0; press < 4; press++) court.act(court.gavel(judge).command, { seat: judge });
    expect([court.phase, court.gavel(judge)]).toEqual(['recess', null]);
  });

  test('counts if the court adjourns after it, and stakes return if before', () => {
    const early = at('halfRevealed').act({ type: 'adjourn' });
    expect([early.facts.cases, early.purses]).toEqual([[], Array(6).fill(20)]);
    const late = at('allRise').stack([6, 6], [1, 1]).go(2).act({ type: 'adjourn' });
    const docket = courtroom.fromFacts.parse(late.facts).keepsake();
    expect(docket.subtitle).toMatch(/^1 case tried · \w+ wins with 23 chips$/);
    expect(docket.sections[1].rows).toMatchObject([
      { text: expect.stringContaining('for the defence (12)'), aside: 'the defence won' },
    ]);
  });
});

describe('coming and going', () => {
  test('seats a latecomer on the jury with fresh chips, and gives them a case to judge', () => {
    const court = at('betting').act({ type: 'arrive', person: { id: 'late', name: 'Late' } });
    expect(court.jurors).toContain('late');
    expect(court.phone('late').me).toEqual({ part: 'juror', chips: 20 });
    expect(court.goTo('adjourned').facts.cases.map(({ judge }) => judge)).toContain('Late');
  });

  test('lets the cards and bets of those who leave stand', () => {
    const court = at('witnesses').stack([6, 6], [1, 1]);
    const { defender, prosecutor } = court;
    for (const player of [defender, court.jurors[0], prosecutor]) court.act({ type: 'leave', player });
    expect(court.phase).toBe('deliberation');
    expect(court.goTo('recess').purses[seatOf(defender)]).toBe(23);
    expect(court.goLabel).toBe('Adjourn: too few players');
  });
});
