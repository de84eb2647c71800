import type { Moment } from '../../engine/moment';
import { chosenOn, NO_DOCUMENTS } from '../../library/shelf';
import { nameIn } from '../../people/roster';
import { type Phrase, type Phrases, phrasesShelf } from '../../stagecraft/phrases';
import { lastLine, phraseAt, sheepskinName } from '../../stagecraft/sheepskin';
import type { Context, Holding, Scene, State } from './context';
import type { Beat } from './structure';

/** A beat's Sheepskin as the whole room may know it. */
export interface HoldingView {
  /** "Sheepskin", unless the troupe's variant calls it something else. */
  name: string;
  holder: string;
  isShown: boolean;
  line: number;
  lines: number;
  /** While it is played: what the app has just said as the partner, and the phrase if the room may see it. */
  cue: string | null;
  phrase: Phrase | null;
}

export const phrasesOf = ({ sheepskin }: Beat): Phrases =>
  sheepskin?.phrases ?? chosenOn(NO_DOCUMENTS, phrasesShelf, sheepskin?.phrasesId).data;

/** The wrap leaves only the last line, as in Cardenio. */
const lineOf = ({ wrap }: Context, holding: Holding): number => (wrap ? lastLine(holding) : holding.line);

/** The holder's secret, while the scene is played. */
export function phraseIn(context: Context): Phrase | null {
  const { current } = context;
  if (!current?.holding || current.startedAt === null || current.endedAt !== null) return null;
  const { holding, beat } = current;
  return phraseAt({ phrases: phrasesOf(beat), memento: null }, holding.sheet, lineOf(context, holding));
}

export function holdingView(context: Context, scene: Scene): HoldingView | null {
  const { beat, holding } = scene;
  if (!holding) return null;
  const phrase = scene === context.current ? phraseIn(context) : null;
  const isShown = beat.sheepskin?.isShown === true;
  const line = lineOf(context, holding);
  return {
    name: sheepskinName({ phrases: phrasesOf(beat) }),
    holder: nameIn(context.roster, holding.holder),
    isShown,
    line,
    lines: lastLine(holding),
    cue: (phrase && holding.cues[line - 1]) ?? null,
    phrase: isShown ? phrase : null,
  };
}

/** Otherwise it is on the laptop, or on the room's screen, and GO turns its lines. */
export const isOnPhone = ({ current }: Context, { phones }: Moment): boolean =>
  !!current?.holding && !current.beat.sheepskin?.isShown && phones.includes(current.holding.holder);

export function hasLinesLeft({ context }: State): boolean {
  const holding = context.current?.holding;
  return !!holding && lineOf(context, holding) < lastLine(holding);
}
