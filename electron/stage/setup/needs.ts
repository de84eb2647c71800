import type { Activity, Description } from '../../../shared/engine/activity';
import { showOf } from '../../../shared/evening/host';
import { type Needed, neededFor } from '../../../shared/evening/pacing';
import { t } from '../../../shared/words/words';
import { type LibrarySources, wholeSetupOf } from './setups';

/** What will need a person, even when everyone is playing. */
export function neededIn(sources: LibrarySources, activity: Activity, setup: unknown, heads: number): Needed[] {
  const description = activity.describe(setup, heads);
  const planned = (description.games ?? []).flatMap((game): { title: string; description: Description }[] => {
    const guest = sources.activities.find(({ id }) => id === game.activity);
    const own = guest && (game.setup ? guest.setupSchema.safeParse(game.setup).data : wholeSetupOf(sources, guest));
    return guest && own ? [{ title: game.title || t(guest.title), description: guest.describe(own, heads) }] : [];
  });
  return neededFor([{ title: '', description }, ...planned], showOf(activity, setup));
}
