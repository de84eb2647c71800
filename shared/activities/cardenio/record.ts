import * as z from 'zod';
import type { Participation, Played, Recalled } from '../../engine/activity';
import type { Handout, Keepsake, KeepsakeSection } from '../../engine/keepsake';
import { nameIn, type PlayerId } from '../../people/roster';
import { sum, unique } from '../../util/lists';
import { listOf, roman } from '../../util/text';
import { type Duration, formatDuration, type RunTime } from '../../util/time';
import { t } from '../../words/words';
import { type Context, characterName, type Role, type Scene, type State } from './context';
import { playTitle } from './setup';

const roleSchema = z.object({ player: z.string(), character: z.string() });

const factsSchema = z.object({
  title: z.string(),
  company: z.array(z.object({ player: z.string(), characters: z.array(z.string()) })),
  scenes: z.array(
    z.object({
      isFinal: z.boolean(),
      card: z.string(),
      length: z.number(),
      roles: z.array(roleSchema),
      holders: z.array(roleSchema),
      deaths: z.array(z.object({ character: z.string(), killer: z.string().nullable() })),
      weddings: z.array(z.array(z.string())),
      /** Left out when nobody jotted a line. */
      story: z.array(z.string()).optional(),
    }),
  ),
  ghosts: z.array(z.string()),
  cowards: z.array(z.string()),
  sarcastic: z.array(z.string()),
  poisons: z.array(z.string()),
  remembered: z.array(z.object({ player: z.string(), text: z.string() })),
});

export type Facts = z.infer<typeof factsSchema>;

export const cardInFull = ({ setup }: Pick<Context, 'setup'>, { text }: Scene['card']): string =>
  `${setup.deck.lead} ${text}`.trim();

export function heldBy(holders: string[]): string {
  const names = unique(holders);
  return t('{count, plural, one {{holders} held} other {{holders} held}}|the Sheepskin', {
    count: names.length,
    holders: listOf(names),
  });
}

/** Who played whom, for everyone who has been on. */
export function company(context: Context): Facts['company'] {
  const appearances = context.scenes.flatMap((scene) => scene.appearances);
  return context.roster.flatMap(({ id, name }) => {
    const played = unique(appearances.filter(({ player }) => player === id).map(({ character }) => character));
    return played.length > 0 ? { player: name, characters: played.map((one) => characterName(context, one)) } : [];
  });
}

function stageTime({ scenes }: Context, player: PlayerId, now: RunTime): Duration {
  const appearances = scenes.flatMap((scene) => scene.appearances).filter((role) => role.player === player);
  return sum(appearances.map(({ from, to }) => (to ?? now) - from));
}

function facts({ context }: State, now: RunTime): Facts {
  const player = (id: PlayerId): string => nameIn(context.roster, id);
  const inWords = (role: Role): z.infer<typeof roleSchema> => ({
    player: player(role.player),
    character: characterName(context, role.character),
  });
  const namesOf = (characters: Context['characters']): string[] => characters.map(({ name }) => name);
  const storyOf = (number: number): { story?: string[] } => {
    const story = context.story.filter(({ scene }) => scene === number).map(({ text }) => text);
    return story.length > 0 ? { story } : {};
  };
  return {
    title: playTitle(context.setup),
    company: company(context),
    scenes: context.scenes.map((scene, index) => ({
      isFinal: scene.isFinal,
      card: cardInFull(context, scene.card),
      length: (scene.endedAt ?? now) - scene.startedAt,
      roles: scene.appearances.map(inWords),
      holders: scene.holders.map(inWords),
      deaths: scene.deaths.map(({ character, killer }) => {
        const killedBy = scene.appearances.filter((role) => role.player === killer).at(-1);
        return { character: characterName(context, character), killer: killedBy ? inWords(killedBy).character : null };
      }),
      weddings: scene.weddings.map((couple) => couple.map((id) => characterName(context, id))),
      ...storyOf(index + 1),
    })),
    ghosts: namesOf(context.characters.filter(({ fate }) => fate === 'ghost')),
    cowards: namesOf(context.characters.filter(({ isCoward }) => isCoward)),
    sarcastic: namesOf(context.characters.filter(({ isSarcastic }) => isSarcastic)),
    poisons: context.poisons,
    remembered: context.remembered.map((line) => ({ player: player(line.player), text: line.text })),
  };
}

function participation({ context }: State, now: RunTime): Participation {
  const playersIn = (roles: readonly Role[]): PlayerId[] => unique(roles.map(({ player }) => player));
  const groups = context.scenes.map(({ appearances }) => playersIn(appearances));
  return {
    players: context.roster.map(({ id, name }) => ({
      id,
      name,
      stageTime: stageTime(context, id, now),
      turns: groups.filter((group) => group.includes(id)).length,
      holds: context.scenes.filter(({ holders }) => playersIn(holders).includes(id)).length,
    })),
    // Everyone is in the Final, so it says nothing of who has played with whom.
    groups: groups.filter((_, index) => !context.scenes[index]?.isFinal),
  };
}

function playbill({ title, company: cast, scenes, ghosts, remembered }: Facts): Keepsake {
  const numbered = scenes.map((scene, index) => ({
    ...scene,
    lead: scene.isFinal ? t('Final|the last scene') : roman(index + 1),
  }));
  const deaths = numbered.flatMap(({ lead, deaths: fallen }) =>
    fallen.map(({ character, killer }) => ({
      lead,
      text:
        killer && killer !== character ? t('{character}, at the hand of {killer}', { character, killer }) : character,
      ...(ghosts.includes(character) && { aside: t('and walked again|as a ghost') }),
    })),
  );
  const tale = numbered.flatMap(({ lead, story = [] }) => story.map((text) => ({ lead, text })));
  const sections: KeepsakeSection[] = [
    {
      heading: t('The company|the players'),
      layout: 'list',
      rows: cast.map(({ player, characters }) => ({ text: listOf(characters), aside: player })),
    },
    {
      heading: t('The scenes'),
      layout: 'list',
      rows: numbered.map(({ lead, card, holders, length }) => ({
        lead,
        text: card,
        aside: `${heldBy(holders.map(({ character }) => character))} · ${formatDuration(length)}`,
      })),
    },
    ...(tale.length > 0 ? [{ heading: t('The tale'), layout: 'list', rows: tale } as const] : []),
    { heading: t('The fallen'), layout: 'list', rows: deaths },
    {
      heading: t('The wedding'),
      layout: 'list',
      rows: scenes.flatMap(({ weddings }) => weddings.map((couple) => ({ text: listOf(couple) }))),
    },
    {
      heading: t('Lines remembered'),
      layout: 'quotes',
      quotes: remembered.map(({ text, player }) => ({ text, by: player })),
    },
  ];
  return {
    kind: t('Playbill'),
    title: title.trim() || 'Cardenio',
    subtitle: t('A lost play in {count, plural, one {# scene} other {# scenes}}', { count: scenes.length }),
    sections,
  };
}

export const record = (state: State, now: RunTime): Played => ({
  facts: facts(state, now),
  participation: participation(state, now),
});

/** A line that GO has not shown to the room stays off the players' pages. */
export function handout(state: State): Handout {
  const { scenes, linesRead } = state.context;
  const known = facts(state, scenes.at(-1)?.startedAt ?? 0);
  return { keepsake: playbill({ ...known, remembered: known.remembered.slice(0, linesRead) }) };
}

export const fromFacts = factsSchema.transform(
  (known): Recalled => ({
    keepsake: () => playbill(known),
    lines: known.remembered.map((line) => ({ ...line, play: known.title })),
  }),
);
