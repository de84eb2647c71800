import type { Preset, PresetSources } from '../../engine/activity';
import { allOn, shownName } from '../../library/shelf';
import type { Setup } from './setup';
import { structureShelf } from './shelves';

const FORMS = { long: 'Long form', short: 'Short form' };

export function presets({ library }: PresetSources<Setup>): Preset<Setup>[] {
  return allOn(library, structureShelf).map(({ id, data, origin }) => {
    const { about, form, minutes, howToPlay, needs, adaptations } = data;
    const focus = `${origin === 'own' ? 'Our game' : 'Game'} · ${FORMS[form]}`;
    return {
      id,
      title: shownName(structureShelf, data),
      detail: `${focus} · ${minutes} min`,
      changes: { structureId: id },
      listing: { focus, about, howToPlay, minutes, needs, adaptations },
    };
  });
}
