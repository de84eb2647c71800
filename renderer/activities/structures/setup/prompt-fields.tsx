import { type ReactNode, useState } from 'react';
import { bareRoleName, roleIn } from '../../../../shared/activities/structures/beats';
import { withNewRole, withPromptChanged } from '../../../../shared/activities/structures/editing/sensible';
import type { Prompt } from '../../../../shared/activities/structures/structure';
import { promptDeckShelf } from '../../../../shared/stagecraft/decks';
import { LONGEST_NAME } from '../../../../shared/util/limits';
import { newId } from '../../../link/link';
import { Action, DoneRow } from '../../../operator/kit/action';
import { Dialog } from '../../../operator/kit/dialog';
import { type Option, optionsOf, SelectField, Toggle } from '../../../operator/kit/fields';
import { MaterialPicker } from '../../../operator/library/material-picker';
import { useMaterial } from '../../../operator/library/use-material';
import { blankDeck, DeckForm, sizeOf } from './deck-form';
import { type BeatProps, WordsField } from './parts';

interface Props extends BeatProps {
  prompt: Prompt;
  takesFocus: boolean;
}

/** These cannot clash with a role's option, which is `role <id>`. */
const NEW_GUESSER = 'a guesser';
const NO_ROLE = 'no role';

function DeckFields({ prompt, change }: { prompt: Prompt; change(changes: Partial<Prompt>): void }): ReactNode {
  const [open, setOpen] = useState<'new' | 'chosen' | null>(null);
  const blank = open === 'new' ? blankDeck(prompt.label) : undefined;
  const deck = useMaterial(promptDeckShelf, prompt.deck, (id) => [change({ deck: id }), setOpen('chosen')], { blank });
  const hasDeck = deck.id === prompt.deck;
  const close = (): void => setOpen(null);
  return (
    <div className="deck-fields">
      <MaterialPicker
        material={deck}
        label={prompt.isAsked ? 'If nothing comes, draw from' : 'Draw from'}
        detailOf={sizeOf}
        none={{ label: 'No deck', isChosen: !hasDeck, onChoose: () => change({ deck: null }) }}
        onChoose={(id) => change({ deck: id })}
      />
      <Action label="New deck" onPress={() => setOpen('new')} />
      {hasDeck && <Action label="Edit the deck" onPress={() => setOpen('chosen')} />}
      {open && (
        <Dialog title="A deck of prompts" onClose={close}>
          <DeckForm deck={deck} />
          <DoneRow onDone={close} />
        </Dialog>
      )}
    </div>
  );
}

export function PromptFields({ beat, prompt, takesFocus, onChange }: Props): ReactNode {
  const change = (changes: Partial<Prompt>, field?: string): void =>
    onChange(withPromptChanged(beat, prompt, changes), field);
  const rolesAs = (words: string): Option<string>[] =>
    beat.roles.map((role) => ({ value: `role ${role.id}`, label: `${words} ${bareRoleName(role)}` }));
  const chosenRole = (id: string | null): string => (roleIn(beat, id) ? `role ${id}` : NO_ROLE);
  const goesTo = prompt.goesTo === 'role' ? chosenRole(prompt.role) : prompt.goesTo;
  const seenBy = prompt.seenBy === 'allBut' ? chosenRole(prompt.hiddenFrom) : prompt.seenBy;
  const unchosen = (value: string): Option<string>[] => (value === NO_ROLE ? [{ value, label: 'Choose a role' }] : []);

  function give(value: string): void {
    if (value === 'scene' || value === 'each') change({ goesTo: value, role: null });
    else change({ goesTo: 'role', role: value.slice('role '.length) });
  }

  function showTo(value: string): void {
    if (value === 'everyone' || value === 'owner') change({ seenBy: value, hiddenFrom: null });
    else if (value !== NEW_GUESSER) change({ seenBy: 'allBut', hiddenFrom: value.slice('role '.length) });
    else {
      const id = newId();
      onChange(withPromptChanged(withNewRole(beat, id, 'Guesser'), prompt, { seenBy: 'allBut', hiddenFrom: id }));
    }
  }

  return (
    <fieldset className="prompt-fields" aria-label={`Prompt ${beat.prompts.indexOf(prompt) + 1}`}>
      <div className="field-pair">
        <WordsField
          label="What it is"
          placeholder="A place"
          maxLength={LONGEST_NAME}
          takesFocus={takesFocus}
          value={prompt.label}
          onChange={(label) => change({ label }, `${prompt.id} label`)}
        />
        <SelectField
          label="Where it comes from"
          value={prompt.isAsked ? 'asked' : 'drawn'}
          options={optionsOf({ asked: 'The room is asked', drawn: 'A deck' })}
          onChange={(source) => change({ isAsked: source === 'asked' })}
        />
      </div>
      <DeckFields prompt={prompt} change={change} />
      <div className="field-pair">
        <SelectField
          label="Who gets one"
          value={goesTo}
          options={[
            ...unchosen(goesTo),
            ...optionsOf({ scene: 'One for the scene', each: 'Each player' }),
            ...rolesAs('The'),
          ]}
          onChange={give}
        />
        <SelectField
          label="Who sees it"
          value={seenBy}
          options={[
            ...unchosen(seenBy),
            ...optionsOf({ everyone: 'Everyone', owner: 'Its player alone' }),
            ...rolesAs('Everyone but the'),
            ...(beat.roles.length === 0 ? [{ value: NEW_GUESSER, label: 'Everyone but a guesser' }] : []),
          ]}
          onChange={showTo}
        />
      </div>
      <div className="row prompt-foot">
        {prompt.seenBy === 'everyone' && (
          <Toggle
            label="It stays up for the rest of the structure"
            value={prompt.staysUp}
            onChange={(staysUp) => change({ staysUp })}
          />
        )}
        <Action
          label="Remove the prompt"
          look="quiet"
          onPress={() => onChange({ prompts: beat.prompts.filter((other) => other !== prompt) })}
        />
      </div>
    </fieldset>
  );
}
