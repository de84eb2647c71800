import { type ReactNode, useState } from 'react';
import { secondsOfAll } from '../../../../shared/activities/workshop/lengths';
import { type Plan, planFormat } from '../../../../shared/activities/workshop/plan';
import { newId } from '../../../link/link';
import { Action } from '../../../operator/kit/action';
import { discardDocument, saveDocument, useShelf } from '../../../operator/kit/library';
import { headsIn, type ViewProps } from './play';
import { useRememberedSetup } from './remembered-setup';

export function Afterwards({ view }: ViewProps): ReactNode {
  const [setup, remember] = useRememberedSetup();
  const plans = useShelf(planFormat);
  const [takeBack, setTakeBack] = useState<(() => void) | null>(null);
  if (!view.report) return null;
  const { plan, nextTime } = view.report;
  if (JSON.stringify(plan) === JSON.stringify(nextTime)) return null;
  const minutes = ({ blocks }: Plan): number => Math.round(secondsOfAll(blocks, headsIn(view)) / 60);

  function keepLengths(): void {
    const saved = plans.find(({ id }) => id === view.report?.planId);
    const planId = saved?.id ?? newId();
    saveDocument(planFormat, planId, nextTime);
    remember({ plan: nextTime, planId });
    setTakeBack(() => () => {
      if (saved) saveDocument(planFormat, planId, saved.data);
      else discardDocument(planFormat, planId);
      remember({ plan: setup.plan, planId: setup.planId });
      setTakeBack(null);
    });
  }

  return (
    <>
      <Action
        label={takeBack ? 'Go back to the old lengths' : 'Use these lengths next time'}
        keyName="U"
        onPress={takeBack ?? keepLengths}
      />
      <p className="hint" role="status">
        {takeBack
          ? `Saved. The plan now takes ${minutes(nextTime)} min.`
          : `The plan would take ${minutes(nextTime)} min. It now takes ${minutes(plan)}.`}
      </p>
    </>
  );
}
