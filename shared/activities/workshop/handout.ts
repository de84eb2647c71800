import type { Handout } from '../../engine/keepsake';
import { EVENINGS } from '../../show/evenings';
import { t } from '../../words/words';
import { itemsLeft, type State } from './context';
import { titleOf } from './plan/blocks';
import { eveningOf } from './plan/plan';
import { isPlainTimer } from './quick-timer';
import { planTitle } from './views/present';

/** The drills that were opened, with the words that the room was given. The report is the leader's, so it stays behind. */
export function handout({ context }: State): Handout | null {
  if (context.isQuickTimer) return null;
  const evening = eveningOf(context.plan);
  const all = [...context.past, ...itemsLeft(context)]
    .filter(
      ({ block, progress }) => progress && ['drill', 'turns', 'game'].includes(block.kind) && !isPlainTimer(block),
    )
    .map(({ block }) => ({ title: titleOf(block, context.guests), text: block.words }));
  const passages = [...new Map(all.map((passage) => [JSON.stringify(passage), passage])).values()];
  return {
    keepsake: {
      kind: t(EVENINGS[evening].title),
      title: planTitle(context),
      subtitle: '',
      sections: [
        { heading: evening === 'show' ? t('The running order') : t('What we did'), layout: 'passages', passages },
      ],
    },
    homework: context.plan.homework?.trim(),
  };
}
