import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Setup } from '../../../../shared/activities/cardenio/setup';
import { LONGEST_CARD, LONGEST_NAME } from '../../../../shared/limits';
import { Action, DialogAction } from '../../../operator/kit/action';
import { Section } from '../../../operator/kit/console';
import { TextField } from '../../../operator/kit/fields';
import type { SetupProps } from '../../screens';

function CastEditor({ setup: { cast }, onChange }: SetupProps<Setup>): ReactNode {
  const save = (characters: typeof cast.characters): void => onChange({ cast: { ...cast, characters } });
  return (
    <>
      {cast.characters.map((part, index) => {
        const change = (changes: Partial<typeof part>): void =>
          save(cast.characters.map((one) => (one === part ? { ...one, ...changes } : one)));
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: a character has no id before the play begins
          <div key={index} className="row">
            <TextField
              label={`Character ${index + 1}`}
              hidesLabel
              maxLength={LONGEST_NAME}
              value={part.name}
              onChange={(name) => change({ name })}
            />
            <TextField
              label={`About character ${index + 1}`}
              hidesLabel
              maxLength={LONGEST_CARD}
              value={part.note}
              onChange={(note) => change({ note })}
            />
            <button
              type="button"
              className="button icon-button"
              aria-label={`Remove ${part.name}`}
              onClick={() => save(cast.characters.filter((one) => one !== part))}
            >
              <X size={16} />
            </button>
          </div>
        );
      })}
      <Action label="Add a character" onPress={() => save([...cast.characters, { name: '', note: '' }])} />
    </>
  );
}

export function MaterialFields(props: SetupProps<Setup>): ReactNode {
  return (
    <Section title="The cast">
      <div className="panel">
        <p>{props.setup.cast.characters.map(({ name }) => name).join(', ')}</p>
        <DialogAction label="Edit the cast" keyName="C">
          {() => <CastEditor {...props} />}
        </DialogAction>
      </div>
    </Section>
  );
}
