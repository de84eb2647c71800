import { assign, not, setup } from 'xstate';
import type { Cue, Sound } from '../../engine/cue';
import { type ChartTypes, chartWords } from '../../engine/statechart';
import { endOf } from '../../util/time';
import { type Context, nextItem, nextPlace, type Workshop } from './context';
import { moves } from './moves';
import * as running from './running';
import { isPeriod } from './scoring';
import { warningTime } from './timing/deadlines';
import { gapAhead, keptToItsEnd } from './timing/fixed-times';
import { hasRounds, isTimed } from './timing/lengths';

const { actions, takes, go, cue } = chartWords<Workshop, typeof moves>(moves);

/** A cue that the clock sets off. The leader can mute its sound; lights still follow it. */
const bell = (name: Workshop['cue'], sound: Sound) => ({
  type: 'cue' as const,
  params: ({ context }: { context: Context }): Cue<Workshop['cue']> => ({
    name,
    sound: context.isBellMuted ? null : sound,
    ...(context.isBellMuted && { isMuted: true }),
  }),
});

const endBlock = ['endTurn', 'closeBlock'] as const;
const nextStep = ['endTurn', 'startStep'] as const;
const startSteps = { target: '#running', actions: [...nextStep, cue('step', 'begin')] } as const;
const [quietly, aloud] = [cue('block-start', null), cue('block-start', 'begin')];

export const machine = setup({
  types: {} as ChartTypes<Workshop, typeof moves>,
  guards: {
    hasBegun: ({ context }) => context.current !== null,
    hasBlockLeft: ({ context }) => nextItem(context) !== undefined,
    isUntimed: ({ context: { current } }) => !!current && !isTimed(current.block),
    isGame: ({ context }) => context.current?.block.kind === 'game' || isPeriod(context),
    isUnderWay: ({ context }) => !!context.current?.progress.place,
    cutsInWithNothingToExplain: ({ event }) =>
      event.type === 'cutIn' && hasRounds(event.block) && event.block.words === '' && event.block.groupSize === 0,
    wasRunOnInto: ({ event }) => event.type === 'timeIsUp',
    hasNextStep: ({ context: { current } }) => !!current && nextPlace(current) !== null,
    hasMoreToRun: ({ context, event }) => running.hasMoreToRun(context, event.at),
    runsOn: ({ context: { current } }) => !!current && isTimed(current.block) && current.block.runsOn,
    isTimeLeft: ({ context: { current }, event }) => !!current && endOf(current.progress.timer) > event.at,
    isWarningPast: ({ context: { current }, event }) => !!current && (warningTime(current) ?? Infinity) <= event.at,
  },
  actions: {
    ...actions,
    unmuteBell: assign({ isBellMuted: false }),
    openBlock: assign(({ context, event }) => running.openBlock(context, event)),
    // A jump goes straight to its block.
    keepGap: assign(({ context, event }) => {
      const gap = event.type !== 'jump' && gapAhead(context, event.wall, event.type === 'timeIsUp');
      return gap ? { ahead: [gap, ...context.ahead] } : {};
    }),
    keepEnd: assign(({ context: { current }, event }) => ({
      current: current && keptToItsEnd(current, event.at, event.wall),
    })),
    keepWalkIn: assign(({ context }) => running.keepWalkIn(context)),
    pauseBlock: assign(({ context, event }) => running.pauseBlock(context, event.at)),
    closeBlock: assign(({ context, event }) => running.closeBlock(context, event)),
    startStep: assign(({ context, event }) => running.startStep(context, event)),
    endTurn: assign(({ context, event }) => running.endTurn(context, event.at)),
    passLead: assign(({ context }) => running.passLead(context)),
  },
}).createMachine({
  id: 'workshop',
  context: ({ input }) => input,
  initial: 'live',
  on: takes('arrive', 'leave'),
  states: {
    live: {
      initial: 'ready',
      meta: go('nextStep', 'nextBlock'),
      on: {
        ...takes('catchUp', 'setFinish', 'skip', 'putBack', 'move', 'addNext'),
        ...takes('keepTogether', 'swap', 'giveBlock'),
        ...takes('sitOut', 'keepApart', 'suggest', 'typeSuggestion', 'clearSuggestion'),
        holdEnds: { actions: 'keepEnd' },
        nextBlock: { target: '.betweenBlocks', actions: endBlock },
        jump: { target: '.betweenBlocks', actions: ['jump', ...endBlock] },
        finish: { target: '.betweenBlocks', actions: ['finish', ...endBlock] },
        cutIn: [
          { guard: 'hasMoreToRun', target: '.betweenBlocks', actions: ['endTurn', 'pauseBlock', 'cutIn'] },
          { target: '.betweenBlocks', actions: ['keepWalkIn', ...endBlock, 'cutIn'] },
        ],
      },
      states: {
        // A quick timer is already under way.
        ready: { always: { guard: 'hasBegun', target: 'running' } },
        betweenBlocks: {
          tags: 'transient',
          entry: ['unmuteBell', 'clearSuggestion'],
          always: [
            { guard: 'hasBlockLeft', target: 'opening', actions: ['keepGap', 'openBlock'] },
            { target: '#ended' },
          ],
        },
        opening: {
          tags: 'transient',
          always: [
            { guard: 'isUntimed', target: 'untimed', actions: quietly },
            { guard: 'isGame', target: 'game', actions: quietly },
            { guard: 'isUnderWay', target: 'running', actions: aloud },
            { guard: 'cutsInWithNothingToExplain', target: 'running', actions: ['startStep', aloud] },
            { guard: 'wasRunOnInto', target: 'explaining.untilTimeIsUp', actions: quietly },
            { target: 'explaining.untilGo', actions: quietly },
          ],
        },
        untimed: {},
        // The game has the room and its sounds. Only the leader sees this block's time.
        game: { on: takes('addTime') },
        explaining: {
          tags: 'endable',
          initial: 'untilGo',
          on: { ...takes('addTime', 'shuffle'), nextStep: startSteps },
          states: { untilGo: {}, untilTimeIsUp: { on: { timeIsUp: startSteps } } },
        },
        running: {
          id: 'running',
          tags: 'endable',
          initial: 'counting',
          on: {
            ...takes('addTime', 'muteBell'),
            nextStep: { guard: 'hasNextStep', target: '.counting', actions: [...nextStep, cue('step', 'switch')] },
            timeIsUp: [
              { guard: 'hasNextStep', target: '.counting', actions: [bell('step', 'switch'), ...nextStep] },
              { guard: 'runsOn', target: 'betweenBlocks', actions: [bell('block-end', 'end'), ...endBlock] },
              { target: 'overtime', actions: [bell('block-end', 'end'), 'unmuteBell', 'clearSuggestion'] },
            ],
            leadPasses: { actions: ['passLead', bell('lead', 'tick')] },
          },
          states: {
            counting: {
              // When a change of length leaps past the warning, the look changes and nothing sounds.
              always: { guard: 'isWarningPast', target: 'warned' },
              on: { warningIsDue: { target: 'warned', actions: bell('warning', 'warning') } },
            },
            warned: { always: { guard: not('isWarningPast'), target: 'counting' } },
          },
        },
        overtime: {
          tags: 'endable',
          // More time sets the block going again, and so does GO when a latecomer is owed a turn.
          always: { guard: 'isTimeLeft', target: 'running' },
          on: { ...takes('addTime'), nextStep: { guard: 'hasNextStep', ...startSteps } },
        },
      },
    },
    ended: { id: 'ended', tags: 'ended', entry: cue('workshop-end', 'flourish') },
  },
});
