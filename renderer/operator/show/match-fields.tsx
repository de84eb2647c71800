import { type ReactNode, useState } from 'react';
import { asMatchCards, matchDeckFrom } from '../../../shared/importing/match-cards';
import { cardInBrief, matchDeckShelf } from '../../../shared/show/match-deck';
import type { ScoreSetup } from '../../../shared/show/score';
import { t } from '../../../shared/words/words';
import { ImportDialog } from '../importing/lazy-import-dialog';
import { Action, DialogAction } from '../kit/action';
import { Choice } from '../kit/fields/fields';
import { scrollable } from '../kit/focus';
import { MaterialPicker, MaterialTools } from '../library/material-picker';
import { useMaterial } from '../library/use-material';

const KINDS = ['deck'] as const;

/** The cards are listed only when asked for, since a player may be looking at the console. */
export function MatchFields({ score, onChange }: { score: ScoreSetup; onChange(score: ScoreSetup): void }): ReactNode {
  const [isImporting, setIsImporting] = useState(false);
  const deck = useMaterial(matchDeckShelf, score.matchDeckId, (matchDeckId) => onChange({ ...score, matchDeckId }));
  return (
    <>
      <div className="halves">
        <MaterialPicker
          material={deck}
          label={t('The referee’s cards')}
          detailOf={({ data }) => `${data.cards.length}`}
        />
        <Choice
          label={t('They are drawn')}
          value={score.isInOrder ? 'inOrder' : 'byLot'}
          options={[
            { value: 'byLot', label: t('By lot') },
            { value: 'inOrder', label: t('In order') },
          ]}
          onChange={(way) => onChange({ ...score, isInOrder: way === 'inOrder' })}
        />
      </div>
      <div className="row">
        <Action label={t('Import cards')} onPress={() => setIsImporting(true)} />
        <DialogAction label={t('See the cards')} title={t('The referee’s cards')} isWide hasDone>
          <ol className="match-deck" {...scrollable}>
            {deck.data.cards.map((card, place) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: a card is known by its place
              <li key={place}>
                <bdi>{card.title}</bdi> <bdi className="hint">{cardInBrief(card)}</bdi>
              </li>
            ))}
          </ol>
          <div className="row">
            <MaterialTools material={deck} />
          </div>
        </DialogAction>
        <span className="hint">
          {t('A spreadsheet has a column each for nature, title, players, category and length.')}
        </span>
      </div>
      {isImporting && (
        <ImportDialog
          title={t('Import cards')}
          kinds={KINDS}
          asTaken={asMatchCards}
          onImport={(reading, name) => Boolean(deck.create(matchDeckFrom(reading, name), t('Import cards')))}
          onClose={() => setIsImporting(false)}
        />
      )}
    </>
  );
}
