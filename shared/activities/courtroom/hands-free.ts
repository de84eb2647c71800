import { BREATH, GLANCE, type Pace, readingTime } from '../../engine/pace';
import { nameIn } from '../../people/roster';
import { namesOf, presentIds } from '../../stagecraft/company';
import { MINUTE } from '../../util/time';
import { t } from '../../words/words';
import type { State } from './context';
import { playerUp, yetToBet } from './trial';

export function pace(state: State): Pace {
  const { context } = state;
  const { docket, drawsMade, roster, open } = context;
  const key = `${docket.length} ${drawsMade} ${state.value}`;
  const up = playerUp(state);
  if (state.matches('deliberation')) {
    const command = { type: 'closeBets' };
    const who = yetToBet(context, 'raises');
    return { key: `${key} ${open?.raises.length}`, kind: 'writing', length: MINUTE, command, who };
  }
  if (up !== undefined) {
    const name = nameIn(roster, up);
    if (state.matches('betting'))
      return { waiting: t('Waiting for {player} to bet.', { player: name }), isUnspoken: true };
    return {
      waiting: state.matches('witnesses')
        ? t('Waiting for {player} to call a witness, or to rest.', { player: name })
        : t('Waiting for an objection from {player}.', { player: name }),
      isUnspoken: true,
    };
  }
  if (state.matches('allRise') || state.matches('halfRevealed')) return { key, kind: 'pause', length: BREATH };
  return { key, kind: 'reading', length: readingTime(...namesOf(context, presentIds(context))) + GLANCE };
}
