import { and, assign, setup } from 'xstate';
import type { EventOf } from '../../engine/move';
import { type ChartTypes, chartWords } from '../../engine/statechart';
import type { Following } from '../../evening/scoring';
import { isContestOn, scenesOfRound, stillIn, stillToPlay } from './contest';
import { isAtTeamsResult, isWalkIn, type Score } from './context';
import { follow, turnsFor } from './following';
import { moves } from './moves';

const { actions, takes, go, cue } = chartWords<Score, typeof moves>(moves);

type Types = ChartTypes<Score, typeof moves>;
type Events = Types['events'] | EventOf<Score, { type: 'follow' } & Following>;

const chooseLowest = assign<Score['context'], Events, undefined, Events, never>(({ context, event }) => ({
  lowest: event.choose.lowest(context),
}));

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
    opensTeamGame: ({ context, event }) => event.type === 'follow' && turnsFor(context, event.call) !== null,
    hasSceneToPlay: ({ context }) => isContestOn(context) && stillToPlay(context).length > 0,
    isRoundOver: ({ context }) =>
      isContestOn(context) && scenesOfRound(context).length > 0 && stillToPlay(context).length === 0,
    hasWinner: ({ context }) => stillIn(context).length < 2,
  },
  actions: {
    ...(actions as Record<keyof typeof moves, typeof chooseLowest> & Pick<typeof actions, 'cue'>),
    follow: assign(({ context, event }) => (event.type === 'follow' ? follow(context, event) : {})),
    chooseLowest,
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
      meta: go('start', 'nextTeam', 'giveResult'),
      on: {
        start,
        ...takes('changeTeam'),
        award: [{ guard: 'givesPoints', actions: ['award', cue('point', 'ding')] }, { actions: 'award' }],
        foul: [{ guard: 'callsFoul', actions: ['foul', cue('foul', 'buzzer')] }, { actions: 'foul' }],
        nextTeam: { guard: 'hasTeamToCome', actions: 'nextTeam' },
        giveResult: { guard: 'isAlone', target: 'ended' },
        follow: [{ guard: 'opensResult', target: 'ended', actions: 'follow' }, { actions: 'follow' }],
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
