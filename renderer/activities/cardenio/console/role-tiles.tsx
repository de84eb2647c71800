import type { ReactNode } from 'react';
import type { Billing } from '../../../../shared/activities/cardenio/views/billing';
import type { SheepskinName } from '../../../../shared/stagecraft/sheepskin';
import { Tile } from '../../../operator/kit/console';

export function RoleTiles({ roles, sheepskin }: { roles: Billing[]; sheepskin: SheepskinName }): ReactNode {
  return (
    <div className="tiles">
      {roles.map(({ playerId, player, character, isHolder, marks }) => (
        <Tile
          key={playerId}
          title={character}
          detail={[player, ...(isHolder ? [sheepskin.sheetName] : []), ...marks].join(' · ')}
          isLit={isHolder}
        />
      ))}
    </div>
  );
}
