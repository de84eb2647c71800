import { type ReactNode, useState } from 'react';
import { IN_GENERAL, type Note } from '../../../shared/evening/notebook';
import type { RunPlace } from '../../../shared/protocol/views';
import { LONGEST_REMARK } from '../../../shared/util/limits';
import { t } from '../../../shared/words/words';
import { Action } from '../kit/action';
import { Form } from '../kit/dialog';
import { send } from '../kit/feedback';
import { Choices, fieldsOf, optionsByName, SelectField, TextField, Toggle } from '../kit/fields/fields';
import { isOneScreen } from '../kit/in-sight';

interface Draft {
  text: string;
  /** Where the note is filed, if it has been said. */
  scene?: string;
  /** The scene that was on when these words were begun. */
  begunIn?: string | undefined;
  players: string[];
  isNextTime: boolean;
}

/** What has been typed and not yet kept, so that closing a form loses nothing. */
const drafts = new Map<string, Draft>();
const keyOf = (place: RunPlace, note: Note | undefined): string => `${place.id}/${note?.id ?? 'new'}`;
export const hasDraft = (place: RunPlace, note?: Note): boolean => drafts.has(keyOf(place, note));

/** Writes a new note, or changes `note`. A new one stays with the scene that was on when its words were begun. */
export function NoteForm({ place, note, onDone }: { place: RunPlace; note?: Note; onDone(): void }): ReactNode {
  const key = keyOf(place, note);
  const [draft, setDraft] = useState<Draft>(
    drafts.get(key) ?? {
      text: note?.text ?? '',
      ...(note ? { scene: note.scene ?? IN_GENERAL.id } : { begunIn: place.notes.present }),
      players: note?.players?.map(({ id }) => id) ?? [],
      isNextTime: note?.isNextTime ?? false,
    },
  );
  const change = (changes: Partial<Draft>): void => {
    const next = { ...draft, ...changes };
    if (note || next.text) drafts.set(key, next);
    else drafts.delete(key);
    setDraft(next);
  };
  const write = (text: string): void => {
    // A first letter that is typed over a selection clears the old words too.
    const isFresh = text.length === 1 && draft.text.length > 1 && !draft.text.startsWith(text);
    change({ text, begunIn: text ? (!isFresh && draft.begunIn) || place.notes.present : undefined });
  };
  const finish = (): void => {
    drafts.delete(key);
    onDone();
  };
  const scenes = [...place.notes.scenes.filter(({ id }) => id !== IN_GENERAL.id), IN_GENERAL];
  // The draft's scene may have been undone meanwhile.
  const scene = scenes.find(({ id }) => id === (draft.scene ?? draft.begunIn))?.id ?? place.notes.present;
  const cast = scenes.find(({ id }) => id === scene)?.cast ?? [];
  const wasOn = ({ id }: { id: string }): number => Number(cast.some((one) => one.id === id));
  const people = place.roster.filter(({ name }) => name).sort((one, other) => wasOn(other) - wasOn(one));
  const { text, players, isNextTime } = draft;
  const field = fieldsOf(draft, change);
  const keep = (): Promise<boolean> =>
    send(
      note
        ? { type: 'changeNote', note: note.id, scene, players, isNextTime, text: text || (note.text ? '' : undefined) }
        : { type: 'note', scene, players, isNextTime, text },
    );
  return (
    <Form
      submit={t('Keep the note')}
      onSubmit={keep}
      onDone={finish}
      extra={note && <Action label={t('Leave it as it was')} look="quiet" onPress={finish} />}
    >
      <TextField
        label={t('Note|feedback')}
        hint={isOneScreen.get() ? undefined : t('The room sees it only if you send it while giving notes.')}
        value={draft.text}
        maxLength={LONGEST_REMARK}
        onChange={write}
      />
      <SelectField
        label={t('Scene')}
        value={scene}
        options={scenes.map(({ id, title }) => ({ value: id, label: title }))}
        onChange={(id) => change({ scene: id })}
      />
      {people.length > 0 && (
        <Choices
          label={t('For|whom a note is for')}
          value={draft.players}
          options={optionsByName(people)}
          onChange={(players) => change({ players: [...players] })}
        />
      )}
      <Toggle
        label={t('Next time')}
        hint={t('It is shown at this troupe’s set-ups until you tick it off.')}
        {...field('isNextTime')}
      />
    </Form>
  );
}
