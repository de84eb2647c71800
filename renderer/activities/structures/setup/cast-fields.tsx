import type { ReactNode } from 'react';
import { bareRoleName, hasSecrets, needsCast, titleOf } from '../../../../shared/activities/structures/beats';
import { withRoleChanged } from '../../../../shared/activities/structures/editing/beat-changes';
import { type Beat, type BeatRole, MOST_SECONDS } from '../../../../shared/activities/structures/structure';
import { LONGEST_NAME, MOST_PEOPLE } from '../../../../shared/util/limits';
import { t } from '../../../../shared/words/words';
import { Action } from '../../../operator/kit/action';
import { Choice, fieldsOf, NumberField, optionsOf, SelectField, Toggle } from '../../../operator/kit/fields/fields';
import { LengthField } from '../../../operator/kit/fields/length-field';
import { type BeatProps, WordsField } from './parts';

const HEADS = { min: 1, max: MOST_PEOPLE };
const USUAL_ENTRANCES = { begin: 2, firstSeconds: 30, waveSeconds: 20, waveSize: 1 };
const whoPlays = (): Record<Beat['who']['kind'], string> => ({
  volunteers: t('Whoever steps up'),
  everyone: t('Everyone'),
  some: t('A few, cast fairly'),
  same: t('The same as an earlier beat'),
  oneStays: t('One stays, and one joins'),
});

function EntranceFields({ beat: { entrances }, onChange }: BeatProps): ReactNode {
  if (!entrances) return null;
  const field = fieldsOf(entrances, (changes) =>
    onChange({ entrances: { ...entrances, ...changes } }, Object.keys(changes).join()),
  );
  return (
    <div className="halves">
      <NumberField label={t('How many begin')} {...HEADS} {...field('begin')} />
      <LengthField label={t('The first entrance is after')} most={MOST_SECONDS} {...field('firstSeconds')} />
      <NumberField label={t('How many enter at a time')} {...HEADS} {...field('waveSize')} />
      <LengthField label={t('Time between entrances')} most={MOST_SECONDS} {...field('waveSeconds')} />
      <Toggle label={t('Then they leave again, the last in first')} {...field('unwinds', false)} />
    </div>
  );
}

export function WhoFields({ beat, earlier, onChange }: BeatProps & { earlier: Beat[] }): ReactNode {
  const { who, unticked } = beat;
  const isPossible = (kind: string): boolean =>
    kind === who.kind || (kind === 'same' ? earlier.length > 0 : kind !== 'volunteers' || !needsCast(beat));
  function whoOf(kind: Beat['who']['kind']): Beat['who'] {
    if (kind === 'some') return unticked?.some ?? { kind, fewest: 2, most: 2 };
    const followed = earlier.find(({ id }) => id === unticked?.same?.beat) ?? earlier.at(-1) ?? beat;
    return kind === 'same' ? { kind, beat: followed.id } : { kind };
  }
  return (
    <>
      <Choice
        label={t('Who plays')}
        hidesLabel
        hint={
          needsCast(beat)
            ? t('Its roles, prompts, entrances or Sheepskin need players who are known before it starts.')
            : undefined
        }
        value={who.kind}
        options={optionsOf(whoPlays()).filter(({ value }) => isPossible(value))}
        onChange={(kind) => onChange({ who: whoOf(kind) })}
      />
      {who.kind === 'some' && (
        <div className="halves">
          <NumberField
            label={t('At least')}
            {...HEADS}
            value={who.fewest}
            onChange={(fewest) => onChange({ who: { ...who, fewest, most: Math.max(fewest, who.most) } }, 'fewest')}
          />
          <NumberField
            label={t('At most')}
            {...HEADS}
            value={who.most}
            onChange={(most) => onChange({ who: { ...who, most } }, 'most')}
          />
        </div>
      )}
      {who.kind === 'same' && (
        <SelectField
          label={t('Which beat')}
          value={who.beat}
          options={[
            ...(earlier.some(({ id }) => id === who.beat) ? [] : [{ value: who.beat, label: t('Choose one') }]),
            ...earlier.map((one, place) => ({ value: one.id, label: `${place + 1}. ${titleOf(one)}` })),
          ]}
          onChange={(id) => onChange({ who: { kind: 'same', beat: id } })}
        />
      )}
      <Toggle
        label={t('Some begin, and the rest trickle in')}
        value={beat.entrances !== null}
        onChange={(isOn) => onChange({ entrances: isOn ? (unticked?.entrances ?? USUAL_ENTRANCES) : null })}
      />
      <EntranceFields beat={beat} onChange={onChange} />
      {!hasSecrets(beat) && (
        <Toggle
          label={t('It follows straight on, with no Places')}
          hint={beat.flowsOn ? t('Anything that the room would be asked for is drawn.') : undefined}
          {...fieldsOf(beat, onChange)('flowsOn', false)}
        />
      )}
    </>
  );
}

