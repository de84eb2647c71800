import * as z from 'zod';
import { refuse } from '../../../engine/ruling';
import { addTimeMove } from '../../../engine/time-move';
import type { PlayerId } from '../../../people/roster';
import { namesOf, playerValues } from '../../../stagecraft/company';
import { askText } from '../../../stagecraft/questions';
import { typedText } from '../../../stagecraft/text-fields';
import { delayWave } from '../../../stagecraft/trickle-in';
import { lengthenWrap } from '../../../stagecraft/wrap';
import { LONGEST_CARD } from '../../../util/limits';
import { unique } from '../../../util/lists';
import { midSentence } from '../../../util/text';
import { lengthened, SECOND } from '../../../util/time';
import { msg, t } from '../../../words/words';
import { mentionOf, roleIn } from '../beats';
import { type Context, move, type Scene, type Structures, scenesOf, withCurrent, withScene } from '../context';
import { sceneTitle } from '../views/scene';

export const comingWave = ({ wings, current }: Context): PlayerId[] =>
  wings.slice(0, current?.beat.entrances?.waveSize);

/** Who is to go off next, in a scene that unwinds. */
export function comingExit({ current, wings, wrap }: Context): PlayerId[] {
  const entrances = current?.beat.entrances;
  if (!current || !entrances?.unwinds || wings.length > 0 || wrap || current.endedAt !== null) return [];
  const { players, enteredAt, leftAt } = current;
  const cameOn = inOrderOfEntrance(current).filter((id) => players.includes(id) && id in enteredAt && !(id in leftAt));
  return cameOn.reverse().slice(0, entrances.waveSize);
}

/** The scene that a jot or a tick most likely means: the one in play, or else the one just played. */
export const latestPlayed = (context: Context): number =>
  context.past.length - (context.current?.startedAt == null ? 1 : 0);

/** Open roles enter first, in the beat's order, so that a host is on before the guests. */
function inOrderOfEntrance({ beat, parts, players }: Scene): PlayerId[] {
  const billed = parts.filter(({ role }) => !roleIn(beat, role)?.isSecret).map(({ player }) => player);
  return unique([...billed, ...players]);
}

export const playing = {
  start: move({
    label: ({ context: { current } }) =>
      current ? t('Start {title}', { title: mentionOf(current.beat) }) : t('Start the scene'),
    // Under More, because starting before GO offers it skips a prompt or someone's secret.
    isRare: true,
    effect(context, { at }) {
      const { current } = context;
      if (!current) return {};
      const { clock, entrances } = current.beat;
      return {
        ...withCurrent(context, { startedAt: at }),
        countdown: clock.kind === 'down' ? { start: at, length: clock.seconds * SECOND } : null,
        wings: entrances ? inOrderOfEntrance(current).slice(entrances.begin) : [],
        nextWave: entrances && { start: at, length: entrances.firstSeconds * SECOND },
      };
    },
    topic: 'go',
  }),

  sendInWave: move({
    label: ({ context }) =>
      t(
        '{count, plural, one {Enter {players}} other {Enter {players}}}',
        playerValues(namesOf(context, comingWave(context))),
      ),
    effect(context, { at }) {
      const { current, wings } = context;
      const players = comingWave(context);
      const enteredAt = { ...current?.enteredAt, ...Object.fromEntries(players.map((id) => [id, at])) };
      return {
        ...withCurrent(context, { enteredAt }),
        wings: wings.slice(players.length),
        nextWave: { start: at, length: (current?.beat.entrances?.waveSeconds ?? 0) * SECOND },
        entrance: { players, at },
      };
    },
    topic: 'go',
  }),

  sendOff: move({
    label: ({ context }) =>
      t(
        '{count, plural, one {Exit {players}} other {Exit {players}}}',
        playerValues(namesOf(context, comingExit(context))),
      ),
    effect(context, { at }) {
      const { current } = context;
      const players = comingExit(context);
      return {
        ...withCurrent(context, {
          leftAt: { ...current?.leftAt, ...Object.fromEntries(players.map((id) => [id, at])) },
        }),
        nextWave: { start: at, length: (current?.beat.entrances?.waveSeconds ?? 0) * SECOND },
        entrance: { players, at, isExit: true },
      };
    },
    topic: 'go',
  }),

  signalWrap: move({
    label: msg('Signal the wrap'),
    key: 'W',
    ruling: ({ context }) =>
      context.current?.beat.clock.wrapSeconds ? null : refuse(() => t('This beat has no wrap.')),
    effect: ({ current }, { at }) => ({ wrap: { start: at, length: (current?.beat.clock.wrapSeconds ?? 0) * SECOND } }),
  }),

  addTime: addTimeMove<Structures>({
    label: (_, { seconds }) => (seconds < 0 ? t('Take time off') : t('Add time')),
    notNow: msg('This scene’s clock counts up, so there is no time to change.'),
    effect(context, change) {
      if (context.wrap) return lengthenWrap(context, change);
      return context.countdown ? { countdown: lengthened(context.countdown, change) } : delayWave(context, change);
    },
  }),

  jot: move({
    fields: {
      scene: z.int().min(0),
      text: typedText(LONGEST_CARD),
    },
    label: ({ context }, { scene }) => t('Jot on {title}', { title: mentionOf(scenesOf(context)[scene]?.beat) }),
    key: 'T',
    // One who has gone on may still send what they were typing about an earlier scene.
    phone: (state, seat, _, { scene }) =>
      !(
        state.matches('playing') &&
        state.context.current?.players.includes(seat) &&
        scene === latestPlayed(state.context)
      ),
    ruling: ({ context }, { scene }) =>
      scenesOf(context)[scene] ? null : refuse(() => t('That scene has not been played.')),
    effect: (context, { scene, text }) => withScene(context, scene, () => ({ jot: text })),
    offers({ context }) {
      const place = latestPlayed(context);
      // The scene before is offered too, since a scene is often summed up just after the next has begun.
      return [place, place - 1].flatMap((scene, age) => {
        const played = scenesOf(context)[scene];
        if (!played) return [];
        const title = midSentence(sceneTitle(played));
        return {
          id: `${scene}`,
          label: t('Jot on {title}', { title }),
          ...(age > 0 && { key: 'Y', isRare: true as const }),
          with: { scene, text: played.jot },
          asks: [askText('text', t('What was {title} about?', { title }), LONGEST_CARD)],
        };
      });
    },
  }),
};
