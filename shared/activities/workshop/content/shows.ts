import type { Filed } from '../../../library/shelf';
import { USUAL_PERIOD } from '../../../show/match-deck';
import { asMatch, type ScorePart, TWO_TEAMS } from '../../../show/score';
import { SECOND } from '../../../util/time';
import { newBlock } from '../plan/blocks';
import type { Block, Plan } from '../plan/plan';
import { CARDENIO, planNamed, structure } from './shorthand';

/** None needs more than four players, so the smallest company can play it. */
const FIRST_HALF: [game: string, part: ScorePart][] = [
  ['questions-only', 'mixed'],
  ['first-line-last-line', 'inTurn'],
  ['returns-desk', 'inTurn'],
  ['dubbing', 'mixed'],
  ['mood-swings', 'inTurn'],
  ['worlds-worst', 'mixed'],
];

const heading = (title: string, score: ScorePart): Block => ({
  ...newBlock('heading'),
  title,
  score,
});

const matchGames = FIRST_HALF.map(([id, score]): Block => {
  const block = structure(id);
  return { ...block, score, seconds: block.seconds * (score === 'inTurn' ? 2 : 1) };
});

const period = (title: string): Block => ({ ...newBlock('talk', USUAL_PERIOD / SECOND), title, score: 'period' });
const INTERVAL = { ...newBlock('break', 15 * 60), title: 'Interval' };

/** The walk-in is the wait for the first GO. Then a match for two teams, and after the interval Cardenio, for everyone. */
export const READY_SHOWS: Filed<Plan>[] = [
  {
    id: 'night-of-improv',
    data: {
      ...planNamed('A night of improv', [
        heading('The teams', 'board'),
        ...matchGames,
        heading('The result', 'result'),
        INTERVAL,
        CARDENIO,
      ]),
      show: { hasAudience: true, walkIn: {}, interval: {}, score: TWO_TEAMS },
    },
  },
  {
    id: 'match',
    data: {
      ...planNamed('A match', [
        {
          ...newBlock('heading'),
          title: 'You are the judges',
          words:
            'After each improvisation, show the colour of the team that you liked best.\nA game by Robert Gravel and Yvon Leduc.',
          notes:
            'Give everyone a card with one team’s colour on each side, or vote by a show of hands. Try one vote now.',
        },
        heading('The teams', 'board'),
        period('First period'),
        INTERVAL,
        period('Second period'),
        heading('The result', 'result'),
      ]),
      show: { hasAudience: true, walkIn: {}, interval: {}, score: asMatch(TWO_TEAMS) },
    },
  },
];
