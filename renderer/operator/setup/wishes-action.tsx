import type { ReactNode } from 'react';
import { withBond, withSittingOut } from '../../../shared/people/class-wishes';
import { t } from '../../../shared/words/words';
import { DialogAction } from '../kit/action';
import { useCurrentTroupe } from '../kit/current-troupe';
import { optionsByName } from '../kit/fields/fields';
import { WishFields } from '../kit/fields/wish-fields';
import { HiddenUntilAsked } from '../kit/private-notes';

/** The set-up is in plain sight, so the button counts those who sit out and names nobody. */
export function WishesAction(): ReactNode {
  const { people, wishes, changeWishes } = useCurrentTroupe();
  if (people.length < 2) return null;
  const sitting = people.filter(({ id, isHere }) => isHere && wishes.sittingOut.includes(id)).length;
  return (
    <DialogAction
      label={sitting > 0 ? t('Groups · {count} sitting out', { count: sitting }) : t('Groups')}
      look="quiet"
      title={t('Sitting out, apart and together')}
      isWide
    >
      <HiddenUntilAsked label={t('Show the wishes')}>
        <p className="hint">
          {t('Only you see this. It stays with this troupe or class until you change it, in workshops and in games.')}
        </p>
        <WishFields
          people={optionsByName(people)}
          wishes={wishes}
          onSitOut={(id, isOut) => changeWishes({ sittingOut: withSittingOut(wishes.sittingOut, id, isOut) })}
          onBond={(bond, pair, isMade) => {
            changeWishes(withBond(wishes, bond, pair, isMade));
            return true;
          }}
        />
      </HiddenUntilAsked>
    </DialogAction>
  );
}
