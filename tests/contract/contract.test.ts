import { dequal } from 'dequal';
import { beforeAll, describe, expect, test } from 'vitest';
import { activities } from '../../shared/activities';
import { recordFormat } from '../../shared/documents/record';
import { commandOf } from '../../shared/engine/offer';
import { diceFrom, seedRandom } from '../../shared/engine/random';
import { guestsOf } from '../../shared/evening/guests';
import { nextStep } from '../../shared/evening/host-and-guest';
import { offersOf } from '../../shared/evening/offers';
import { judge } from '../../shared/evening/referee';
import { pick } from '../support/pick';
import { people, Rehearsal } from '../support/rehearsal';
import { playAtRandom, probeFor } from './random-play';

const SEEDS = Array.from({ length: 30 }, (_, seed) => seed);
const plain = ({ host, guest, pastGuests }) =>
  JSON.stringify([
    [host, guest].map((game) => game && [game.state.value, game.state.context, game.random]),
    pastGuests,
  ]);

const statesOf = (node) => Object.values(node.states).flatMap((child) => [child, ...statesOf(child)]);

describe.each(activities.map((activity) => [activity.title, activity]))('%s', (_, activity) => {
  const probe = probeFor(activity);
  const reached = new Set();
  let plays = [];
  beforeAll(() => {
    plays = SEEDS.map((seed) =>
      playAtRandom(activity, seed, ({ run }) => {
        for (const node of run.games.host.state._nodes) reached.add(node);
      }),
    );
    return () => plays.splice(0);
  }, 600_000);

  test('is ready for GO with nothing typed', () => {
    expect(activity.setupProblem(activity.setupSchema.parse({}), people(6), guestsOf(activity, activities))).toBeNull();
  });

  test('replays to exactly what was played live', () => {
    for (const live of plays) {
      const replayed = live.replay();
      expect(plain(replayed.games)).toBe(plain(live.run.games));
      expect(replayed.record(live.now)).toEqual(live.run.record(live.now));
    }
  });

  test('is put back by undo, and forward again by redo', () => {
    for (const seed of SEEDS.slice(0, 10)) {
      playAtRandom(activity, seed, (rehearsal) => {
        const step = nextStep(rehearsal.run.games, rehearsal.moment);
        const before = plain(rehearsal.run.games);
        // Neither goes back to a secret on the room's screen, which ever-shown.test.ts checks.
        if (!step || rehearsal.state.can({ type: 'interrupted' })) return;
        if (rehearsal.attempt(step.command, { activity: step.activity })?.kind.match(/refused|breach/)) return;
        const after = plain(rehearsal.run.games);
        const isExposed = rehearsal.state.can({ type: 'interrupted' });
        expect(rehearsal.run.undoLabel).toBe(step.label);
        expect(plain(rehearsal.undo().run.games)).toBe(before);
        const redone = plain(rehearsal.redo().run.games);
        if (!isExposed) expect(redone).toBe(after);
        rehearsal.undo();
      });
    }
  });

  test('reaches every state', () => {
    const unseen = statesOf(activity.machine.root).filter(
      (node) => !node.tags.includes('transient') && !reached.has(node),
    );
    expect(unseen.map(({ id }) => id)).toEqual([]);
  });

  test('reaches its end by GO alone, and then offers no more', () => {
    for (const seed of SEEDS) {
      const rehearsal = new Rehearsal(activity, { seed, ...probe.opening(diceFrom(seedRandom(seed))) });
      rehearsal.goUntil(() => {
        const command = rehearsal.run.hasEnded ? null : probeFor(rehearsal.activity).besideGo?.(rehearsal.state);
        if (command) rehearsal.act(command);
        return rehearsal.wait(1000).run.hasEnded;
      });
      expect(rehearsal.goLabel).toBeNull();
    }
  });

  test('keeps a record that can be saved and read as a keepsake', () => {
    for (const rehearsal of plays) {
      const record = recordFormat.schema.parse(JSON.parse(JSON.stringify(rehearsal.run.record(rehearsal.now))));
      // A backup's record is compared with the one in memory, where a field left undefined would be a difference.
      expect(dequal(record, rehearsal.run.record(rehearsal.now))).toBe(true);
      expect(activity.fromFacts.in.parse(record.facts)).toEqual(record.facts);
      expect(activity.fromFacts.parse(record.facts).keepsake(record.participation).title).not.toBe('');
    }
  });

  test('makes offers that have ids of their own, and that are taken as they are offered', () => {
    for (const seed of SEEDS.slice(0, 6)) {
      playAtRandom(activity, seed, ({ run, moment }, dice) => {
        const seat = pick(dice, [undefined, undefined, ...activity.roster(run.games.host.state).map(({ id }) => id)]);
        const offers = offersOf(run.games, moment, seat);
        expect(new Set(offers.map(({ id }) => id)).size).toBe(offers.length);
        for (const offer of offers.filter(({ needsForm }) => !needsForm)) {
          const [question, ...more] = offer.asks;
          if (more.length > 0 || (question && question.kind !== 'one')) continue;
          const command = commandOf(offer, question && { [question.field]: pick(dice, question.options).value });
          const { ruling } = judge(run.games, { activity: offer.activity, command, seat }, moment);
          expect(ruling?.kind, `${offer.id}: ${ruling?.reason}`).not.toBe('refused');
        }
      });
    }
  });
});
