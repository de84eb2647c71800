import * as z from 'zod';
import { idSchema } from '../people/roster';
import { LANGUAGES } from '../words/languages';
import { t } from '../words/words';
import type { Format } from './format';

const NOT_A_PORT = { error: (): string => t('A port is a number from 1 to 65535.') };
const port = z.int().min(1, NOT_A_PORT).max(65535, NOT_A_PORT);

const display = z.object({ id: z.number(), label: z.string(), width: z.number(), height: z.number() }).nullable();

const fields = {
  theme: z.enum(['dark', 'light']),
  /** Null to follow the system, or in browser mode the browser. */
  language: z.enum(LANGUAGES).nullable(),
  hours: z.enum(['system', '12', '24']),
  volume: z.number().min(0).max(1),
  isMuted: z.boolean(),
  /** Empty for the system's own choice. */
  soundDevice: z.string().max(200),
  // Not translated: these are stored.
  paper: z.enum(['A4', 'Letter']),
  hidesPrivateNotes: z.boolean(),
  troupe: idSchema.nullable(),
  /** The display chosen for the audience. A fallback never changes it. */
  display,
  /** The display chosen for the performers' screen, which has none until one is chosen. */
  performersDisplay: display,
  control: z.object({
    isOn: z.boolean(),
    /** Listens on every adapter, not on loopback alone. */
    isWide: z.boolean(),
    oscPort: port,
    httpPort: port,
    sendsCues: z.boolean(),
    cueHost: z
      .string()
      .trim()
      .min(1, { error: () => t('Type the address to send cues to.') })
      .max(253),
    cuePort: port,
    usesQlabForm: z.boolean().optional(),
    qlabPasscode: z.string().trim().max(100).optional(),
  }),
};

export type Settings = z.infer<z.ZodObject<typeof fields>>;

export const DEFAULT_SETTINGS: Settings = {
  theme: 'dark',
  language: null,
  hours: 'system',
  volume: 0.8,
  isMuted: false,
  soundDevice: '',
  paper: 'A4',
  hidesPrivateNotes: false,
  troupe: null,
  display: null,
  performersDisplay: null,
  control: {
    isOn: false,
    isWide: false,
    oscPort: 8342,
    httpPort: 8343,
    sendsCues: false,
    cueHost: '127.0.0.1',
    cuePort: 53000,
  },
};

const LETTER_REGIONS = ['BZ', 'CA', 'CL', 'CO', 'CR', 'GT', 'MX', 'NI', 'PA', 'PH', 'PR', 'SV', 'US', 'VE'];

// Not translated: these are stored.
export const usualPaperIn = (region: string): Settings['paper'] => (LETTER_REGIONS.includes(region) ? 'Letter' : 'A4');

export const settingsChangesSchema = z.object(fields).partial();

/** Holds only what the user has changed. */
export const settingsFormat: Format<z.infer<typeof settingsChangesSchema>> = {
  kind: 'settings',
  named: () => t('The settings file'),
  schema: settingsChangesSchema,
};
