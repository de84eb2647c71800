import { withRetold } from '../../library/retelling';
import { mapOrSame } from '../../util/lists';
import { remembering } from '../../util/remember';
import { t } from '../../words/words';
import { retoldSuggestion } from './content/suggestions';
import type { Context, Item, Suggested } from './context';
import { retoldBlock, retoldPlan } from './plan/retelling';

/** The workshop's own waits are the only items that are not numbered, and the only title that they have is this. */
const isWaitToStart = ({ id, block }: Item): boolean => !id.startsWith('item-') && block.title !== '';

const retoldItem = remembering((item: Item): Item => {
  if (!isWaitToStart(item))
    return withRetold(item, { planned: retoldBlock(item.planned), block: retoldBlock(item.block) });
  const title = t('Starting soon');
  return withRetold(item, { planned: withRetold(item.planned, { title }), block: withRetold(item.block, { title }) });
});

const retoldItems = remembering((items: Item[]): Item[] => mapOrSame(items, (item) => retoldItem(item)));

const retoldCard = <One extends Suggested>(one: One): One =>
  one.kind === 'typed' ? one : withRetold(one, { text: retoldSuggestion(one.kind, one.text) } as Partial<One>);

export function retoldContext(context: Context): Context {
  const { plan, past, current, ahead, suggestion, isQuickTimer } = context;
  const others = suggestion?.others && { others: mapOrSame(suggestion.others, retoldCard) };
  return withRetold(context, {
    plan: isQuickTimer ? withRetold(plan, { name: t('Quick timer') }) : retoldPlan(plan),
    past: retoldItems(past) as Context['past'],
    current: current && (retoldItem(current) as Context['current']),
    ahead: retoldItems(ahead),
    suggestion: suggestion && withRetold(retoldCard(suggestion), others ?? {}),
  });
}
