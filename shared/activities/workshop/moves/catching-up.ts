import * as z from 'zod';
import type { Command, Moment } from '../../../engine/activity';
import { type Ruling, refuse } from '../../../engine/ruling';
import { idSchema } from '../../../people/roster';
import { Latest } from '../../../util/remember';
import { inHours, lengthText, timeOfDay } from '../../../util/time';
import { msg, t } from '../../../words/words';
import { type Context, type Item, itemsLeft, move, type State } from '../context';
import { titleOf } from '../plan/blocks';
import { BOUNDS, MOST_LISTED } from '../plan/bounds';
import { timeSchema } from '../plan/plan';
import { type Way, waysFor } from '../timing/catch-up';
import { type Change, mayDrop, mayResize, withNewLengths } from '../timing/changes';
import { forecast } from '../timing/forecast';
import { flexOf, leastFlexOf } from '../timing/lengths';

const changeSchema = z.object({ item: idSchema, seconds: z.int().min(0).nullable() });

/** Three ways have to share a phone's screen. */
const MOST_CHANGES_LISTED = 2;

function inBrief({ result, lines, changes }: Way): string {
  const listed = lines
    .slice(0, MOST_CHANGES_LISTED)
    .map(({ title, change }) => t('{block}: {change}', { block: title, change }));
  const more = changes.length - listed.length;
  return `${result}. ${[...listed, ...(more > 0 ? [t('and {count} more', { count: more })] : [])].join('; ')}.`;
}

const latestItems = new Latest<Map<string, Item>>();
const itemsById = (context: Context): Map<string, Item> =>
  latestItems.of([context], () => new Map(itemsLeft(context).map((item) => [item.id, item])));

/** A long way is offered by its id and its first change, which keeps views small. */
const offered = ({ id, changes }: Way): { changes: Change[]; way?: string } =>
  changes.length > MOST_LISTED ? { changes: changes.slice(0, 1), way: id } : { changes };

export function inFull({ context }: State, command: Command, moment: Moment): Command | null {
  if (command.type !== 'catchUp' || !('way' in command)) return command;
  const changes = waysFor(context, moment).find(({ id }) => id === command.way)?.changes;
  const whole = { type: command.type, changes };
  return changes ? whole : null;
}

function givesBack(context: Context, [first]: readonly Change[]): boolean {
  const item = first && itemsById(context).get(first.item);
  return !!item && typeof first?.seconds === 'number' && (item.out !== null || first.seconds > flexOf(item.block));
}

function reviewChange({ guests }: Context, item: Item | undefined, seconds: Change['seconds']): Ruling | null {
  if (!item || (item.out === 'skipped' && seconds !== flexOf(item.planned)))
    return refuse(() => t('The plan has moved on since that offer. Look again.'));
  const title = titleOf(item.planned, guests);
  if (seconds === null)
    return mayDrop(item) ? null : refuse(() => t('{title} cannot be dropped. Skip it if you must.', { title }));
  const [least, most] = [mayResize(item) ? leastFlexOf(item.planned) : flexOf(item.block), flexOf(item.planned)];
  if (seconds < least)
    return refuse(() => t('{title} cannot go under {length}.', { title, length: lengthText(least) }));
  return seconds > most
    ? refuse(() =>
        t('{title} was planned at {length}. Add time once it is running.', { title, length: lengthText(most) }),
      )
    : null;
}

export const catchingUp = {
  catchUp: move({
    fields: { changes: z.array(changeSchema).min(1).max(BOUNDS.blocks) },
    label: ({ context }, { changes }) => (givesBack(context, changes) ? t('Give time back') : t('Catch up')),
    // Each way is enough by itself, so two leaders must not take one each.
    topic: 'catchUp',
    ruling({ context }, { changes }) {
      const items = itemsById(context);
      return changes.map(({ item, seconds }) => reviewChange(context, items.get(item), seconds)).find(Boolean) ?? null;
    },
    effect: (context, { changes, at }) => withNewLengths(context, changes, at),
    offers: ({ context }, moment) =>
      waysFor(context, moment).map((way) => ({
        id: way.id,
        label: way.title,
        detail: inBrief(way),
        group: givesBack(context, way.changes) ? t('Give back|time that was cut') : t('Catch up'),
        with: offered(way),
      })),
  }),

  setFinish: move({
    fields: { time: timeSchema },
    label: msg('Change the finish time'),
    key: 'F',
    effect: (_, { time, wall, choose }) => ({ finishAt: choose.finishAt(time, wall) }),
    offers({ context }, moment) {
      if (context.isQuickTimer) return [];
      const { finishAt, endsAt } = forecast(context, moment);
      const time = timeOfDay(finishAt ?? endsAt);
      return [
        {
          label: t('Finish by {time}', { time: inHours(time, moment.hours) }),
          submit: t('Set the finish'),
          with: { time },
          asks: [{ field: 'time', prompt: t('Finish by'), kind: 'time' }],
        },
      ];
    },
  }),
};
