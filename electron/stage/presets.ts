import { deepEqual } from 'fast-equals';
import type { Activity, Preset } from '../../shared/engine/activity';
import { guestsOf } from '../../shared/engine/guests';
import type { PresetChoice } from '../../shared/protocol/views';
import type { Clock } from './clock';
import { currentTroupe, tonight } from './company';
import type { RunSources } from './new-run';
import { hoursIn } from './settings';
import { setupOf } from './setups';

type Sources = RunSources & { clock: Clock };

/** Each preset, with the whole set-up that choosing it would give. */
export function presetsOf({ library, activities, clock }: Sources, activity: Activity): (Preset & { setup: object })[] {
  const setup = setupOf(library, activity) as object;
  const presets = activity.presets?.({
    setup,
    players: tonight(library, activity),
    guests: guestsOf(activity, activities),
    hours: hoursIn(library, clock.hours()),
    wishes: currentTroupe(library).wishes,
    shelf: (format) => library.all(format),
  });
  return (presets ?? []).map((preset) => ({ ...preset, setup: { ...setup, ...preset.changes } }));
}

export function presetChoices(sources: Sources, activity: Activity | null): PresetChoice[] {
  if (!activity) return [];
  const present = setupOf(sources.library, activity);
  return presetsOf(sources, activity).map(({ id, title, detail, setup }) => ({
    id,
    title,
    detail,
    isChosen: deepEqual(setup, present),
  }));
}
