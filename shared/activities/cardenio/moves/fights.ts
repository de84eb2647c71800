import * as z from 'zod';
import type { Moment, Seat } from '../../../engine/moment';
import { breach, refuse } from '../../../engine/ruling';
import { idSchema, isHere } from '../../../people/roster';
import { askOne, askSome } from '../../../stagecraft/questions';
import { msg, t } from '../../../words/words';
import { move, roleOnStage, rolesOnStage, type State } from '../context';
import { charactersIn, nobody } from './questions';

const MOST_FIGHTERS = 12;

const fromOffStage = ({ context }: State, seat: Seat, { handsFree }: Moment): boolean =>
  handsFree !== undefined && isHere(context.roster, seat) && !roleOnStage(context, seat);

export const fights = {
  startFight: move({
    label: msg('Start a fight'),
    key: 'F',
    topic: 'fight',
    phone: fromOffStage,
    effect: (_, { at }) => ({ fight: { start: at, fighters: [], calledAt: null } }),
  }),

  callFinish: move({
    label: msg('Call ‘Finish it’'),
    topic: 'fight',
    phone: (state) => state.hasTag('mayFinish'),
    ruling: (state) =>
      state.hasTag('fighting') ? breach(() => t('“Finish it” may be called once a fight has lasted a minute.')) : null,
    effect: ({ fight }, { at }) => ({ fight: fight && { ...fight, calledAt: at } }),
    offers: (_, __, seat) => [{ label: seat ? t('Finish it!') : t('Call “Finish it”'), key: 'F' }],
  }),

  nameFighters: move({
    fields: { fighters: z.array(idSchema).max(MOST_FIGHTERS), coward: idSchema.nullable() },
    label: msg('Name the fighters'),
    ruling: ({ context }) => (context.fight ? null : refuse(() => t('There is no fight just now.'))),
    effect: ({ fight, characters }, { fighters, coward }) => ({
      fight: fight && { ...fight, fighters },
      characters: characters.map((one) => (one.id === coward && !one.isNameless ? { ...one, isCoward: true } : one)),
    }),
    offers({ context }) {
      const options = charactersIn(context, rolesOnStage(context));
      const who = askSome('fighters', t('The fighters'), options, 0, MOST_FIGHTERS, {
        present: context.fight?.fighters.filter((id) => options.some(({ value }) => value === id)),
      });
      const hint = t('The blow may land, but it brands them a coward.');
      const asks = [who, askOne('coward', t('Who struck without a challenge'), [nobody(), ...options], { hint })];
      return context.fight
        ? [{ label: t('Who fights'), key: 'W', submit: t('Name them'), with: { coward: null }, asks }]
        : [];
    },
  }),

  endFight: move({ label: msg('End the fight'), key: 'X', phone: fromOffStage }),
};
