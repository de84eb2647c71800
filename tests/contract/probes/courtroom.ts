import { waitingJurors } from '../../../shared/activities/courtroom/wagers';
import { pick } from '../../support/pick';
import { people } from '../../support/rehearsal';

const SIDES = ['defence', 'prosecution'];
const seldom = (dice) => dice.between(0, 3) === 0;

export const probe = {
  opening: (dice) => ({
    players: people(dice.between(4, 9)),
    setup: {
      chips: pick(dice, [11, 20]),
      cases: pick(dice, [null, null, 2]),
      deck: pick(dice, ['five', 'six', 'seven', 'blackjack']),
      stake: pick(dice, [0, 2, 10]),
      leastBet: pick(dice, [1, 2]),
      mostBet: pick(dice, [3, 9]),
      mostRaise: pick(dice, [0, 3, 3, 9]),
      betsFrom: pick(dice, ['left', 'right']),
      ties: pick(dice, ['mistrial', 'defence']),
      attorneyShare: pick(dice, [1, 2, 5]),
      redrawsTies: !seldom(dice),
      areBetsPublic: pick(dice, [true, false]),
      restsAtLimit: !seldom(dice),
      mayDecline: !seldom(dice),
      maySplit: !seldom(dice),
      mayStrikeWitness: seldom(dice),
    },
  }),

  commands({ context }, dice) {
    const { roster, open, setup } = context;
    const table = (round) =>
      waitingJurors(context, round).map(({ player, choices }) => ({ player, ...pick(dice, choices) }));
    const anyone = () => pick(dice, roster).id;
    const wager = () => ({ defence: 0, prosecution: pick(dice, [0, 0, 1]), [pick(dice, SIDES)]: dice.between(0, 9) });
    const attorneys = Object.values(open?.hands ?? {}).flatMap(({ attorney: player }) => [
      ...Array(3).fill({ type: 'call', player }),
      { type: 'rest', player },
      { type: 'object', player, target: pick(dice, [0, 0, 1, 'witness']) },
      { type: 'decline', player },
    ]);
    return [
      ...attorneys,
      ...['bet', 'bet', 'bet', 'raise', 'raise'].map((type) => ({ type, player: anyone(), ...wager() })),
      ...['draw', 'deal', 'closeBets', 'payOut', 'recess'].map((type) => ({ type })),
      { type: 'tableBets', bets: table('bets') },
      { type: 'tableRaises', bets: table('raises') },
      { type: 'call', player: anyone() },
      { type: 'reveal', side: pick(dice, SIDES) },
      { type: 'configure', setup: { ...setup, chips: 12 } },
      ...(dice.between(0, 15) === 0 ? [{ type: 'adjourn' }] : []),
    ];
  },

  secretNames: ['a witness', 'a sealed bet', 'the deck'],

  secrets({ context, value }, _moment, dice) {
    const { open, setup } = context;
    if (!open) return [];
    const changed = (name, changes, knownTo) => ({
      name,
      context: { ...context, open: { ...open, ...changes } },
      knownTo,
    });
    const hidden = { verdict: [], halfRevealed: ['prosecution'] }[value] ?? SIDES;
    const witnesses = hidden.map((side) => {
      const hand = open.hands[side];
      const witness = { rank: ((hand.witness.rank + dice.between(0, 11)) % 13) + 1, suit: 'clubs' };
      return changed('a witness', { hands: { ...open.hands, [side]: { ...hand, witness } } }, [hand.attorney]);
    });
    const turned = (bet) => ({ ...bet, defence: bet.prosecution, prosecution: bet.defence });
    const sealed = (setup.areBetsPublic || value === 'verdict' ? [] : open.bets).map(({ player }) => {
      const turn = (bet) => (bet.player === player ? turned(bet) : bet);
      const news = open.news?.bet ? { ...open.news, bet: turn(open.news.bet) } : open.news;
      return changed('a sealed bet', { bets: open.bets.map(turn), raises: open.raises.map(turn), news }, [player]);
    });
    return [...witnesses, ...sealed.slice(-1), changed('the deck', { deck: open.deck.toReversed() }, [])];
  },
};
