import { randomBytes } from 'node:crypto';
import { withHistory } from '../../../shared/archive/fairness';
import { sittingsIn } from '../../../shared/archive/meetings';
import type { NewHeader } from '../../../shared/documents/journal';
import type { Activity } from '../../../shared/engine/activity';
import { guestsOf } from '../../../shared/evening/guests';
import { Run } from '../../../shared/evening/run';
import { isScorer } from '../../../shared/evening/scoring';
import { NO_CLASS_WISHES } from '../../../shared/people/class-wishes';
import { inLanguage, language } from '../../../shared/words/words';
import type { Records } from '../../storage/records';
import { nameForTime } from '../../storage/run-files';
import type { Clock } from '../clock';
import type { Languages } from '../languages';
import { settingsIn } from '../settings';
import { currentTroupe, tonight } from '../setup/company';
import { type LibrarySources, wholeSetupOf } from '../setup/setups';
import { rollOf } from './roll';

/** Casting looks no further back and replays nothing, so that beginning a run never waits for a large archive. */
const RUNS_OF_HISTORY = 60;

export interface RunSources extends LibrarySources {
  records: Records;
  languages: Languages;
}

function headerOf(
  activity: Activity,
  setup: unknown,
  { activities, library, records }: RunSources,
  clock: Clock,
): NewHeader {
  const startedAt = clock.wall();
  const history = records
    .newest(RUNS_OF_HISTORY)
    .filter(({ troupe }) => troupe === settingsIn(library).troupe)
    .map((record) => ({ record, sittings: sittingsIn(record, activities) }));
  const players = withHistory(tonight(library, activity), history, currentTroupe(library), startedAt);
  const guestRules = (guest: Activity): [string, NewHeader['guests'][string]] => {
    const usual = wholeSetupOf({ library, activities }, guest);
    // A half-edited set-up for one game must not stop the run that it is played in.
    const playable = guest.setupProblem(usual, players, []) ? guest.setupSchema.parse({}) : usual;
    return [guest.id, { rulesVersion: guest.rulesVersion, setup: playable }];
  };
  return {
    id: `${nameForTime(startedAt)}-${randomBytes(3).toString('hex')}`,
    activity: activity.id,
    rulesVersion: activity.rulesVersion,
    setup,
    seed: clock.seed(),
    startedAt,
    troupe: settingsIn(library).troupe,
    language: language(),
    players,
    roll: rollOf(currentTroupe(library)),
    wishes: currentTroupe(library).wishes ?? NO_CLASS_WISHES,
    guests: Object.fromEntries(guestsOf(activity, activities).map(guestRules)),
    scoreRulesVersion: activities.find(isScorer)?.rulesVersion,
  };
}

/** From the set-up as it is stored, unless `adapt` changes it. Its copies and stand-ins are in the room's language. */
export function newRun(
  activity: Activity,
  sources: RunSources,
  clock: Clock,
  adapt = (setup: unknown): unknown => setup,
): Run {
  const header = inLanguage(sources.languages.room, () =>
    headerOf(activity, adapt(wholeSetupOf(sources, activity)), sources, clock),
  );
  return new Run(header, sources.activities);
}
