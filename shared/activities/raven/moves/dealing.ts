import * as z from 'zod';
import { refuse } from '../../../engine/ruling';
import { idSchema, nameIn, playerOptions } from '../../../people/roster';
import { askOne } from '../../../stagecraft/questions';
import { msg, t } from '../../../words/words';
import { CHARACTERS, IN_CAST_ORDER } from '../content/voices';
import { move } from '../context';
import { deal, giveRole } from '../ring';
import { modeSchema } from '../setup';

const SETTLED = msg('The roles are settled once the story has begun.');

export const dealing = {
  deal: move({
    label: msg('Deal again'),
    key: 'D',
    notNow: SETTLED,
    effect: ({ ring, wishes }, { choose }) => deal(ring, choose, wishes),
  }),

  giveRole: move({
    fields: { role: z.enum(CHARACTERS), to: idSchema },
    label: ({ context }, { role, to }) =>
      t(
        '{role, select, raven {{player} plays the Raven Lord} maiden {{player} plays the Crow Maiden} other {{player} plays the Boy}}',
        { player: nameIn(context.roster, to), role },
      ),
    notNow: SETTLED,
    ruling: ({ context }, { to }) =>
      context.ring.includes(to) ? null : refuse(() => t('Only someone who is here can take a role.')),
    effect: (context, { role, to }) => giveRole(context, role, to),
    offers: ({ context }) =>
      IN_CAST_ORDER.map((role) => ({
        id: role,
        label: t(
          '{role, select, raven {Choose the Raven Lord} maiden {Choose the Crow Maiden} other {Choose the Boy}}',
          { role },
        ),
        with: { role },
        asks: [
          askOne(
            'to',
            t(
              '{role, select, raven {Who plays the Raven Lord?} maiden {Who plays the Crow Maiden?} other {Who plays the Boy?}}',
              { role },
            ),
            playerOptions(context.roster),
            {
              present: context.playedBy[role] ?? undefined,
            },
          ),
        ],
      })),
  }),

  setMode: move({
    fields: { mode: modeSchema },
    label: (_, { mode }) => (mode === 'free' ? t('Play freely') : t('Play guided')),
    key: 'F',
    notNow: ({ context }) =>
      context.setup.mode === 'free'
        ? t('People have moved in free play, so the ring can no longer be guided.')
        : t('That cannot be done just now.'),
    effect: (_, { mode }) => ({ setup: { mode }, protectedTurns: 0 }),
    offers: (state) => [
      state.matches('dealing')
        ? { with: { mode: state.context.setup.mode === 'free' ? 'guided' : 'free' } }
        : { label: t('Play freely from here'), with: { mode: 'free' } },
    ],
  }),

  begin: move({
    label: msg('Begin the story'),
    effect: ({ ring }, { at }) => ({ startedAt: at, spells: ring.map((player) => ({ player, from: at, to: null })) }),
  }),
};
