import { dequal } from 'dequal';
import { ONLY } from '../../shared/documents/library';
import { DEFAULT_SETTINGS, type Settings, settingsFormat, usualPaperIn } from '../../shared/documents/settings';
import { SHARED_FIRST_ID, troupeFormat } from '../../shared/documents/troupe';
import type { Editable } from '../../shared/library/loose-documents';
import type { Documents } from '../../shared/library/shelf';
import type { Hours } from '../../shared/util/time';
import type { Library } from '../storage/library';

/** `troupe` always names one: the chosen troupe, else any that there is, else the one that the first name will start. */
export function settingsIn(library: Documents, region = ''): Settings & { troupe: string } {
  const settings = {
    ...DEFAULT_SETTINGS,
    paper: usualPaperIn(region),
    ...library.get(settingsFormat, ONLY),
  } as Settings;
  const troupes = library.all(troupeFormat).map(({ id }) => id);
  const troupe = troupes.find((id) => id === settings.troupe) ?? troupes[0] ?? settings.troupe ?? SHARED_FIRST_ID;
  return { ...settings, troupe };
}

export function changeSettings(library: Editable, changes: Partial<Settings>): void {
  library.save(settingsFormat, ONLY, { ...library.get(settingsFormat, ONLY), ...changes });
}

export function hoursIn(library: Library, system: Hours): Hours {
  return ({ system, 12: 12, 24: 24 } as const)[library.get(settingsFormat, ONLY)?.hours ?? DEFAULT_SETTINGS.hours];
}

export function onSettingChange<Name extends keyof Settings>(
  library: Library,
  name: Name,
  listener: (value: Settings[Name]) => void,
): void {
  let known = settingsIn(library)[name];
  library.onChange(({ kind }) => {
    const before = known;
    if (kind === settingsFormat.kind) known = settingsIn(library)[name];
    if (!dequal(known, before)) listener(known);
  });
}
