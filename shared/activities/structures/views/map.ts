import { presentIds } from '../../../stagecraft/company';
import { plannedRounds, titleOf } from '../beats';
import { beatsAhead, type Context, type Scene, scenesOf } from '../context';
import { jotOf, storyBefore } from '../returns';
import type { Beat } from '../structure';
import { castLine, sceneTitle } from './scene';

export interface MapCell {
  title: string;
  status: 'done' | 'now' | 'next' | 'ahead';
  cast: string;
  jot: string;
}

export interface MapColumn {
  /** A group game or a monologue, which stands between the sets of scenes. */
  isBand: boolean;
  cells: MapCell[];
}

/** More than these cannot be read from the stage, so a longer form shows the part that it has reached. */
const MOST_ROWS = 4;
const MOST_SETS = 4;
const MOST_COLUMNS = 7;
const USUAL_ROWS = 3;
const FEWEST_CELLS = 3;

type Placed = MapCell & { beat: Beat };

const isBand = ({ who, roles, repeats }: Beat): boolean =>
  repeats.kind === 'once' && (who.kind === 'everyone' || roles.length > 0);

function cellsAhead(context: Context, beat: Beat, from: number): Placed[] {
  const count = Math.max(1, plannedRounds(beat, presentIds(context).length) - from + 1);
  return Array.from({ length: count }, (_, index) => ({
    beat,
    title: beat.repeats.kind === 'once' ? titleOf(beat) : `${titleOf(beat)} ${from + index}`,
    status: 'ahead',
    cast: '',
    jot: '',
  }));
}

function cellsOf(context: Context, current: Scene, hasAnotherRound: boolean): Placed[] {
  const scenes = scenesOf(context);
  const played = scenes.map(
    (scene, place): Placed => ({
      beat: scene.beat,
      title: sceneTitle(scene),
      status: scene === current ? 'now' : 'done',
      cast: castLine(context, scene),
      jot: jotOf([scene, ...storyBefore(context, scene.beat, scenes.slice(0, place))]),
    }),
  );
  const ahead = [
    ...(hasAnotherRound ? cellsAhead(context, current.beat, current.round + 1) : []),
    ...beatsAhead(context).flatMap((beat) => cellsAhead(context, beat, 1)),
  ];
  return [...played, ...ahead.map((cell, place): Placed => (place === 0 ? { ...cell, status: 'next' } : cell))];
}

function inColumns(set: MapCell[]): MapColumn[] {
  const count =
    set.length <= MOST_ROWS
      ? Math.min(1, set.length)
      : Math.min(Math.ceil(set.length / USUAL_ROWS), Math.max(MOST_SETS, Math.ceil(set.length / MOST_ROWS)));
  const rows = Math.ceil(set.length / count);
  return Array.from({ length: count }, (_, place) => ({
    isBand: false,
    cells: set.slice(place * rows, (place + 1) * rows),
  })).filter(({ cells }) => cells.length > 0);
}

function inSight(columns: MapColumn[]): MapColumn[] {
  if (columns.length <= MOST_COLUMNS && columns.filter((one) => !one.isBand).length <= MOST_SETS) return columns;
  const now = columns.findIndex(({ cells }) => cells.some(({ status }) => status === 'now'));
  return inSight(now > columns.length - 1 - now ? columns.slice(1) : columns.slice(0, -1));
}

/** A long form at a glance: what has been played, what is on, and what is to come. Null for any other game. */
export function mapOf(context: Context, hasAnotherRound: boolean): MapColumn[] | null {
  const { structure, current } = context;
  const cells = structure.form === 'long' && current ? cellsOf(context, current, hasAnotherRound) : [];
  if (cells.length < FEWEST_CELLS) return null;
  const columns: MapColumn[] = [];
  let set: MapCell[] = [];
  for (const { beat, ...cell } of cells) {
    if (isBand(beat)) {
      columns.push(...inColumns(set), { isBand: true, cells: [cell] });
      set = [];
    } else set.push(cell);
  }
  return inSight([...columns, ...inColumns(set)]);
}
