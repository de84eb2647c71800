import { setup } from 'xstate';
import * as z from 'zod';
import { defineActivity } from '../../shared/engine/activity';
import { movesOf, type StateOf } from '../../shared/engine/move';
import { refuse } from '../../shared/engine/ruling';
import { type ChartTypes, chartWords } from '../../shared/engine/statechart';
import { changeRoster, type Member, rosterOf } from '../../shared/people/roster';
import { rosterMoves } from '../../shared/people/roster-moves';
import { msg } from '../../shared/words/words';

// context.ts
interface Count {
  context: { roster: Member[]; goal: number; count: number };
  phase: 'counting' | 'won';
  tag: 'ended';
  choices: { goal(): number };
  deadline: never;
  cue: 'won';
}
const move = movesOf<Count>();

// moves/
const moves = {
  ...rosterMoves<Count>(({ roster }, event) => ({ roster: changeRoster(roster, event) })),
  say: move({
    label: ({ context }) => `Say ${context.count + 1}`,
    phone: () => true,
    effect: ({ count }) => ({ count: count + 1 }),
  }),
  clash: move({
    label: msg('Two spoke at once'),
    key: 'X',
    ruling: ({ context }) => (context.count === 0 ? refuse('Nobody has spoken yet.') : null),
    effect: () => ({ count: 0 }),
  }),
};

// machine.ts
const { actions, takes, go, cue } = chartWords<Count, typeof moves>(moves);
const machine = setup({
  types: {} as ChartTypes<Count, typeof moves>,
  guards: { isAtGoal: ({ context }) => context.count === context.goal },
  actions,
}).createMachine({
  context: ({ input }) => input,
  initial: 'counting',
  on: takes('arrive', 'leave'),
  states: {
    counting: { meta: go('say'), on: takes('say', 'clash'), always: { guard: 'isAtGoal', target: 'won' } },
    won: { tags: 'ended', entry: cue('won', 'fanfare') },
  },
});

// views/ and index.ts
const countOf = ({ context }: StateOf<Count>): { count: number } => ({ count: context.count });

export const count = defineActivity<object, StateOf<Count>, Count['choices']>({
  id: 'count',
  title: msg('Count Together'),
  tagline: msg('Count up as a group, one voice at a time.'),
  rulesVersion: 1,
  fewestPlayers: 2,
  setupSchema: z.object({}),
  choosers: { goal: (dice) => dice.between(5, 20) },
  begin: ({ players, choose }) => ({ roster: rosterOf(players), goal: choose.goal(), count: 0 }),
  moves,
  machine,
  summary: () => ({ title: 'Counting', detail: '' }),
  operatorView: countOf,
  audienceView: countOf,
  phoneView: countOf,
  record: (state) => ({ facts: countOf(state), participation: { players: [], groups: [] } }),
  fromFacts: z.object({ count: z.number() }).transform((facts) => ({
    keepsake: () => ({ kind: 'Tally', title: 'Count Together', subtitle: `Reached ${facts.count}`, sections: [] }),
  })),
});
