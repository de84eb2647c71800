import type { Troupe } from '../documents/troupe';
import type { Moment } from '../engine/activity';
import type { Call } from '../engine/call';
import type { Game } from '../engine/game';
import type { Games } from './host-and-guest';
import { scoreViewOf } from './score';

/** What a troupe has asked to hear. */
export type Listening = Pick<Troupe, 'speaksCalls' | 'readsInstructions'>;

export interface RunCall extends Call {
  /** The same for as long as it stands. */
  id: string;
}

export interface Script {
  calls: RunCall[];
  /** Something may have to be said, now or later. */
  needsVoice: boolean;
}

/** The timer beside a game belongs to no activity. */
const SIDE_TIMER: Call = { cue: 'timer-end', text: 'The timer has run out.' };

/** Whole sentences, without the marks that a system's voice would take for commands of its own. */
function aloud(text: string): string {
  return text
    .replace(/[<>[\]]/g, ' ')
    .split(/\n| · /)
    .map((part) => part.replace(/\s+/g, ' ').trim())
    .filter((part) => /[\p{L}\p{N}]/u.test(part))
    .map((part) => (/[.!?…:;,]["'”’)]*$/.test(part) ? part : `${part}.`))
    .join(' ');
}

/** For an activity that has no calls of its own: whatever is on in its running order. */
function fromOrder({ activity, state }: Game, moment: Moment): Call[] {
  const item = activity.order?.(state, moment).find(({ status }) => status === 'now');
  return item ? [{ text: `${item.title}\n${item.about ?? ''}` }] : [];
}

function scoreNews(games: Games, moment: Moment): Call[] {
  const score = scoreViewOf(games, moment);
  return score && score.shows !== 'nothing' ? [{ text: score.news, key: score.title, isForHouse: true }] : [];
}

/** All that stands to be said in a run, in order: the block, the score's news, whose turn it is, and the game. */
export function scriptOf(games: Games, moment: Moment, { speaksCalls, readsInstructions }: Listening): Script {
  const { host, score, guest, closedGuests } = games;
  const parts = [host, score, guest].flatMap((game) => {
    if (!game) return [];
    const { calls, lines } = game.activity.staging(game.state, moment);
    const wanted = speaksCalls ? (calls?.() ?? fromOrder(game, moment)) : [];
    const name = game === guest ? `guest ${closedGuests.length}` : game.activity.id;
    return { name, lines, calls: [...wanted, ...(lines ?? [])] };
  });
  const news = { name: 'news', calls: speaksCalls ? [SIDE_TIMER, ...scoreNews(games, moment)] : [] };
  return {
    calls: [...parts.slice(0, 1), news, ...parts.slice(1)].flatMap(({ name, calls }) =>
      calls.flatMap((call) => {
        const text = readsInstructions || !call.isInstruction ? aloud(call.text) : '';
        return text ? { ...call, text, id: JSON.stringify([name, call.cue, call.key, text]) } : [];
      }),
    ),
    needsVoice: speaksCalls === true || parts.some(({ lines }) => lines),
  };
}
