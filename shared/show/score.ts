import * as z from 'zod';
import { draftNameSchema, idSchema } from '../people/roster';
import { MOST_PEOPLE } from '../util/limits';
import { msg, t } from '../words/words';
import { matchDeckSchema, USUAL_MATCH_DECK } from './match-deck';

export const FEWEST_TEAMS = 2;
export const MOST_TEAMS = 4;
export const MOST_POINTS = 999;

const teamSchema = z.object({
  name: draftNameSchema,
  /** The name is the user's own, even if it is spelt as the usual one. */
  isTyped: z.literal(true).optional(),
  colour: z.string().regex(/^#[0-9a-f]{6}$/i, { error: () => t('Write a colour as #rrggbb.') }),
  /** Those picked by hand. Everyone else is dealt. */
  players: z.array(idSchema).max(MOST_PEOPLE),
});

/** How a show is scored. The teams are kept under any kind, so that a change of mind loses nothing. */
export const scoreSchema = z.object({
  kind: z.enum(['none', 'teams', 'standing']),
  teams: z.array(teamSchema).min(FEWEST_TEAMS).max(MOST_TEAMS),
  /** Those beyond the number that is chosen, for when it is raised again. */
  spareTeams: z.array(teamSchema).max(MOST_TEAMS).optional(),
  /** Every third foul gives each other team a point. */
  foulsCost: z.boolean(),
  /** Two teams play from a referee's cards. */
  isMatch: z.boolean().optional(),
  matchDeckId: idSchema.optional(),
  /** In a run, a copy of it. */
  matchDeck: matchDeckSchema.optional(),
  /** Otherwise the cards are drawn by lot. */
  isInOrder: z.boolean().optional(),
});

export type ScoreSetup = z.infer<typeof scoreSchema>;
export type TeamSetup = z.infer<typeof teamSchema>;

// Not translated: a stored team may have its usual name in any language, and this saves reading every catalogue.
const USUAL = [
  { name: msg('Reds'), colour: '#e0453a', translations: ['Rouges', 'Rojos', 'Rot'] },
  { name: msg('Blues'), colour: '#3d8bf2', translations: ['Bleus', 'Azules', 'Blau'] },
  { name: msg('Greens'), colour: '#3fb56b', translations: ['Verts', 'Verdes', 'Grün'] },
  { name: msg('Golds'), colour: '#f0b92e', translations: ['Jaunes', 'Dorados', 'Gold'] },
];

export const USUAL_TEAMS: TeamSetup[] = USUAL.map(({ name, colour }) => ({ name, colour, players: [] }));

export const TWO_TEAMS: ScoreSetup = { kind: 'teams', teams: USUAL_TEAMS.slice(0, 2), foulsCost: false };

export const isMatch = (score: ScoreSetup | undefined): boolean => score?.kind === 'teams' && score.isMatch === true;

export const asMatch = ({
  teams,
  spareTeams = [],
  matchDeckId = USUAL_MATCH_DECK,
  ...score
}: ScoreSetup): ScoreSetup => ({
  ...score,
  kind: 'teams',
  teams: teams.slice(0, FEWEST_TEAMS),
  spareTeams: [...teams.slice(FEWEST_TEAMS), ...spareTeams],
  isMatch: true,
  matchDeckId,
});

type Named = Pick<TeamSetup, 'name' | 'isTyped'>;

/** The usual name in every language, the reader's first. For any other name, none. */
export function usualSpellings({ name, isTyped }: Named, place: number): string[] {
  const usual = USUAL[place];
  if (isTyped || !usual) return [];
  const all = [t(usual.name), usual.name, ...usual.translations];
  return all.includes(name) ? all : [];
}

export const nameForReader = (team: Named, place: number): string => usualSpellings(team, place)[0] ?? team.name;

export const teamName = (team: Named, place: number): string =>
  nameForReader(team, place).trim() || t('Team {number}', { number: place + 1 });

/** What a block of a plan is to the score: who plays it, a round of the contest, a period of a match, or the place for the board. */
export const scorePartSchema = z.enum([
  'inTurn',
  'mixed',
  'team-1',
  'team-2',
  'team-3',
  'team-4',
  'contest',
  'period',
  'board',
  'result',
]);

export type ScorePart = z.infer<typeof scorePartSchema>;

/** The place, from 0, of the one team that plays, or null. */
export const teamOfPart = (part: ScorePart): number | null =>
  part.startsWith('team-') ? Number(part.slice(-1)) - 1 : null;
