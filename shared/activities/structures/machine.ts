import { and, assign, not, setup } from 'xstate';
import { type ChartTypes, chartWords } from '../../engine/statechart';
import { trickleGuards, trickleRegion } from '../../stagecraft/trickle-in';
import { endOf } from '../../util/time';
import { hasSecrets, hasWhispers, isGuessingGame, needsPlaces } from './beats';
import type { Context, State, Structures } from './context';
import { isDealOld } from './dealing';
import { wantsAnotherRound, wantsGuesserOut, wantsReveal, wantsVote } from './go';
import { moves } from './moves';
import { recast, upsetsCast } from './moves/casting';
import { comingExit } from './moves/playing';
import { blanksIn } from './moves/prompts';
import { followingTick } from './returns';
import { unrevealed } from './secrets';
import type { Beat } from './structure';

const { actions, takes, go, when, cue } = chartWords<Structures, typeof moves>(moves);

const beatIs =
  (isSo: (beat: Beat) => boolean) =>
  ({ context }: { context: Context }): boolean =>
    context.current !== null && isSo(context.current.beat);

const wantsWrap = (state: State): boolean => beatIs(({ clock }) => clock.wrapSeconds !== null)(state);

const movingOn = {
  nextBeat: { target: '#opening', actions: 'nextBeat' },
  jump: { target: '#opening', actions: 'jump' },
  ...takes('skip', 'addBeat'),
} as const;
const afterAScene = { ...movingOn, again: { target: '#opening', actions: 'again' } } as const;

const reveal = { guard: 'hasSecrets', target: 'revealing', actions: 'reveal' } as const;
const afterTheVote = [when(wantsReveal, 'reveal'), when(wantsAnotherRound, 'again'), 'nextBeat'] as const;

const sendOff = { guard: 'isUnwinding', actions: ['sendOff', cue('exit', 'switch')] } as const;
const drawTheRest = { guard: 'hasBlanks', actions: 'drawTheRest' } as const;
const dealAgain = { guard: 'wasRevealed', target: '#casting', actions: 'dealAgain' } as const;
const toTheScene = {
  callUp: { guard: 'hasWhispers', target: 'handingOut', actions: 'callUp' },
  start: '#playing',
} as const;

