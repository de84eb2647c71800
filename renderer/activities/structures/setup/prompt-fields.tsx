import { type ReactNode, useState } from 'react';
import { bareRoleName, roleIn } from '../../../../shared/activities/structures/beats';
import { withNewRole, withPromptChanged } from '../../../../shared/activities/structures/editing/sensible';
import type { BeatRole, Prompt } from '../../../../shared/activities/structures/structure';
import { promptDeckShelf } from '../../../../shared/stagecraft/decks';
import { LONGEST_NAME } from '../../../../shared/util/limits';
import { newId } from '../../../link/link';
import { Action, DoneRow } from '../../../operator/kit/action';
import { Dialog } from '../../../operator/kit/dialog';
import { fieldsOf, type Option, optionsOf, SelectField, Toggle } from '../../../operator/kit/fields/fields';
import { MaterialPicker } from '../../../operator/library/material-picker';
import { useMaterial } from '../../../operator/library/use-material';
import { blankDeck, DeckForm, sizeOf } from './deck-form';
import { type BeatProps, WordsField } from './parts';

interface Props extends BeatProps {
  prompt: Prompt;
  takesFocus: boolean;
}

/** These cannot clash with a role's option, which is a choice and then the role's id. */
const NEW_GUESSER = 'a guesser';
const NO_ROLE = 'no role';

function DeckFields({ prompt, change }: { prompt: Prompt; change(changes: Partial<Prompt>): void }): ReactNode {
  const [open, setOpen] = useState<'new' | 'chosen' | null>(null);
  const blank = open === 'new' ? blankDeck(prompt.label) : undefined;
  const deck = useMaterial(promptDeckShelf, prompt.deck, (id) => [change({ deck: id }), setOpen('chosen')], { blank });
  const hasDeck = deck.id === prompt.deck;
  const close = (): void => setOpen(null);
  return (
    <div className="strip deck-fields">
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
  const field = fieldsOf(prompt, change);
  const rolesAs = (choice: string, words: (name: string, role: BeatRole) => string | false): Option<string>[] =>
    beat.roles.flatMap((role) => {
      const label = words(bareRoleName(role), role);
      return label ? { value: `${choice} ${role.id}`, label } : [];
    });
  const chosen = (choice: string, id: string | null | undefined): string =>
    id === undefined ? choice : roleIn(beat, id) ? `${choice} ${id}` : NO_ROLE;
  const goesTo = chosen(prompt.goesTo, ['role', 'shared'].includes(prompt.goesTo) ? prompt.role : undefined);
  const seers = { everyone: undefined, owner: undefined, allBut: prompt.hiddenFrom, only: prompt.shownTo ?? null };
  const seenBy = chosen(prompt.seenBy, seers[prompt.seenBy]);
  const unchosen = (value: string): Option<string>[] => (value === NO_ROLE ? [{ value, label: 'Choose a role' }] : []);
  const isSeveral = ({ id, count, isRest }: BeatRole): boolean => count > 1 || isRest || goesTo === `shared ${id}`;

  function give(value: string): void {
    const [choice, role = null] = value.split(' ');
    change({ goesTo: choice as Prompt['goesTo'], role });
  }

  function showTo(value: string): void {
    const isNew = value === NEW_GUESSER;
    const [choice, id = ''] = isNew ? ['allBut', newId()] : value.split(' ');
    const changes = {
      seenBy: choice as Prompt['seenBy'],
      hiddenFrom: choice === 'allBut' ? id : null,
      ...(choice === 'only' && { shownTo: id }),
    };
    onChange(withPromptChanged(isNew ? withNewRole(beat, id, 'Guesser') : beat, prompt, changes));
  }

  return (
    <fieldset className="prompt-fields" aria-label={`Prompt ${beat.prompts.indexOf(prompt) + 1}`}>
      <div className="halves">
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
      <div className="halves">
        <SelectField
          label="Who gets one"
          value={goesTo}
          options={[
            ...unchosen(goesTo),
            ...optionsOf({ scene: 'One for the scene', each: 'Each player' }),
            ...rolesAs('role', (name, role) => `${isSeveral(role) ? 'Each' : 'The'} ${name}`),
            ...rolesAs('shared', (name, role) => isSeveral(role) && `One that every ${name} shares`),
          ]}
          onChange={give}
        />
        <SelectField
          label="Who sees it"
          value={seenBy}
          options={[
            ...unchosen(seenBy),
            ...optionsOf({
              everyone: 'Everyone',
              owner: prompt.goesTo === 'shared' ? 'Those who share it' : 'Its player alone',
            }),
            ...rolesAs('only', (name) => `Only the ${name}`),
            ...rolesAs('allBut', (name) => `Everyone but the ${name}`),
            ...(beat.roles.length === 0 ? [{ value: NEW_GUESSER, label: 'Everyone but a guesser' }] : []),
          ]}
          onChange={showTo}
        />
      </div>
      <div className="row prompt-foot">
        {prompt.seenBy === 'everyone' && (
          <>
            <Toggle label="It stays up for the rest of the game" {...field('staysUp')} />
            <Toggle label="The scene ends on it" {...field('endsScene', false)} />
          </>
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
