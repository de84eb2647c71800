import * as z from 'zod';
import type { Participation, Played, Recalled } from '../../engine/activity';
import type { Keepsake, KeepsakeSection } from '../../engine/keepsake';
import type { Host } from '../../evening/host';
import { EVENING_IDS } from '../../show/evenings';
import { sum } from '../../util/lists';
import { type Duration, formatDuration, MINUTE, type RunTime, SECOND } from '../../util/time';
import { msg, t } from '../../words/words';
import { type Context, headsIn, type Item, itemsLeft, roundsIn, type State, turnsOf } from './context';
import { TIMER, titleOf } from './plan/blocks';
import { eveningOf } from './plan/plan';
import { isPlainTimer } from './quick-timer';
import { hasRounds, secondsOf } from './timing/lengths';
import { planTitle } from './views/present';

export const factsSchema = z.object({
  title: z.string(),
  /** A workshop's facts do not say, nor do those of rules version 1. */
  evening: z.enum(EVENING_IDS).optional(),
  blocks: z.array(
    z.object({
      title: z.string(),
      kind: z.string(),
      drillId: z.string().optional(),
      /** Nothing was planned for a block that was added on the day. */
      planned: z.number(),
      actual: z.number(),
      outcome: z.enum(['played', 'added', 'skipped', 'dropped', 'unreached']),
    }),
  ),
  people: z.array(z.object({ name: z.string(), turns: z.number(), stageTime: z.number(), partners: z.number() })),
});

type Facts = z.infer<typeof factsSchema>;

function stageTime({ turns }: Context, player: string, now: RunTime): Duration {
  return sum(turns.filter(({ group }) => group.includes(player)).map(({ from, to }) => (to ?? now) - from));
}

const partnersOf = (player: string, groups: string[][]): number =>
  new Set([player, ...groups.filter((group) => group.includes(player)).flat()]).size - 1;

function facts({ context }: State, now: RunTime): Facts {
  const heads = headsIn(context);
  const factsOf = (item: Item, actual: Duration): Facts['blocks'][number] => {
    const { planned, progress, out, isAdded } = item;
    const block = planned.kind === 'turns' ? { ...planned, turns: roundsIn(item, heads) } : planned;
    return {
      title: isPlainTimer(block) ? TIMER.title : titleOf(block, context.guests),
      kind: block.kind,
      ...(block.drillId && { drillId: block.drillId }),
      planned: isAdded ? 0 : secondsOf(block, 0) * SECOND,
      actual,
      outcome: progress ? (isAdded ? 'added' : 'played') : (out ?? 'unreached'),
    };
  };
  const soFar = ({ progress }: Item): Duration => (progress ? (progress.pausedAt ?? now) - progress.openedAt : 0);
  const evening = eveningOf(context.plan);
  return {
    title: planTitle(context),
    ...(context.rulesVersion > 1 && evening !== 'workshop' && { evening }),
    blocks: [
      ...context.past.map((item) => factsOf(item, item.actual)),
      ...itemsLeft(context).map((item) => factsOf(item, soFar(item))),
    ],
    people: context.roster.map(({ id, name }) => ({
      name,
      turns: turnsOf(context, id),
      stageTime: stageTime(context, id, now),
      partners: partnersOf(id, context.met),
    })),
  };
}

function participation({ context }: State, now: RunTime): Participation {
  return {
    players: context.roster.map(({ id, name }) => ({
      id,
      name,
      stageTime: stageTime(context, id, now),
      turns: turnsOf(context, id),
      holds: 0,
    })),
    groups: context.met.filter((group) => group.length > 1),
  };
}

const isTaught = (kind: string): boolean => !['break', 'heading', 'note'].includes(kind);

/** A timer or a break does not make a class. A welcome does, but nobody plays in it, or while instructions are up. */
export const playing: Host<unknown, State>['playing'] = {
  hasBegun: ({ context: { current } }) => !!current && isTaught(current.block.kind) && !isPlainTimer(current.block),
  isIn: (unchecked) =>
    (factsSchema.safeParse(unchecked).data?.blocks ?? []).some(
      ({ title, kind, outcome }) => ['played', 'added'].includes(outcome) && isTaught(kind) && title !== TIMER.title,
    ),
  isOn: ({ context: { current } }) =>
    !!current?.progress.place && hasRounds(current.block) && !isPlainTimer(current.block),
};

const OUTCOMES = {
  added: msg('{block} (added)'),
  skipped: msg('{block} (skipped)'),
  dropped: msg('{block} (dropped)'),
  unreached: msg('{block} (not reached)'),
};

function labelOf({ title, outcome }: Facts['blocks'][number]): string {
  const block = title === TIMER.title ? t(TIMER.title) : title;
  return outcome === 'played' ? block : t(OUTCOMES[outcome], { block });
}

function report({ title, blocks, evening = 'workshop' }: Facts, { players, groups }: Participation): Keepsake {
  const minutes = (key: 'planned' | 'actual'): number => Math.round(sum(blocks.map((block) => block[key])) / MINUTE);
  const sections: KeepsakeSection[] = [
    {
      heading: t('Planned against actual'),
      layout: 'chart',
      bars: blocks
        .filter(({ planned, actual }) => planned > 0 || actual >= MINUTE / 2)
        .map((block) => ({ label: labelOf(block), planned: block.planned, actual: block.actual })),
    },
    {
      heading: t('Turns'),
      layout: 'list',
      rows: players.map(({ id, name, turns, stageTime: time }) => ({
        text: name,
        aside: [
          t('{count, plural, one {# turn} other {# turns}}', { count: turns }),
          t('{time} on stage', { time: formatDuration(time) }),
          t('{count, plural, one {# partner} other {# partners}}', { count: partnersOf(id, groups) }),
        ].join(' · '),
      })),
    },
  ];
  return {
    kind: t('{evening, select, workshop {Workshop report} rehearsal {Rehearsal report} other {Show report}}', {
      evening,
    }),
    title,
    subtitle: t('{actual} min run, {planned} planned', { actual: minutes('actual'), planned: minutes('planned') }),
    sections,
  };
}

export const record = (state: State, now: RunTime): Played => ({
  facts: facts(state, now),
  participation: participation(state, now),
});

export const fromFacts = factsSchema.transform(
  (known): Recalled => ({
    keepsake: (whole) => report(known, whole),
    // A block that was opened and left at once was not done.
    material: known.blocks
      .filter(({ actual }) => actual >= MINUTE / 2)
      .map(({ drillId, title }) => ({ id: drillId, title })),
  }),
);
