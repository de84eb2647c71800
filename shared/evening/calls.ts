import type { Troupe } from '../documents/troupe';
import type { Moment } from '../engine/activity';
import { type Call, lengthAloud } from '../engine/call';
import type { Game } from '../engine/game';
import type { Countdown } from '../protocol/pacing';
import type { Show } from '../show/show';
import { endOf } from '../util/time';
import { t } from '../words/words';
import type { Games } from './host-and-guest';
import { runStep } from './pacing';
import { scoreViewOf } from './score';

/** What a troupe has asked to hear. */
export type Listening = Pick<Troupe, 'speaksCalls' | 'readsInstructions'>;

export interface RunCall extends Call {
  /** The same for as long as it stands. */
  id: string;
  /** The same in every language. */
  place: string;
}

export interface Script {
  calls: RunCall[];
  /** Something may have to be said, now or later. */
  needsVoice: boolean;
}

interface Paced {
  countdown: Countdown;
  show: Show;
}

/** The timer beside a game belongs to no activity. */
const sideTimer = (): Call => ({ cue: 'timer-end', text: t('The timer has run out.') });

/** Whole sentences, without the marks that a system's voice would take for commands of its own. */
function aloud(text: string): string {
  return text
    .replace(/[<>[\]]/g, ' ')
    .split(/\n| · /)
    .map((part) => part.replace(/\s+/g, ' ').trim())
    .filter((part) => /[\p{L}\p{N}]/u.test(part))
    .map((part) => (/[.!?…:;,]["'”“’»)\s]*$/.test(part) ? part : `${part}.`))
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

/** When everyone is playing: how long a scene has left, what to do meanwhile, and what is being waited for. */
function countdownCalls(games: Games, moment: Moment, { countdown, show }: Paced): Call[] {
  const { coming, waiting, news } = countdown;
  const { now, handsFree } = moment;
  // Only the run's own wait is said. Nothing is said over whatever has covered it.
  const step = waiting && handsFree ? runStep(games, show, { ...moment, handsFree }) : null;
  const isWaitSpoken = step && 'waiting' in step && step.waiting === waiting && !step.isUnspoken;
  const isPlaying = coming?.kind === 'playing';
  return [
    { text: news && now < news.until ? news.text : '' },
    { text: isPlaying ? lengthAloud(endOf(coming.timer) - coming.showsFrom) : '', cue: 'warning' },
    { text: (isPlaying && now < coming.showsFrom ? '' : coming?.note) ?? '' },
    { text: isWaitSpoken ? step.waiting : '' },
  ];
}

/** All that stands to be said in a run, in order: the block, the score's news, whose turn it is, the game, the wait. */
export function scriptOf(
  games: Games,
  moment: Moment,
  { speaksCalls, readsInstructions }: Listening,
  paced?: Paced,
): Script {
  const { host, score, guest, closedGuests } = games;
  const parts = [host, score, guest].flatMap((game) => {
    if (!game) return [];
    const { calls, lines } = game.activity.staging(game.state, moment);
    const wanted = speaksCalls ? (calls?.() ?? fromOrder(game, moment)) : [];
    const name = game === guest ? `guest-${closedGuests.length}` : game.activity.id;
    return { name, lines, calls: [...wanted, ...(lines ?? [])] };
  });
  const news = { name: 'news', calls: speaksCalls ? [sideTimer(), ...scoreNews(games, moment)] : [] };
  const pace = { name: 'pace', calls: speaksCalls && paced ? countdownCalls(games, moment, paced) : [] };
  return {
    calls: [...parts.slice(0, 1), news, ...parts.slice(1), pace].flatMap(({ name, calls }) =>
      calls.flatMap((call, index) => {
        const text = readsInstructions || !call.isInstruction ? aloud(call.text) : '';
        return text
          ? { ...call, text, place: `${name}/${index}`, id: JSON.stringify([name, call.cue, call.key, text]) }
          : [];
      }),
    ),
    needsVoice: speaksCalls === true || parts.some(({ lines }) => lines),
  };
}