export function RoleFields({ beat, addedId, onChange }: BeatProps & { addedId: string | null }): ReactNode {
  if (beat.roles.length === 0)
    return (
      <p className="hint">{t('A role names one of those who play: a host, a monologist, a mole. It can be secret.')}</p>
    );
  const hidesOne = beat.roles.some(({ isSecret, isRest }) => isSecret && !isRest);
  const toggle = (role: BeatRole, field: 'isSecret' | 'knowsOthers' | 'isRest', label: string): ReactNode => (
    <Toggle
      label={label}
      value={role[field] ?? false}
      onChange={(isOn) => onChange(withRoleChanged(beat, role.id, { [field]: isOn }))}
    />
  );
  function pairing(role: BeatRole): ReactNode {
    const others = beat.roles.filter((one) => one !== role && !one.isSecret);
    if (role.isSecret || others.length === 0) return null;
    const options = others.map((one) => ({
      value: one.id,
      label: t('One {role} each', { role: bareRoleName(one) }),
    }));
    return (
      <SelectField
        label={t('Paired with')}
        value={others.find(({ id }) => id === role.pairsWith)?.id ?? ''}
        options={[{ value: '', label: t('Nobody') }, ...options]}
        onChange={(id) => onChange(withRoleChanged(beat, role.id, { pairsWith: id || undefined }))}
      />
    );
  }
  return beat.roles.map((role, place) => (
    <fieldset key={role.id} className="role-fields" aria-label={t('Role {number}', { number: place + 1 })}>
      <WordsField
        label={t('Name of the role')}
        placeholder={t('Host|of a party, as an example of a role')}
        maxLength={LONGEST_NAME}
        takesFocus={role.id === addedId}
        value={role.name}
        onChange={(name) => onChange(withRoleChanged(beat, role.id, { name }), `${role.id}-name`)}
      />
      <NumberField
        label={role.isRest ? t('At least') : t('How many')}
        {...HEADS}
        value={role.count}
        onChange={(count) => onChange(withRoleChanged(beat, role.id, { count }), `${role.id}-count`)}
      />
      <div className="role-choices">
        {role.isRest && hidesOne ? (
          <p className="hint">{t('It is secret too, or it would give the other role away.')}</p>
        ) : (
          toggle(role, 'isSecret', t('Who has it is a secret'))
        )}
        {role.isSecret &&
          (role.count > 1 || role.isRest) &&
          toggle(role, 'knowsOthers', t('They are told of each other'))}
        {(role.isRest || beat.roles.every(({ isRest }) => !isRest)) &&
          toggle(role, 'isRest', t('It is for everyone else'))}
        {pairing(role)}
      </div>
      <Action
        label={t('Remove the role')}
        look="quiet"
        onPress={() => onChange({ roles: beat.roles.filter((other) => other !== role) })}
      />
    </fieldset>
  ));
}
