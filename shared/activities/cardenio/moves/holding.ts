import * as z from 'zod';
import { SHARED_PHONE } from '../../../engine/activity';
import { breach, type Ruling, refuse } from '../../../engine/ruling';
import { idSchema, nameIn } from '../../../people/roster';
import { askOne } from '../../../stagecraft/questions';
import { lastLine, sheepskinName } from '../../../stagecraft/sheepskin';
import { sortBy } from '../../../util/lists';
import { roman } from '../../../util/text';
import { endOf, SECOND } from '../../../util/time';
import { msg } from '../../../words/words';
import {
  type Context,
  changeLastScene,
  holderOf,
  lastScene,
  move,
  roleOnStage,
  rolesOnStage,
  type State,
} from '../context';
import { careerOf } from '../past';
import { endScene, isOutcomeOwed, waveTimer, yetToEnter } from '../scenes';
import { carries, holds, sheepskinLocation } from '../sheepskin-location';
import { playersIn, rareUnless } from './questions';

const HURRY = [
  { value: false, label: 'No' },
  { value: true, label: 'Yes' },
];

const isOnLastLine = (context: Context): boolean => context.line === lastLine(context);

const lineBehind = (context: Context): number => (isOnLastLine(context) ? context.lineBeforeLast : context.line - 1);

const isLastLineTooSoon = (context: Context): boolean =>
  isOnLastLine(context) && context.wings.length > 0 && !context.wrap;

function turnTo(context: Context, to: number): Partial<Context> {
  return { line: to, lineBeforeLast: isOnLastLine(context) ? context.lineBeforeLast : context.line };
}

/** Counts the scene's holders, but not a change of character by the same player. */
const holderNumber = (context: Context): number =>
  lastScene(context)?.holders.filter(({ player }, place, all) => player !== all[place - 1]?.player).length ?? 0;

/** How many lines the present holder has turned on a screen. */
const linesTurned = (context: Context): number =>
  context.turned.holder === holderNumber(context) ? context.turned.count : 0;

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
    ? breach(
        `The Final does not end until ${condition}. Say why time is short, and hand the ${sheepskinName(context.setup)} on.`,
      )
    : null;
}

/** What the holder of the Sheepskin does, from their phone or through the operator. */
export const holding = {
  showPlace: move({
    label: msg('Show the place'),
    key: 'Y',
    phone: ({ context }, seat) => [SHARED_PHONE, context.handOff?.from].includes(seat),
  }),

  turnLine: move({
    fields: { to: z.int().min(1) },
    label: (_, { to }) => `Line ${to}`,
    topic: 'line',
    phone: carries,
    ruling({ context }, { to }) {
      const last = lastLine(context);
      if (context.wrap) return refuse(`The wrap has been signalled, so only line ${last} is left.`);
      const allowed = [lineBehind(context), ...(context.line < last ? [context.line + 1, last] : [])];
      return allowed.includes(to) ? null : refuse(`Lines are taken in order. Only line ${last} may be jumped to.`);
    },
    effect: (context, { to }) => ({
      ...turnTo(context, to),
      turned: {
        holder: holderNumber(context),
        count: Math.max(0, linesTurned(context) + Math.sign(to - context.line)),
      },
    }),
    go: ({ context }) => ({ to: context.line + 1 }),
    offers({ context }, moment) {
      if (sheepskinLocation(context, moment).on === 'paper') return [];
      return [
        { id: 'back', label: 'Back', key: '[', with: { to: lineBehind(context) } },
        { id: 'next', label: 'Next', key: ']', with: { to: context.line + 1 } },
        { id: 'last', label: `Skip to ${lastLine(context)}`, key: '9', with: { to: lastLine(context) } },
      ].filter((offer) => offer.with.to >= 1);
    },
  }),

  signalWrap: move({
    label: msg('Signal the wrap'),
    topic: 'wrap',
    phone: holds,
    ruling: reviewEnding,
    effect: (context, { at }) => ({
      ...turnTo(context, lastLine(context)),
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
    ruling({ context }, { to }, moment) {
      const sheepskin = sheepskinName(context.setup);
      const holder = holderOf(context)?.player ?? '';
      if (holder === to) return refuse(`They already hold the ${sheepskin}.`);
      if (!roleOnStage(context, to)) return refuse(`The ${sheepskin} can pass only to someone on stage.`);
      // On paper, the app cannot tell.
      const mayHaveSpoken =
        linesTurned(context) > 0 || isOnLastLine(context) || sheepskinLocation(context, moment).on === 'paper';
      return mayHaveSpoken
        ? null
        : breach(`Each holder speaks at least one line, and ${nameIn(context.roster, holder)} has yet to turn one.`);
    },
    effect(context, { to, isHurried, at, choose }) {
      const role = roleOnStage(context, to);
      if (!role) return {};
      const fallbackLine = choose.fallbackLine(context.sheet.length);
      const sooner = waveTimer(context, at, true);
      const bringsWaveForward = isHurried && context.nextWave && endOf(sooner) < endOf(context.nextWave);
      return {
        scenes: changeLastScene(context, ({ holders }) => ({ holders: [...holders, role] })),
        // After the last line there is no place left to keep.
        line: isOnLastLine(context) ? fallbackLine : context.line,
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
      const isHurried = isOnLastLine(context);
      const to = askOne('to', 'Hand it on to', playersIn(context, rolesOnStage(context)), {
        hint: isHurried ? 'First say why time is short.' : 'Each holder speaks at least one line.',
        present: heirIn(context),
      });
      const hurry = askOne('isHurried', `Line ${lastLine(context)} came too soon`, HURRY, {
        hint: 'If so, the holder says why time is short, and everyone speeds up. So do the entrances.',
        isAside: true,
      });
      return [
        { label: 'Hand it on', key: 'K', submit: 'Hand it on', with: { isHurried }, asks: seat ? [to] : [to, hurry] },
      ];
    },
  }),
};
