import { and, assign, setup } from 'xstate';
import type { EventOf } from '../../engine/move';
import { type ChartTypes, chartWords } from '../../engine/statechart';
import type { Following } from '../../evening/scoring';
import { isContestOn, scenesOfRound, stillIn, stillToPlay } from './contest';
import { isAtTeamsResult, isPeriodOver, isWalkIn, periodOf, type Score, withMatch } from './context';
import { follow, turnsFor } from './following';
import { cardsLeft } from './match/match';
import { closeVote, startClock } from './match/moves';
import { moves } from './moves';

const { actions, takes, go, when, cue } = chartWords<Score, typeof moves>(moves);

type Types = ChartTypes<Score, typeof moves>;
type Events = Types['events'] | EventOf<Score, { type: 'follow' } & Following>;

const chooseLowest = assign<Score['context'], Events, undefined, Events, never>(({ context, event }) => ({
  lowest: event.choose.lowest(context),
}));

const effect = (change: (context: Score['context'], event: Events) => Partial<Score['context']>): typeof chooseLowest =>
  assign(({ context, event }) => change(context, event));

const toPlaying = { target: 'playing', actions: ['startClock', cue('scene-start', 'switch')] } as const;
const fromPlaying = [
  { guard: 'hasTeamToCome', target: 'changeover', actions: ['passTurn', cue('scene-end', 'end')] },
  { target: 'vote', actions: ['clearStage', cue('scene-end', 'end'), cue('vote', null)] },
] as const;
const swapTurns = { guard: 'hasTeamToCome', actions: 'swapTurns' } as const;

const start = { guard: 'isWalkIn', actions: 'start' } as const;

