import type { ReactNode } from 'react';
import type { Drill } from '../../../../shared/activities/workshop/plan/plan';
import { cautionFor } from '../../../../shared/activities/workshop/teaching/check';
import { fewestForDrill, isForChildren, whatToBring } from '../../../../shared/activities/workshop/teaching/suiting';
import { hasRounds } from '../../../../shared/activities/workshop/timing/lengths';
import { TALK_IT_OVER } from '../../../../shared/people/leanings';
import { NEED_IDS, needsInWords } from '../../../../shared/people/needs';
import { t } from '../../../../shared/words/words';
import { Leanings } from '../teaching/cautions';

/** Whom a drill suits. It is the same for every class, so it gives away nobody's needs. */
export function Suits({ drill }: { drill: Drill }): ReactNode {
  const { needs, most, block } = drill;
  const caution = cautionFor(drill, NEED_IDS);
  const size = most
    ? t('For {fewest} to {most} people.', { fewest: fewestForDrill(drill), most })
    : t('For {fewest} or more.', { fewest: fewestForDrill(drill) });
  const facts = [
    hasRounds(block) && size,
    isForChildren(drill) && t('Suits children of 8 to 12.'),
    needs?.includes('speed') && t('Needs speed.'),
    whatToBring([drill]),
    !caution && t('Leans on none of {needs}.', { needs: needsInWords(NEED_IDS) }),
  ];
  return (
    <>
      <p className="hint" dir="auto">
        {facts.filter(Boolean).join(' ')}
      </p>
      {needs && caution && (
        <div className="caution">
          <Leanings {...caution} />
          {caution.leanings.some(({ adaptation }) => adaptation) && <p className="hint">{t(TALK_IT_OVER)}</p>}
        </div>
      )}
    </>
  );
}
