import { type ReactNode, useState } from 'react';
import { type Person, type Troupe, troupeFormat } from '../../../shared/documents/troupe';
import { studentsAmong } from '../../../shared/people/companions';
import { NEED_IDS, NEEDS, needsInWords } from '../../../shared/people/needs';
import { patchById } from '../../../shared/util/lists';
import { allWorded } from '../../../shared/words/tables';
import { msg, t } from '../../../shared/words/words';
import { rich } from '../../components/rich';
import { DialogHelp } from '../help/dialog-help';
import { DialogAction } from '../kit/action';
import { Choices, optionsByName, optionsOf, SelectField } from '../kit/fields/fields';
import { saveDocument } from '../kit/library';
import { HiddenUntilAsked, PrivateNote } from '../kit/private-notes';
import { namedIn, useTroupe } from '../kit/troupe-shelf';

function NeedsForm({ troupeId, troupe }: { troupeId: string; troupe: Troupe }): ReactNode {
  const people = namedIn(troupe);
  // Nobody at first, so that opening it on a mirrored display shows nothing.
  const [chosenId, setChosenId] = useState('');
  const chosen = people.find(({ id }) => id === chosenId);
  const change = (changes: Partial<Person>): void =>
    saveDocument(troupeFormat, troupeId, { ...troupe, people: patchById(troupe.people, chosenId, changes) });
  const others = studentsAmong(people).filter((one) => one !== chosen);
  const theirStudent = chosen?.companionOf;
  const hasLeft = theirStudent !== undefined && others.every(({ id }) => id !== theirStudent);
  const withNeeds = people.filter(({ needs }) => needs?.length);
  return (
    <>
      <p className="hint">
        {t('Only you see needs. Plans are checked against them, and they go in a shared file only if you tick them.')}
      </p>
      <SelectField
        label={t('Person')}
        value={chosenId}
        options={[{ value: '', label: t('Choose someone') }, ...optionsByName(people)]}
        onChange={setChosenId}
      />
      {chosen && (
        <Choices
          label={t('Warn me when a drill leans on')}
          options={optionsOf(allWorded(NEEDS))}
          value={chosen.needs ?? []}
          onChange={(ticked) =>
            change({ needs: ticked.length > 0 ? NEED_IDS.filter((need) => ticked.includes(need)) : undefined })
          }
        />
      )}
      {chosen && people.every(({ companionOf }) => companionOf !== chosen.id) && (
        <SelectField
          label={t('Comes as')}
          hint={t(
            'A companion, such as an interpreter or a carer, goes with their student. They are not a player, and are not in the register.',
          )}
          value={theirStudent ?? ''}
          options={[
            { value: '', label: t('A player') },
            ...others.map(({ id, name }) => ({ value: id, label: t('The companion of {name}', { name }) })),
            ...(hasLeft ? [{ value: theirStudent, label: t('The companion of someone who has left') }] : []),
          ]}
          onChange={(id) => change({ companionOf: id || undefined })}
        />
      )}
      {withNeeds.length > 0 && (
        <PrivateNote>
          <ul className="panel" aria-label={t('Needs in this class')}>
            {withNeeds.map(({ id, name, needs = [] }) => (
              <li key={id}>
                {rich(msg('{heading}: {text}'), { heading: <bdi>{name}</bdi>, text: needsInWords(needs) })}
              </li>
            ))}
          </ul>
        </PrivateNote>
      )}
    </>
  );
}

/** The set-up is in plain sight, so the button looks the same whether or not anyone has needs. */
export function NeedsAction(): ReactNode {
  const { id, troupe } = useTroupe();
  if (!troupe || namedIn(troupe).length === 0) return null;
  return (
    <DialogAction hasDone label={t('Needs')} look="quiet" title={t('Needs and companions')}>
      <HiddenUntilAsked label={t('Show the needs')}>
        <NeedsForm troupeId={id} troupe={troupe} />
      </HiddenUntilAsked>
      <DialogHelp topic="needs" />
    </DialogAction>
  );
}
