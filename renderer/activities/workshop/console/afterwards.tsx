import { dequal } from 'dequal';
import { type ReactNode, useState } from 'react';
import { BOUNDS } from '../../../../shared/activities/workshop/plan/bounds';
import type { Plan } from '../../../../shared/activities/workshop/plan/plan';
import { asSaved, retoldPlan } from '../../../../shared/activities/workshop/plan/retelling';
import { planShelf } from '../../../../shared/activities/workshop/plan/shelves';
import { minutesOf } from '../../../../shared/activities/workshop/timing/timetable';
import { findOn } from '../../../../shared/library/shelf';
import { freeName } from '../../../../shared/util/text';
import { t } from '../../../../shared/words/words';
import { newId } from '../../../link/link';
import { Action } from '../../../operator/kit/action';
import { saveDocument, useLibrary, writeDocuments } from '../../../operator/kit/library';
import { useOtherClasses } from '../editor/use-other-classes';
import { useHeadsIn } from '../editor/who-plays';
import { remember, rememberedSetup } from './remembered-setup';
import type { ViewProps } from './send-move';

/** A run's blocks hold copies of their games, where the saved plan's name them. */
function withGamesOf(saved: Plan | undefined, plan: Plan): Plan {
  const blocks = plan.blocks.map((block) => {
    const same = saved?.blocks.find(({ id }) => id === block.id);
    const isSameGame = block.kind === 'game' && same?.kind === 'game' && same.game === block.game;
    return isSameGame && same.setup && block.setup ? { ...block, setup: same.setup } : block;
  });
  return { ...plan, blocks };
}

export function Afterwards({ view }: ViewProps): ReactNode {
  const library = useLibrary();
  const isShared = useOtherClasses(view.report?.planId ?? null).length > 0;
  const [takeBack, setTakeBack] = useState<(() => void) | null>(null);
  const headsIn = useHeadsIn()(view.report?.planId ?? null);
  if (!view.report) return null;
  const { plan, nextTime } = view.report;
  if (dequal(plan, nextTime)) return null;
  const minutes = (one: Plan): number => minutesOf(one, headsIn);

  function keepLengths(): void {
    const setup = rememberedSetup();
    const source = findOn(library, planShelf, view.report?.planId);
    const [asRun, timed] = [withGamesOf(source?.data, plan), withGamesOf(source?.data, nextTime)];
    const isOwn = source?.origin === 'own';
    // The lengths go into a copy if the plan has been edited since this run, or is another class's too.
    const saved =
      isOwn && !isShared && [asRun, timed].some((one) => dequal(one, retoldPlan(source.data))) ? source : undefined;
    const name = isOwn ? t('{name} (as run)', { name: plan.name }).slice(0, BOUNDS.title) : plan.name;
    const taken = library.all(planShelf).map(({ data }) => data.name);
    const planId = saved?.id ?? newId();
    saveDocument(planShelf, planId, asSaved(saved ? timed : { ...timed, name: freeName(name, taken) }));
    remember({ planId });
    setTakeBack(() => () => {
      remember({ planId: setup.planId ?? null });
      writeDocuments([{ kind: planShelf.kind, id: planId, data: saved?.data ?? null }]);
      setTakeBack(null);
    });
  }

  return (
    <>
      <Action
        label={takeBack ? t('Go back to the old lengths') : t('Use these lengths next time')}
        keyName="U"
        onPress={takeBack ?? keepLengths}
      />
      <p className="hint" role="status">
        {takeBack
          ? t('Saved. The plan now takes {minutes} min.', { minutes: minutes(nextTime) })
          : t('The plan would take {minutes} min. It now takes {present}.', {
              minutes: minutes(nextTime),
              present: minutes(plan),
            })}
      </p>
    </>
  );
}
