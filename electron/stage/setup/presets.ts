import { type WeekOnOffer, weeksOn } from '../../../shared/classes/weeks';
import { shelvesOf } from '../../../shared/documents/library';
import { troupeFormat } from '../../../shared/documents/troupe';
import type { Activity, Preset } from '../../../shared/engine/activity';
import { isPartOf } from '../../../shared/library/likeness';
import { shownName } from '../../../shared/library/shelf';
import type { PresetChoice } from '../../../shared/protocol/views';
import { isoDayOf } from '../../../shared/util/time';
import type { Clock } from '../clock';
import { hoursIn } from '../settings';
import { currentTroupe, tonight } from './company';
import { type LibrarySources, setupOf, wholeSetupOf } from './setups';

type Sources = LibrarySources & { clock: Clock };

export function presetsOf(sources: Sources, activity: Activity): Preset[] {
  const { library, clock } = sources;
  const presets = activity.presets?.({
    setup: wholeSetupOf(sources, activity),
    players: tonight(library, activity),
    hours: hoursIn(library, clock.hours()),
    wishes: currentTroupe(library).wishes,
    library,
  });
  return presets ?? [];
}

export function presetChoices(sources: Sources, activity: Activity | null): PresetChoice[] {
  if (!activity) return [];
  const present = setupOf(sources.library, activity);
  return presetsOf(sources, activity)
    .filter(({ isUnlisted }) => !isUnlisted)
    .map(({ id, title, detail, changes }) => ({
      id,
      title,
      detail,
      isChosen: isPartOf(changes, present),
    }));
}

export function todaysWeeks({ library, activities, clock }: Sources): WeekOnOffer[] {
  const plans = shelvesOf(activities).find(({ idField }) => idField === 'planId');
  const named = plans ? library.all(plans).map(({ id, data }) => ({ id, data: { name: shownName(plans, data) } })) : [];
  return weeksOn(isoDayOf(clock.wall()), library.all(troupeFormat), named);
}
