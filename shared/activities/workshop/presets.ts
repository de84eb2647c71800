import { weekPlansOf } from '../../classes/weeks';
import { troupeFormat } from '../../documents/troupe';
import type { Preset, PresetSources } from '../../engine/activity';
import { allOn, shownName } from '../../library/shelf';
import { NO_CLASS_WISHES } from '../../people/class-wishes';
import { inHours } from '../../util/time';
import { t } from '../../words/words';
import { headsByBlock } from './groups/who-plays';
import { eveningOf } from './plan/plan';
import { planShelf } from './plan/shelves';
import { choosing, planOf, type Setup } from './setup';
import { minutesOf } from './timing/timetable';

export function presets({ setup, players, library, hours, wishes }: PresetSources<Setup>): Preset<Setup>[] {
  const here = players.map(({ id }) => id);
  const weeks = weekPlansOf(library.all(troupeFormat));
  return allOn(library, planShelf).map((shelved) => {
    const { id, data, origin } = shelved;
    const changes = choosing(shelved, planOf(setup));
    const plan = planOf({ ...changes, plan: data });
    const minutes = minutesOf(plan, headsByBlock(id, here, wishes ?? NO_CLASS_WISHES));
    const finish = plan.finishTime && t('finish by {time}', { time: inHours(plan.finishTime, hours) });
    return {
      id,
      title: shownName(planShelf, plan),
      detail: [origin === 'own' ? t('Our plan') : t('Ready plan'), t('{minutes} min', { minutes }), finish]
        .filter(Boolean)
        .join(' · '),
      changes,
      isUnlisted: eveningOf(data) !== eveningOf(setup.plan) || (weeks.has(id) && id !== setup.planId),
    };
  });
}
