import type { ReactNode } from 'react';
import { t } from '../../../../shared/words/words';
import { Action } from '../../../operator/kit/action';
import { Form } from '../../../operator/kit/dialog';
import { useDraft } from '../../../operator/kit/draft';
import { Choice, SelectField, Toggle } from '../../../operator/kit/fields/fields';
import { type FormProps, sendMove } from './form-kit';

/** By hand, since it sets a character for each player. */
export function CastingForm({ view, onDone }: FormProps): ReactNode {
  const suggested = view.coming?.roles ?? [];
  const draft = JSON.stringify([suggested, view.players.map(({ id }) => id)]);
  // Not translated: it is the name of a draft.
  const [rows, setRows] = useDraft(
    `casting ${draft}`,
    view.players.map(({ id, name, character }) => ({
      player: id,
      name,
      character,
      isOn: suggested.some(({ playerId }) => playerId === id),
    })),
  );
  // Not translated: it is the name of a draft.
  const [holder, setHolder] = useDraft(`holder ${draft}`, suggested.find(({ isHolder }) => isHolder)?.playerId ?? '');
  const change = (player: string, changes: Partial<(typeof rows)[number]>): void =>
    setRows(rows.map((row) => (row.player === player ? { ...row, ...changes } : row)));
  const chosen = rows.filter(({ isOn }) => isOn);
  return (
    <Form
      submit={t('Use this casting')}
      onSubmit={() =>
        sendMove({ type: 'cast', holder, roles: chosen.map(({ player, character }) => ({ player, character })) })
      }
      onDone={onDone}
      extra={
        <Action label={t('Go back to a suggestion')} onPress={() => sendMove({ type: 'suggestAgain' }).then(onDone)} />
      }
    >
      <div className="casting-rows">
        {rows.map(({ player, name, character, isOn }) => (
          <div key={player} className="casting-row">
            <Toggle label={name} value={isOn} onChange={(value) => change(player, { isOn: value })} />
            <SelectField
              label={t('{player}’s character', { player: name })}
              hidesLabel
              value={character}
              options={view.cast.map(({ label, value }) => ({ label, value: String(value) }))}
              onChange={(value) => change(player, { character: value, isOn: true })}
            />
          </div>
        ))}
      </div>
      <Choice
        label={t('Holds {sheet, select, usual {the Sheepskin} other {the {sheetName}}}', view.sheepskinName)}
        value={holder}
        options={chosen.map(({ player, name }) => ({ value: player, label: name }))}
        onChange={setHolder}
      />
    </Form>
  );
}
