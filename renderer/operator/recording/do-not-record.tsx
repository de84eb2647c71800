import type { ReactNode } from 'react';
import { type Troupe, troupeFormat } from '../../../shared/documents/troupe';
import { t } from '../../../shared/words/words';
import { DialogAction } from '../kit/action';
import { Choices, optionsByName } from '../kit/fields/fields';
import { saveDocument, useShelf } from '../kit/library';
import { HiddenUntilAsked } from '../kit/private-notes';
import { namedIn, useTroupe } from '../kit/troupe-shelf';

/** A mark in any troupe holds in all of them. */
export const useUnrecorded = (): string[] =>
  useShelf<Troupe>(troupeFormat).flatMap(({ data }) => data.unrecorded ?? []);

/** The names are behind a button, since the set-up is in plain sight. */
export default function DoNotRecord(): ReactNode {
  const troupes = useShelf<Troupe>(troupeFormat);
  const people = namedIn(useTroupe().troupe);
  const marked = useUnrecorded();
  const ours = people.map(({ id }) => id);
  const value = ours.filter((id) => marked.includes(id));
  function change(ticked: readonly string[]): void {
    for (const { id, data } of troupes) {
      const { unrecorded: before = [], ...troupe } = data;
      const own = ticked.filter((person) => data.people.some((one) => one.id === person));
      const unrecorded = [...before.filter((person) => !ours.includes(person)), ...own];
      if (unrecorded.join() !== before.join())
        saveDocument(troupeFormat, id, unrecorded.length > 0 ? { ...troupe, unrecorded } : troupe);
    }
  }
  return (
    <DialogAction hasDone label={t('Do not record')}>
      <p className="hint">
        {t(
          'Nothing is captured in a scene or a drill that they are cast in. While they are here, nor is anything that anyone may step into, or the time between scenes. They stay marked until you untick them.',
        )}
      </p>
      {people.length === 0 ? (
        <p>{t('Add the names first.')}</p>
      ) : (
        <HiddenUntilAsked label={t('Show the names')}>
          <Choices
            label={t('Do not record')}
            hidesLabel
            options={optionsByName(people)}
            value={value}
            onChange={change}
          />
        </HiddenUntilAsked>
      )}
    </DialogAction>
  );
}
