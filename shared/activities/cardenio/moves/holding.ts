import * as z from 'zod';
import { SHARED_PHONE } from '../../../engine/activity';
import type { Option } from '../../../engine/offer';
import { breach, type Ruling, refuse } from '../../../engine/ruling';
import { idSchema, nameIn } from '../../../people/roster';
import { askOne } from '../../../stagecraft/questions';
import { lastLine, sheepskinCalled } from '../../../stagecraft/sheepskin';
import { sortBy } from '../../../util/lists';
import { roman } from '../../../util/text';
import { endOf, SECOND } from '../../../util/time';
import { msg, t } from '../../../words/words';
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

const noOrYes = (): Option[] => [
  { value: false, label: t('No') },
  { value: true, label: t('Yes') },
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
  const waiting = yetToEnter(context);
  return waiting
    ? breach(() =>
        t(
          '{count, plural, =1 {The Final does not end until {characters} has entered.} =2 {The Final does not end until {characters} have entered.} other {The Final does not end until everyone has entered.}} Say why time is short, and hand {sheet, select, usual {the Sheepskin} other {the {sheetName}}} on.',
          { ...waiting, ...sheepskinCalled(context.setup) },
        ),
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
    label: (_, { to }) => t('Line {line}|of the Sheepskin', { line: to }),
    topic: 'line',
    phone: carries,
    ruling({ context }, { to }) {
      const last = lastLine(context);
      if (context.wrap)
        return refuse(() => t('The wrap has been signalled, so only line {line} is left.', { line: last }));
      const allowed = [lineBehind(context), ...(context.line < last ? [context.line + 1, last] : [])];
      return allowed.includes(to)
        ? null
        : refuse(() => t('Lines are taken in order. Only line {line} may be jumped to.', { line: last }));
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
        { id: 'back', label: t('Back|to the line before'), key: '[', with: { to: lineBehind(context) } },
        { id: 'next', label: t('Next|line'), key: ']', with: { to: context.line + 1 } },
        {
          id: 'last',
          label: t('Skip to {line}', { line: lastLine(context) }),
          key: '9',
          with: { to: lastLine(context) },
        },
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
      if (!state.matches('finalScene')) return t('End scene {number}', { number: roman(state.context.scenes.length) });
      return isOutcomeOwed(state.context) ? t('End the Final with no wedding or death') : t('End the Final');
    },
    topic: 'wrap',
    phone: holds,
    ruling: reviewEnding,
    effect: (context, { at }) => endScene(context, at),
    offers(state, _, seat) {
      const isLikely = seat !== undefined || !state.matches('finalScene');
      const onPhone = state.context.wrap ? t('We are off: end the scene') : t('End at once');
      return [{ label: seat ? onPhone : t('End the scene now'), key: 'H', ...rareUnless(isLikely) }];
    },
  }),

  handOn: move({
    fields: { to: idSchema, isHurried: z.boolean() },
    label: ({ context }, { to, isHurried }) =>
      isHurried
        ? t('Time is short: hand on to {player}', { player: nameIn(context.roster, to) })
        : t('Hand on to {player}', { player: nameIn(context.roster, to) }),
    topic: 'holder',
    phone: holds,
    ruling({ context }, { to }, moment) {
      const holder = holderOf(context)?.player ?? '';
      if (holder === to)
        return refuse(() =>
          t(
            'They already hold {sheet, select, usual {the Sheepskin} other {the {sheetName}}}.',
            sheepskinCalled(context.setup),
          ),
        );
      if (!roleOnStage(context, to))
        return refuse(() =>
          t(
            '{sheet, select, usual {The Sheepskin} other {The {sheetName}}} can pass only to someone on stage.',
            sheepskinCalled(context.setup),
          ),
        );
      // On paper, the app cannot tell.
      const mayHaveSpoken =
        linesTurned(context) > 0 || isOnLastLine(context) || sheepskinLocation(context, moment).on === 'paper';
      return mayHaveSpoken
        ? null
        : breach(() =>
            t('Each holder speaks at least one line, and {player} has yet to turn one.', {
              player: nameIn(context.roster, holder),
            }),
          );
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
      const to = askOne('to', t('Hand it on to'), playersIn(context, rolesOnStage(context)), {
        hint: isHurried ? t('First say why time is short.') : t('Each holder speaks at least one line.'),
        present: heirIn(context),
      });
      const hurry = askOne('isHurried', t('Line {line} came too soon', { line: lastLine(context) }), noOrYes(), {
        hint: t('If so, the holder says why time is short, and everyone speeds up. So do the entrances.'),
        isAside: true,
      });
      return [
        {
          label: t('Hand it on'),
          key: 'K',
          submit: t('Hand it on'),
          with: { isHurried },
          asks: seat ? [to] : [to, hurry],
        },
      ];
    },
  }),
};
