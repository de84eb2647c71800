import { type ReactNode, useState } from 'react';
import type { Pair } from '../../../../shared/people/wishes';
import { listOf } from '../../../../shared/util/text';
import { t } from '../../../../shared/words/words';
import { notify } from '../../../operator/kit/feedback';
import { optionsByName, SelectField } from '../../../operator/kit/fields/fields';
import { PairFields, WishFields } from '../../../operator/kit/fields/wish-fields';
import { useOffers } from '../../../operator/kit/offers';
import { ShareFields } from '../share-fields';
import { sendMove, type ViewProps } from './send-move';

function WhoPlays({ view: { people, givable } }: ViewProps): ReactNode {
  const [chosen, setChosen] = useState('');
  const block = givable.find(({ id }) => id === chosen);
  if (givable.length === 0) return null;
  return (
    <>
      <SelectField
        label={t('Give a block to only some')}
        value={block?.id ?? ''}
        options={[
          { value: '', label: t('Choose a block') },
          ...givable.map(({ id, title }) => ({ value: id, label: title })),
        ]}
        onChange={setChosen}
      />
      {block && (
        <ShareFields
          people={people.map(({ id, name, turns }) => ({
            value: id,
            label: `${name} · ${t('{count, plural, one {# turn} other {# turns}}', { count: turns })}`,
          }))}
          share={block.share}
          onChange={(share) => void sendMove({ type: 'giveBlock', item: block.id, share })}
        />
      )}
    </>
  );
}

export function GroupsForm({ view }: ViewProps): ReactNode {
  const { people, apart, together } = view;
  const maySwap = useOffers().some(({ command }) => command.type === 'swap');
  const options = optionsByName(people);
  // The form covers the groups, so it says that the swap was made.
  async function swap(pair: Pair): Promise<boolean> {
    const isTaken = await sendMove({ type: 'swap', pair });
    if (isTaken)
      notify(
        t('{names} have changed places.', {
          names: listOf(people.flatMap(({ id, name }) => (pair.includes(id) ? name : []))),
        }),
      );
    return isTaken;
  }
  if (people.length === 0)
    return <p>{t('No names have been entered. Add them under “Arrive or leave”, and groups are made for you.')}</p>;

  return (
    <>
      <p className="hint">
        {t(
          'Only you see this. The groups change at once, and the room is not told why. All but a swap stays with the class for later weeks, and holds in games.',
        )}
      </p>
      {maySwap && (
        <PairFields
          labels={[t('Swap|the first of two people'), t('with|the second of two people to swap')]}
          people={options}
          actions={{ [t('Swap them')]: swap }}
        />
      )}
      <WishFields
        people={options}
        wishes={{ apart, together, sittingOut: people.flatMap(({ id, isSittingOut }) => (isSittingOut ? id : [])) }}
        onSitOut={(player, isSittingOut) => void sendMove({ type: 'sitOut', player, isSittingOut })}
        onBond={(bond, pair, isMade) =>
          sendMove(
            bond === 'apart'
              ? { type: 'keepApart', pair, isApart: isMade }
              : { type: 'keepTogether', pair, isTogether: isMade },
          )
        }
      />
      <WhoPlays view={view} />
    </>
  );
}
