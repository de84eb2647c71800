import { type ReactNode, useState } from 'react';
import type { Listing } from '../../../../shared/activities/cardenio/views/billing';
import type { Peek } from '../../../../shared/activities/cardenio/views/operator';
import { t } from '../../../../shared/words/words';
import { DialogAction } from '../../../operator/kit/action';
import { SelectField } from '../../../operator/kit/fields/fields';
import { PrintActions } from '../../../operator/kit/paper/print';
import { useSecret } from '../../../operator/kit/peek';
import { CutOuts, PrintPack } from '../setup/print-pack';
import { sendMove, type ViewProps } from './form-kit';

function PrintTag({ character: { name, note } }: { character: Listing }): ReactNode {
  return (
    <PrintActions
      name={t('{character} - name tag', { character: name })}
      pages={() => <CutOuts cards={[{ text: name, note, isName: true }]} />}
    />
  );
}

function PrintForm({ view }: ViewProps): ReactNode {
  const material = useSecret('material' satisfies Peek, view.material);
  const [tag, setTag] = useState('');
  if (!material) return null;
  const { setup, cast } = material;
  const character = cast.find(({ name }) => name === tag);
  const tags = cast.map(({ name }) => ({ value: name, label: t('A name tag for {character}', { character: name }) }));
  return (
    <>
      <SelectField
        label={t('Print|before a choice of what to print')}
        value={tag}
        options={[{ value: '', label: t('The pack|all that there is to print') }, ...tags]}
        onChange={setTag}
      />
      {character ? (
        <PrintTag character={character} />
      ) : (
        <PrintPack
          setup={{ ...setup, cast: { ...setup.cast, characters: cast } }}
          players={view.players.length}
          onPrinted={() => sendMove({ type: 'configure', options: { ...view.options, carrier: 'printed' } })}
        />
      )}
    </>
  );
}

export function PrintAction({ view }: ViewProps): ReactNode {
  return (
    <DialogAction label={t('Print')} keyName="P" title={t('Print sheets and cards')}>
      {() => <PrintForm view={view} />}
    </DialogAction>
  );
}

/** A character who has just been made has no name tag. */
export function Newcomers({ view }: ViewProps): ReactNode {
  return view.newcomers.map((character) => (
    <div key={character.name} className="panel">
      <p>
        {character.player
          ? t('{character} joins the cast, for {player}.', { character: character.name, player: character.player })
          : t('{character} joins the cast.', { character: character.name })}
      </p>
      <DialogAction
        label={t('Print a name tag')}
        title={t('A name tag for {character}', { character: character.name })}
      >
        {() => <PrintTag character={character} />}
      </DialogAction>
    </div>
  ));
}
