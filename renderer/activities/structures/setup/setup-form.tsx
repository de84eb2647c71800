import { lazy, type ReactNode, Suspense, useState } from 'react';
import { isGuessingGame, titleOf } from '../../../../shared/activities/structures/beats';
import type { StoredSetup } from '../../../../shared/activities/structures/setup';
import { structureShelf } from '../../../../shared/activities/structures/shelves';
import { type Structure, structureSchema } from '../../../../shared/activities/structures/structure';
import { hasWords, searchable } from '../../../../shared/archive/search';
import { type Shelved, shownName } from '../../../../shared/library/shelf';
import { t } from '../../../../shared/words/words';
import { newId } from '../../../link/link';
import { Action, DialogAction } from '../../../operator/kit/action';
import { Dialog } from '../../../operator/kit/dialog';
import { TextField } from '../../../operator/kit/fields/fields';
import { keepInSight } from '../../../operator/kit/focus';
import { MaterialTools, ORIGINS } from '../../../operator/library/material-picker';
import { type Material, useMaterial } from '../../../operator/library/use-material';
import type { SetupProps } from '../../screens';
import './setup.css';

const Editor = lazy(() => import('./editor'));
const DeckShelf = lazy(() => import('./deck-shelf'));

const nameOf = ({ data }: Shelved<Structure>): string => shownName(structureShelf, data);
const kindOf = ({ data, origin }: Shelved<Structure>): string =>
  [
    origin !== 'ready' && t(ORIGINS[origin]),
    data.form === 'long' ? t('Long form') : t('Short form'),
    t('{minutes} min', { minutes: data.minutes }),
  ]
    .filter(Boolean)
    .join(' · ');

const searchedIn = (one: Shelved<Structure>): string =>
  [
    nameOf(one),
    kindOf(one),
    one.data.about,
    one.data.beats.some(isGuessingGame) ? t('guessing games|searched for by the hint’s “guess”') : '',
  ].join(' ');

function StructureList({ structures }: { structures: Material<Structure> }): ReactNode {
  const [search, setSearch] = useState('');
  const isMatch = hasWords(search);
  const holds = (text: string): boolean => isMatch(searchable(text));
  const byName = structures.all.filter((one) => holds(nameOf(one)));
  const byRest = structures.all.filter((one) => holds(searchedIn(one)));
  const found = [...new Set([...byName, ...byRest])];
  return (
    <>
      <TextField
        type="search"
        label={t('Find a game')}
        hidesLabel
        placeholder={t('Find a game: a name, “guess”, “long form”')}
        value={search}
        onChange={setSearch}
        onEnter={() => found[0] && structures.choose(found[0].id)}
      />
      <ul className="structure-list" aria-label={t('Games')}>
        {found.map((one) => (
          <li key={one.id}>
            <Action
              label={nameOf(one)}
              look="quiet"
              isRepeatable
              isOn={one.id === structures.id}
              ref={one.id === structures.id ? keepInSight : null}
              onPress={() => structures.choose(one.id)}
            >
              <bdi className="one-line">{nameOf(one)}</bdi> <span className="hint">{kindOf(one)}</span>
            </Action>
          </li>
        ))}
        {found.length === 0 && <li className="hint">{t('Nothing has those words. Try fewer, or make a new game.')}</li>}
      </ul>
    </>
  );
}

export function SetupForm({ setup, onChange, players }: SetupProps<StoredSetup>): ReactNode {
  const structures = useMaterial(structureShelf, setup.structureId, (structureId) => onChange({ structureId }));
  const [editing, setEditing] = useState<'new' | 'chosen' | null>(null);
  const structure = structures.data;

  function beginNew(): void {
    structures.create(structureSchema.parse({ name: t('New game'), beats: [{ id: newId() }] }));
    setEditing('new');
  }

  return (
    <div className="halves structures-setup">
      <div className="structure-chooser">
        <StructureList structures={structures} />
        <div className="row">
          <Action label={t('New game')} keyName="W" onPress={beginNew} />
          <DialogAction label={t('Decks')} keyName="D" title={t('Decks of prompts')} isWide hasDone>
            <DeckShelf />
          </DialogAction>
        </div>
      </div>
      <section className="chosen-structure" aria-label={t('The chosen game')}>
        <p className="eyebrow">{kindOf(structures)}</p>
        <h2 dir="auto">{nameOf(structures)}</h2>
        <p className="clamped chosen-about" dir="auto">
          {structure.about}
        </p>
        <p className="eyebrow">
          {t('{count, plural, one {# beat} other {# beats}}', { count: structure.beats.length })}
        </p>
        <p className="clamped chosen-beats" dir="auto">
          {structure.beats.map(titleOf).join(' · ')}
        </p>
        <div className="row">
          <Action label={t('Edit')} keyName="E" onPress={() => setEditing('chosen')} />
          <MaterialTools
            material={structures}
            keyName="C"
            isBesideEdit
            onUsed={(tool) => tool === 'duplicate' && setEditing('new')}
          />
        </div>
      </section>
      {editing && (
        // With no dialog open, a name that is typed while the editor loads would press the page's keys.
        <Suspense
          fallback={
            <Dialog title={t('Edit the game')} onClose={() => setEditing(null)}>
              {t('Opening…')}
            </Dialog>
          }
        >
          <Editor
            structures={structures}
            players={players}
            isNew={editing === 'new'}
            onClose={() => setEditing(null)}
          />
        </Suspense>
      )}
    </div>
  );
}
