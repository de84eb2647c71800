import { msg, t } from '../../../words/words';
import { move } from '../context';
import { sceneLimit } from '../scenes-left';
import { optionsSchema } from '../setup';
import { hasLostItsPhone, sheepskinLocation } from '../sheepskin-location';
import { rareUnless } from './questions';

export const configure = move({
  fields: { options: optionsSchema },
  label: msg('Change the house rules'),
  effect({ setup, startedAt, scenes }, { options, choose, ...time }) {
    const finishAt = options.finishTime ? choose.finishAt(options.finishTime, startedAt) : null;
    return { setup: { ...setup, ...options }, finishAt, sceneLimit: sceneLimit({ scenes, finishAt }, time) };
  },
  offers(state, moment) {
    if (state.matches('epilogue') || state.hasTag('ended')) return [];
    const { setup, scenes } = state.context;
    const rules = { label: t('House rules'), key: 'L', needsForm: true, isRare: true } as const;
    const isFinal = state.matches('finalScene');
    const isStarting = !isFinal && (state.matches('setup') || (state.matches('playing') && scenes.length === 1));
    const isStranded = state.hasTag('playing') && hasLostItsPhone(state.context, moment);
    const { on } = sheepskinLocation(state.context, moment);
    if (!(isStarting || isStranded) || on === 'phone' || setup.carrier === 'laptop') return [rules];
    const label = on === 'paper' ? t('No sheets? Use this laptop') : t('Let GO turn the lines');
    const options = optionsSchema.parse({ ...setup, carrier: 'laptop' });
    // In the Final, Y shows the place.
    return [
      rules,
      { id: 'laptop', label, ...(!isFinal && { key: 'Y' }), with: { options }, ...rareUnless(on === 'paper') },
    ];
  },
});
