import { assign, setup } from 'xstate';
import { type ChartTypes, chartWords } from '../../engine/statechart';
import { lastLine } from '../../stagecraft/sheepskin';
import { trickleGuards, trickleRegion } from '../../stagecraft/trickle-in';
import { wrapState } from '../../stagecraft/wrap';
import type { Cardenio, Occasion, State } from './context';
import { moves } from './moves';
import { startScene } from './scenes';
import { hasSceneComing } from './scenes-left';
import { tally } from './tally';

const { actions, takes, go, when, cue } = chartWords<Cardenio, typeof moves>(moves);

const chart = setup({
  types: {} as ChartTypes<Cardenio, typeof moves>,
  guards: {
    ...trickleGuards,
    callsFinishItself: ({ context }) => context.setup.callsFinishItself,
    mustShowPlace: ({ context }) => context.setup.hasThreeSecondRule && context.line < lastLine(context),
    hasUnreadLine: ({ context }) => context.linesRead < context.remembered.length,
  },
  actions: {
    ...actions,
    settleCasting: assign(({ context, event }, phase: Occasion['phase']) => {
      const { billed = context.billed, ...casting } = event.choose.casting(context, { phase, cause: event.type });
      return { casting, billed };
    }),
    startFinal: assign(({ context, event }) => startScene(context, event, true)),
    clearWrap: assign({ wrap: null }),
    clearFight: assign({ fight: null }),
    losePlace: assign(({ context: { handOff, line } }) => ({ line: handOff?.fallbackLine ?? line })),
  },
});

const isCountShort = ({ context }: State): boolean => tally(context).isShort;
const hasLinesLeft = ({ context }: State): boolean => context.line < lastLine(context);
const isOnLaptop = ({ context }: State): boolean => context.setup.carrier === 'laptop';
const hasLinesToTurn = (state: State): boolean =>
  isOnLaptop(state) && state.context.line < lastLine(state.context) - 1 && !state.hasTag('finishIt');

const endsTheFight = {
  endFight: { target: 'none', actions: cue('fight-end', null) },
  death: { target: 'none', actions: ['death', cue('death', 'knell'), cue('fight-end', null)] },
} as const;

/** Runs beside any scene. Leaving the scene closes it. */
const fight = chart.createStateConfig({
  initial: 'none',
  on: takes('nameFighters'),
  states: {
    none: {
      entry: 'clearFight',
      on: { startFight: { target: 'fighting', actions: ['startFight', cue('fight', 'clash')] } },
    },
    fighting: {
      tags: 'fighting',
      on: {
        ...endsTheFight,
        fightMinutePasses: [
          { guard: 'callsFinishItself', target: 'finishIt' },
          { target: 'mayFinish', actions: cue('may-finish', 'warning') },
        ],
        callFinish: 'finishIt',
      },
    },
    mayFinish: { tags: 'mayFinish', on: { ...endsTheFight, callFinish: 'finishIt' } },
    finishIt: { tags: 'finishIt', entry: ['callFinish', cue('finish-it', 'alarm')], on: endsTheFight },
  },
});

type Settle = { type: 'settleCasting'; params: Occasion['phase'] };
const settle = (phase: Occasion['phase']): Settle => ({ type: 'settleCasting', params: phase });

/** Like `takes`, and then the coming scene's casting is fitted to what has changed. */
const settlesAfter = <Type extends keyof typeof moves>(
  phase: Occasion['phase'],
  ...types: Type[]
): { [One in Type]: { actions: [One, Settle] } } =>
  Object.assign({}, ...types.map((type) => ({ [type]: { actions: [type, settle(phase)] } })));

/** The moves that can make the coming scene's casting wrong. */
const UPSETS = ['arrive', 'leave', 'death', 'raiseGhost', 'addCharacter'] as const;
const whileCasting = [...UPSETS, 'claim', 'chooseCard', 'suggestAgain'] as const;
const whilePlaying = {
  ...takes('turnLine', 'exit'),
  enter: { actions: ['enter', cue('entrance', null)] },
  death: { actions: ['death', cue('death', 'knell')] },
} as const;

