import type { Preset, PresetSources } from '../../engine/activity';
import { allOn, shownName } from '../../library/shelf';
import { msg, t } from '../../words/words';
import type { Setup } from './setup';
import { structureShelf } from './shelves';

const FORMS = { long: msg('Long form'), short: msg('Short form') };

export function presets({ library }: PresetSources<Setup>): Preset<Setup>[] {
  return allOn(library, structureShelf).map(({ id, data, origin }) => {
    const { about, form, minutes, howToPlay, needs, adaptations } = data;
    const focus = `${origin === 'own' ? t('Our game') : t('Game')} · ${t(FORMS[form])}`;
    return {
      id,
      title: shownName(structureShelf, data),
      detail: `${focus} · ${t('{minutes} min', { minutes })}`,
      changes: { structureId: id },
      listing: { focus, about, howToPlay, minutes, needs, adaptations },
    };
  });
}
