import type { ReactNode } from 'react';
import type { OrderItem } from '../../../shared/engine/order';
import { formatDuration } from '../../../shared/util/time';
import { Digits } from '../../components/digits';
import { shownTime } from '../../components/shown-time';
import { keepInSight } from './focus';

interface Props {
  items: readonly OrderItem[];
  /** Makes a button of each row that has a `place`. */
  onPick?: ((place: number) => void) | undefined;
}

export const listed = (items: readonly OrderItem[] = []): OrderItem[] => items.filter(({ isStep }) => !isStep);

function Figure({ status, timer, length, startsAt }: OrderItem): ReactNode {
  if (timer) return <Digits timer={timer} />;
  const figure = startsAt ? shownTime(startsAt) : status === 'done' && length && formatDuration(length);
  return figure ? <span className="digits">{figure}</span> : null;
}

export function RunningOrder({ items, onPick }: Props): ReactNode {
  return (
    <ol className="running-order">
      {listed(items).map((item, index) => {
        const { title, status, detail, place } = item;
        const parts = listed(item.within);
        const isNow = status === 'now' && parts.every((part) => part.status !== 'now');
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: the place in the order is the identity
          <li key={index} data-status={status}>
            <div ref={isNow ? keepInSight : undefined} aria-current={isNow ? 'step' : undefined}>
              {onPick && place !== undefined ? (
                <button type="button" onClick={() => onPick(place)}>
                  <bdi>{title}</bdi>
                </button>
              ) : (
                <bdi>{title}</bdi>
              )}
              <Figure {...item} />
              {detail && <bdi className="clamped hint">{detail}</bdi>}
            </div>
            {parts.length > 0 && <RunningOrder items={parts} onPick={onPick} />}
          </li>
        );
      })}
    </ol>
  );
}
