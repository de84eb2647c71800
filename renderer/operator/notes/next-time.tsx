import { type ReactNode, useState } from 'react';
import type { Reminder } from '../../../shared/documents/notes';
import { troupeFormat, withReminders } from '../../../shared/documents/troupe';
import { sortBy } from '../../../shared/util/lists';
import { listOf } from '../../../shared/util/text';
import { t } from '../../../shared/words/words';
import { dayOf } from '../archive/dates';
import { Toggle } from '../kit/fields/fields';
import { saveDocument } from '../kit/library';
import { PrivateNote } from '../kit/private-notes';
import { useTroupe } from '../kit/troupe-shelf';
import './notes.css';

/** The troupe's notes for next time. One that is ticked off stays in sight for now, so that a slip can be undone. */
export function NextTime(): ReactNode {
  const { id: troupeId, troupe } = useTroupe();
  const [ticked, setTicked] = useState<Reminder[]>([]);
  const waiting = troupe?.nextTime ?? [];
  const done = ticked.filter(({ id }) => waiting.every((one) => one.id !== id));
  if (!troupe || waiting.length + done.length === 0) return null;
  const tick = (reminder: Reminder, isDone: boolean): void => {
    const others = waiting.filter((one) => one !== reminder);
    setTicked(isDone ? [...done, reminder] : done);
    saveDocument(troupeFormat, troupeId, withReminders(troupe, isDone ? others : [...others, reminder]));
  };
  return (
    <section className="next-time" aria-label={t('Notes from last time')}>
      <h2 className="eyebrow">{t('Notes from last time · tick off what is done')}</h2>
      <PrivateNote>
        <div className="stack">
          {sortBy([...waiting, ...done], ({ wall }) => [wall]).map((reminder) => (
            <Toggle
              key={reminder.id}
              label={reminder.text}
              hint={[listOf(reminder.names), reminder.about, dayOf(reminder.wall)].filter(Boolean).join(' · ')}
              value={done.includes(reminder)}
              onChange={(isDone) => tick(reminder, isDone)}
            />
          ))}
        </div>
      </PrivateNote>
    </section>
  );
}
