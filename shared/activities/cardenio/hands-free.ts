import { SHARED_PHONE } from '../../engine/moment';
import {
  after,
  BREATH,
  GLANCE,
  type Pace,
  type PacedMoment,
  placesTime,
  readingTime,
  sceneAim,
} from '../../engine/pace';
import { presentIds } from '../../stagecraft/company';
import { lastLine } from '../../stagecraft/sheepskin';
import { type Duration, SECOND } from '../../util/time';
import { msg, t } from '../../words/words';
import { comingCasting } from './casting/suggest';
import { type Context, lastScene, type State } from './context';
import { hasSceneComing } from './scenes-left';
import { sheepskinLocation } from './sheepskin-location';
import { tally } from './tally';
import { billedCast, billingOf, tidingsOf } from './views/billing';

/** To throw rock, paper, scissors, and to fall. */
const TO_FINISH_A_FIGHT: Duration = 30 * SECOND;
/** To say line 19, or to signal the wrap instead. */
const TO_SAY_THE_LAST_LINE: Duration = 20 * SECOND;
/** After this long on one line, the lines are no longer being turned. */
const LONGEST_LINE: Duration = 90 * SECOND;
const TO_VOTE: Duration = 20 * SECOND;
const TO_WRITE: Duration = 90 * SECOND;

/** GO would add that it has had no wedding or death, which nobody is free to record. */
const FINAL_LABEL = msg('End the Final');

function beforeScene(state: State, moment: PacedMoment): Pace {
  const { context } = state;
  const { roles, holder } = comingCasting(state);
  const billing = billingOf(context, roles, holder).flatMap(({ player, character }) => [player, character]);
  const places = placesTime(moment);
  return {
    key: JSON.stringify([context.scenes.length, context.nextCard.text, roles, holder, context.tidings]),
    kind: 'places',
    length:
      GLANCE + readingTime(context.setup.deck.lead, context.nextCard.text, ...billing, ...tidingsOf(context)) + places,
    notice: places,
    who: roles.map(({ player }) => player),
    now: { seats: [holder, SHARED_PHONE], label: t('Start the scene') },
  };
}

function inFight(state: State, start: number): Pace {
  // Not translated: it is a key.
  const key = `fight ${start}`;
  if (state.hasTag('mayFinish'))
    return { key, kind: 'pause', length: BREATH, command: { type: 'callFinish' }, label: t('“Finish it”') };
  if (!state.hasTag('finishIt')) return null;
  return { key: `${key} finished`, kind: 'pause', length: TO_FINISH_A_FIGHT, command: { type: 'endFight' } };
}

function inScene(state: State, moment: PacedMoment): Pace {
  const { context } = state;
  const { scenes, fight, wrap, wings, line } = context;
  const { startedAt = 0, appearances = [], holders = [] } = lastScene(context) ?? {};
  const key = `${scenes.length} ${holders.length}`;
  if (fight) return inFight(state, fight.start);
  // The Final waits for everyone. GO sends in a latecomer, or hands on a Sheepskin that has run out.
  if (wings.length > 0)
    return wrap || line === lastLine(context)
      ? { key: `${key} early ${wings.length}`, kind: 'pause', length: TO_SAY_THE_LAST_LINE }
      : null;
  const ending = {
    kind: 'pause',
    command: { type: 'endScene' },
    ...(state.matches('finalScene') && { label: t(FINAL_LABEL) }),
  } as const;
  if (wrap) return { ...ending, key: `${key} wrap`, ...after(wrap, BREATH), notice: BREATH };
  if (line === lastLine(context)) return { ...ending, key: `${key} last line`, length: TO_SAY_THE_LAST_LINE };
  const isTurned = line > 1 && sheepskinLocation(context, moment).on !== 'paper';
  const aim = sceneAim(moment);
  // The last to enter the Final get most of a scene.
  const allOnAfter = state.matches('finalScene') ? Math.max(...appearances.map(({ from }) => from)) - startedAt : 0;
  return {
    key: `${key} line ${line}`,
    kind: 'playing',
    from: startedAt,
    length: Math.max(aim, allOnAfter + aim * 0.75),
    ...(isTurned && { least: LONGEST_LINE }),
    command: { type: 'signalWrap' },
    label: t('The wrap'),
  };
}

/** Silence is consent, so the count is among those who vote. */
function inVote(context: Context, { phones }: PacedMoment): Pace {
  const { ayes, noes, needed, isLost } = tally(context);
  const isCarried = noes === 0 || ayes > noes;
  const isDecided = ayes >= needed || isLost;
  const hasPhones = presentIds(context).some((id) => phones.includes(id));
  return {
    key: `vote ${context.scenes.length} ${isCarried} ${isDecided}`,
    kind: 'pause',
    length: isDecided ? GLANCE : TO_VOTE,
    command: { type: isCarried ? 'carryVote' : 'playOn' },
    label: isCarried ? t('On to the Final') : t('Another scene'),
    note: hasPhones
      ? t('Vote on a phone, or press C for another scene.')
      : t('For another scene, press C on the laptop.'),
  };
}

function inEpilogue(state: State, { phones }: PacedMoment): Pace {
  const { remembered, linesRead } = state.context;
  if (linesRead > 0)
    return { key: `line ${linesRead}`, kind: 'pause', length: readingTime(remembered[linesRead - 1]?.text) };
  const who = presentIds(state.context).filter((id) => remembered.every(({ player }) => player !== id));
  if (who.length === 0) return { key: 'written', kind: 'pause', length: GLANCE };
  const aloud = presentIds(state.context).filter((id) => !phones.includes(id)).length;
  const note = aloud > 0 ? t('On paper? Take turns to read yours out.') : undefined;
  return { key: 'writing', kind: 'writing', length: TO_WRITE + aloud * GLANCE, who, note };
}

export function pace(state: State, moment: PacedMoment): Pace {
  const { context } = state;
  if (state.matches('setup')) {
    const cast = billedCast(state).flatMap(({ name, player }) => (player ? [name, player] : []));
    return { key: cast.join(), kind: 'reading', length: readingTime(context.setup.title, ...cast) + BREATH };
  }
  if (state.hasTag('playing')) return inScene(state, moment);
  if (state.matches('vote')) return inVote(context, moment);
  if (state.matches('epilogue')) return inEpilogue(state, moment);
  if (hasSceneComing(state, moment)) return beforeScene(state, moment);
  return { key: `interlude ${context.scenes.length}`, kind: 'reading', length: BREATH };
}
