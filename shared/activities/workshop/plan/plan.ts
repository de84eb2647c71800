import * as z from 'zod';
import { leaningsSchema } from '../../../people/leanings';
import { idSchema } from '../../../people/roster';
import type { EveningId } from '../../../show/evenings';
import { scorePartSchema } from '../../../show/score';
import { showSchema } from '../../../show/show';
import { effectsSchema } from '../../../show/sounds';
import { storedText } from '../../../stagecraft/text-fields';
import { MOST_PEOPLE } from '../../../util/limits';
import { TIME_OF_DAY } from '../../../util/time';
import { t } from '../../../words/words';
import { BOUNDS } from './bounds';

const whole = (lowest: number, highest: number): z.ZodInt => z.int().min(lowest).max(highest);

const seconds = whole(0, BOUNDS.seconds);
const someSeconds = whole(1, BOUNDS.seconds);

export const timeSchema = z.string().regex(TIME_OF_DAY, { error: () => t('Type a time of day, such as 19:30.') });

const untimed = {
  id: idSchema,
  title: storedText(BOUNDS.title),
  /** The drill of the library that it began as. */
  drillId: idSchema.optional(),
  /** It began as part of a ready plan or a draft, so what is left of that text is retold. */
  isFromReady: z.literal(true).optional(),
  /** For the room. */
  words: storedText(BOUNDS.words),
  /** For the leader alone. */
  notes: storedText(BOUNDS.words),
  /** A fixed start. The gap before it is kept. */
  startsAt: timeSchema.optional(),
  effects: effectsSchema.optional(),
  /** For a game or a heading in a plan that keeps a score. */
  score: scorePartSchema.optional(),
};

const timed = {
  ...untimed,
  give: z.enum(['keep', 'shrink', 'optional']),
  /** How far it may shrink: the whole block, or in turns each group's notes. */
  minimumSeconds: seconds,
  /** Opens the next block without waiting for GO. */
  runsOn: z.boolean(),
  /** A fixed end. A block of one timer runs until then, and so absorbs an overrun. */
  endsAt: timeSchema.optional(),
  /** An audience sees its clock, and hears its bells. */
  showsClock: z.boolean().optional(),
};

/** For the leader alone, as the notes are. */
const coaching = {
  variation: storedText(BOUNDS.words).optional(),
  /** To ask afterwards. */
  question: storedText(BOUNDS.words).optional(),
};

const stepSchema = z.object({
  title: storedText(BOUNDS.title),
  seconds: someSeconds,
  /** In a `lead` step one of each group leads. A `change` step brings new partners. */
  role: z.enum(['all', 'lead', 'change']),
});

export const blockSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('drill'),
    ...timed,
    ...coaching,
    explainSeconds: seconds,
    /** Zero is the whole room together. */
    groupSize: whole(0, BOUNDS.groupSize),
    steps: z.array(stepSchema).min(1).max(BOUNDS.steps),
    rounds: whole(1, BOUNDS.rounds),
    /** Each round's length as a percentage of the one before: 50 for a half-life scene. */
    roundPercent: whole(10, 100),
  }),
  z.object({
    kind: z.literal('turns'),
    ...timed,
    ...coaching,
    explainSeconds: seconds,
    groupSize: whole(1, BOUNDS.groupSize),
    /** How many turns there are when no names have been entered. */
    turns: whole(1, BOUNDS.rounds),
    playSeconds: someSeconds,
    notesSeconds: seconds,
    changeSeconds: seconds,
  }),
  z.object({ kind: z.literal(['talk', 'break']), ...timed, seconds: someSeconds }),
  z.object({
    kind: z.literal('game'),
    ...timed,
    seconds: someSeconds,
    game: idSchema,
    /** Makes it one particular game. It is checked by that game when it is to be played. */
    setup: z.record(z.string(), z.unknown()).optional(),
  }),
  z.object({ kind: z.literal(['heading', 'note']), ...untimed }),
]);

export const planSchema = z.object({
  name: storedText(BOUNDS.title),
  /** Only lays the plan out. The forecast follows the real start. */
  startTime: timeSchema.nullable(),
  finishTime: timeSchema.nullable(),
  show: showSchema.optional(),
  isRehearsal: z.boolean().optional(),
  /** As for a block, of its name and homework. */
  isFromReady: z.literal(true).optional(),
  /** Goes home on each player's page. */
  homework: storedText(BOUNDS.words).optional(),
  blocks: z
    .array(blockSchema)
    .max(BOUNDS.blocks, { error: () => t('A plan can have up to {blocks} blocks.', { blocks: BOUNDS.blocks }) }),
});

const levelSchema = z.enum(['beginner', 'intermediate', 'advanced']);
export const drillSchema = z.object({
  focus: storedText(BOUNDS.title),
  level: levelSchema.optional(),
  ...leaningsSchema.shape,
  /** Children are those of 8 to 12. When nobody has said, it is for adults. */
  ages: z.enum(['adults', 'all', 'children']).optional(),
  /** How many people it works with, where its group size does not say. */
  fewest: whole(1, MOST_PEOPLE).optional(),
  most: whole(1, MOST_PEOPLE).optional(),
  /** The things that it is played with. */
  bring: storedText(BOUNDS.title).optional(),
  /** The list that it was imported in. */
  list: storedText(BOUNDS.title).optional(),
  block: blockSchema,
});

export type Block = z.infer<typeof blockSchema>;
export type Kind = Block['kind'];
export type TimedBlock = Extract<Block, { give: string }>;
export type DrillBlock = Extract<Block, { kind: 'drill' }>;
export type TurnsBlock = Extract<Block, { kind: 'turns' }>;
export type GameBlock = Extract<Block, { kind: 'game' }>;
export type DrillStep = z.infer<typeof stepSchema>;
export type Plan = z.infer<typeof planSchema>;
/** An entry in the library. */
export type Drill = z.infer<typeof drillSchema>;
export type Level = z.infer<typeof levelSchema>;

/** A plan with an audience is a show. One that has not said whether it is a rehearsal goes by its name. */
export function eveningOf({ name, show, isRehearsal }: Pick<Plan, 'name' | 'show' | 'isRehearsal'>): EveningId {
  if (show?.hasAudience) return 'show';
  return (isRehearsal ?? /rehears/i.test(name)) ? 'rehearsal' : 'workshop';
}
