import { type ReactNode, useState } from 'react';
import { bareRoleName, roleIn } from '../../../../shared/activities/structures/beats';
import { withNewRole, withPromptChanged } from '../../../../shared/activities/structures/editing/beat-changes';
import type { BeatRole, Prompt } from '../../../../shared/activities/structures/structure';
import { promptDeckShelf } from '../../../../shared/stagecraft/decks';
import { LONGEST_NAME } from '../../../../shared/util/limits';
import { t } from '../../../../shared/words/words';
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
const NEW_GUESSER = 'new-guesser';
const NO_ROLE = 'no-role';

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
        label={prompt.isAsked ? t('If nothing comes, draw from') : t('Draw from')}
        detailOf={sizeOf}
        none={{ label: t('No deck'), isChosen: !hasDeck, onChoose: () => change({ deck: null }) }}
        onChoose={(id) => change({ deck: id })}
      />
      <Action label={t('New deck')} onPress={() => setOpen('new')} />
      {hasDeck && <Action label={t('Edit the deck')} onPress={() => setOpen('chosen')} />}
      {open && (
        <Dialog title={t('A deck of prompts')} onClose={close}>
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
  const unchosen = (value: string): Option<string>[] =>
    value === NO_ROLE ? [{ value, label: t('Choose a role') }] : [];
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
    onChange(withPromptChanged(isNew ? withNewRole(beat, id, t('Guesser')) : beat, prompt, changes));
  }

  return (
    <fieldset className="prompt-fields" aria-label={t('Prompt {number}', { number: beat.prompts.indexOf(prompt) + 1 })}>
      <div className="halves">
        <WordsField
          label={t('What it is')}
          placeholder={t('A place')}
          maxLength={LONGEST_NAME}
          takesFocus={takesFocus}
          value={prompt.label}
          onChange={(label) => change({ label }, `${prompt.id}-label`)}
        />
        <SelectField
          label={t('Where it comes from')}
          value={prompt.isAsked ? 'asked' : 'drawn'}
          options={optionsOf({ asked: t('The room is asked'), drawn: t('A deck') })}
          onChange={(source) => change({ isAsked: source === 'asked' })}
        />
      </div>
      <DeckFields prompt={prompt} change={change} />
      <div className="halves">
        <SelectField
          label={t('Who gets one')}
          value={goesTo}
          options={[
            ...unchosen(goesTo),
            ...optionsOf({ scene: t('One for the scene'), each: t('Each player') }),
            ...rolesAs('role', (name, role) =>
              isSeveral(role) ? t('Each {role}', { role: name }) : t('The {role}|a role of any gender', { role: name }),
            ),
            ...rolesAs('shared', (name, role) => isSeveral(role) && t('One that every {role} shares', { role: name })),
          ]}
          onChange={give}
        />
        <SelectField
          label={t('Who sees it')}
          value={seenBy}
          options={[
            ...unchosen(seenBy),
            ...optionsOf({
              everyone: t('Everyone'),
              owner: prompt.goesTo === 'shared' ? t('Those who share it') : t('Its player alone'),
            }),
            ...rolesAs('only', (name) => t('Only the {role}', { role: name })),
            ...rolesAs('allBut', (name) => t('Everyone but the {role}', { role: name })),
            ...(beat.roles.length === 0 ? [{ value: NEW_GUESSER, label: t('Everyone but a guesser') }] : []),
          ]}
          onChange={showTo}
        />
      </div>
      <div className="row prompt-foot">
        {prompt.seenBy === 'everyone' && (
          <>
            <Toggle label={t('It stays up for the rest of the game')} {...field('staysUp')} />
            <Toggle label={t('The scene ends on it')} {...field('endsScene', false)} />
          </>
        )}
        <Action
          label={t('Remove the prompt')}
          look="quiet"
          onPress={() => onChange({ prompts: beat.prompts.filter((other) => other !== prompt) })}
        />
      </div>
    </fieldset>
  );
}
