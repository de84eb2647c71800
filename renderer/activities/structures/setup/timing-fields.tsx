import type { ReactNode } from 'react';
import { canKeepDeal } from '../../../../shared/activities/structures/beats';
import { type Beat, MOST_SECONDS } from '../../../../shared/activities/structures/structure';
import { MOST_ROUNDS } from '../../../../shared/util/limits';
import { t } from '../../../../shared/words/words';
import { Choice, fieldsOf, NumberField, optionsOf, Toggle } from '../../../operator/kit/fields/fields';
import { LengthField } from '../../../operator/kit/fields/length-field';
import { type BeatProps, OptionalLength } from './parts';

export function ClockFields({ beat: { clock, unticked }, onChange }: BeatProps): ReactNode {
  const change = (changes: Partial<Beat['clock']>): void =>
    onChange({ clock: { ...clock, ...changes } }, `clock-${Object.keys(changes)}`);
  const field = fieldsOf(clock, change);
  return (
    <>
      <Choice
        label={t('The clock')}
        hidesLabel
        hint={t('No clock ends a scene: GO does. Type a length as 3, 1:30 or 20s.')}
        value={clock.kind}
        options={optionsOf({ up: t('Counts up'), down: t('Counts down'), hidden: t('Hidden from the room') })}
        onChange={(kind) => change({ kind })}
      />
      {clock.kind === 'down' && <LengthField label={t('Length')} most={MOST_SECONDS} {...field('seconds')} />}
      {clock.kind !== 'hidden' && (
        <Toggle label={t('The clock is part of the game, so an audience sees it')} {...field('isForHouse', false)} />
      )}
      <OptionalLength
        label={t('End with a wrap: a warning to find an ending')}
        lengthLabel={t('Length of the wrap')}
        whenTicked={unticked?.wrapSeconds ?? 30}
        {...field('wrapSeconds')}
      />
      <OptionalLength
        label={t('Show “Finish it” after a set time')}
        lengthLabel={t('Time until “Finish it”')}
        whenTicked={unticked?.finishItSeconds ?? Math.min(MOST_SECONDS, clock.seconds + 60)}
        {...field('finishItSeconds')}
      />
    </>
  );
}

export function RepeatFields({ beat, onChange }: BeatProps): ReactNode {
  const { repeats, unticked } = beat;
  const change = (changes: Partial<Beat['repeats']>): void =>
    onChange({ repeats: { ...repeats, ...changes } }, `repeats-${Object.keys(changes)}`);
  const field = fieldsOf(repeats, change);
  const isOpen = repeats.kind === 'open';
  return (
    <>
      <Choice
        label={t('How often it is played')}
        hidesLabel
        value={repeats.kind}
        options={optionsOf({
          once: t('Once'),
          times: t('Several times'),
          everyone: t('Until everyone has had a turn'),
          open: t('Until the leader moves on'),
        })}
        onChange={(kind) => change({ kind, keepsDeal: repeats.keepsDeal ?? repeats.kind === 'once' })}
      />
      {(isOpen || repeats.kind === 'times') && (
        <NumberField
          label={isOpen ? t('GO moves on after this many') : t('How many times')}
          min={1}
          max={MOST_ROUNDS}
          {...field('times')}
        />
      )}
      {canKeepDeal(beat) && (
        <Toggle
          label={t('Deal roles and secrets afresh each round')}
          value={!repeats.keepsDeal}
          onChange={(isAfresh) => change({ keepsDeal: !isAfresh })}
        />
      )}
      {isOpen && (
        <OptionalLength
          label={t('Or after a set time, if that is sooner')}
          lengthLabel={t('Time until GO moves on')}
          whenTicked={unticked?.repeatSeconds ?? 600}
          {...field('seconds')}
        />
      )}
    </>
  );
}
