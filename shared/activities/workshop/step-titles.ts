import { nameIn } from '../../people/roster';
import { listOf } from '../../util/text';
import { t } from '../../words/words';
import { type Context, nextPlace, type OpenItem, type Place, stepAt, withProgress } from './context';

/** What the room calls a step. After the last round there is nobody to change to. */
export function stepTitle(item: OpenItem, place: Place | null): string {
  const step = stepAt(item.block, place);
  const isLastChange = step?.role === 'change' && !nextPlace(withProgress(item, { place }));
  return isLastChange ? t('Come back together') : (step?.title.trim() ?? '');
}

export function nextStepTitle({ current, roster }: Context): string | null {
  const place = current && nextPlace(current);
  if (!current || !place) return null;
  const { block, progress } = current;
  if (block.kind === 'turns' && place.step === 0) {
    const names = (progress.groups[place.round] ?? []).map((id) => nameIn(roster, id));
    return names.length > 0 && names.length < 4 ? listOf(names) : t('Turn {number}', { number: place.round + 1 });
  }
  const title = stepTitle(current, place);
  if (place.step > 0) return title || t('Next step');
  return block.kind === 'drill' && block.steps.length > 1 && title
    ? t('Round {number}: {title}', { number: place.round + 1, title })
    : t('Round {number}', { number: place.round + 1 });
}
