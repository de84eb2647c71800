import { type ReactNode, useState } from 'react';
import type { Bond, ClassWishes } from '../../../../shared/people/class-wishes';
import type { Pair } from '../../../../shared/people/wishes';
import { type Message, msg, t } from '../../../../shared/words/words';
import { rich } from '../../../components/rich';
import { Action } from '../action';
import { Choices, type Option, SelectField } from './fields';
import './wish-fields.css';

interface PairProps {
  labels: [string, string];
  people: Option<string>[];
  /** By their labels. Each resolves with whether it was done. */
  actions: Record<string, (pair: Pair) => Promise<boolean> | boolean>;
}

/** Two different people, and what to do with them. */
export function PairFields({ labels, people, actions }: PairProps): ReactNode {
  const [pair, setPair] = useState<Pair>(['', '']);
  return (
    <div className="pair-fields">
      {labels.map((label, side) => (
        <SelectField
          key={label}
          label={label}
          value={pair[side] ?? ''}
          options={[
            { value: '', label: t('Choose someone') },
            ...people.filter(({ value }) => value !== pair[1 - side]),
          ]}
          onChange={(id) => setPair(side === 0 ? [id, pair[1]] : [pair[0], id])}
        />
      ))}
      {Object.entries(actions).map(([label, act]) => (
        <Action
          key={label}
          label={label}
          isDisabled={pair.includes('')}
          onPress={async () => (await act(pair)) && setPair(['', ''])}
        />
      ))}
    </div>
  );
}

interface Props {
  people: Option<string>[];
  wishes: Pick<ClassWishes, Bond | 'sittingOut'>;
  onSitOut(player: string, isSittingOut: boolean): void;
  onBond(bond: Bond, pair: Pair, isMade: boolean): Promise<boolean> | boolean;
}

const ENDINGS: Record<Bond, Message> = { apart: msg('Let them meet'), together: msg('Let them part') };
const BONDS: Record<Bond, Message> = {
  apart: msg('{one} and {other} are kept apart.'),
  together: msg('{one} and {other} are kept together.'),
};

/** Who sits out, and who is kept apart or together. */
export function WishFields({ people, wishes, onSitOut, onBond }: Props): ReactNode {
  const nameOf = (id: string): string | undefined => people.find(({ value }) => value === id)?.label;

  function sitOut(ids: readonly string[]): void {
    for (const { value: id } of people) {
      if (wishes.sittingOut.includes(id) !== ids.includes(id)) onSitOut(id, ids.includes(id));
    }
  }

  return (
    <>
      <Choices label={t('Sitting out')} options={people} value={wishes.sittingOut} onChange={sitOut} />
      <PairFields
        labels={[t('Keep|Keep Ana and Ben apart'), t('and|Keep Ana and Ben apart')]}
        people={people}
        actions={{
          [t('Keep them apart')]: (pair) => onBond('apart', pair, true),
          [t('Keep them together')]: (pair) => onBond('together', pair, true),
        }}
      />
      {(['apart', 'together'] as const).flatMap((bond) =>
        wishes[bond]
          .filter((pair) => pair.every(nameOf))
          .map((pair) => (
            <div key={pair.join()} className="panel wish">
              <p>{rich(BONDS[bond], { one: <bdi>{nameOf(pair[0])}</bdi>, other: <bdi>{nameOf(pair[1])}</bdi> })}</p>
              <Action label={t(ENDINGS[bond])} onPress={() => onBond(bond, pair, false)} />
            </div>
          )),
      )}
    </>
  );
}
