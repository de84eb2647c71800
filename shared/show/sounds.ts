import * as z from 'zod';
import { type Cue, SOUNDS, type Sound } from '../engine/cue';
import type { Media, SoundChoice } from '../engine/staging';
import { t } from '../words/words';
import { mediaSchema } from './media';
import { PAD_SIZE, SOUND_TITLES } from './sound-names';

const LONGEST_LIST = 200;

/** One of ours by name, or a file of theirs. */
const playableSchema = z.union([z.enum(SOUNDS), mediaSchema]);
const choiceSchema = z.union([playableSchema, z.literal('silence')]);

export type Playable = Sound | Media;
export type { Effects, SoundChoice } from '../engine/staging';

export const effectsSchema = z.object({
  picture: mediaSchema.optional(),
  isPictureAlone: z.boolean().optional(),
  sound: choiceSchema.optional(),
  sting: choiceSchema.optional(),
});

const listSchema = z
  .array(mediaSchema)
  .max(LONGEST_LIST, { error: () => t('A list can have up to {most} files.', { most: LONGEST_LIST }) })
  .optional();

/** For the walk-in or the interval. With no music of theirs, our own tune plays. */
const intermissionSchema = z.object({ music: listSchema, isSilent: z.boolean().optional(), pictures: listSchema });

export type Intermission = z.infer<typeof intermissionSchema>;

/** The fields of a show that concern sound. */
export const soundFields = {
  walkIn: intermissionSchema.optional(),
  interval: intermissionSchema.optional(),
  /** The walk-in and the interval as they were when they were unticked. */
  unticked: z.object({ walkIn: intermissionSchema, interval: intermissionSchema }).partial().optional(),
  /** By place. Where there is none, or null, the pad has one of ours. */
  pad: z.array(choiceSchema.nullable()).max(PAD_SIZE).optional(),
  /** By the cue's name. */
  cueSounds: z.record(z.string(), choiceSchema).optional(),
};

type ShowSounds = z.infer<z.ZodObject<typeof soundFields>>;

export const hasSounds = ({ walkIn, interval, pad, cueSounds }: ShowSounds): boolean =>
  [walkIn, interval, pad, cueSounds].some(Boolean);

/** Unticking keeps its music and pictures, and ticking brings them back. */
export function withIntermission<Show extends ShowSounds>(
  show: Show,
  kind: 'walkIn' | 'interval',
  isOn: boolean,
): Show {
  const { [kind]: kept, ...others } = show.unticked ?? {};
  const value = show[kind] ?? kept ?? {};
  return { ...show, [kind]: isOn ? value : undefined, unticked: isOn ? others : { ...others, [kind]: value } };
}

export const OUR_PAD: readonly Sound[] = [
  'sting',
  'buzzer',
  'ding',
  'drumroll',
  'rimshot',
  'fanfare',
  'slump',
  'thunder',
  'doorbell',
  'telephone',
];

export const padOf = ({ pad }: ShowSounds): SoundChoice[] => OUR_PAD.map((ours, place) => pad?.[place] ?? ours);

export const isFile = (choice: SoundChoice | null | undefined): choice is Media =>
  typeof choice === 'object' && choice !== null;

export const audible = (choice: SoundChoice | null | undefined): Playable[] =>
  choice && choice !== 'silence' ? [choice] : [];

export function titleOfSound(choice: SoundChoice): string {
  if (isFile(choice)) return choice.name.replace(/(.)\.\w+$/, '$1');
  return choice === 'silence' ? t('Silence') : t(SOUND_TITLES[choice]);
}

/** A bell that the leader has muted stays silent, whatever it was given. One that is not for the house rings only if it was given a sound. */
export const soundsOfCue = ({ cueSounds }: ShowSounds, { name, sound, isMuted }: Cue, isForHouse = true): Playable[] =>
  isMuted ? [] : audible(cueSounds?.[name] ?? (isForHouse ? sound : null));
