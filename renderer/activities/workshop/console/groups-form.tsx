import { type ReactNode, useState } from 'react';
import type { Pair } from '../../../../shared/people/wishes';
import { countOf, listOf } from '../../../../shared/util/text';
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
        label="Give a block to only some"
        value={block?.id ?? ''}
        options={[
          { value: '', label: 'Choose a block' },
          ...givable.map(({ id, title }) => ({ value: id, label: title })),
        ]}
        onChange={setChosen}
      />
      {block && (
        <ShareFields
          people={people.map(({ id, name, turns }) => ({ value: id, label: `${name} · ${countOf(turns, 'turn')}` }))}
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
      notify(`${listOf(people.flatMap(({ id, name }) => (pair.includes(id) ? name : [])))} have changed places.`);
    return isTaken;
  }
  if (people.length === 0)
    return <p>No names have been entered. Add them under “Arrive or leave”, and groups are made for you.</p>;

  return (
    <>
      <p className="hint">
        Only you see this. The groups change at once, and the room is not told why. All but a swap stays with the class
        for later weeks, and holds in games.
      </p>
      {maySwap && <PairFields labels={['Swap', 'with']} people={options} actions={{ 'Swap them': swap }} />}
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
