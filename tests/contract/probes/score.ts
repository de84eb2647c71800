import { blockFor, newBlock } from '../../../shared/activities/workshop/plan/blocks';
import { matchDeckShelf } from '../../../shared/show/match-deck';
import { asMatch, TWO_TEAMS, USUAL_TEAMS } from '../../../shared/show/score';
import { GAMES, planOf } from '../../shared/workshop/support';
import { pick } from '../../support/pick';
import { people } from '../../support/rehearsal';

const MATCH = { ...asMatch(TWO_TEAMS), matchDeck: matchDeckShelf.ready[0].data };
const MATCH_MOVES = [
  { type: 'foul', team: 1, penalty: 'cliche' },
  { type: 'addTime', seconds: 60 },
  ...['drawCard', 'redraw', 'swapTurns', 'tie'].map((type) => ({ type })),
];

export const probe = {
  opening: (dice) => ({
    players: people(dice.between(4, 9)),
    setup: {
      show: { walkIn: {} },
      score:
        dice.between(0, 2) === 0
          ? { ...MATCH, isInOrder: dice.between(0, 1) === 0 }
          : {
              kind: pick(dice, ['teams', 'standing']),
              teams: USUAL_TEAMS.slice(0, dice.between(2, 4)),
              foulsCost: dice.between(0, 1) === 0,
            },
    },
  }),

  /** A workshop with the score beside it. */
  hostOpening(dice) {
    const { players, setup } = probe.opening(dice);
    const show = { score: setup.score };
    const game = blockFor(GAMES.find(({ title }) => title === 'Returns Desk'));
    const parts = show.score.kind === 'teams' ? ['inTurn', 'mixed', 'team-2'] : ['contest', 'contest'];
    const periods = show.score.isMatch ? [{ ...newBlock('talk', 600), score: 'period' }] : [];
    const blocks = [
      ...periods,
      ...parts.map((score) => ({ ...game, score })),
      { ...newBlock('heading'), score: 'result' },
    ];
    return { players, setup: { plan: { ...planOf(blocks), show } } };
  },

  commands({ context }, dice) {
    const team = () => dice.between(1, 4);
    const player = () => pick(dice, context.roster)?.id;
    return [
      { type: 'award', team: team(), points: pick(dice, [1, 1, 5, -1, 0]) },
      { type: 'foul', team: team(), isTakenBack: dice.between(0, 3) === 0 },
      ...(context.match ? MATCH_MOVES : []),
      { type: 'changeTeam', team: team(), who: player() },
      { type: 'mark', mark: dice.between(1, 5) },
      { type: 'putOut', players: pick(dice, [[], [player()], [player(), player()]]) },
    ];
  },

  secretNames: ['the cards to come'],

  secrets({ context }) {
    const { match } = context;
    if (!match) return [];
    const isDrawn = (place) => match.improvisations.some(({ card }) => card === place);
    const cards = match.deck.cards.map((card, place) =>
      isDrawn(place) ? card : { ...card, title: 'Other', seconds: 7 },
    );
    return [
      {
        name: 'the cards to come',
        context: { ...context, match: { ...match, deck: { ...match.deck, cards } } },
        knownTo: [],
      },
    ];
  },
};
