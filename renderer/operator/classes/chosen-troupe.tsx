import type { ReactNode } from 'react';
import { type Troupe, troupeFormat } from '../../../shared/documents/troupe';
import { isoDayOf } from '../../../shared/util/time';
import { t } from '../../../shared/words/words';
import { saveDocument } from '../kit/library';
import { useTroupe } from '../kit/troupe-shelf';
import { TroupePicker } from '../setup/troupes';

function TermField({ troupe, onChange }: { troupe: Troupe; onChange(troupe: Troupe): void }): ReactNode {
  const { termStart, ...rest } = troupe;
  return (
    <div className="field">
      <label htmlFor="term-start">{t('The term began on')}</label>
      <input
        id="term-start"
        className="input"
        type="date"
        defaultValue={termStart === undefined ? '' : isoDayOf(termStart)}
        onChange={({ target }) => {
          const midnight = Date.parse(`${target.value}T00:00`);
          onChange(Number.isNaN(midnight) ? rest : { ...rest, termStart: midnight });
        }}
      />
      <p className="hint">{t('Leave it empty to count every run.')}</p>
    </div>
  );
}

/** The troupe that a tab is about, with the fields that choose it and its term. */
export function useChosenTroupe(): { id: string; troupe: Troupe | undefined; fields: ReactNode } {
  const { id, troupe } = useTroupe();
  const fields = troupe && (
    <>
      <TroupePicker id={id} troupe={troupe} />
      <TermField key={id} troupe={troupe} onChange={(changed) => saveDocument(troupeFormat, id, changed)} />
    </>
  );
  return { id, troupe, fields };
}
