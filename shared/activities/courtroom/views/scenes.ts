import type { PlayedScene } from '../../../engine/activity';
import { BETWEEN_SCENES, type Floor, lastOn } from '../../../engine/floor';
import { t } from '../../../words/words';
import type { State } from '../context';

export function scenes({ context: { docket, open } }: State): PlayedScene[] {
  const verdicts = docket.map(({ winner }) =>
    winner
      ? t('{side, select, defence {The defence won} other {The prosecution won}}', { side: winner })
      : t('A mistrial'),
  );
  return [...docket, ...(open ? [open] : [])].map(({ judge, hands }, index) => ({
    id: `case-${index + 1}`,
    title: t('Case {number}', { number: index + 1 }),
    card: verdicts[index] ?? '',
    cast: [
      { player: judge, part: t('Judge') },
      { player: hands.defence.attorney, part: t('Defence') },
      { player: hands.prosecution.attorney, part: t('Prosecution') },
    ],
  }));
}

/** Anyone may be called as a witness. */
export const floor = (state: State): Floor => (state.context.open ? lastOn(scenes(state)) : BETWEEN_SCENES);
