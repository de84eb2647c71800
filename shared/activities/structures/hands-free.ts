import { after, BREATH, GLANCE, type Pace, type PacedMoment, placesTime, readingTime } from '../../engine/pace';
import { nameIn } from '../../people/roster';
import { namesOf, presentIds } from '../../stagecraft/company';
import { sum } from '../../util/lists';
import { type Duration, MINUTE, SECOND } from '../../util/time';
import { msg, t } from '../../words/words';
import { hasWhispers, isGuessed, labelOf, plannedRounds } from './beats';
import type { Context, Scene, State } from './context';
import { promptOf } from './dealing';
import { hasLinesLeft } from './holding';
import { comingExit } from './moves/playing';
import { blanksIn } from './moves/prompts';
import { dealsIn, guessersIn, isPublic, nextToCall } from './secrets';
import { staging } from './staging';
import type { Beat } from './structure';
import { votesIn } from './views/vote';

const SHORTEST_AIM: Duration = 45 * SECOND;
/** From “Finish it!” to the edit. */
const TO_FINISH: Duration = 30 * SECOND;
/** For the room to call something out, or for a player to uncover a secret. */
const TO_ASK: Duration = 15 * SECOND;
const TO_VOTE: Duration = 30 * SECOND;

const CALL_OUT = msg('Call out your own, or take what is shown.');

function ownLength({ clock }: Beat): Duration | null {
  const seconds = clock.kind === 'down' ? clock.seconds : clock.finishItSeconds;
  return seconds && seconds * SECOND;
}

/** A story that comes back is quicker each time. */
function weightOf({ who }: Beat, earlier: readonly Beat[]): number {
  const place = earlier.findIndex(({ id }) => who.kind === 'same' && id === who.beat);
  const before = earlier[place];
  return before ? (weightOf(before, earlier.slice(0, place)) * 2) / 3 : 1;
}

/** Beats with no length of their own share what the others leave of the game's minutes. */
function aimOf(context: Context, beat: Beat): Duration {
  const { beats, minutes } = context.structure;
  const heads = presentIds(context).length;
  const fixed = sum(beats.map((one) => (ownLength(one) ?? 0) * plannedRounds(one, heads)));
  const shares = sum(beats.map((one) => (ownLength(one) ? 0 : weightOf(one, beats) * plannedRounds(one, heads))));
  const share = ((minutes * MINUTE - fixed) * weightOf(beat, beats)) / Math.max(1, shares);
  return Math.max(SHORTEST_AIM, Math.round(share / GLANCE) * GLANCE);
}

function inPlaces(state: State, scene: Scene, moment: PacedMoment): Pace {
  const { context } = state;
  const { beat, slots, players } = scene;
  const key = JSON.stringify([context.past.length, beat.id, state.value, players, slots.map(({ text }) => !text)]);
  const guessers = guessersIn(scene);
  const places = placesTime(moment);
  const asked = slots.filter((slot) => promptOf(scene, slot).isAsked);
  if (state.matches('places.handingOut')) {
    const name = nameIn(context.roster, context.calledUp.at(-1) ?? '');
    return {
      waiting: t('Waiting for {player} to see the laptop, and then press GO.', { player: name }),
      isUnspoken: true,
    };
  }
  const hasBlanks = blanksIn(context).length > 0;
  if (state.matches('places.guesserOut'))
    return hasBlanks
      ? { key, kind: 'pause', length: GLANCE }
      : { key, kind: 'places', length: places, who: guessers.length > 0 ? guessers : players };
  if (state.matches('places.showingRoom')) {
    const shown = slots.filter((slot) => isGuessed(beat, promptOf(scene, slot)));
    const isAsked = shown.some((slot) => asked.includes(slot));
    return {
      key,
      kind: 'reading',
      length: readingTime(...shown.map(({ text }) => text)) + TO_ASK,
      who: presentIds(context).filter((id) => !guessers.includes(id)),
      note: isAsked ? t(CALL_OUT) : undefined,
    };
  }
  const isCasting = state.matches('places.casting');
  const isGuesserIn = isCasting && guessers.length > 0 && scene.keptBy.length === 0;
  if (isCasting && hasBlanks && !isGuesserIn) return { key, kind: 'pause', length: GLANCE };
  const open = slots.filter((slot) => isPublic(scene, slot));
  const toRead = readingTime(
    beat.words,
    ...namesOf(context, players.slice(0, 12)),
    ...open.flatMap((slot) => [labelOf(promptOf(scene, slot)), slot.text]),
  );
  if (isGuesserIn || (hasWhispers(beat) && nextToCall(context, moment)))
    return { key, kind: 'reading', length: toRead };
  const isAsked = open.some((slot) => asked.includes(slot));
  const extra = isAsked || hasWhispers(beat) ? TO_ASK : 0;
  return {
    key,
    kind: 'places',
    length: Math.max(places, toRead) + extra,
    who: players.length > 0 ? players : presentIds(context),
    note: hasWhispers(beat) ? t('See your phone for any secret.') : isAsked ? t(CALL_OUT) : undefined,
  };
}

