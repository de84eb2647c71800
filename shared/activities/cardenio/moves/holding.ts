import * as z from 'zod';
import { SHARED_PHONE } from '../../../engine/activity';
import { breach, type Ruling, refuse } from '../../../engine/ruling';
import { idSchema, nameIn } from '../../../people/roster';
import { askOne } from '../../../stagecraft/questions';
import { sortBy } from '../../../util/lists';
import { roman } from '../../../util/text';
import { endOf, SECOND } from '../../../util/time';
import { type Context, changeLastScene, holderOf, move, roleOnStage, rolesOnStage, type State } from '../context';
import { careerOf } from '../past';
import { endScene, isOutcomeOwed, waveTimer, yetToEnter } from '../scenes';
import { LAST_LINE } from '../sheepskin';
import { carries, holds, sheepskinLocation } from '../sheepskin-location';
import { playersIn, rareUnless } from './questions';

const HURRY = [
  { value: false, label: 'No' },
  { value: true, label: 'Yes' },
];

const lineBehind = ({ line, lineBeforeLast }: Context): number => (line === LAST_LINE ? lineBeforeLast : line - 1);

const isLastLineTooSoon = ({ line, wings, wrap }: Context): boolean => line === LAST_LINE && wings.length > 0 && !wrap;

function turnTo({ line, lineBeforeLast }: Context, to: number): Partial<Context> {
  return { line: to, lineBeforeLast: line === LAST_LINE ? lineBeforeLast : line };
}

/** Whoever on stage has gone longest without the Sheepskin. */
function heirIn(context: Context): string | undefined {
  const others = rolesOnStage(context).filter(({ player }) => player !== holderOf(context)?.player);
  return sortBy(others, ({ player }) => {
    const { last, count } = careerOf(context, player).held;
    return [last, count];
  })[0]?.player;
}

function reviewEnding({ context }: State): Ruling | null {
  const condition = yetToEnter(context);
  return condition
    ? breach(`The Final does not end until ${condition}. Say why time is short, and hand the Sheepskin on.`)
    : null;
}

/** What the holder of the Sheepskin does, from their phone or through the operator. */
export const holding = {
  showPlace: move({
    label: 'Show the place',
    key: 'Y',
    phone: ({ context }, seat) => [SHARED_PHONE, context.handOff?.from].includes(seat),
  }),

  turnLine: move({
    fields: { to: z.int().min(1).max(LAST_LINE) },
    label: (_, { to }) => `Line ${to}`,
    topic: 'line',
    phone: carries,
    ruling({ context }, { to }) {
      if (context.wrap) return refuse('The wrap has been signalled, so only line 19 is left.');
      const allowed = [lineBehind(context), ...(context.line < LAST_LINE ? [context.line + 1, LAST_LINE] : [])];
      return allowed.includes(to) ? null : refuse('Lines are taken in order. Only line 19 may be jumped to.');
    },
    effect: (context, { to }) => turnTo(context, to),
    go: ({ context }) => ({ to: context.line + 1 }),
    offers({ context }, moment) {
      if (sheepskinLocation(context, moment).on === 'paper') return [];
      return [
        { id: 'back', label: 'Back', key: '[', with: { to: lineBehind(context) } },
        { id: 'next', label: 'Next', key: ']', with: { to: context.line + 1 } },
        { id: 'last', label: 'Skip to 19', key: '9', with: { to: LAST_LINE } },
      ].filter((offer) => offer.with.to >= 1);
    },
  }),

  signalWrap: move({
    label: 'Signal the wrap',
    topic: 'wrap',
    phone: holds,
    ruling: reviewEnding,
    effect: (context, { at }) => ({
      ...turnTo(context, LAST_LINE),
      wrap: { start: at, length: context.setup.wrapSeconds * SECOND },
    }),
  }),

  endScene: move({
    label(state) {
      if (!state.matches('finalScene')) return `End scene ${roman(state.context.scenes.length)}`;
      return isOutcomeOwed(state.context) ? 'End the Final with no wedding or death' : 'End the Final';
    },
    topic: 'wrap',
    phone: holds,
    ruling: reviewEnding,
    effect: (context, { at }) => endScene(context, at),
    offers(state, _, seat) {
      const isLikely = seat !== undefined || !state.matches('finalScene');
      const onPhone = state.context.wrap ? 'We are off: end the scene' : 'End at once';
      return [{ label: seat ? onPhone : 'End the scene now', key: 'H', ...rareUnless(isLikely) }];
    },
  }),

  handOn: move({
    fields: { to: idSchema, isHurried: z.boolean() },
    label: ({ context }, { to, isHurried }) =>
      `${isHurried ? 'Time is short: hand' : 'Hand'} on to ${nameIn(context.roster, to)}`,
    topic: 'holder',
    phone: holds,
    ruling({ context }, { to }) {
      if (holderOf(context)?.player === to) return refuse('They already hold the Sheepskin.');
      return roleOnStage(context, to) ? null : refuse('The Sheepskin can pass only to someone on stage.');
    },
    effect(context, { to, isHurried, at, choose }) {
      const role = roleOnStage(context, to);
      if (!role) return {};
      const fallbackLine = choose.fallbackLine();
      const sooner = waveTimer(context, at, true);
      const bringsWaveForward = isHurried && context.nextWave && endOf(sooner) < endOf(context.nextWave);
      return {
        scenes: changeLastScene(context, ({ holders }) => ({ holders: [...holders, role] })),
        // After line 19 there is no place left to keep.
        line: context.line === LAST_LINE ? fallbackLine : context.line,
        announcement: { kind: 'handOn', role, isHurried, at },
        isHurried: context.isHurried || isHurried,
        nextWave: bringsWaveForward ? sooner : context.nextWave,
        handOff: { at, from: holderOf(context)?.player ?? to, fallbackLine },
      };
    },
    go({ context }) {
      const to = isLastLineTooSoon(context) && heirIn(context);
      return to ? { to, isHurried: true } : null;
    },
    offers({ context }, _, seat) {
      const isHurried = context.line === LAST_LINE;
      const to = askOne('to', 'Hand it on to', playersIn(context, rolesOnStage(context)), {
        hint: isHurried ? 'First say why time is short.' : 'Each holder speaks at least one line.',
        present: heirIn(context),
      });
      const hurry = askOne('isHurried', 'Line 19 came too soon', HURRY, {
        hint: 'If so, the holder says why time is short, and everyone speeds up. So do the entrances.',
        isAside: true,
      });
      return [
        { label: 'Hand it on', key: 'K', submit: 'Hand it on', with: { isHurried }, asks: seat ? [to] : [to, hurry] },
      ];
    },
  }),
};
