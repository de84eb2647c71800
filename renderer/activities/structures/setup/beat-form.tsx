import { type ComponentProps, type ReactNode, useState } from 'react';
import { hasSecrets, titleOf } from '../../../../shared/activities/structures/beats';
import { withNewPrompt, withNewRole } from '../../../../shared/activities/structures/editing/beat-changes';
import {
  clockSentence,
  promptsSentence,
  repeatsSentence,
  rolesSentence,
  sheepskinSentence,
  voteSentence,
  whoSentence,
  wordsSentence,
} from '../../../../shared/activities/structures/editing/sentences';
import {
  type Beat,
  LONGEST_NOTE,
  MOST_PROMPTS,
  MOST_ROLES,
  type Structure,
} from '../../../../shared/activities/structures/structure';
import { LONGEST_CARD } from '../../../../shared/util/limits';
import { type Message, msg, t } from '../../../../shared/words/words';
import { newId } from '../../../link/link';
import { Action } from '../../../operator/kit/action';
import { notify } from '../../../operator/kit/feedback';
import { fieldsOf, Toggle } from '../../../operator/kit/fields/fields';
import { PrivateField } from '../../../operator/kit/private-notes';
import { EffectsAction } from '../../../operator/show/effects-action';
import { RoleFields, WhoFields } from './cast-fields';
import { type BeatProps, Fold, WordsField } from './parts';
import { PromptFields } from './prompt-fields';
import { SheepskinFields } from './sheepskin-fields';
import { ClockFields, RepeatFields } from './timing-fields';
import { VoteFields } from './vote-fields';

/** All of a beat but its title, one part open at a time. */
export function BeatForm({ structure, ...props }: BeatProps & { structure: Structure }): ReactNode {
  const { beat, onChange } = props;
  const { beats } = structure;
  const earlier = beats.slice(0, beats.indexOf(beat));
  const [open, setOpen] = useState<{ title: Message; addedId: string | null } | null>(null);
  const addedId = open?.addedId ?? null;
  const field = fieldsOf(beat, (changes) => onChange(changes, Object.keys(changes).join()));
  const fold = (title: Message, sentence: string): Omit<ComponentProps<typeof Fold>, 'children'> => ({
    title: t(title),
    sentence,
    isOpen: open?.title === title,
    onToggle: () => setOpen(open?.title === title ? null : { title, addedId: null }),
  });

  function adding(
    title: Message,
    part: 'roles' | 'prompts',
    most: number,
    add: (beat: Beat, id: string) => Beat,
  ): void {
    const id = newId();
    if (beat[part].length >= most)
      notify(
        part === 'roles'
          ? t('A beat can have up to {most} roles.', { most })
          : t('A beat can have up to {most} prompts.', { most }),
      );
    else onChange(add(beat, id));
    setOpen({ title, addedId: id });
  }

  return (
    <div>
      <Fold {...fold(msg('Words'), wordsSentence(beat))}>
        <WordsField label={t('Words for the room')} rows={2} maxLength={LONGEST_CARD} {...field('words')} />
        <PrivateField text={beat.note}>
          <WordsField
            label={t('A private reminder for the leader')}
            rows={2}
            maxLength={LONGEST_NOTE}
            {...field('note')}
          />
        </PrivateField>
        <EffectsAction of={titleOf(beat)} value={beat.effects} onChange={(effects) => onChange({ effects })} />
      </Fold>
      <Fold {...fold(msg('Who'), whoSentence(beat, beats))}>
        <WhoFields {...props} earlier={earlier} />
      </Fold>
      <Fold
        {...fold(msg('Roles'), rolesSentence(beat))}
        action={
          <Action label={t('Add a role')} onPress={() => adding(msg('Roles'), 'roles', MOST_ROLES, withNewRole)} />
        }
      >
        <RoleFields {...props} addedId={addedId} />
      </Fold>
      <Fold
        {...fold(msg('Prompts'), promptsSentence(beat))}
        action={
          <Action
            label={t('Add a prompt')}
            onPress={() => adding(msg('Prompts'), 'prompts', MOST_PROMPTS, withNewPrompt)}
          />
        }
      >
        {beat.prompts.length === 0 && (
          <p className="hint">
            {t('A prompt is a place, a quirk or a mission. The room calls it out, or a deck gives it.')}
          </p>
        )}
        {beat.prompts.map((prompt) => (
          <PromptFields key={prompt.id} {...props} prompt={prompt} takesFocus={prompt.id === addedId} />
        ))}
      </Fold>
      <Fold {...fold(msg('Sheepskin'), sheepskinSentence(beat))}>
        <SheepskinFields {...props} />
      </Fold>
      <Fold {...fold(msg('Clock'), clockSentence(beat))}>
        <ClockFields {...props} />
      </Fold>
      <Fold {...fold(msg('Repeats'), repeatsSentence(beat))}>
        <RepeatFields {...props} />
      </Fold>
      <Fold {...fold(msg('Vote|noun'), voteSentence(beat))}>
        <VoteFields {...props} />
      </Fold>
      {(beat.reveals || [...earlier, beat].some(hasSecrets)) && (
        <div className="fold reveal-field">
          <Toggle label={t('After this beat, reveal every secret')} {...field('reveals')} />
        </div>
      )}
    </div>
  );
}
