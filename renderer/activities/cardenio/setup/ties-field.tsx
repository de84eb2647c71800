import { ArrowUp, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { LinkedPart } from '../../../../shared/activities/cardenio/linked-cast';
import { MOST_TIES, TIE_KINDS, type Tie } from '../../../../shared/activities/cardenio/material';
import { Action } from '../../../operator/kit/action';
import { SelectField } from '../../../operator/kit/fields/fields';
import { IconAction } from '../../../operator/kit/icon-action';
import type { EditorProps } from './material-list';

const KINDS = TIE_KINDS.map((kind) => ({ value: kind, label: kind }));

const nameOf = ({ name }: LinkedPart): string => name.trim() || 'Unnamed';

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
      <summary dir="auto">{ties.map(({ kind, to }) => `${kind} ${others.get(to)}`).join(' · ') || 'No ties'}</summary>
      {ties.map((tie, place) => {
        const name = `tie ${place + 1} of ${nameOf(part)}`;
        const rest = ties.filter((one) => one !== tie);
        const change = (changes: Partial<Tie>): void =>
          keep(ties.map((one) => (one === tie ? { ...tie, ...changes } : one)));
        return (
          <div key={name} className="material-row">
            <SelectField
              label={`Kind of ${name}`}
              hidesLabel
              value={tie.kind}
              options={KINDS}
              onChange={(kind) => change({ kind })}
            />
            <SelectField
              label={`Other end of ${name}`}
              hidesLabel
              value={tie.to}
              options={[...others].map(([value, label]) => ({ value, label }))}
              onChange={(to) => change({ to })}
            />
            <IconAction
              icon={ArrowUp}
              label={`Make ${name} the closest`}
              isDisabled={place === 0}
              onPress={() => keep([tie, ...rest])}
            />
            <IconAction icon={X} label={`Remove ${name}`} onPress={() => keep(rest)} />
          </div>
        );
      })}
      <div className="row">
        <Action
          label="Add a tie"
          isDisabled={next === undefined || ties.length >= MOST_TIES}
          onPress={() => next !== undefined && keep([...ties, { kind: 'loves', to: next }])}
        />
        <p className="hint">The closest comes first. Those who are tied are cast together.</p>
      </div>
    </details>
  );
}
