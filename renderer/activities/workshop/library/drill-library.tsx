import { History } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { ListBox, ListBoxItem } from 'react-aria-components';
import { newBlock, titleOf } from '../../../../shared/activities/workshop/plan/blocks';
import { leaderNotes } from '../../../../shared/activities/workshop/plan/coaching';
import { drillSearcher, LEVELS } from '../../../../shared/activities/workshop/plan/drill-search';
import { shownFocus } from '../../../../shared/activities/workshop/plan/focuses';
import type { Block } from '../../../../shared/activities/workshop/plan/plan';
import { drillShelf } from '../../../../shared/activities/workshop/plan/shelves';
import { groupWord, shapeOf } from '../../../../shared/activities/workshop/plan/wording';
import { secondsOf } from '../../../../shared/activities/workshop/timing/lengths';
import type { Guest } from '../../../../shared/engine/activity';
import { unique } from '../../../../shared/util/lists';
import { listOf } from '../../../../shared/util/text';
import { type Instant, lengthText } from '../../../../shared/util/time';
import { t } from '../../../../shared/words/words';
import { dayOf } from '../../../operator/archive/dates';
import { DialogHelp } from '../../../operator/help/dialog-help';
import { Action } from '../../../operator/kit/action';
import { TextField } from '../../../operator/kit/fields/fields';
import { scrollable } from '../../../operator/kit/focus';
import { PrivateNote } from '../../../operator/kit/private-notes';
import { MaterialTools, ORIGINS, savingHint, type Tool } from '../../../operator/library/material-picker';
import { useMaterial } from '../../../operator/library/use-material';
import { BlockForm } from '../editor/block-form';
import { drillKey, type Entry, useEntries } from './drills';
import { FilingFields } from './filing-fields';
import { Suits } from './suits';
import { useLastPlayed } from './use-last-played';

interface Props {
  heads: number;
  guests: Guest[];
  /** A button for each thing that can be done with the chosen drill. Enter does the first, which leaves the library open. */
  uses: Record<string, (block: Block) => unknown>;
  onDone(): void;
}

const MOST_SHOWN = 300;
const MOST_NAMED = 4;

function About({
  entry: { drill, origin, howToPlay },
  lastPlayed,
  heads,
  guests,
}: { entry: Entry; lastPlayed: Instant | undefined } & Pick<Props, 'heads' | 'guests'>): ReactNode {
  const { focus, level, block } = drill;
  const notes = leaderNotes(block);
  const panel = (
    <p className="panel leader-notes" dir="auto">
      {notes}
    </p>
  );
  return (
    <div className="stack drill-about">
      <div>
        <p className="eyebrow">
          {[shownFocus(focus), level && t(LEVELS[level]), lengthText(secondsOf(block, heads))]
            .filter(Boolean)
            .join(' · ')}
        </p>
        <h3 dir="auto">{titleOf(block, guests)}</h3>
        <p className="hint">{shapeOf(block, heads, guests)}</p>
        {lastPlayed !== undefined && (
          <p className="drill-done">{t('This class last did it on {day}', { day: dayOf(lastPlayed) })}</p>
        )}
      </div>
      <p className="room-words" dir="auto">
        {block.words}
      </p>
      {howToPlay && (
        <ul className="drill-points" dir="auto">
          {unique(howToPlay.split('\n').filter((point) => point.trim())).map((point) => (
            <li key={point}>{point}</li>
          ))}
        </ul>
      )}
      {/* A ready drill's notes say nothing of anyone in the room. */}
      {notes && (origin === 'ready' ? panel : <PrivateNote>{panel}</PrivateNote>)}
      <Suits drill={drill} />
    </div>
  );
}

