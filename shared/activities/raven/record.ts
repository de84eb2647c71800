import * as z from 'zod';
import type { Participation, Played, Recalled } from '../../engine/activity';
import type { Keepsake } from '../../engine/keepsake';
import { nameIn, type PlayerId } from '../../people/roster';
import { sum, unique } from '../../util/lists';
import { listOf } from '../../util/text';
import { formatDuration, type RunTime } from '../../util/time';
import { t } from '../../words/words';
import { CHARACTERS, theVoice, titleOf, type Voice } from './content/voices';
import { type Context, type State, voiceOf } from './context';

const roleSchema = z.enum([...CHARACTERS, 'chorus']);

const factsSchema = z.object({
  title: z.string(),
  mode: z.enum(['guided', 'free']),
  cast: z.array(z.object({ player: z.string(), role: roleSchema })),
  lines: z.array(
    z.object({
      player: z.string(),
      role: roleSchema,
      isResponse: z.boolean(),
      isInLastRound: z.boolean(),
      text: z.string(),
    }),
  ),
  hasAppeared: z.boolean(),
  death: z.object({ teller: z.string().nullable(), victim: z.enum(CHARACTERS).nullable() }).nullable(),
  isAbandoned: z.boolean(),
  length: z.number(),
});

type Facts = z.infer<typeof factsSchema>;

const tellersOf = ({ startedAt, ring, spells }: Context): PlayerId[] =>
  startedAt === null ? ring : unique(spells.map(({ player }) => player));

/** Someone who has left is remembered in the part that they last spoke. */
function partOf(context: Context, player: PlayerId): Voice {
  const spoken = context.lines.filter((line) => line.player === player).at(-1);
  return context.ring.includes(player) || !spoken ? voiceOf(context, player) : spoken.role;
}

function facts(state: State, now: RunTime): Facts {
  const { context } = state;
  const { roster, death, startedAt, endedAt } = context;
  return {
    title: context.title,
    mode: context.setup.mode,
    cast: tellersOf(context).map((id) => ({ player: nameIn(roster, id), role: partOf(context, id) })),
    lines: context.lines.map(({ player, role, opener, isInLastRound, text }) => ({
      player: nameIn(roster, player),
      role,
      isResponse: opener !== null,
      isInLastRound,
      text,
    })),
    hasAppeared: context.hasAppeared,
    death: death && { teller: death.teller && nameIn(roster, death.teller), victim: death.victim },
    isAbandoned: state.matches('ended.abandoned'),
    length: (endedAt ?? now) - (startedAt ?? now),
  };
}

function participation({ context }: State, now: RunTime): Participation {
  const end = context.endedAt ?? now;
  const hasBegun = context.startedAt !== null;
  return {
    players: context.roster.map(({ id, name }) => {
      const spells = hasBegun ? context.spells.filter(({ player }) => player === id) : [];
      const stageTime = sum(spells.map(({ from, to }) => (to ?? end) - from));
      // A story counts as one turn, as a scene does. Counting its lines would swamp a term's chart.
      return { id, name, stageTime, turns: Math.min(1, spells.length), holds: 0 };
    }),
    // Everyone is in the ring, so only the three say who has played with whom.
    groups: hasBegun ? [CHARACTERS.flatMap((character) => context.playedBy[character] ?? [])] : [],
  };
}

function story({ title, mode, cast, lines, hasAppeared, death, isAbandoned, length }: Facts): Keepsake {
  const quotes = (isLast: boolean): { text: string; by: string }[] =>
    lines
      .filter(({ text, isInLastRound }) => text && isInLastRound === isLast)
      .map(({ text, player, role }) => ({ text, by: `${player}, ${titleOf(role)}` }));
  const parts = (['raven', 'maiden', 'boy', 'chorus'] as const).map((role) => ({
    text: theVoice(role),
    aside: listOf(cast.filter((one) => one.role === role).map(({ player }) => player)),
  }));
  const fallen = death?.victim
    ? t(
        '{role, select, raven {The Raven Lord was killed} maiden {The Crow Maiden was killed} other {The Boy was killed}}',
        { role: death.victim },
      )
    : t('One of the three was killed');
  const told =
    mode === 'guided'
      ? t('Told in {lines, plural, one {# line} other {# lines}} by {voices, plural, one {# voice} other {# voices}}', {
          lines: lines.length,
          voices: cast.length,
        })
      : t('Told freely by {voices, plural, one {# voice} other {# voices}}', { voices: cast.length });
  return {
    kind: t('Story'),
    title: title || t('Quoth the Raven'),
    subtitle: `${told} · ${formatDuration(length)}`,
    sections: [
      { heading: t('The tellers'), layout: 'list', rows: parts.filter(({ aside }) => aside) },
      { heading: t('The story'), layout: 'quotes', quotes: quotes(false) },
      { heading: t('The last round'), layout: 'quotes', quotes: quotes(true) },
      {
        heading: t('What befell'),
        layout: 'list',
        rows: [
          { text: hasAppeared ? t('The Raven Lord appeared in person') : t('The Raven Lord went unseen') },
          ...(death
            ? [{ text: fallen, ...(death.teller && { aside: t('told by {teller}', { teller: death.teller }) }) }]
            : []),
          ...(isAbandoned ? [{ text: t('The story was left unfinished') }] : []),
        ],
      },
    ],
  };
}

export const record = (state: State, now: RunTime): Played => ({
  facts: facts(state, now),
  participation: participation(state, now),
  isCutShort: state.matches('ended.abandoned'),
});

export const fromFacts = factsSchema.transform((known): Recalled => ({ keepsake: () => story(known) }));