const throughScene = [
  when(hasLinesToTurn, 'turnLine'),
  'endFight',
  'handOn',
  'sendInWave',
  when(hasLinesLeft, 'signalWrap'),
  'endScene',
] as const;

export const machine = chart.createMachine({
  id: 'cardenio',
  context: ({ input }) => input,
  initial: 'setup',
  on: takes(
    'arrive',
    'leave',
    'configure',
    'addCharacter',
    'tagSarcastic',
    'poison',
    'death',
    'raiseGhost',
    'wedding',
    'jot',
  ),
  states: {
    setup: { meta: go('raiseCurtain'), on: { ...takes('claim'), raiseCurtain: 'interval' } },
    interval: {
      tags: 'casting',
      meta: go(when(hasSceneComing, 'startScene'), 'callVote'),
      entry: settle('interval'),
      on: {
        ...settlesAfter('interval', ...whileCasting, 'drawCard'),
        ...takes('cast', 'playOn'),
        startScene: { target: 'playing', actions: 'startScene' },
        callVote: 'vote',
      },
    },
    playing: {
      type: 'parallel',
      tags: 'playing',
      entry: cue('scene-start', 'begin'),
      meta: go(...throughScene),
      on: { ...whilePlaying, endScene: { target: 'interval', actions: ['endScene', cue('scene-end', 'end')] } },
      states: { flow: { initial: 'scene', states: { scene: { on: { signalWrap: 'wrap' } }, wrap: wrapState } }, fight },
    },
    vote: {
      entry: ['callVote', cue('vote', null)],
      meta: go(when(isCountShort, 'playOn'), 'carryVote'),
      on: {
        ...settlesAfter('vote', ...UPSETS),
        ...takes('vote'),
        playOn: { target: 'interval', actions: 'playOn' },
        carryVote: { target: 'finalCall', actions: 'carryVote' },
      },
    },
    finalCall: {
      tags: 'casting',
      meta: go('startScene'),
      entry: settle('finalCall'),
      on: {
        ...settlesAfter('finalCall', ...whileCasting),
        ...takes('cast'),
        startScene: { target: 'finalScene', actions: 'startFinal' },
      },
    },
    finalScene: {
      type: 'parallel',
      tags: 'playing',
      entry: [cue('scene-start', 'begin'), cue('final', null)],
      meta: go(when(isOnLaptop, 'showPlace'), ...throughScene),
      on: {
        ...whilePlaying,
        wedding: { actions: ['wedding', cue('wedding', 'flourish')] },
        endScene: { target: 'epilogue', actions: ['endScene', cue('scene-end', 'end')] },
      },
      states: {
        flow: {
          ...trickleRegion,
          on: { handOn: { target: '.trickleIn', actions: ['handOn', cue('hand-on', 'switch')] }, ...trickleRegion.on },
        },
        fight,
        place: {
          initial: 'kept',
          states: {
            kept: { on: { handOn: { guard: 'mustShowPlace', target: 'showing' } } },
            showing: {
              tags: 'showingPlace',
              on: { showPlace: 'kept', signalWrap: 'kept', placeIsLost: { target: 'kept', actions: 'losePlace' } },
            },
          },
        },
      },
    },
    epilogue: {
      initial: 'writing',
      entry: cue('epilogue', null),
      meta: go('readLine', 'callCurtain'),
      on: {
        ...takes('remember'),
        readLine: { guard: 'hasUnreadLine', target: '.reading', actions: 'readLine' },
        callCurtain: 'curtain',
      },
      states: { writing: {}, reading: {} },
    },
    // Not a final state: late lines and the Final's outcome can still be filled in.
    curtain: { tags: 'ended', entry: cue('curtain', 'flourish'), on: takes('remember') },
  },
});
