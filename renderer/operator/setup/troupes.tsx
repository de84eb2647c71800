import { type ReactNode, useState } from 'react';
import { type Troupe, troupeFormat } from '../../../shared/documents/troupe';
import { LONGEST_NAME } from '../../../shared/util/limits';
import { locale, t } from '../../../shared/words/words';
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
    .map(({ id, data }) => ({ value: id, label: data.name.trim() || t('Unnamed') }))
    .sort((a, b) => a.label.localeCompare(b.label, locale()));
}

const choose = (troupe: string): Promise<boolean> => send({ type: 'changeSettings', changes: { troupe } });

function TroupeRow({ id, data }: Saved): ReactNode {
  const count = data.people.length;
  async function discard(): Promise<boolean> {
    writeDocuments(deleting(troupeFormat, id));
    tellDeleted(data.name.trim() || t('Unnamed'));
    return true;
  }
  return (
    <div className="troupe-row">
      <TextField
        label={t('Name of the troupe with {count, plural, one {# person} other {# people}}', { count })}
        hidesLabel
        maxLength={LONGEST_NAME}
        value={data.name}
        onChange={(name) => saveDocument(troupeFormat, id, { ...data, name })}
      />
      <span className="hint">{t('{count, plural, one {# person} other {# people}}', { count })}</span>
      <ConfirmAction
        label={t('Delete')}
        title={t('Delete “{name}”?', { name: data.name })}
        yes={t('Delete the troupe')}
        no={t('Keep it')}
        onYes={discard}
      >
        {t(
          'Its list of {count, plural, one {# person} other {# people}} goes, and can be put back. The runs that they played stay in the Archive, with their names.',
          { count },
        )}
      </ConfirmAction>
    </div>
  );
}

function NewTroupe({ onDone }: { onDone(): void }): ReactNode {
  const [name, setName] = useState('');
  function start(): Promise<boolean> {
    const id = newId();
    saveDocument(troupeFormat, id, { name: name.trim() || t('New troupe'), people: [] });
    return choose(id);
  }
  return (
    <Form submit={t('Start it')} onSubmit={start} onDone={onDone}>
      <TextField
        label={t('A new troupe or class')}
        placeholder={t('Tuesday beginners')}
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
      {options.length > 1 ? (
        <SelectField label={t('Troupe or class')} hidesLabel value={id} options={options} onChange={choose} />
      ) : (
        <bdi className="one-line troupe-name">{options[0]?.label}</bdi>
      )}
      <DialogAction label={t('Troupes')} title={t('Troupes and classes')}>
        {(close) => (
          <>
            {troupes.map((one) => (
              <TroupeRow key={one.id} {...one} />
            ))}
            <NewTroupe onDone={close} />
            <BinAction label={t('Put a troupe back')} shelf={troupeFormat} onPutBack={choose} />
          </>
        )}
      </DialogAction>
    </div>
  );
}
