import { move } from '../context';
import { optionsSchema } from '../setup';
import { hasLostItsPhone, sheepskinLocation } from '../sheepskin-location';

export const configure = move({
  fields: { options: optionsSchema },
  label: 'Change the house rules',
  effect: ({ setup, startedAt }, { options, choose }) => ({
    setup: { ...setup, ...options },
    finishAt: options.finishTime ? choose.finishAt(options.finishTime, startedAt) : null,
  }),
  offers(state, moment) {
    if (state.matches('epilogue') || state.hasTag('ended')) return [];
    const { setup, scenes } = state.context;
    const rules = { label: 'House rules', key: 'L', needsForm: true, isRare: true } as const;
    const isFinal = state.matches('finalScene');
    // Paper is the default, and a troupe that has just installed the app, or uses phones, has printed nothing.
    const isStarting = !isFinal && (state.matches('setup') || (state.matches('playing') && scenes.length === 1));
    const isStranded = state.hasTag('playing') && hasLostItsPhone(state.context, moment);
    if (!(isStarting || isStranded) || sheepskinLocation(state.context, moment).on !== 'paper') return [rules];
    const options = optionsSchema.parse({ ...setup, carrier: 'laptop' });
    // In the Final, Y shows the place.
    return [
      rules,
      { id: 'laptop', label: 'No sheets? Use this laptop', ...(!isFinal && { key: 'Y' }), with: { options } },
    ];
  },
});