export const machine = setup({
  types: {} as ChartTypes<Structures, typeof moves>,
  guards: {
    ...trickleGuards,
    isOver: ({ context }) => context.current === null,
    needsPlaces: ({ context: { current } }) => current !== null && needsPlaces(current.beat, isDealOld(current)),
    hasVote: beatIs(({ vote }) => vote !== undefined),
    // Under earlier rules, Undo went back to just what had been.
    sendsGuesserOutAgain: ({ context }) => context.rulesVersion > 2,
    wasRevealed: ({ context: { current, rulesVersion }, event }) =>
      rulesVersion > 2 &&
      current !== null &&
      hasSecrets(current.beat) &&
      (event.cuedAt?.reveal ?? -1) > current.dealtAt,
    isGuessingGame: beatIs(isGuessingGame),
    hasWhispers: beatIs(hasWhispers),
    hasBlanks: ({ context }) => blanksIn(context).length > 0,
    hasSecrets: ({ context }) => unrevealed(context).length > 0,
    upsetsCast: ({ context, event }) => upsetsCast(context, event.type === 'leave' ? event.player : null),
    hasTimer: ({ context }) => context.countdown !== null || comingExit(context).length > 0,
    isUnwinding: ({ context }) => comingExit(context).length > 0,
    isTimeLeft: ({ context, event }) => context.countdown !== null && endOf(context.countdown) > event.at,
  },
  actions: {
    ...actions,
    dealAgain: assign(({ context, event }) => recast(context, context.current?.players ?? [], event)),
    followTick: assign(({ context, event }) => (event.type === 'tick' ? followingTick(context, event) : {})),
    clearWrap: assign({ wrap: null }),
    // Those who were never sent in did not play.
    clearStage: assign(({ context: { current, wings } }) => ({
      current: current && { ...current, players: current.players.filter((id) => !wings.includes(id)) },
      wings: [],
      nextWave: null,
      countdown: null,
    })),
  },
}).createMachine({
  id: 'structures',
  context: ({ input }) => input,
  initial: 'ready',
  on: { ...takes('arrive', 'leave', 'jot'), tick: { actions: ['followTick', 'tick'] } },
  states: {
    ready: { meta: go('nextBeat'), on: movingOn },
    opening: {
      id: 'opening',
      tags: 'transient',
      always: [{ guard: 'isOver', target: 'ended' }, { guard: 'needsPlaces', target: 'places' }, { target: 'playing' }],
    },
    places: {
      initial: 'casting',
      entry: cue('places', null),
      on: {
        ...movingOn,
        ...takes('give', 'redraw'),
        // A new cast has new secrets, which are given out from the start.
        cast: { target: '.casting', actions: 'cast' },
        giveRole: { target: '.casting', actions: 'giveRole' },
        arrive: { guard: 'upsetsCast', target: '.casting', actions: 'arrive' },
        leave: { guard: 'upsetsCast', target: '.casting', actions: 'leave' },
        interrupted: dealAgain,
      },
      states: {
        casting: {
          id: 'casting',
          tags: 'dealing',
          meta: go(when(wantsGuesserOut, 'sendOut'), 'drawTheRest', 'callUp', 'start'),
          on: {
            sendOut: { guard: 'isGuessingGame', target: 'guesserOut' },
            drawTheRest,
            callUp: { ...toTheScene.callUp, guard: and(['hasWhispers', not('isGuessingGame')]) },
            start: '#playing',
          },
        },
        guesserOut: {
          tags: 'dealing',
          meta: go('drawTheRest', 'showRoom'),
          on: { drawTheRest, showRoom: 'showingRoom' },
        },
        showingRoom: {
          tags: 'dealing',
          meta: go('callBack'),
          // After Undo or a Hold the guesser may be back, so they are sent out again first.
          on: {
            callBack: 'guesserBack',
            interrupted: [dealAgain, { guard: 'sendsGuesserOutAgain', target: 'guesserOut' }],
          },
        },
        guesserBack: { meta: go('callUp', 'start'), on: { ...toTheScene, sendOut: 'guesserOut' } },
        handingOut: { meta: go('callUp', 'start'), on: toTheScene },
      },
    },
    playing: {
      id: 'playing',
      type: 'parallel',
      entry: ['start', cue('scene-start', 'begin')],
      exit: ['clearStage', cue('scene-end', null)],
      meta: go(
        'sendInWave',
        'sendOff',
        'turnLine',
        when(wantsWrap, 'signalWrap'),
        when(wantsVote, 'callVote'),
        ...afterTheVote,
      ),
      on: {
        ...afterAScene,
        ...takes('give', 'redraw', 'turnLine'),
        addTime: { guard: 'hasTimer', actions: 'addTime' },
        sendOff,
        exitIsDue: sendOff,
        callVote: { guard: 'hasVote', target: 'voting', actions: 'callVote' },
        reveal,
      },
      // No clock ends a scene.
      states: {
        flow: { ...trickleRegion, on: { ...trickleRegion.on, wrapIsDue: '.wrap' } },
        clock: {
          initial: 'running',
          states: {
            running: { tags: 'timing', on: { timeIsUp: 'overtime' } },
            overtime: { entry: cue('overtime', 'end'), always: { guard: 'isTimeLeft', target: 'running' } },
          },
        },
        finish: {
          initial: 'none',
          states: {
            none: { tags: 'awaitingFinish', on: { finishIsDue: 'finishIt' } },
            finishIt: { tags: 'finishIt', entry: cue('finish-it', 'alarm') },
          },
        },
      },
    },
    voting: {
      entry: cue('vote', null),
      meta: go('showCount'),
      on: {
        ...movingOn,
        ...takes('vote', 'countHand', 'clearHands'),
        showCount: { target: 'counted', actions: 'showCount' },
      },
    },
    counted: { entry: cue('count', 'ding'), meta: go(...afterTheVote), on: { ...afterAScene, reveal } },
    revealing: {
      entry: cue('reveal', 'fanfare'),
      meta: go(when(wantsAnotherRound, 'again'), 'nextBeat'),
      on: afterAScene,
    },
    // Not a final state: who played, and what it was about, can still be filled in.
    ended: { tags: 'ended', entry: cue('structure-end', 'flourish') },
  },
});
