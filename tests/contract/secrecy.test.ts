import { describe, expect, test } from 'vitest';
import { viewFor } from '../../electron/stage/views/views';
import { activities } from '../../shared/activities';
import { workshop } from '../../shared/activities/workshop';
import { newBlock } from '../../shared/activities/workshop/plan/blocks';
import { SHARED_PHONE } from '../../shared/engine/activity';
import { scriptOf } from '../../shared/evening/calls';
import { commonPage } from '../../shared/evening/pages';
import { scenesOf } from '../../shared/evening/scenes';
import { planOf } from '../shared/workshop/support';
import { playAtRandom, probeFor } from './random-play';
import { snapshotOf } from './snapshot';

const ROLES = ['audience', 'screen', 'performers', 'operator', 'remote', 'control', 'visitor'];
/** A probe names the first of each pair, and means both. */
const ALIKE = { screen: 'audience', house: 'audience', control: 'remote' };

/** Ways to ask for the bytes that the stage would send each viewer, what the voice would say, and the record. */
function sentTo(run, games, moment) {
  const snapshot = snapshotOf(run, games);
  const viewOf = (viewer, from = snapshot) => viewFor(from, { viewer, peek: null }, moment);
  const seats = [SHARED_PHONE, ...snapshot.roster.map(({ id }) => id)];
  const views = [
    ...ROLES.map((role) => [role, () => viewOf({ role })]),
    ...seats.map((seat) => [seat, () => viewOf({ role: 'player', seat })]),
    ['house', () => viewOf({ role: 'audience' }, { ...snapshot, show: { hasAudience: true } })],
    ['voice', () => scriptOf(games, moment, { speaksCalls: true, readsInstructions: true })],
    ['page', () => commonPage(games, snapshot.place.run.record(moment.now))],
    ['walk', () => scenesOf(games)],
    ['record', () => [games.host, games.guest].map((game) => game?.activity.record(game.state, moment.now).facts)],
  ];
  return new Map(views.map(([viewer, view]) => [viewer, once(() => JSON.stringify(view()))]));
}

function once(work) {
  let result = null;
  return () => {
    result ??= work();
    return result;
  };
}

const kindOf = (viewer) => ALIKE[viewer] ?? ([...ROLES, 'record'].includes(viewer) ? viewer : 'phone');

/** Changes each secret of `activity` at many moments of play. Says who was told of each, and who may be. */
function changeSecrets(activity, host, openingOf) {
  const found = new Map();
  const watch = ({ run, moment }, dice) => {
    const seat = activity === host ? 'host' : 'guest';
    const game = run.games[seat];
    if (game?.activity !== activity || dice.between(0, 2) > 0) return;
    const before = JSON.stringify(game.state.context);
    const secrets = probeFor(activity).secrets(game.state, moment, dice);
    let sent = null;
    for (const { name, context, knownTo } of secrets) {
      const seen = found.get(name) ?? { wasChanged: false, owners: new Set(), told: new Set() };
      found.set(name, seen);
      for (const viewer of knownTo) seen.owners.add(kindOf(viewer));
      if (JSON.stringify(context) === before) continue;

      sent ??= sentTo(run, run.games, moment);
      const state = activity.machine.resolveState({ value: game.state.value, context });
      const altered = sentTo(run, { ...run.games, [seat]: { ...game, state } }, moment);
      const mayKnow = (viewer) => knownTo.includes(ALIKE[viewer] ?? viewer);
      // An owner need only be seen to be told once. Everyone else is looked at each time.
      const told = [...sent.keys()]
        .filter((viewer) => !(mayKnow(viewer) && seen.told.has(kindOf(viewer))))
        .filter((viewer) => altered.get(viewer)() !== sent.get(viewer)());
      expect(
        told.filter((viewer) => !mayKnow(viewer)),
        name,
      ).toEqual([]);
      seen.wasChanged = true;
      for (const viewer of told) seen.told.add(kindOf(viewer));
    }
  };
  for (let seed = 0; seed < 14; seed++) playAtRandom(host, seed, watch, openingOf);
  return found;
}

describe.each(activities)('$title', (activity) => {
  const probe = probeFor(activity);

  test('tells each secret to its owners, and not a byte of it to anyone else', () => {
    const found = changeSecrets(activity, activity, probe.opening);
    expect([...found.keys()].sort()).toEqual(probe.secretNames.toSorted());
    for (const [name, { wasChanged, owners, told }] of found) {
      expect({ name, wasChanged, told }).toEqual({ name, wasChanged: true, told: owners });
    }
  });

  // The score is no guest. match.test.ts checks its cards beside a plan.
  test.runIf(activity.id !== workshop.id && !activity.scoring && probe.secretNames.length > 0)(
    'keeps them inside a workshop',
    () => {
      const found = changeSecrets(activity, workshop, (dice) => {
        const { players, setup } = probe.opening(dice);
        const plan = planOf([{ ...newBlock('game'), game: activity.id }]);
        const rules = { rulesVersion: activity.rulesVersion, setup: activity.setupSchema.parse(setup) };
        const others = activities.map(({ id, rulesVersion, setupSchema }) => [
          id,
          { rulesVersion, setup: setupSchema.parse({}) },
        ]);
        return { players, setup: { plan }, guests: { ...Object.fromEntries(others), [activity.id]: rules } };
      });
      expect([...found.values()].some(({ told }) => told.has('phone'))).toBe(true);
    },
  );
});
