import { type Holder, mapObjects } from './references';
import type { Shelf } from './shelf';

/** How a file for a colleague was made. A backup has everything. */
export interface Sharing {
  hasReminders: boolean;
}

/** Replaces the private parts of `data` with those of `own`, or removes them if there is no `own`. */
export function withPrivateOf<Data>(shelf: Shelf<Data>, data: Data, own: Data | undefined, sharing: Sharing): Data {
  const { unshared = [], reminders } = shelf;
  const shared = Object.entries(data as object).filter(([field]) => !unshared.includes(field));
  const kept = Object.entries(own ?? {}).filter(([field]) => unshared.includes(field));
  const whole = Object.fromEntries([...shared, ...kept]) as Data;
  return reminders && !sharing.hasReminders ? reminders.from(whole, own) : whole;
}

export const asShared = <Data>(shelf: Shelf<Data>, data: Data, sharing: Sharing): Data =>
  withPrivateOf(shelf, data, undefined, sharing);

/** The same for each copy that some JSON holds. */
export function withCopiesAsShared<Value>(value: Value, shelves: readonly Shelf[], sharing: Sharing): Value {
  function withCopyAsShared(holder: Holder, shelf: Shelf): Holder {
    const { copyField = '', reminders, schema } = shelf;
    const copy = reminders && schema.safeParse(holder[copyField]).data;
    return copy ? { ...holder, [copyField]: asShared(shelf, copy, sharing) } : holder;
  }
  return mapObjects(value, (holder) => shelves.reduce(withCopyAsShared, holder));
}
