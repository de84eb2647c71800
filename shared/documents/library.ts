import type { ZodObject } from 'zod';
import type { Activity } from '../engine/activity';
import { isHost } from '../evening/host';
import type { Shelf } from '../library/shelf';
import { remembering } from '../util/remember';
import { t } from '../words/words';
import { binOf, type Format, toMaterialById } from './format';
import { troupeFormat } from './troupe';

/** The id of a document of which there is only one, such as the settings. */
export const ONLY = 'current';

export interface LibraryDocument {
  kind: string;
  id: string;
  data: unknown;
}

export const setupKind = (activity: string): string => `${activity}-setup`;

/** A set-up as it is stored, which needs none of the copies that a run takes. */
export const setupFormat = remembering(({ id, title, setupSchema, shelves }: Activity): Format => {
  const copies = shelves.flatMap(({ copyField, schema }) => (copyField ? [[copyField, schema.optional()]] : []));
  const schema = copies.length > 0 ? (setupSchema as ZodObject).extend(Object.fromEntries(copies)) : setupSchema;
  const named = (): string => t('The {activity} set-up', { activity: t(title) });
  return { kind: setupKind(id), named, schema, migrations: shelves.length > 0 ? [toMaterialById] : [] };
});

/** Each refers only to those before it: a host's material names its guests', and a troupe names its plan. */
export const shelvesOf = remembering((activities: readonly Activity[]): Shelf[] => [
  ...new Set(activities.flatMap((one) => (isHost(one) ? [] : one.shelves))),
  ...activities.filter(isHost).flatMap(({ shelves }) => shelves),
  troupeFormat,
]);

const withBin = (format: Format): Format[] => [format, binOf(format)];

/** What users make and edit, each before whatever may refer to it. */
export const editableFormats = remembering((activities: readonly Activity[]): Format[] => [
  ...shelvesOf(activities).flatMap(withBin),
  ...activities.map((activity) => setupFormat(activity)),
]);

/** These are read, and never written. */
export const formerFormats = (activities: readonly Activity[]): Format[] =>
  shelvesOf(activities).flatMap(({ formerly }) => (formerly ? withBin(formerly.format) : []));
