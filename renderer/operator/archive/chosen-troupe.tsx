import { type ReactNode, useState } from 'react';
import { type Troupe, troupeFormat } from '../../../shared/documents/troupe';
import { isoDayOf } from '../../../shared/util/time';
import { SelectField } from '../kit/fields/fields';
import { saveDocument, useShelf } from '../kit/library';
import { useTroupe } from '../kit/troupe-shelf';
import { troupeOptions } from '../setup/troupes';

function TermField({ troupe, onChange }: { troupe: Troupe; onChange(troupe: Troupe): void }): ReactNode {
  const { termStart, ...rest } = troupe;
  return (
    <div className="field">
      <label htmlFor="term-start">The term began on</label>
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
      <p className="hint">Leave it empty to count every run.</p>
    </div>
  );
}

/** The troupe that a tab is about, with the fields that choose it and its term. */
export function useChosenTroupe(): { id: string; troupe: Troupe | undefined; fields: ReactNode } {
  const troupes = useShelf(troupeFormat);
  const [id, setId] = useState(useTroupe().id);
  const troupe = troupes.find((one) => one.id === id)?.data;
  const fields = troupe && (
    <>
      <SelectField label="Troupe or class" value={id} options={troupeOptions(troupes)} onChange={setId} />
      <TermField key={id} troupe={troupe} onChange={(changed) => saveDocument(troupeFormat, id, changed)} />
    </>
  );
  return { id, troupe, fields };
}
