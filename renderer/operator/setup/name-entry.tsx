import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { isName } from '../../../shared/importing/clues/names';
import type { Reading } from '../../../shared/importing/reading';
import { appearanceOf } from '../../../shared/util/text';
import { t } from '../../../shared/words/words';
import { ImportDialog } from '../importing/lazy-import-dialog';
import { offerToPage } from '../importing/list-paste';
import { openList, type Pasted, pastedIn } from '../importing/open';
import { Action } from '../kit/action';
import { notify } from '../kit/feedback';

const KINDS = ['people'] as const;

export interface Adding {
  /** `remark` says why they were not taken, or which of them were listed already. */
  onAdd(names: string[]): { isTaken: boolean; remark: string | null };
}

const namesIn = (text: string): string[] =>
  text
    .split(/[\n\r,;]+/)
    .map((name) => name.replace(/\s+/g, ' ').trim())
    .filter((name) => appearanceOf(name) !== '');

/** Whether the reader finds people and nothing else: no header, no other column, and nothing to say. */
function areBareNames({ kind, items, warnings, doubts }: Reading, text: string): boolean {
  const titles = items.map(({ title }) => title);
  // Where names are asked for, titles that may be names are.
  const arePeople = kind === 'people' || doubts.some(({ about }) => about === 'kind');
  return arePeople && warnings.length === 0 && titles.join('\n') === namesIn(text).join('\n');
}

function NamesDialog({ source, onAdd, onClose }: Adding & { source?: Pasted; onClose(): void }): ReactNode {
  return (
    <ImportDialog
      title={t('Import names')}
      kinds={KINDS}
      source={source}
      onImport={({ items }) => {
        const { isTaken, remark } = onAdd(items.map(({ title }) => title));
        if (remark) notify(remark);
        return isTaken;
      }}
      onClose={onClose}
    />
  );
}

export function ImportNames({ onAdd }: Adding): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Action label={t('Import names')} look="quiet" onPress={() => setIsOpen(true)} />
      {isOpen && <NamesDialog onAdd={onAdd} onClose={() => setIsOpen(false)} />}
    </>
  );
}

/** Names are taken on Enter, on a paste, and on leaving the field, so that none is left behind by GO. */
export function NameEntry({ onAdd }: Adding): ReactNode {
  const [text, setText] = useState('');
  const [problem, setProblem] = useState<string | null>(null);
  const [previewed, setPreviewed] = useState<Pasted | null>(null);

  function take(pasted = ''): void {
    const names = namesIn(`${text}\n${pasted}`);
    setText('');
    if (names.length === 0) return;
    const { isTaken, remark } = onAdd(names);
    setProblem(remark);
    if (!isTaken) setText(names.join(', '));
  }

  // The names and the field may both change while the reader loads.
  const latestTake = useRef(take);
  useLayoutEffect(() => {
    latestTake.current = take;
  });

  async function takePaste(pasted: Pasted): Promise<void> {
    // A refusal is shown by the preview, which reads the text again.
    const reading = await openList(pasted).then(
      ({ read, sheets }) => read(sheets, {}),
      () => null,
    );
    if (reading && areBareNames(reading, pasted.text)) latestTake.current(pasted.text);
    else if (reading?.kind !== 'plan' || !offerToPage(pasted)) setPreviewed(pasted);
  }

  return (
    <div className="field">
      <input
        type="text"
        className="input"
        aria-label={t('Add names')}
        placeholder={t('Type or paste names')}
        value={text}
        dir="auto"
        onChange={({ target }) => {
          setText(target.value);
          setProblem(null);
        }}
        onBlur={() => take()}
        onKeyDown={({ key, nativeEvent }) => key === 'Enter' && !nativeEvent.isComposing && take()}
        onPaste={(event) => {
          const pasted = pastedIn(event.clipboardData);
          const names = namesIn(pasted.text);
          if (names.length < 2 && names.every(isName) && !pasted.text.trim().includes('\t')) return;
          event.preventDefault();
          void takePaste(pasted);
        }}
      />
      <p className={problem ? 'problem' : 'hint'} role="status">
        {problem ?? t('Press Enter after each, or paste a whole list.')}
      </p>
      {previewed !== null && <NamesDialog source={previewed} onAdd={onAdd} onClose={() => setPreviewed(null)} />}
    </div>
  );
}
