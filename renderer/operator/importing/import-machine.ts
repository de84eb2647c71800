import { assign, fromPromise, setup } from 'xstate';
import type { Encoding, Wishes } from '../../../shared/importing/reading';
import { messageOf } from '../../../shared/util/text';
import { LANGUAGES } from '../../../shared/words/languages';
import { fetchCatalogue, hasFetched } from '../../link/language';
import { type OpenedList, openList, type Source } from './open';

interface Input {
  source: Source | null;
}

interface Context extends Input {
  list: OpenedList | null;
  /** The user's choice, if the file's letters were misread. */
  encoding?: Encoding;
  wishes: Wishes;
  problem: string | null;
}

type Event =
  { type: 'offer'; source: Source; encoding?: Encoding } | { type: 'wish'; wishes: Wishes } | { type: 'back' };

/** Each choice rests on those before it, so making one lets the reader guess the later ones afresh. */
function withWish(earlier: Wishes, wish: Wishes): Wishes {
  const { kind, sheet, line, before } = earlier;
  // The ways on offer are those of the line that was clicked.
  if ('way' in wish) return { kind, sheet, line, before, ...wish };
  if ('sheet' in wish || 'line' in wish) return { kind, sheet, ...wish };
  if ('without' in wish) return { ...earlier, ...wish };
  const startsAfresh = 'kind' in wish || 'headerRow' in wish;
  return { ...earlier, ...wish, columns: startsAfresh ? {} : { ...earlier.columns, ...wish.columns } };
}

export const importMachine = setup({
  types: {} as { context: Context; input: Input; events: Event },
  actors: {
    open: fromPromise<OpenedList, Context>(async ({ input }) => {
      // The library's titles count in every language.
      await Promise.all(LANGUAGES.filter((one) => !hasFetched(one)).map(fetchCatalogue));
      return openList(input.source ?? { text: '' }, input.encoding);
    }),
  },
  guards: { hasSource: ({ context }) => context.source !== null },
}).createMachine({
  id: 'importing',
  context: ({ input }) => ({ ...input, list: null, wishes: {}, problem: null }),
  initial: 'choosing',
  on: {
    offer: {
      target: '.opening',
      actions: assign(({ event }) => ({ source: event.source, encoding: event.encoding, problem: null })),
    },
  },
  states: {
    choosing: { always: { guard: 'hasSource', target: 'opening' } },
    opening: {
      invoke: {
        src: 'open',
        input: ({ context }) => context,
        onDone: {
          target: 'previewing',
          actions: assign(({ context, event }) => ({
            source: null,
            list: event.output,
            wishes: context.encoding ? context.wishes : {},
          })),
        },
        onError: {
          target: 'choosing',
          actions: assign(({ event }) => ({ source: null, problem: messageOf(event.error) })),
        },
      },
    },
    previewing: {
      on: {
        wish: { actions: assign(({ context, event }) => ({ wishes: withWish(context.wishes, event.wishes) })) },
        back: 'choosing',
      },
    },
  },
});
