import * as z from 'zod';
import { leaningsSchema } from '../../people/leanings';
import { idSchema } from '../../people/roster';
import { effectsSchema } from '../../show/sounds';
import { promptDeckSchema } from '../../stagecraft/decks';
import { phrasesSchema } from '../../stagecraft/phrases';
import { storedText } from '../../stagecraft/text-fields';
import { LONGEST_CARD, LONGEST_NAME, MOST_PEOPLE, MOST_ROUNDS } from '../../util/limits';
import { t } from '../../words/words';

export const MOST_BEATS = 100;
export const MOST_PROMPTS = 12;
export const MOST_ROLES = 12;
export const MOST_ANSWERS = 12;

export const LONGEST_NOTE = 2000;
export const MOST_SECONDS = 6 * 3600;
export const MOST_MINUTES = 600;

const text = (longest: number): z.ZodDefault<z.ZodString> => storedText(longest).default('');
const heads = z.int().min(1).max(MOST_PEOPLE);
const seconds = z.int().min(1).max(MOST_SECONDS);

export const roleSchema = z.object({
  id: idSchema,
  name: text(LONGEST_NAME),
  count: heads.default(1),
  isSecret: z.boolean().default(false),
  /** It goes to all who have no other role, and `count` is the fewest. */
  isRest: z.boolean().optional(),
  /** Those who share a secret role are told of each other. */
  knowsOthers: z.boolean().optional(),
  /** Each who has it is paired with someone who has this other open role, as a voice is with an actor. */
  pairsWith: idSchema.optional(),
});

export const promptSchema = z.object({
  id: idSchema,
  /** "A place". */
  label: text(LONGEST_NAME),
  /** The room is asked, and the deck is drawn from only if nothing is typed. */
  isAsked: z.boolean().default(false),
  deck: idSchema.nullable().default(null),
  /** One for the scene, one for each player, one for each who has `role`, or one that they share. */
  goesTo: z.enum(['scene', 'each', 'role', 'shared']).default('scene'),
  role: idSchema.nullable().default(null),
  /** `allBut` keeps it from the role `hiddenFrom`, and `only` shows it to the role `shownTo`. */
  seenBy: z.enum(['everyone', 'owner', 'allBut', 'only']).default('everyone'),
  hiddenFrom: idSchema.nullable().default(null),
  shownTo: idSchema.optional(),
  /** It stays on screen for the rest of the game, if everyone may see it. */
  staysUp: z.boolean().default(false),
  /** The scene ends on it, so it is what the wrap and “Finish it” show. */
  endsScene: z.boolean().optional(),
});

const someSchema = z.object({ kind: z.literal('some'), fewest: heads, most: heads });
const sameSchema = z.object({ kind: z.literal('same'), beat: idSchema });
const whoSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal(['volunteers', 'everyone', 'oneStays']) }),
  someSchema,
  sameSchema,
]);

const entrancesSchema = z.object({
  begin: heads,
  firstSeconds: seconds,
  waveSeconds: seconds,
  waveSize: heads,
  /** Once all are on they leave again at the same pace, the last in first. */
  unwinds: z.boolean().optional(),
});

const voteSchema = z.object({
  question: text(LONGEST_CARD),
  among: z.enum(['players', 'answers']).default('players'),
  /** An answer to a line. */
  answers: text(LONGEST_NOTE),
});

export const sheepskinSchema = z.object({
  phrasesId: idSchema.default('shakespeare'),
  /** In a run, a copy of them. */
  phrases: phrasesSchema.optional(),
  /** Who holds it. With none, whoever in the scene has held fewest. */
  role: idSchema.nullable().default(null),
  /** The room sees each phrase, which is otherwise for the holder alone. */
  isShown: z.boolean().default(false),
  /** With a deck, the app plays the partner, and says a line from it before each of the holder's. */
  deck: idSchema.nullable().default(null),
});

export const beatSchema = z.object({
  id: idSchema,
  title: text(LONGEST_NAME),
  /** For the room. */
  words: text(LONGEST_CARD),
  /** For the leader alone. */
  note: text(LONGEST_NOTE),
  who: whoSchema.default({ kind: 'volunteers' }),
  /** It follows the scene before with no Places, so what would be asked for is drawn. A secret still needs Places. */
  flowsOn: z.boolean().optional(),
  /** Null when all enter at once. */
  entrances: entrancesSchema.nullable().default(null),
  roles: z
    .array(roleSchema)
    .max(MOST_ROLES, { error: () => t('A beat can have up to {most} roles.', { most: MOST_ROLES }) })
    .default([]),
  prompts: z
    .array(promptSchema)
    .max(MOST_PROMPTS, { error: () => t('A beat can have up to {most} prompts.', { most: MOST_PROMPTS }) })
    .default([]),
  sheepskin: sheepskinSchema.optional(),
  clock: z
    .object({
      kind: z.enum(['up', 'down', 'hidden']).default('up'),
      /** The length of a countdown. Its last `wrapSeconds` are the wrap. */
      seconds: seconds.default(180),
      wrapSeconds: seconds.nullable().default(null),
      finishItSeconds: seconds.nullable().default(null),
      /** The clock is part of the game, so an audience sees it. */
      isForHouse: z.boolean().optional(),
    })
    .prefault({}),
  repeats: z
    .object({
      kind: z.enum(['once', 'times', 'everyone', 'open']).default('once'),
      /** An open repeat offers its way out after this many, or after `seconds` if that is sooner. */
      times: z.int().min(1).max(MOST_ROUNDS).default(3),
      seconds: seconds.nullable().default(null),
      /** One deal stands through the rounds. The editor turns it on, and release 0.2.0's structures lack it. */
      keepsDeal: z.boolean().optional(),
    })
    .prefault({}),
  /** It follows the scene, and comes before any reveal. */
  vote: voteSchema.optional(),
  /** Afterwards the room is shown every secret so far. */
  reveals: z.boolean().default(false),
  effects: effectsSchema.optional(),
  /** What was under each choice when it was last turned off, for when it is turned on again. */
  unticked: z
    .object({
      entrances: entrancesSchema,
      wrapSeconds: seconds,
      finishItSeconds: seconds,
      repeatSeconds: seconds,
      some: someSchema,
      same: sameSchema,
      vote: voteSchema,
      sheepskin: sheepskinSchema,
    })
    .partial()
    .optional(),
});

export const structureSchema = z.object({
  name: text(LONGEST_NAME),
  /** One line, for lists and the title card. */
  about: text(LONGEST_CARD),
  form: z.enum(['long', 'short']).default('short'),
  /** How long to allow for it in a plan. */
  minutes: z.int().min(1).max(MOST_MINUTES).default(5),
  /** A point to a line. */
  howToPlay: text(LONGEST_NOTE),
  ...leaningsSchema.shape,
  beats: z
    .array(beatSchema)
    .max(MOST_BEATS, { error: () => t('A game can have up to {most} beats.', { most: MOST_BEATS }) })
    .default([]),
  /** In a run, copies of the troupe's own decks that it draws from. */
  decks: z.array(promptDeckSchema.extend({ id: idSchema })).default([]),
  /** Beats that can be put back where they were, the latest first. */
  removed: z.array(z.object({ beat: beatSchema, place: z.int().min(0) })).optional(),
});

export type Structure = z.infer<typeof structureSchema>;
export type Beat = z.infer<typeof beatSchema>;
export type BeatRole = z.infer<typeof roleSchema>;
export type Prompt = z.infer<typeof promptSchema>;
