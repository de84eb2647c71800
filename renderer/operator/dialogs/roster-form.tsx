import type { ReactNode } from 'react';
import { studentsAmong } from '../../../shared/people/companions';
import type { RunPlace } from '../../../shared/protocol/views';
import { appearanceOf } from '../../../shared/util/text';
import { t } from '../../../shared/words/words';
import { Form } from '../kit/dialog';
import { useDraft } from '../kit/draft';
import { send, sendMove } from '../kit/feedback';
import { Choices, optionsByName, TextField } from '../kit/fields/fields';
import { namedIn, useTroupe } from '../kit/troupe-shelf';

export function RosterForm({ place, onDone }: { place: RunPlace; onDone(): void }): ReactNode {
  const { roster } = place;
  const [name, setName] = useDraft('arrival', '');
  const absent = studentsAmong(namedIn(useTroupe().troupe)).filter((one) =>
    roster.every((member) => member.id !== one.id && appearanceOf(member.name) !== appearanceOf(one.name)),
  );
  const everyone = [...roster, ...absent.map(({ id, name: theirs }) => ({ id, name: theirs, present: false }))];
  const present = roster.filter((member) => member.present).map(({ id }) => id);

  function change(ticked: readonly string[]): void {
    const member = everyone.find(({ id }) => ticked.includes(id) !== present.includes(id));
    if (member)
      void (member.present
        ? sendMove({ type: 'leave', player: member.id }, (place.host ?? place).activity.id)
        : send({ type: 'arrive', name: member.name }));
  }

  return (
    <>
      <Form submit={t('Add')} onSubmit={() => send({ type: 'arrive', name })} onDone={onDone}>
        <TextField
          label={t('Someone has just arrived')}
          placeholder={t('Their name')}
          value={name}
          onChange={setName}
        />
      </Form>
      {everyone.length > 0 && (
        <Choices
          label={t('Here now')}
          hint={t('Tick anyone who has come, and untick anyone who has left. What they played stays in the record.')}
          value={present}
          options={optionsByName(everyone)}
          onChange={change}
        />
      )}
    </>
  );
}
