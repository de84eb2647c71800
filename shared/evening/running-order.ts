import type { Moment } from '../engine/activity';
import type { Game } from '../engine/game';
import type { OrderItem } from '../engine/order';
import { remembering } from '../util/remember';
import { t } from '../words/words';
import type { Games } from './host-and-guest';

/** What follows whatever is on. */
export interface Next {
  title: string;
  detail: string;
  /** In one line, for a screen or a program that has room for no more. */
  text: string;
}

const isOn = ({ status }: OrderItem): boolean => status === 'now';

/** Puts parts inside the item that is on. With none on, they stand first. */
function nested(items: OrderItem[], parts: (item: OrderItem | undefined) => OrderItem[]): OrderItem[] {
  if (!items.some(isOn)) return [...parts(undefined), ...items];
  return items.map((item) => (isOn(item) ? { ...item, within: [...parts(item), ...(item.within ?? [])] } : item));
}

/** The plan's blocks, the teams' turns in the open one, and the scenes of the game on stage, as one tree. */
export const runningOrder = remembering(({ host, guest, score }: Games, moment: Moment): OrderItem[] => {
  const itemsOf = (game: Game | null): OrderItem[] => game?.activity.order?.(game.state, moment) ?? [];
  return nested(itemsOf(host), (block) => (block ? nested(itemsOf(score), () => itemsOf(guest)) : []));
});

function firstAhead(items: readonly OrderItem[], block?: OrderItem): OrderItem | undefined {
  const open = items.find(isOn);
  const item = (open?.within && firstAhead(open.within, open)) ?? items.find(({ status }) => status === 'ahead');
  return item?.isTurn && block
    ? { ...item, isTurn: undefined, title: t('{block}, for {team}', { block: block.title, team: item.title }) }
    : item;
}

/** The one answer, for every screen. Null when only the end is left. */
export function nextIn(games: Games, moment: Moment): Next | null {
  const item = firstAhead(runningOrder(games, moment));
  if (!item) return null;
  const { title, about, preview } = item;
  return {
    title,
    detail: preview ?? about ?? '',
    text: about ? t('{heading}: {text}', { heading: title, text: about }) : title,
  };
}
