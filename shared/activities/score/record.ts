import * as z from 'zod';
import type { Participation, Played, Recalled } from '../../engine/activity';
import type { Keepsake } from '../../engine/keepsake';
import { foulsInWords } from '../../show/score-view';
import { namesOf } from '../../stagecraft/company';
import { listOf } from '../../util/text';
import { t } from '../../words/words';
import { pointsInWords, type State } from './context';
import { matchFacts, matchFactsSchema, matchSections } from './match/record';
import { resultOf, rowsOf } from './view';

const factsSchema = z.object({
  kind: z.enum(['teams', 'standing']),
  rows: z.array(
    z.object({
      name: z.string(),
      points: z.number(),
      fouls: z.number(),
      players: z.array(z.string()),
      /** The round after which a player went out. */
      outAfter: z.number().nullable(),
      isLeading: z.boolean(),
    }),
  ),
  scenes: z.array(z.object({ round: z.number(), players: z.array(z.string()), mark: z.number() })),
  match: matchFactsSchema.optional(),
});

type Facts = z.infer<typeof factsSchema>;

function facts({ context }: State): Facts {
  return {
    kind: context.kind,
    rows: rowsOf(context, true).map(({ id, name, points, fouls, players, isWinner }) => ({
      name,
      points,
      fouls,
      players,
      outAfter: context.cuts.findIndex((cut) => cut.includes(id)) + 1 || null,
      isLeading: isWinner,
    })),
    scenes: context.scenes.map((scene) => ({
      ...scene,
      players: namesOf(context, scene.players),
    })),
    ...(context.match && { match: matchFacts(context, context.match) }),
  };
}

function participation({ context: { roster, scenes } }: State): Participation {
  const turnsOf = (id: string): number => scenes.filter(({ players }) => players.includes(id)).length;
  return {
    players: roster.map(({ id, name }) => ({ id, name, stageTime: 0, turns: turnsOf(id), holds: 0 })),
    groups: scenes.map(({ players }) => players).filter(({ length }) => length > 1),
  };
}

function scoreSheet({ kind, rows, scenes, match }: Facts): Keepsake {
  const result = resultOf(rows.map(({ name, isLeading }) => ({ name, isWinner: isLeading })));
  const standings = rows.map(({ name, points, fouls, players, outAfter }) => ({
    lead: name,
    text: [pointsInWords(points), listOf(players)].filter(Boolean).join(' · '),
    ...(fouls > 0 && { aside: foulsInWords(fouls, match !== undefined) }),
    ...(outAfter && { aside: t('out after round {round}', { round: outAfter }) }),
  }));
  const marks = scenes.map(({ round, players, mark }) => ({
    lead: t('Round {round}', { round }),
    text: listOf(players),
    aside: pointsInWords(mark),
  }));
  return {
    kind: t('Score sheet'),
    title:
      kind === 'teams'
        ? rows.map(({ name }) => name).reduce((team, otherTeam) => t('{team} v {otherTeam}', { team, otherTeam }))
        : t('Last one standing'),
    subtitle: result,
    sections: [
      { heading: t('The score'), layout: 'list', rows: standings },
      { heading: t('The marks'), layout: 'list', rows: marks },
      ...(match ? matchSections(match) : []),
    ],
  };
}

export const record = (state: State): Played => ({ facts: facts(state), participation: participation(state) });

export const fromFacts = factsSchema.transform((known): Recalled => ({ keepsake: () => scoreSheet(known) }));
