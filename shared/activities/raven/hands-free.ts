import { BREATH, type Pace, type PacedMoment, placesTime, readingTime } from '../../engine/pace';
import { nameIn } from '../../people/roster';
import { namesOf } from '../../stagecraft/company';
import { type Duration, MINUTE, SECOND } from '../../util/time';
import { t } from '../../words/words';
import type { State } from './context';

const A_LINE: Duration = 15 * SECOND;
/** With nothing pressed for this long, nobody is entering the lines. */
const UNGUIDED: Duration = 30 * SECOND;

export const minutesFor = (heads: number): number => Math.max(10, heads);

export function pace(state: State, moment: PacedMoment): Pace {
  const { context } = state;
  const { ring, due, lines, roster, startedAt, playedBy } = context;
  if (state.matches('dealing')) {
    const places = placesTime(moment);
    const length = readingTime(...namesOf(context, ring)) + places;
    return { key: JSON.stringify([ring, playedBy]), kind: 'places', length, notice: places };
  }
  const lastRound = ring.length * A_LINE;
  if (state.matches('lastRound.free')) return { key: 'last-round', kind: 'playing', length: lastRound };
  const key = `line-${lines.length}`;
  if (state.hasTag('guided') && due !== null) {
    if (moment.phones.includes(due))
      return {
        waiting: t('Waiting for {player} to speak, and to tap.', { player: nameIn(roster, due) }),
        isUnspoken: true,
      };
    return state.matches('lastRound')
      ? { key, kind: 'pause', length: A_LINE }
      : { key, kind: 'pause', length: UNGUIDED, notice: BREATH, command: { type: 'setMode', mode: 'free' } };
  }
  return {
    key: 'telling',
    kind: 'playing',
    from: startedAt ?? 0,
    length: minutesFor(ring.length) * MINUTE - lastRound,
    least: MINUTE,
    notice: MINUTE,
    label: t('The last round'),
    note: t('It is time for somebody to die.'),
  };
}
