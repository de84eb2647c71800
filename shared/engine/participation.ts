import type { Participation } from './activity';

interface Part {
  participation: Participation;
}

/** A run's people, with their shares of the games inside it added to their own. Stand-ins are left out. */
export function wholeRun(run: Part & { guests: readonly Part[] }): Participation {
  const people = new Map(
    run.participation.players.map(({ id, name }) => [id, { id, name, stageTime: 0, turns: 0, holds: 0 }]),
  );
  const groups: Participation['groups'] = [];
  for (const { participation } of [run, ...run.guests]) {
    for (const share of participation.players) {
      const whole = people.get(share.id);
      if (!whole) continue;
      whole.stageTime += share.stageTime;
      whole.turns += share.turns;
      whole.holds += share.holds;
    }
    for (const group of participation.groups) groups.push(group.filter((id) => people.has(id)));
  }
  return { players: [...people.values()], groups };
}
