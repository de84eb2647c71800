import type { ReactNode } from 'react';
import type { MapCell, MapColumn } from '../../../shared/activities/structures/views/map';
import { t } from '../../../shared/words/words';
import { Fit } from '../../components/fit';
import './map.css';

function Cell({ title, status, cast, jot, isNarrow }: MapCell & { isNarrow: boolean }): ReactNode {
  return (
    <li className="map-cell" data-status={status} aria-current={status === 'now' ? 'step' : undefined}>
      {isNarrow ? (
        <bdi className="map-band">{title}</bdi>
      ) : (
        <Fit>
          <bdi className="map-title">{title}</bdi> <bdi>{cast}</bdi>{' '}
          <bdi className="map-jot">{status === 'next' ? t('next|the coming scene') : jot}</bdi>
        </Fit>
      )}
    </li>
  );
}

/** The whole of a long form. A band between two sets is narrow until it is played. */
export function FormMap({ columns }: { columns: MapColumn[] }): ReactNode {
  return (
    <div className="form-map">
      {columns.map(({ isBand, cells }, place) => {
        const isNarrow = isBand && cells[0]?.status !== 'now';
        // biome-ignore-start lint/suspicious/noArrayIndexKey: titles can repeat, and the cells hold no state
        return (
          <ol key={place} data-narrow={isNarrow || undefined}>
            {cells.map((cell, row) => (
              <Cell key={row} {...cell} isNarrow={isNarrow} />
            ))}
          </ol>
        );
        // biome-ignore-end lint/suspicious/noArrayIndexKey: as above
      })}
    </div>
  );
}
