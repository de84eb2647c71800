import type { Moment } from '../../engine/activity';
import { after, BREATH, GLANCE, type Pace, type PacedMoment, placesTime, readingTime } from '../../engine/pace';
import type { CatchUp } from '../../evening/host';
import { sortBy } from '../../util/lists';
import { type Duration, SECOND } from '../../util/time';
import { phaseOf, type State } from './context';
import { waysFor } from './timing/catch-up';
import { forecast } from './timing/forecast';
import { hasRounds } from './timing/lengths';

/** To take a bow, or to read a result. */
const AFTER_A_GAME: Duration = 20 * SECOND;

export function pace(state: State, moment: PacedMoment): Pace {
  const { current, plan, past } = state.context;
  if (!current) return { key: 'ready', kind: 'reading', length: readingTime(plan.name) };
  const { block, progress } = current;
  const phase = phaseOf(state);
  const key = `${past.length} ${current.id} ${phase}`;
  const toRead = readingTime(block.title, block.words);
  switch (phase) {
    case 'untimed':
      return { key, kind: 'reading', length: toRead + (block.score ? BREATH : 0) };
    case 'game':
      return { key, kind: 'reading', length: AFTER_A_GAME };
    case 'explaining': {
      if (state.matches('live.explaining.untilTimeIsUp')) return null;
      const { start, length } = progress.timer;
      // The plan's time for explaining is for a leader who talks, so only what has been added to it counts.
      const added = Math.max(0, (length ?? 0) - (hasRounds(block) ? block.explainSeconds * SECOND : 0));
      return {
        key: `${key} ${progress.groups}`,
        kind: 'reading',
        from: start,
        length: toRead + placesTime(moment) + added,
      };
    }
    case 'overtime':
      return { key, kind: 'writing', ...after(progress.timer, BREATH), least: GLANCE };
    default:
      return null;
  }
}

/** Of the ways that are enough, the one that drops the fewest blocks. It is never looked for in the middle of a game. */
export function mildestCatchUp(state: State, moment: Moment): CatchUp | null {
  const { context } = state;
  const { current } = context;
  if (!current || (state.matches('live.game') && moment.now - current.progress.openedAt > GLANCE)) return null;
  if (forecast(context, moment).aims.every(({ minutesOver }) => minutesOver <= 0)) return null;
  const ways = waysFor(context, moment).filter(({ isEnough }) => isEnough);
  const [way] = sortBy(ways, ({ changes }) => [changes.filter(({ seconds }) => seconds === null).length]);
  const command = way && { type: 'catchUp', changes: way.changes };
  return command ? { block: current.id, title: way.title, command } : null;
}
