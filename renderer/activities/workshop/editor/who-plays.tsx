import type { ReactNode } from 'react';
import { blockName, hasPlayers, headsByBlock } from '../../../../shared/activities/workshop/groups/who-plays';
import type { Block } from '../../../../shared/activities/workshop/plan/plan';
import { isForEveryone, shareGivenTo, withShare } from '../../../../shared/people/class-wishes';
import { t } from '../../../../shared/words/words';
import { DialogAction } from '../../../operator/kit/action';
import { useCurrentTroupe } from '../../../operator/kit/current-troupe';
import { optionsByName } from '../../../operator/kit/fields/fields';
import { ShareFields } from '../share-fields';

/** How many play each block of a plan. */
export function useHeadsIn(): (planId: string | null) => (block: Block) => number {
  const { people, wishes } = useCurrentTroupe();
  const here = people.flatMap(({ id, isHere }) => (isHere ? id : []));
  return (planId) => headsByBlock(planId, here, wishes);
}

export function WhoPlaysAction({ block, planId }: { block: Block; planId: string | null }): ReactNode {
  const { people, wishes, changeWishes } = useCurrentTroupe();
  const name = blockName(block, planId);
  const share = shareGivenTo(wishes.blocks, name);
  if (people.length < 2 || !hasPlayers(block)) return null;
  const pool = share.only.length || people.length;
  const some = share.count
    ? t('Who plays: {count} of the {total}', { count: share.count, total: pool })
    : t('Who plays: only {count}', { count: pool });
  return (
    <DialogAction
      label={isForEveryone(share) ? t('Who plays: everyone') : some}
      title={t('Who plays this block')}
      look="quiet"
      isWide
    >
      <p className="hint">{t('This stays with the class. Other classes that use the plan choose for themselves.')}</p>
      <ShareFields
        people={optionsByName(people)}
        share={share}
        onChange={(changed) => changeWishes({ blocks: withShare(wishes.blocks, name, changed) })}
      />
    </DialogAction>
  );
}
