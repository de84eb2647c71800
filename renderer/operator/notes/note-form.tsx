import { type ReactNode, useState } from 'react';
import { IN_GENERAL, type Note } from '../../../shared/evening/notebook';
import type { RunPlace } from '../../../shared/protocol/views';
import { LONGEST_REMARK } from '../../../shared/util/limits';
import { Action } from '../kit/action';
import { Form } from '../kit/dialog';
import { send } from '../kit/feedback';
import { Choices, optionsByName, SelectField, TextField, Toggle } from '../kit/fields';
import { isOneScreen } from '../kit/in-sight';

interface Draft {
  text: string;
  scene: string;
  players: string[];
  isNextTime: boolean;
}

/** What has been typed and not yet kept, so that closing a form loses nothing. */
const drafts = new Map<string, Draft>();
const keyOf = (place: RunPlace, note: Note | undefined): string => `${place.id}/${note?.id ?? 'new'}`;
export const hasDraft = (place: RunPlace, note?: Note): boolean => drafts.has(keyOf(place, note));

/** Writes a new note, or changes `note`. A new one stays with the scene that was on when it was begun. */
export function NoteForm({ place, note, onDone }: { place: RunPlace; note?: Note; onDone(): void }): ReactNode {
  const key = keyOf(place, note);
  const [draft, setDraft] = useState<Draft>(
    drafts.get(key) ?? {
      text: note?.text ?? '',
      scene: note ? (note.scene ?? IN_GENERAL.id) : place.notes.present,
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
  const finish = (): void => {
    drafts.delete(key);
    onDone();
  };
  const scenes = [...place.notes.scenes.filter(({ id }) => id !== IN_GENERAL.id), IN_GENERAL];
  // The draft's scene may have been undone meanwhile.
  const scene = scenes.some(({ id }) => id === draft.scene) ? draft.scene : place.notes.present;
  const cast = scenes.find(({ id }) => id === scene)?.cast ?? [];
  const wasOn = ({ id }: { id: string }): number => Number(cast.some((one) => one.id === id));
  const people = place.roster.filter(({ name }) => name).sort((one, other) => wasOn(other) - wasOn(one));
  const keep = (): Promise<boolean> =>
    send(
      note
        ? { type: 'changeNote', note: note.id, ...draft, scene, text: draft.text || (note.text ? '' : undefined) }
        : { type: 'note', ...draft, scene },
    );
  return (
    <Form
      submit="Keep the note"
      onSubmit={keep}
      onDone={finish}
      extra={note && <Action label="Leave it as it was" look="quiet" onPress={finish} />}
    >
      <TextField
        label="Note"
        hint={isOneScreen.get() ? undefined : 'The room sees it only if you send it while giving notes.'}
        value={draft.text}
        maxLength={LONGEST_REMARK}
        onChange={(text) => change({ text })}
      />
      <SelectField
        label="Scene"
        value={scene}
        options={scenes.map(({ id, title }) => ({ value: id, label: title }))}
        onChange={(id) => change({ scene: id })}
      />
      {people.length > 0 && (
        <Choices
          label="For"
          value={draft.players}
          options={optionsByName(people)}
          onChange={(players) => change({ players: [...players] })}
        />
      )}
      <Toggle
        label="Next time"
        hint="It is shown at this troupe’s set-ups until you tick it off."
        value={draft.isNextTime}
        onChange={(isNextTime) => change({ isNextTime })}
      />
    </Form>
  );
}
