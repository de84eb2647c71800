import { dequal } from 'dequal';
import { type Ruling, refuse } from '../../../engine/ruling';
import { nameIn } from '../../../people/roster';
import { breaksWish, type Pair } from '../../../people/wishes';
import { exchanged } from '../../../util/lists';
import { t } from '../../../words/words';
import { type Context, type OpenItem, stepAt, takingPart, withProgress } from '../context';
import { boundParties, type Group } from './groups';

/** How many of a block's groups have had their turn, and so stay as they are. */
function playedIn({ block, progress: { place } }: OpenItem): number {
  return block.kind === 'turns' && place ? place.round + (place.step > 0 ? 1 : 0) : 0;
}

/** The groups that are playing just now, which are on record as having met. */
function playingIn({ block, progress: { place, groups } }: OpenItem): Group[] {
  if (block.kind === 'turns') return place?.step === 0 ? groups.slice(place.round, place.round + 1) : [];
  return place && stepAt(block, place)?.role !== 'change' ? groups : [];
}

export function reviewSwap(context: Context, pair: Pair): Ruling | null {
  const { current, roster, apart } = context;
  if (!current?.progress.groups.flat().length) return refuse(() => t('There are no groups just now.'));
  const { groups } = current.progress;
  const open = groups.slice(playedIn(current));
  const here = takingPart(context);
  const [outsider, second] = pair.filter((id) => !open.flat().includes(id));
  if (second !== undefined) return refuse(() => t('Neither of them is in a group that has still to play.'));
  if (outsider !== undefined) {
    const name = nameIn(roster, outsider);
    if (groups.flat().includes(outsider)) return refuse(() => t('{name} has had their turn.', { name }));
    // Someone who was not picked may take the place of someone who was.
    if (!current.share?.count || !here.includes(outsider))
      return refuse(() => t('{name} is not in a group just now.', { name }));
  }
  const parties = boundParties(current.share?.count ? here : open.flat(), context);
  const isUpset = (group: Group): boolean =>
    !breaksWish(group, parties, apart) && breaksWish(exchanged(group, pair), parties, apart);
  return open.some(isUpset)
    ? refuse(() => t('That would go against who is kept apart or together. Change that first.'))
    : null;
}

/** A swap in mid-round mends the record too: the round counts for those who finish it. */
export function swapped(context: Context, pair: Pair): Partial<Context> {
  const { current, turns } = context;
  if (!current) return {};
  const { groups, players } = current.progress;
  const met = [...context.met];
  for (const group of playingIn(current)) {
    const place = context.met.map((other) => dequal(other, group)).lastIndexOf(true);
    if (place >= 0) met[place] = exchanged(group, pair);
  }
  return {
    met,
    turns: turns.map((turn) => (turn.to === null ? { ...turn, group: exchanged(turn.group, pair) } : turn)),
    current: withProgress(current, {
      groups: groups.map((group, index) => (index < playedIn(current) ? group : exchanged(group, pair))),
      players: players && exchanged(players, pair),
    }),
  };
}
