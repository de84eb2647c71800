import { type ReactNode, useState } from 'react';
import { withoutLeads } from '../../../../shared/activities/cardenio/card-text';
import { named, openingCast } from '../../../../shared/activities/cardenio/characters';
import { howToPlay } from '../../../../shared/activities/cardenio/content/how-to-play';
import type { Setup } from '../../../../shared/activities/cardenio/setup';
import { diceFrom, seedRandom } from '../../../../shared/engine/random';
import {
  dealSheet,
  lastLine,
  packOf,
  phraseAt,
  type Sheet,
  sheepskinCalled,
} from '../../../../shared/stagecraft/sheepskin';
import { t } from '../../../../shared/words/words';
import { Choices, NumberField, optionsOf } from '../../../operator/kit/fields/fields';
import { Page, PrintActions, RulesPage } from '../../../operator/kit/paper/print';
import './print-pack.css';

type Piece = 'sheets' | 'tags' | 'cards' | 'rules';

const pieceNames = (): Record<Piece, string> => ({
  sheets: t('Sheepskins'),
  tags: t('Name tags'),
  cards: t('Scene cards'),
  rules: t('Rules card'),
});

const CARDS_TO_A_PAGE = 8;

function SheetPage({ setup, sheet, number }: { setup: Setup; sheet: Sheet; number: number }): ReactNode {
  const lines = Array.from({ length: lastLine({ sheet }) }, (_, index) => ({
    line: index + 1,
    ...phraseAt(setup, sheet, index + 1),
  }));
  return (
    <Page
      title={t('{sheet, select, usual {The Sheepskin} other {The {sheetName}}}', sheepskinCalled(setup))}
      subtitle={t('Sheet {number} · for the holder’s eyes only', { number })}
    >
      <ol className="sheet">
        {lines.map(({ line, words, hint }) => (
          <li key={line} data-ends-shuffle={line % packOf(setup.phrases).length === 0 || undefined}>
            <span>{line}</span>
            <bdi>{words}</bdi>
            <bdi>{hint}</bdi>
          </li>
        ))}
      </ol>
    </Page>
  );
}

/** Cards to cut out, a page at a time so that none is split. */
export function CutOuts({
  cards,
}: {
  cards: { lead?: string; text: string; note?: string; isName?: boolean }[];
}): ReactNode {
  const starts = cards.flatMap((_, index) => (index % CARDS_TO_A_PAGE === 0 ? index : []));
  return starts.map((start) => (
    <Page key={start}>
      <div className="cut-outs">
        {cards.slice(start, start + CARDS_TO_A_PAGE).map(({ lead, text, note, isName }, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a printed page never changes
          <div key={index} data-size={text.length > 90 ? 'small' : isName && text.length < 24 ? 'large' : undefined}>
            {lead && <i>{lead}</i>}
            <strong dir="auto">{text}</strong>
            {note && <i dir="auto">{note}</i>}
          </div>
        ))}
      </div>
    </Page>
  ));
}

interface PackProps {
  setup: Setup;
  players: number;
  /** Sheets have been printed, so they should take the laptop's place. */
  onPrinted(): unknown;
}

export function PrintPack({ setup, players, onPrinted }: PackProps): ReactNode {
  const [pieces, setPieces] = useState<readonly Piece[]>(['sheets', 'tags', 'rules']);
  const [count, setCount] = useState(setup.sheets === 'fresh' ? setup.plannedScenes + 3 : 1);

  function pages(): ReactNode {
    if (pieces.includes('sheets') && setup.carrier === 'auto') onPrinted();
    const dice = diceFrom(seedRandom(crypto.getRandomValues(new Uint32Array(1))[0] ?? 0));
    const first = dealSheet(setup, dice);
    const sheets = Array.from({ length: count }, (_, index) => ({
      number: index + 1,
      sheet: setup.sheets === 'fresh' ? dealSheet(setup, dice) : first,
    }));
    const { lead, first: opening, final, cards } = withoutLeads(setup.deck);
    return (
      <>
        {pieces.includes('rules') && <RulesPage title="Cardenio" howToPlay={howToPlay(setup.phrases)} />}
        {pieces.includes('sheets') && sheets.map((one) => <SheetPage key={one.number} setup={setup} {...one} />)}
        {pieces.includes('tags') && (
          <CutOuts
            cards={named(openingCast(setup.cast, players)).map(({ name, note }) => ({
              text: name,
              note,
              isName: true,
            }))}
          />
        )}
        {pieces.includes('cards') && (
          <CutOuts
            cards={[{ ...opening, kind: t('The first scene') }, ...cards, { ...final, kind: t('The Final') }].map(
              ({ text, kind }) => ({ lead, text, note: kind }),
            )}
          />
        )}
      </>
    );
  }

  return (
    <>
      <Choices label={t('What to print')} value={pieces} options={optionsOf(pieceNames())} onChange={setPieces} />
      <NumberField
        label={t('How many Sheepskins')}
        hint={t('Keep them face down. Each scene’s holder takes the next one.')}
        min={1}
        max={40}
        value={count}
        onChange={setCount}
      />
      {pieces.length > 0 && <PrintActions name={t('Cardenio pack')} pages={pages} />}
    </>
  );
}
