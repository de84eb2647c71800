import { type ReactNode, useState } from 'react';
import { type Troupe, troupeFormat } from '../../../shared/documents/troupe';
import { LONGEST_NAME } from '../../../shared/util/limits';
import { countOf } from '../../../shared/util/text';
import { newId } from '../../link/link';
import { ConfirmAction, DialogAction } from '../kit/action';
import { Form } from '../kit/dialog';
import { send } from '../kit/feedback';
import { type Option, SelectField, TextField } from '../kit/fields/fields';
import { saveDocument, useShelf, writeDocuments } from '../kit/library';
import { BinAction, deleting, tellDeleted } from '../library/bin';

type Saved = { id: string; data: Troupe };

function troupeOptions(troupes: readonly Saved[]): Option<string>[] {
  return troupes
    .map(({ id, data }) => ({ value: id, label: data.name.trim() || 'Unnamed' }))
    .sort((a, b) => a.label.localeCompare(b.label));
}

const choose = (troupe: string): Promise<boolean> => send({ type: 'changeSettings', changes: { troupe } });

function TroupeRow({ id, data }: Saved): ReactNode {
  const people = countOf(data.people.length, 'person', 'people');
  async function discard(): Promise<boolean> {
    writeDocuments(deleting(troupeFormat, id));
    tellDeleted(data.name.trim() || 'Unnamed');
    return true;
  }
  return (
    <div className="troupe-row">
      <TextField
        label={`Name of the troupe with ${people}`}
        hidesLabel
        maxLength={LONGEST_NAME}
        value={data.name}
        onChange={(name) => saveDocument(troupeFormat, id, { ...data, name })}
      />
      <span className="hint">{people}</span>
      <ConfirmAction
        label="Delete"
        title={`Delete “${data.name}”?`}
        yes="Delete the troupe"
        no="Keep it"
        onYes={discard}
      >
        Its list of {people} goes, and can be put back. The runs that they played stay in the Archive, with their names.
      </ConfirmAction>
    </div>
  );
}

function NewTroupe({ onDone }: { onDone(): void }): ReactNode {
  const [name, setName] = useState('');
  function start(): Promise<boolean> {
    const id = newId();
    saveDocument(troupeFormat, id, { name: name.trim() || 'New troupe', people: [] });
    return choose(id);
  }
  return (
    <Form submit="Start it" onSubmit={start} onDone={onDone}>
      <TextField
        label="A new troupe or class"
        placeholder="Tuesday beginners"
        maxLength={LONGEST_NAME}
        value={name}
        onChange={setName}
      />
    </Form>
  );
}

/** Which troupe or class is playing, and the way to start, rename and delete them. */
export function TroupePicker({ id, troupe }: { id: string; troupe: Troupe }): ReactNode {
  const troupes = useShelf(troupeFormat);
  const options = troupeOptions(troupes.some((one) => one.id === id) ? troupes : [{ id, data: troupe }, ...troupes]);
  return (
    <div className="troupe-picker">
      <SelectField label="Troupe or class" hidesLabel value={id} options={options} onChange={choose} />
      <DialogAction label="Troupes" title="Troupes and classes">
        {(close) => (
          <>
            {troupes.map((one) => (
              <TroupeRow key={one.id} {...one} />
            ))}
            <NewTroupe onDone={close} />
            <BinAction label="Put a troupe back" shelf={troupeFormat} onPutBack={choose} />
          </>
        )}
      </DialogAction>
    </div>
  );
}
