import type { ReactNode } from 'react';
import type { Billing } from '../../../../shared/activities/cardenio/views/billing';
import { Tile } from '../../../operator/kit/console';

export function RoleTiles({ roles, sheepskin }: { roles: Billing[]; sheepskin: string }): ReactNode {
  return (
    <div className="tiles">
      {roles.map(({ playerId, player, character, isHolder, marks }) => (
        <Tile
          key={playerId}
          title={character}
          detail={[player, ...(isHolder ? [sheepskin] : []), ...marks].join(' · ')}
          isLit={isHolder}
        />
      ))}
    </div>
  );
}
