import type { Entry, NewHeader, Roll } from '../documents/journal';
import type { Sitting } from '../documents/record';
import { type Game, hasEnded } from '../engine/game';
import { type Member, type PlayerId, presentIn } from '../people/roster';
import { unique } from '../util/lists';
import { type Duration, HOUR, type Instant, MINUTE, type RunTime } from '../util/time';
import { asHost } from './host';
import { type Games, isRosterCommand, onStage } from './host-and-guest';
import { isScorer } from './scoring';

/** After this long with no playing, a class has gone home. */
export const LONGEST_BREAK: Duration = 4 * HOUR;

/** A scoreboard by itself takes no attendance. */
const hasBegun = ({ activity, state }: Game): boolean =>
  asHost(activity)?.playing.hasBegun(state) ?? (!isScorer(activity) && activity.scenes(state).length > 0);

const isPlaying = (game: Game): boolean => asHost(game.activity)?.playing.isOn(game.state) ?? hasBegun(game);

const rosterOf = ({ host }: Games): readonly Member[] => host.activity.roster(host.state);

/** An entry that has just been taken. */
interface Taken {
  entry: Entry;
  before: Games;
  after: Games;
  /** It set off a cue, as playing does and making arrangements does not. */
  hasCues: boolean;
  /** How many presses can now be undone. */
  depth: number;
}

interface Noted {
  sittings: Sitting[];
  /** Until someone plays in the last sitting, whoever is unticked is taken never to have come. */
  hasPlayed: boolean;
}

const NOTHING: Noted = { sittings: [], hasPlayed: false };

/** Follows a run's entries, and notes who was there for the playing. */
export class RollCall {
  /** The troupe, as the run last heard of it. */
  roll: Roll | undefined;
  /** By the number of presses that stand, so that what is undone is not counted. */
  private readonly byDepth: Noted[] = [];
  private depth = 0;
  private lastWall: Instant;
  /** Where the clock stood when the run was picked up after a long break. */
  private pickedUpAt: RunTime | null = null;

  constructor(private readonly header: NewHeader) {
    this.roll = header.roll;
    this.lastWall = header.startedAt;
  }

  get sittings(): Sitting[] {
    return this.noted.sittings;
  }

  private get noted(): Noted {
    return this.byDepth[this.depth] ?? NOTHING;
  }

  take(taken: Taken): void {
    const { entry, before, depth } = taken;
    if (entry.wall - this.lastWall > LONGEST_BREAK) this.pickedUpAt = entry.at;
    this.lastWall = entry.wall;
    if (entry.type === 'roll') this.roll = entry.roll;
    if (entry.type !== 'undo' && entry.type !== 'redo')
      this.byDepth[depth] = hasEnded(before.host) ? this.noted : this.notedAfter(taken);
    this.depth = depth;
  }

  private notedAfter(taken: Taken): Noted {
    const { entry, before, after } = taken;
    const { noted } = this;
    const { sittings } = noted;
    const { wall } = entry;
    const last = sittings.at(-1);
    const roster = rosterOf(after);
    if (last && wall - last.until <= LONGEST_BREAK) {
      const hasPlayed = noted.hasPlayed || isPlaying(onStage(after));
      // Only a press shows that anyone is still there: the clock may have been left running all night.
      if (entry.type !== 'press') return { sittings, hasPlayed };
      const earlier = noted.hasPlayed ? last.here : [];
      const here = roster === rosterOf(before) ? last.here : unique([...earlier, ...this.inTheRoom(roster)]);
      return { sittings: [...sittings.slice(0, -1), { ...last, until: wall, here }], hasPlayed };
    }
    if (last ? !this.playsOn(taken) : after.host === before.host || !hasBegun(after.host)) return noted;
    this.pickedUpAt = null;
    const { startedAt } = this.header;
    const from = !last && wall - startedAt <= LONGEST_BREAK ? startedAt : wall;
    const onRoll = this.roll?.map(({ id }) => id);
    const sitting = { from, until: wall, here: this.inTheRoom(roster), ...(onRoll && { onRoll }) };
    return { sittings: [...sittings, sitting], hasPlayed: isPlaying(onStage(after)) };
  }

  /** To look at an old run, or to close it off, is not to meet again. */
  private playsOn({ entry, after, hasCues }: Taken): boolean {
    if (hasEnded(after.host)) return false;
    if (entry.type === 'press') return hasCues && !isRosterCommand(entry.command);
    return this.pickedUpAt !== null && entry.at - this.pickedUpAt >= MINUTE;
  }

  private inTheRoom(roster: readonly Member[]): PlayerId[] {
    const first = this.header.roll ?? [];
    const ticks = new Map(this.roll?.map(({ id, isHere }) => [id, isHere]));
    const members = new Set(roster.map(({ id }) => id));
    // Most activities begin without those who sit out, who are there all the same.
    const watching = first.filter(({ id, isHere }) => isHere && ticks.get(id) && !members.has(id));
    // A run that is resumed still lists those who have since left the class.
    const gone = new Set(first.filter(({ id }) => !ticks.has(id)).map(({ id }) => id));
    return [...presentIn(roster), ...watching].map(({ id }) => id).filter((id) => !gone.has(id));
  }
}
