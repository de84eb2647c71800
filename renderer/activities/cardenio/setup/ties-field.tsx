import { ArrowUp, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { LinkedPart } from '../../../../shared/activities/cardenio/linked-cast';
import { MOST_TIES, TIE_KINDS, type Tie } from '../../../../shared/activities/cardenio/material';
import { type Message, msg, t } from '../../../../shared/words/words';
import { Action } from '../../../operator/kit/action';
import { SelectField } from '../../../operator/kit/fields/fields';
import { IconAction } from '../../../operator/kit/icon-action';
import type { EditorProps } from './material-list';

/** Each kind alone, to choose from, and with its other end. */
const KINDS: Record<Tie['kind'], [alone: Message, whole: Message]> = {
  loves: [msg('loves|a tie between characters'), msg('loves {character}')],
  serves: [msg('serves|a tie between characters'), msg('serves {character}')],
  rivals: [msg('rivals|a tie between characters'), msg('rivals {character}')],
  'is kin to': [msg('is kin to|a tie between characters'), msg('is kin to {character}')],
};

const nameOf = ({ name }: LinkedPart): string => name.trim() || t('Unnamed');

/** One character's ties: a line to read, which opens to be changed. */
export function TiesField({
  value: part,
  everyone,
  onChange,
}: EditorProps<LinkedPart> & { everyone: LinkedPart[] }): ReactNode {
  const others = new Map(everyone.filter(({ id }) => id !== part.id).map((other) => [other.id, nameOf(other)]));
  const ties = (part.ties ?? []).filter(({ to }) => others.has(to));
  const untied = [...others].filter(([id]) => ties.every(({ to }) => to !== id));
  const [next] = untied[0] ?? [];
  const keep = (changed: Tie[]): void => onChange({ ...part, ties: changed });
  return (
    <details className="material-ties">
      <summary dir="auto">
        {ties.map(({ kind, to }) => t(KINDS[kind][1], { character: others.get(to) ?? '' })).join(' · ') || t('No ties')}
      </summary>
      {ties.map((tie, place) => {
        const row = { number: place + 1, character: nameOf(part) };
        const rest = ties.filter((one) => one !== tie);
        const change = (changes: Partial<Tie>): void =>
          keep(ties.map((one) => (one === tie ? { ...tie, ...changes } : one)));
        return (
          <div key={row.number} className="material-row">
            <SelectField
              label={t('Kind of tie {number} of {character}', row)}
              hidesLabel
              value={tie.kind}
              options={TIE_KINDS.map((kind) => ({ value: kind, label: t(KINDS[kind][0]) }))}
              onChange={(kind) => change({ kind })}
            />
            <SelectField
              label={t('Other end of tie {number} of {character}', row)}
              hidesLabel
              value={tie.to}
              options={[...others].map(([value, label]) => ({ value, label }))}
              onChange={(to) => change({ to })}
            />
            <IconAction
              icon={ArrowUp}
              label={t('Make tie {number} of {character} the closest', row)}
              isDisabled={place === 0}
              onPress={() => keep([tie, ...rest])}
            />
            <IconAction icon={X} label={t('Remove tie {number} of {character}', row)} onPress={() => keep(rest)} />
          </div>
        );
      })}
      <div className="row">
        <Action
          label={t('Add a tie')}
          isDisabled={next === undefined || ties.length >= MOST_TIES}
          onPress={() => next !== undefined && keep([...ties, { kind: 'loves', to: next }])}
        />
        <p className="hint">{t('The closest comes first. Those who are tied are cast together.')}</p>
      </div>
    </details>
  );
}
