import type { Guest, Moment } from '../../../engine/activity';
import { excerpt } from '../../../importing/reading';
import { Latest } from '../../../util/remember';
import { capitalised, listOf } from '../../../util/text';
import { type Duration, lengthText, MINUTE, type RunTime } from '../../../util/time';
import { type Message, msg, t } from '../../../words/words';
import { type Context, type Item, itemsLeft } from '../context';
import { titleOf } from '../plan/blocks';
import { MOST_LISTED } from '../plan/bounds';
import { onClock } from '../plan/wording';
import { type Change, mayResize, withNewLength, withNewLengths } from './changes';
import { type Cut, cutterFor, waysToCatchUp, waysToGiveBack } from './cuts';
import { type Aim, forecast, outlookText } from './forecast';
import { flexOf, leastFlexOf } from './lengths';

const MOST_WAYS = 3;

export interface Way {
  /** A digest of its changes. */
  id: string;
  title: string;
  lines: { title: string; change: string }[];
  /** How many more changes there are than lines. */
  unlisted: number;
  /** The outlook once it is applied. */
  result: string;
  isEnough: boolean;
  changes: Change[];
}

function lineOf({ item, seconds }: Cut, now: RunTime, guests: readonly Guest[]): Way['lines'][number] {
  const title = titleOf(item.block, guests);
  const [before, after] = [flexOf(item.block), flexOf(withNewLength(item, seconds, now).block)];
  if (seconds === null) return { title, change: t('drop its {length}', { length: lengthText(before) }) };
  if (item.out) return { title, change: t('back in, {length}', { length: lengthText(after) }) };
  if (item.block.kind === 'turns')
    return {
      title,
      change: t('feedback {before} → {after}', { before: onClock(before), after: onClock(after) }),
    };
  return { title, change: `${lengthText(before)} → ${lengthText(after)}` };
}

function titleOfWay(way: readonly Cut[], guests: readonly Guest[]): string {
  const kinds: [named: Message, counted: Message, (cut: Cut) => boolean][] = [
    [
      msg('drop {titles}|one part of a way to catch up'),
      msg('{count, plural, one {drop # block} other {drop # blocks}}'),
      ({ seconds }) => seconds === null,
    ],
    [
      msg('shorten {titles}|one part of a way to catch up'),
      msg('{count, plural, one {shorten # block} other {shorten # blocks}}'),
      ({ seconds, saves }) => seconds !== null && saves > 0,
    ],
    [
      msg('put back {titles}|one part of a way to catch up'),
      msg('{count, plural, one {put back # block} other {put back # blocks}}'),
      ({ item }) => item.out !== null,
    ],
    [
      msg('lengthen {titles}|one part of a way to catch up'),
      msg('{count, plural, one {lengthen # block} other {lengthen # blocks}}'),
      ({ item, saves }) => !item.out && saves < 0,
    ],
  ];
  const phrases = kinds.flatMap(([named, counted, applies]) => {
    const titles = way.filter(applies).map(({ item }) => excerpt(titleOf(item.block, guests)));
    if (titles.length === 0) return [];
    return titles.length > 2 ? t(counted, { count: titles.length }) : t(named, { titles: listOf(titles) });
  });
  return capitalised(phrases.join(', '));
}

function digestOf(changes: Change[]): string {
  const text = JSON.stringify(changes);
  let hash = 0;
  for (let place = 0; place < text.length; place++) hash = (hash * 31 + text.charCodeAt(place)) >>> 0;
  return hash.toString(36);
}

const isSameAim = ({ of: one }: Aim, { of: other }: Aim): boolean =>
  one?.item.id === other?.item.id && one?.edge === other?.edge;

/** A way without its result. The result changes with the clock, and the rest can be kept between views. */
interface Draft {
  way: Omit<Way, 'result' | 'isEnough'>;
  wanted: Aim;
  /** The running order once it is applied. */
  ahead: Item[];
  /** Its change to the open block. */
  own: Change | undefined;
}