function inScene(state: State, scene: Scene, moment: PacedMoment): Pace {
  const { beat, players, startedAt, enteredAt, leftAt, holding } = scene;
  const { context } = state;
  const { wrap, countdown, wings, past } = context;
  const { wrapSeconds, finishItSeconds } = beat.clock;
  const key = `${past.length} ${beat.id}`;
  if (wings.length > 0) return wrap ? { key: `${key} ${wings.length}`, kind: 'pause', length: GLANCE } : null;
  if (comingExit(context).length > 0) return null;
  const command = { ...(staging(state, moment).ending ?? { type: 'nextBeat' }) };
  const offStage = presentIds(context).filter((id) => !players.includes(id));
  // When all are on, any of them may edit.
  const now = { seats: offStage.length > 0 ? offStage : players, label: t('Edit|end the scene'), command };
  if (wrap) return { key: `${key}-wrap`, kind: 'pause', ...after(wrap, BREATH), notice: BREATH, command, now };
  if (holding && holding.cues.length > 0) {
    const { holder, line, cues } = holding;
    const step = hasLinesLeft(state) ? { type: 'turnLine', to: line + 1 } : command;
    return {
      key: `${key}-line-${line}`,
      kind: 'reading',
      length: readingTime(cues[line - 1]) + GLANCE,
      who: [holder],
      command: step,
      now,
    };
  }
  if (holding && !hasLinesLeft(state))
    return { key: `${key}-last-line`, kind: 'pause', length: TO_FINISH, notice: BREATH, command, now };
  if (countdown)
    return { key, kind: 'pause', ...after(countdown, wrapSeconds ? BREATH : GLANCE), notice: BREATH, command, now };
  const from = startedAt ?? 0;
  // GO itself may be turning a Sheepskin's lines.
  const ending = wrapSeconds ? { type: 'signalWrap' } : command;
  if (finishItSeconds) {
    const length = finishItSeconds * SECOND + TO_FINISH;
    return { key, kind: 'pause', from, length, notice: TO_FINISH, now, command: ending };
  }
  const settledAfter = Math.max(from, ...Object.values(enteredAt), ...Object.values(leftAt)) - from;
  const aim = Math.max(aimOf(context, beat), settledAfter + SHORTEST_AIM);
  return {
    key,
    kind: 'playing',
    from,
    length: aim,
    now,
    command: ending,
    ...(wrapSeconds && { label: t('The wrap') }),
  };
}

export function pace(state: State, moment: PacedMoment): Pace {
  const { context } = state;
  const { current, structure, past } = context;
  if (!current) return { key: 'title', kind: 'reading', length: readingTime(structure.name, structure.about) };
  if (state.matches('places')) return inPlaces(state, current, moment);
  if (state.matches('playing')) return inScene(state, current, moment);
  const key = `${past.length} ${state.value}`;
  if (state.matches('voting') && current.vote) {
    const votes = votesIn(current.vote);
    const isAllIn = votes >= presentIds(context).length;
    // Whoever is counting hands at the laptop is not cut off.
    return { key: `${key} ${isAllIn} ${sum(current.vote.hands)}`, kind: 'pause', length: isAllIn ? GLANCE : TO_VOTE };
  }
  const revealed = dealsIn(context).filter(({ revealedIn }) => revealedIn === past.length);
  const texts = revealed.flatMap(({ slots }) => slots.map(({ text }) => text));
  return { key, kind: 'reading', length: readingTime(...texts) + GLANCE };
}
