import * as z from 'zod';
import { t } from '../words/words';

/** A saved format: its name, its current version, and the steps that bring older versions up to it. */
export interface Format<Data = unknown> {
  /** Written in each file as `make-haste/<kind>`. */
  kind: string;
  /** How a sentence about one starts, as in The cast “Western”. Only those that can be shared have it. */
  named?: ((name: string) => string) | undefined;
  schema: z.ZodType<Data>;
  /** Step 1 takes version 1 to version 2, and so on. Steps are only ever added. */
  migrations?: ((data: unknown) => unknown)[];
  /** It is read, to be turned into another, and is never written. */
  isFormer?: boolean;
}

/** The migration to a version that names material by id. It changes nothing: old copies are shelved after loading. */
export const toMaterialById = (data: unknown): unknown => data;

/** Where deleted documents of a format wait to be put back. */
export const binOf = <Data>({
  kind,
  named,
  schema,
  migrations = [],
  isFormer = false,
}: Format<Data>): Format<Data> => ({
  kind: `deleted-${kind}`,
  named,
  schema,
  migrations,
  isFormer,
});

export const namedIn = (format: Format | undefined, name: string): string =>
  format?.named?.(name) ?? t('The document “{name}”', { name });

export interface Envelope<Data = unknown> {
  format: string;
  version: number;
  data: Data;
}

export type Opened<Data> =
  | { ok: true; data: Data; wasMigrated: boolean }
  | { ok: false; cause: 'damaged' | 'foreign' | 'newer'; reason: string };

const envelopeSchema = z.object({ format: z.string(), version: z.int().min(1), data: z.unknown() });
export const versionOf = (format: Format): number => (format.migrations?.length ?? 0) + 1;
export const formatNameOf = (format: Format): string => `make-haste/${format.kind}`;

export function seal<Data>(format: Format<Data>, data: Data): Envelope<Data> {
  return { format: formatNameOf(format), version: versionOf(format), data };
}

const unopened = (cause: 'damaged' | 'foreign' | 'newer', word: () => string): Opened<never> => ({
  ok: false,
  cause,
  get reason(): string {
    return word();
  },
});

/** A reason completes a sentence that starts with the file's name, and is worded when it is read. */
export function unseal<Data>(format: Format<Data>, value: unknown): Opened<Data> {
  const envelope = envelopeSchema.safeParse(value).data;
  if (envelope?.format !== formatNameOf(format))
    return unopened('foreign', () =>
      t('is not a Make Haste file of the right kind.|follows the name of a file or a document'),
    );
  if (envelope.version > versionOf(format))
    return unopened('newer', () =>
      t('was saved by a newer Make Haste. Update this one to open it.|follows the name of a file or a document'),
    );
  const steps = format.migrations?.slice(envelope.version - 1) ?? [];
  const parsed = format.schema.safeParse(steps.reduce((data, step) => step(data), envelope.data));
  if (parsed.success) return { ok: true, data: parsed.data, wasMigrated: steps.length > 0 };
  const field = parsed.error.issues[0]?.path.join('.');
  return unopened('damaged', () =>
    field
      ? t('is damaged ({field}).|follows the name of a file or a document', { field })
      : t('is damaged (its content).|follows the name of a file or a document'),
  );
}

export function unsealText<Data>(format: Format<Data>, text: string): Opened<Data> {
  try {
    return unseal(format, JSON.parse(text.replace(/^\uFEFF/, '')));
  } catch {
    return unopened('damaged', () => t('is damaged or cut short.|follows the name of a file or a document'));
  }
}
