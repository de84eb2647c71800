import { describe, expect, test } from 'vitest';
import { viewFor } from '../../electron/stage/views/views';
import { activities } from '../../shared/activities';
import { workshop } from '../../shared/activities/workshop';
import { newBlock } from '../../shared/activities/workshop/plan/blocks';
import { planOf } from '../shared/workshop/support';
import { CLOCKS, RULES } from '../support/backstage';
import { playAtRandom, probeFor } from './random-play';
import { snapshotOf } from './snapshot';

function sentTo(role, { run, moment }) {
  const snapshot = { ...snapshotOf(run), show: { hasAudience: true } };
  return JSON.stringify(viewFor(snapshot, { viewer: { role }, peek: null }, moment));
}

/** Says which of the two the performers were shown, so that the patterns are known to find something. */
function watchHouse(activity, openingOf, seeds) {
  const backstage = new Set();
  const watch = (play) => {
    const house = sentTo('audience', play);
    // A match's clock is part of the game.
    if (!play.context.match?.timer) expect(house).not.toMatch(CLOCKS);
    expect(house).not.toMatch(RULES);
    if (backstageOf(play.activity).every((pattern) => backstage.has(pattern))) return;
    const { picture } = JSON.parse(sentTo('performers', play));
    for (const pattern of [CLOCKS, RULES]) if (pattern.test(JSON.stringify(picture))) backstage.add(pattern);
  };
  for (let seed = 0; seed < seeds; seed++) playAtRandom(activity, seed, watch, openingOf);
  return [...backstage];
}

const BACKSTAGE = {
  cardenio: [CLOCKS, RULES],
  workshop: [CLOCKS, RULES],
  structures: [CLOCKS],
  raven: [RULES],
};
const backstageOf = ({ id }) => BACKSTAGE[id] ?? [];

describe.each(activities)('$title, with an audience,', (activity) => {
  const probe = probeFor(activity);

  test('sends the house no clock and no rule, and sends them to the performers', () => {
    const opening = (dice) => {
      const { setup, ...rest } = probe.opening(dice);
      // A quick timer is nothing but its clock.
      return { ...rest, setup: setup?.runs === 'timer' ? {} : setup };
    };
    expect(watchHouse(activity, opening, 6)).toEqual(expect.arrayContaining(backstageOf(activity)));
  });

  test.runIf(activity.id !== workshop.id)('does so inside a plan', () => {
    const opening = (dice) => {
      // The score is kept beside a plan, and is not a game in it.
      if (probe.hostOpening) return probe.hostOpening(dice);
      const { players, setup } = probe.opening(dice);
      return { players, setup: { plan: planOf([{ ...newBlock('game'), game: activity.id, setup }]) } };
    };
    expect(watchHouse(workshop, opening, 3)).toEqual(expect.arrayContaining(backstageOf(activity)));
  });
});