export const machine = setup({
  types: {} as Omit<Types, 'events'> & { events: Events },
  guards: {
    isForTeams: ({ context }) => context.kind === 'teams',
    isAlone: ({ context }) => context.isAlone,
    isWalkIn: ({ context }) => isWalkIn(context),
    isAtTeamsResult: ({ context }) => isAtTeamsResult(context),
    givesPoints: ({ event }) => event.type === 'award' && event.points > 0,
    callsFoul: ({ event }) => event.type === 'foul' && !event.isTakenBack,
    hasTeamToCome: ({ context }) => context.turns.length > 1,
    opensResult: ({ event }) => event.type === 'follow' && event.call?.part === 'result',
    opensTeamGame: ({ context, event }) =>
      event.type === 'follow' &&
      (turnsFor(context, event.call) !== null || periodOf({ ...context, call: event.call }) !== null),
    hasCardToDraw: ({ context }) =>
      !!context.match && periodOf(context) !== null && cardsLeft(context.match).length > 0,
    givesOnePoint: ({ event }) => event.type === 'award' && event.points === 1,
    hasSceneToPlay: ({ context }) => isContestOn(context) && stillToPlay(context).length > 0,
    isRoundOver: ({ context }) =>
      isContestOn(context) && scenesOfRound(context).length > 0 && stillToPlay(context).length === 0,
    hasWinner: ({ context }) => stillIn(context).length < 2,
  },
  actions: {
    ...(actions as Record<keyof typeof moves, typeof chooseLowest> & Pick<typeof actions, 'cue'>),
    follow: assign(({ context, event }) => (event.type === 'follow' ? follow(context, event) : {})),
    chooseLowest,
    startClock: effect((context, { at }) => startClock(context, at)),
    stopClock: effect((context) => withMatch(context, () => ({ timer: null }))),
    passTurn: effect(({ turns }) => ({ turns: turns.slice(1) })),
    giveVote: effect((context, event) => (event.type === 'award' ? closeVote(context, [event.team - 1], event) : {})),
    clearStage: assign({ cast: null, turns: [] }),
  },
}).createMachine({
  id: 'score',
  context: ({ input }) => input,
  initial: 'opening',
  on: takes('arrive', 'leave'),
  states: {
    opening: { tags: 'transient', always: [{ guard: 'isForTeams', target: 'teams' }, { target: 'standing' }] },
    teams: {
      initial: 'open',
      on: {
        ...takes('changeTeam'),
        award: [{ guard: 'givesPoints', actions: ['award', cue('point', 'ding')] }, { actions: 'award' }],
        foul: [{ guard: 'callsFoul', actions: ['foul', cue('foul', 'buzzer')] }, { actions: 'foul' }],
        follow: [
          { guard: 'opensResult', target: 'ended', actions: 'follow' },
          { target: '.open', actions: 'follow' },
        ],
      },
      states: {
        open: {
          meta: go(
            'start',
            when(({ context }) => !isPeriodOver(context), 'drawCard'),
            'nextTeam',
            'giveResult',
          ),
          on: {
            start,
            drawCard: { guard: 'hasCardToDraw', target: 'card', actions: ['drawCard', cue('card', 'gavel')] },
            nextTeam: { guard: 'hasTeamToCome', actions: 'nextTeam' },
            giveResult: { guard: 'isAlone', target: '#score.ended' },
          },
        },
        // The rest are a match's.
        card: {
          meta: go('huddle'),
          on: {
            huddle: { target: 'huddle', actions: ['huddle', cue('huddle', 'tick')] },
            redraw: { guard: 'hasCardToDraw', actions: ['redraw', cue('card', 'gavel')] },
            swapTurns,
          },
        },
        huddle: { meta: go('play'), on: { play: toPlaying, timeIsUp: toPlaying, swapTurns, ...takes('addTime') } },
        playing: {
          meta: go('endPlay'),
          exit: 'stopClock',
          on: { endPlay: fromPlaying, timeIsUp: fromPlaying, ...takes('addTime') },
        },
        changeover: { meta: go('play'), on: { play: toPlaying } },
        vote: {
          meta: go('skipVote'),
          on: {
            // A team's point is its vote, so that the usual keys, buttons and desk commands give it.
            award: { guard: 'givesOnePoint', target: 'open', actions: ['award', 'giveVote', cue('point', 'ding')] },
            skipVote: { target: 'open', actions: 'skipVote' },
            tie: { target: 'open', actions: ['tie', cue('point', 'ding')] },
          },
        },
      },
    },
    standing: {
      initial: 'between',
      always: { guard: 'hasWinner', target: 'ended' },
      on: {
        follow: [
          { guard: 'opensResult', target: 'ended', actions: 'follow' },
          { target: '.between', actions: 'follow' },
        ],
      },
      states: {
        between: {
          meta: go('start', 'callScene'),
          always: { guard: 'isRoundOver', target: 'cutting' },
          on: { start, callScene: { guard: 'hasSceneToPlay', target: 'scene', actions: 'callScene' } },
        },
        scene: { meta: go('askMark'), on: { askMark: 'marking' } },
        marking: { meta: go('mark'), on: { mark: { target: 'between', actions: ['mark', cue('mark', 'ding')] } } },
        cutting: {
          entry: 'chooseLowest',
          meta: go('putOut'),
          on: {
            putOut: { target: 'between', actions: ['putOut', cue('put-out', 'knell')] },
            // Who is lowest may have changed.
            arrive: { target: 'between', actions: 'arrive' },
            leave: { target: 'between', actions: 'leave' },
          },
        },
      },
    },
    ended: {
      tags: 'ended',
      entry: ['clearStage', cue('result', 'fanfare')],
      on: {
        award: [
          { guard: and(['isAtTeamsResult', 'givesPoints']), actions: ['award', cue('point', 'ding')] },
          { guard: 'isAtTeamsResult', actions: 'award' },
        ],
        foul: [
          { guard: and(['isAtTeamsResult', 'callsFoul']), actions: ['foul', cue('foul', 'buzzer')] },
          { guard: 'isAtTeamsResult', actions: 'foul' },
        ],
        follow: [{ guard: 'opensTeamGame', target: 'teams', actions: 'follow' }, { actions: 'follow' }],
      },
    },
  },
});