export function DrillLibrary({ heads, guests, uses, onDone }: Props): ReactNode {
  const entries = useEntries();
  const searchDrills = useMemo(() => drillSearcher(entries), [entries]);
  const [search, setSearch] = useState('');
  const [chosenKey, setChosenKey] = useState<string>();
  const [editedKey, setEditedKey] = useState<string>();
  const [added, setAdded] = useState<string[]>([]);
  const lastPlayed = useLastPlayed();
  const matches = unique([...searchDrills(search), ...entries.filter(({ key }) => key === editedKey)]);
  const [adding] = Object.values(uses);
  const found = matches.filter(({ key }, index) => index < MOST_SHOWN || key === chosenKey);
  const chosen = found.find(({ key }) => key === chosenKey) ?? found[0];
  const isEditing = chosen !== undefined && chosen.key === editedKey;
  const drills = useMaterial(drillShelf, chosen?.id, (id) => {
    setChosenKey(drillKey(id));
    // The first change to a ready drill chooses its copy.
    if (isEditing) setEditedKey(drillKey(id));
  });

  async function put(use: Props['uses'][string] | undefined): Promise<void> {
    if (!chosen || (await use?.(chosen.drill.block)) === false) return;
    if (use === adding) setAdded((titles) => [...titles, titleOf(chosen.drill.block, guests)]);
    else onDone();
  }

  function afterTool(tool: Tool): void {
    setEditedKey(undefined);
    if (tool === 'putBack') setSearch('');
    // The top of the list has the rest of the troupe's own.
    if (tool === 'delete') setChosenKey(undefined);
  }

  function edit(key: string): void {
    setChosenKey(key);
    setEditedKey(key);
  }

  return (
    <>
      <div className="halves drill-library">
        <div className="drill-list">
          <TextField
            label={t('Search the library')}
            hidesLabel
            placeholder={t('Search: beginner, pairs, children, seated, Harold…')}
            value={search}
            onChange={setSearch}
            // The next search is typed over this one.
            onEnter={(input) => [input.select(), put(adding)]}
          />
          <ListBox
            aria-label={t('Drills')}
            selectionMode="single"
            selectionBehavior="replace"
            escapeKeyBehavior="none"
            disallowEmptySelection
            selectedKeys={chosen ? [chosen.key] : []}
            onSelectionChange={([key]) => setChosenKey(String(key))}
            renderEmptyState={() => <p className="hint">{t('No drill has all those words.')}</p>}
          >
            {found.map((entry) => {
              const { key, origin } = entry;
              const { focus, block } = entry.drill;
              return (
                <ListBoxItem key={key} id={key} textValue={titleOf(block, guests)}>
                  <bdi className="row-title">{titleOf(block, guests)}</bdi>
                  <bdi className="hint">
                    {[
                      origin === 'own' && t(ORIGINS.own),
                      shownFocus(focus),
                      'groupSize' in block && groupWord(block.groupSize),
                    ]
                      .filter(Boolean)
                      .join(' · ')}
                  </bdi>
                  {lastPlayed(entry) !== undefined && (
                    <History className="drill-done" size={16} role="img" aria-label={t('Done before')} />
                  )}
                  <span className="digits row-length">{lengthText(secondsOf(block, heads))}</span>
                </ListBoxItem>
              );
            })}
          </ListBox>
          {matches.length > found.length && (
            <p className="hint">{t('Search to find the other {number}.', { number: matches.length - found.length })}</p>
          )}
        </div>
        <div className="block-panel" {...scrollable}>
          {chosen && !isEditing && (
            <About entry={chosen} lastPlayed={lastPlayed(chosen)} heads={heads} guests={guests} />
          )}
          {isEditing && (
            <div className="stack">
              <p className="hint">{savingHint(drills)}</p>
              <BlockForm
                block={drills.data.block}
                heads={heads}
                guests={guests}
                isInLibrary
                onChange={(block) => drills.edit(t('Change the drill'), { block })}
              />
              <FilingFields drills={drills} />
            </div>
          )}
        </div>
      </div>
      <p className="one-line drills-added" role="status">
        {added.length > 0 &&
          t('{earlier, plural, =0 {Added {titles}} other {Added {titles}, after # more}}', {
            titles: listOf(added.slice(-MOST_NAMED)),
            earlier: Math.max(0, added.length - MOST_NAMED),
          })}
      </p>
      <div className="row">
        <Action
          label={t('New drill')}
          onPress={() => edit(drillKey(drills.create({ focus: '', block: newBlock('drill') })))}
        />
        {chosen && chosen.origin !== 'game' && (
          <Action
            label={isEditing ? t('Stop editing') : t('Edit')}
            onPress={() => (isEditing ? setEditedKey(undefined) : edit(chosen.key))}
          />
        )}
        {chosen?.origin !== 'game' && <MaterialTools material={drills} onUsed={afterTool} />}
        <span className="spacer" />
        {added.length > 0 && <Action label={t('Done')} onPress={onDone} />}
        {Object.entries(uses).map(([label, use], index) => (
          <Action
            key={label}
            label={label}
            look={index === 0 ? 'primary' : undefined}
            isDisabled={!chosen}
            onPress={() => put(use)}
          />
        ))}
      </div>
      <DialogHelp topic="drills" />
    </>
  );
}