function draftsToMeet(wanted: Aim, context: Context, now: RunTime): Draft[] {
  const { minutesOver, range } = wanted;
  const { current, ahead, guests } = context;
  const items = itemsLeft(context).slice(...range);
  const findWays = minutesOver > 0 ? waysToCatchUp : waysToGiveBack;
  const found = findWays(items, Math.abs(minutesOver) * MINUTE, cutterFor(context, now));
  const drafts: Draft[] = [];
  const places = new Map(items.map((item, index) => [item, index]));
  for (const unsorted of found.filter(({ length }) => length > 0)) {
    const cuts = [...unsorted].sort((a, b) => (places.get(a.item) ?? 0) - (places.get(b.item) ?? 0));
    const title = titleOfWay(cuts, guests);
    // The title is the name of its button, so no two may be alike.
    if (drafts.some(({ way }) => way.title === title)) continue;
    const changes = cuts.map(({ item, seconds }) => ({ item: item.id, seconds }));
    const lines = cuts.slice(0, MOST_LISTED).map((cut) => lineOf(cut, now, guests));
    drafts.push({
      way: { id: digestOf(changes), title, lines, unlisted: changes.length - lines.length, changes },
      wanted,
      ahead: withNewLengths(context, changes, now).ahead ?? ahead,
      own: changes.find(({ item }) => item === current?.id),
    });
    if (drafts.length === MOST_WAYS) break;
  }
  return drafts;
}

function draftsFor(aims: readonly Aim[], context: Context, now: RunTime): Draft[] {
  for (const aim of aims) {
    const drafts = draftsToMeet(aim, context, now);
    if (drafts.length > 0) return drafts;
  }
  return [];
}

function wayOf({ way, wanted, ahead, own }: Draft, context: Context, moment: Moment): Way {
  const current = context.current && own ? withNewLength(context.current, own.seconds, moment.now) : context.current;
  const after = forecast({ ...context, current, ahead }, moment);
  // A block that is dropped takes its own fixed end with it.
  const stillOver = after.aims.find((aim) => isSameAim(aim, wanted))?.minutesOver ?? 0;
  const isEnough = stillOver <= 0;
  const result = isEnough
    ? outlookText(after, context, moment.hours)
    : t('Not enough: still {minutes} min over', { minutes: stillOver });
  return { ...way, result, isEnough };
}

/** The most that the open block can give and take. It changes with the clock, so it is part of the search's key. */
function slackOf(context: Context, now: RunTime): Duration[] {
  const { current } = context;
  if (!current || !mayResize(current)) return [];
  const cut = cutterFor(context, now);
  return [leastFlexOf(current.planned), flexOf(current.planned)].map((seconds) => cut(current, seconds).saves);
}

const latestSearch = new Latest<Draft[]>();

/** For the first late aim that can be helped. If none is late, for time that a gap or the finish has to spare. */
function workOutWays(context: Context, moment: Moment): Way[] {
  if (context.isQuickTimer) return [];
  const { aims } = forecast(context, moment);
  const late = aims.filter(({ minutesOver }) => minutesOver > 0);
  const early = aims.filter(({ of, minutesOver }) => minutesOver < 0 && of?.edge !== 'ends');
  const wanted = late.length > 0 ? late : early;
  const needs = wanted.flatMap(({ of, minutesOver, range }) => [of?.item, of?.edge, minutesOver, ...range]);
  return latestSearch
    .of([context, ...needs, ...slackOf(context, moment.now)], () => draftsFor(wanted, context, moment.now))
    .map((draft) => wayOf(draft, context, moment));
}

/** The offers and the console's view both want the ways. */
const latestWays = new Latest<Way[]>();

/** Up to three different ways back to the finish time or, when ahead, to give back what was cut. */
export const waysFor = (context: Context, moment: Moment): Way[] =>
  latestWays.of([context, moment.now, moment.wall, moment.hours], () => workOutWays(context, moment));
