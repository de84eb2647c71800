import type { Activity, Preset } from '../../../shared/engine/activity';
import { isPartOf } from '../../../shared/library/likeness';
import type { PresetChoice } from '../../../shared/protocol/views';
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
