import { namedIn, wordsOf } from '../../../shared/archive/notes';
import { troupeFormat, withReminders } from '../../../shared/documents/troupe';
import { isUnder, type Note } from '../../../shared/evening/notebook';
import type { Run } from '../../../shared/evening/run';
import { scenesOf } from '../../../shared/evening/scenes';
import type { Library } from '../../storage/library';
import { settingsIn } from '../settings';
import { currentTroupe } from '../setup/company';
import { activityLabel } from '../views/activity-label';

const isForNextTime = (note: Note | undefined): boolean => note?.isNextTime === true && !note.isDeleted;

/** Keeps the troupe's list for next time in step with a note that has just been written or changed. */
export function keepForNextTime(library: Library, run: Run, before: Note | undefined, note: Note): void {
  const troupeId = run.header.troupe;
  // The first troupe has no file until it has a name or a note in it.
  const troupe =
    troupeId === settingsIn(library).troupe ? currentTroupe(library) : library.get(troupeFormat, troupeId ?? '');
  if (!troupeId || !troupe) return;
  const id = `${run.header.id}/${note.id}`;
  const { nextTime = [] } = troupe;
  const others = nextTime.filter((reminder) => reminder.id !== id);
  const isListed = others.length < nextTime.length;
  // One that has been ticked off does not come back for being edited.
  if (!isListed && (isForNextTime(before) || !isForNextTime(note))) return;
  const scene = scenesOf(run.games).find((one) => isUnder(one, note));
  const about = [activityLabel(run.games.host.activity, run.header.setup).title, scene?.title]
    .filter(Boolean)
    .join(' · ');
  const reminder = { id, wall: note.wall, text: wordsOf(note), about, names: namedIn(note) };
  library.save(troupeFormat, troupeId, withReminders(troupe, isForNextTime(note) ? [...others, reminder] : others));
}
