import type { RecordedNote } from '../documents/record';
import { sum } from '../util/lists';
import { type Duration, type RunTime, SECOND } from '../util/time';
import type { Take } from './format';

/** How far before a mark it plays from, and how far Back goes. */
export const RUN_UP: Duration = 10 * SECOND;
/** A device takes a moment to open, and a take's last piece is dropped at a Hold. */
const SLACK: Duration = 2 * SECOND;

/** Takes that are played one after another, and where in them to begin. */
export interface Clip {
  takes: Take[];
  from: Duration;
}

export interface Chapter {
  id: string;
  title: string;
  takes: Take[];
}

export const lengthOfTakes = (takes: readonly Take[]): Duration => sum(takes.map(({ length }) => length ?? 0));

const isIn = (id: string, { scenes }: Take): boolean => scenes.some((scene) => scene.id === id);

/** A scene that was ended by mistake went on until the Undo, so a gap in it is part of it unless another scene was on. */
export function chapterOf(takes: readonly Take[], id: string): Chapter | undefined {
  const own = takes.filter((take) => isIn(id, take));
  const [first, last] = [own[0], own.at(-1)];
  if (!first || !last) return undefined;
  const title = last.scenes.find((scene) => scene.id === id)?.title ?? '';
  const isGap = ({ scenes }: Take): boolean => scenes.every((scene) => isIn(scene.id, first));
  const stretch = takes.slice(takes.indexOf(first), takes.indexOf(last) + 1);
  return { id, title, takes: stretch.filter((take) => isIn(id, take) || isGap(take)) };
}

export function chaptersOf(takes: readonly Take[]): Chapter[] {
  const ids = new Set(takes.flatMap(({ scenes }) => scenes.map(({ id }) => id)));
  return [...ids].flatMap((id) => chapterOf(takes, id) ?? []);
}

export function clipOfScene(takes: readonly Take[], id: string): Clip | undefined {
  const chapter = chapterOf(takes, id);
  return chapter && { takes: chapter.takes, from: 0 };
}

/** After a kill the clock goes back a little, so the later of two takes has the time. */
function takeAt(takes: readonly Take[], time: RunTime): Take | undefined {
  const before = takes.filter(({ at }) => at < time).at(-1);
  if (before && time <= before.at + (before.length ?? Infinity) + SLACK) return before;
  return takes.find(({ at }) => at >= time && at <= time + SLACK);
}

/** How far into these takes a time of the run is. Undefined if it was not recorded. */
export function positionAt(takes: readonly Take[], time: RunTime): Duration | undefined {
  const take = takeAt(takes, time);
  if (!take) return undefined;
  return (
    lengthOfTakes(takes.slice(0, takes.indexOf(take))) + Math.max(0, Math.min(time - take.at, take.length ?? Infinity))
  );
}

/** The take at a position, and how far into it that is. Past the end, it is the end of the last. */
export function placeIn(takes: readonly Take[], position: Duration): { take: Take; into: Duration } | undefined {
  let into = position;
  for (const take of takes) {
    const length = take.length ?? 0;
    if (into < length || take === takes.at(-1)) return { take, into: Math.min(into, length) };
    into -= length;
  }
  return undefined;
}

export type Bookmark = Pick<RecordedNote, 'at' | 'text' | 'scene' | 'watchedAt'>;

export const timeOf = ({ at, watchedAt }: Bookmark): RunTime => watchedAt ?? at;

/** From ten seconds before it to the end of its scene. A note that was written during a later scene has all of its own. */
export function clipOfNote(takes: readonly Take[], note: Bookmark): Clip | undefined {
  const time = timeOf(note);
  const take = takeAt(takes, time);
  const filed = chapterOf(takes, note.scene ?? '');
  const isSince = ({ at, scenes }: Take): boolean => scenes.length > 0 && at < time - SLACK;
  const last = filed?.takes.at(-1);
  const isLate = note.text && last && (!take || takes.slice(takes.indexOf(last) + 1).some(isSince));
  if (filed && isLate && note.watchedAt === undefined) return { takes: filed.takes, from: 0 };
  if (!take) return undefined;
  const start = Math.max(0, (positionAt(takes, time) ?? 0) - RUN_UP);
  const scene = chapterOf(takes, take.scenes.at(-1)?.id ?? '')?.takes ?? [];
  const places = [take, placeIn(takes, start)?.take ?? take, ...scene].map((one) => takes.indexOf(one));
  const first = Math.min(...places);
  return { takes: takes.slice(first, Math.max(...places) + 1), from: start - lengthOfTakes(takes.slice(0, first)) };
}
