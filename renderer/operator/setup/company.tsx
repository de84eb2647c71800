import { X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { newcomerIds } from '../../../shared/classes/newcomers';
import { FIRST_TROUPE, type Troupe, troupeFormat } from '../../../shared/documents/troupe';
import { studentsAmong } from '../../../shared/people/companions';
import { remarkOnNames, withNames } from '../../../shared/people/names';
import { withRemoved } from '../../../shared/people/removal';
import { isStandIn, type Player, USUAL_COMPANY } from '../../../shared/people/roster';
import { LONGEST_NAME } from '../../../shared/util/limits';
import { patchById } from '../../../shared/util/lists';
import { appearanceOf } from '../../../shared/util/text';
import { t } from '../../../shared/words/words';
import { newId } from '../../link/link';
import { Action } from '../kit/action';
import { Section } from '../kit/console';
import { TextField, Toggle } from '../kit/fields/fields';
import { IconAction } from '../kit/icon-action';
import { saveDocument } from '../kit/library';
import { useStageView } from '../kit/stage-view';
import { useTroupe } from '../kit/troupe-shelf';
import { type Adding, ImportNames, NameEntry } from './name-entry';
import { NeedsAction } from './needs-action';
import { RemovedNames } from './removed-names';
import { TroupePicker } from './troupes';
import { WishesAction } from './wishes-action';

/** Who is here tonight, for any activity. */
export function Company({ players }: { players: Player[] }): ReactNode {
  const { id: troupeId, troupe = FIRST_TROUPE } = useTroupe();
  const { people } = troupe;
  const save = (changed: Troupe['people']): void =>
    saveDocument(troupeFormat, troupeId, { ...troupe, people: changed });
  const { place } = useStageView();
  const isPlanned = place.at === 'home' || place.activity.evening !== undefined;
  const isEveryoneHere = people.every(({ isHere }) => isHere);

  const standIns = players.filter(isStandIn);
  const [hadStandIns] = useState(standIns.length > 0);
  const looks = people.map(({ name, isHere }) => (isHere ? appearanceOf(name) : ''));
  const isRepeat = (index: number): boolean => looks.slice(0, index).some((look) => look && look === looks[index]);

  function add(names: string[]): ReturnType<Adding['onAdd']> {
    const changed = withNames(people, names, newcomerIds(troupe, newId));
    if (typeof changed === 'string') return { isTaken: false, remark: changed };
    save(changed);
    return { isTaken: true, remark: remarkOnNames(people, names) };
  }

  return (
    <Section
      title={
        people.length > 0
          ? t('Who is here · {count}', { count: studentsAmong(people).filter(({ isHere }) => isHere).length })
          : t('Who is here')
      }
    >
      <TroupePicker id={troupeId} troupe={troupe} />
      <NameEntry onAdd={add} />
      <div className="row">
        <ImportNames onAdd={add} />
        {people.length > 1 && (
          <Action
            label={isEveryoneHere ? t('Untick all') : t('Tick all')}
            look="quiet"
            onPress={() => save(people.map((person) => ({ ...person, isHere: !isEveryoneHere })))}
          />
        )}
        <WishesAction />
        {isPlanned && <NeedsAction />}
      </div>
      <RemovedNames key={troupeId} troupeId={troupeId} troupe={troupe} />
      <ul className="company">
        {people.map(({ id, name, isHere, companionOf }, index) => (
          <li key={id}>
            <Toggle
              label={t('{name} is here', { name })}
              hidesLabel
              value={isHere}
              onChange={(value) => save(patchById(people, id, { isHere: value }))}
            />
            <TextField
              label={t('Name {number}', { number: index + 1 })}
              hidesLabel
              maxLength={LONGEST_NAME}
              value={name}
              onChange={(value) => save(patchById(people, id, { name: value }))}
            />
            <IconAction
              icon={X}
              label={t('Remove {name}', { name })}
              onPress={() => saveDocument(troupeFormat, troupeId, withRemoved(troupe, id))}
            />
            {companionOf && <p className="hint">{t('A companion, not a player')}</p>}
            {isRepeat(index) && <p className="problem">{t('This name is here twice. Add an initial.')}</p>}
          </li>
        ))}
      </ul>
      {standIns.length > 0 && (
        <>
          <p className="hint">
            {people.length === 0
              ? t('Until you add names, these stand in:')
              : t('These stand in, until there are enough names or while they have a phone:')}
          </p>
          <ul className="stand-ins">
            {standIns.map(({ id, name }) => (
              <li key={id}>{name}</li>
            ))}
          </ul>
        </>
      )}
      {hadStandIns && people.length > 0 && people.length < USUAL_COMPANY && standIns.length === 0 && (
        <p className="hint">{t('All the stand-ins have left. Add everyone who plays.')}</p>
      )}
      {people.length === 0 && standIns.length === 0 && (
        <p className="hint">{t('Names are optional. Everything else works without them.')}</p>
      )}
    </Section>
  );
}
