import { describe, expect, test } from 'vitest';
import { cardenio } from '../../shared/activities/cardenio';
import { courtroom } from '../../shared/activities/courtroom';
import { raven } from '../../shared/activities/raven';
import { newBlock } from '../../shared/activities/workshop/plan/blocks';
import { people, Rehearsal } from '../support/rehearsal';
import { rehearse } from './workshop/support';

const wishes = { apart: [['p1', 'p2']], together: [['p3', 'p7']] };
const seeds = Array.from({ length: 10 }, (_, index) => index + 1);

function distance(ring, [one, other]) {
  const steps = Math.abs(ring.indexOf(one) - ring.indexOf(other));
  return Math.min(steps, ring.length - steps);
}

describe.each([
  ['by itself', (game, heads, seed) => new Rehearsal(game, { players: people(heads), seed, wishes })],
  [
    'in a workshop',
    (game, heads, seed) => rehearse([{ ...newBlock('game'), game: game.id }], { heads, seed, wishes }).go(),
  ],
])('a game played %s', (_, open) => {
  test.each([7, 8, 10, 14])(
    'Cardenio for %i suggests lawful scenes that keep the wishes, with a part for all',
    (heads) => {
      for (const seed of seeds) {
        const run = open(cardenio, heads, seed).goUntil(({ state }) => state.matches('finalCall'));
        const casts = run.context.scenes.map(({ appearances }) => appearances.map(({ player }) => player));
        for (const [index, cast] of casts.entries()) {
          const where = `seed ${seed}, scene ${index + 1}: ${cast}`;
          expect(cast.includes('p1') && cast.includes('p2'), where).toBe(false);
          expect(cast.includes('p3'), where).toBe(cast.includes('p7'));
          expect(cast.filter((id) => casts[index - 1]?.includes(id)).length, where).toBeLessThanOrEqual(
            Math.max(0, cast.length + (casts[index - 1]?.length ?? 0) - heads),
          );
        }
        expect(new Set(casts.flat()).size).toBe(heads);
      }
    },
  );

  test('the Raven’s ring has partners side by side and the others not, in every deal', () => {
    for (const seed of seeds) {
      const run = open(raven, 7, seed);
      for (const { ring } of [run.context, run.act({ type: 'deal' }).context]) {
        expect(distance(ring, wishes.apart[0])).toBeGreaterThan(1);
        expect(distance(ring, wishes.together[0])).toBe(1);
      }
    }
  });

  test('in Courtroom partners sit side by side, and two kept apart never try a case together', () => {
    for (const seed of seeds) {
      const run = open(courtroom, 8, seed);
      const seats = run.context.roster.map(({ id }) => id);
      expect(distance(seats, wishes.apart[0])).toBeGreaterThan(2);
      expect(distance(seats, wishes.together[0])).toBe(1);
      expect(run.replay().record(0)).toEqual(run.run.record(0));
    }
  });
});

test('a workshop from before classes had wishes seats its Courtroom as it did', () => {
  const run = rehearse([{ ...newBlock('game'), game: 'courtroom' }], { heads: 8 });
  run.act({ type: 'keepApart', pair: ['p1', 'p2'], isApart: true }).go();
  expect(run.context.roster).toMatchObject(people(8));
});

describe.each([
  [raven, 2, ({ ring }) => ring],
  [courtroom, 3, ({ roster }) => roster.map(({ id }) => id)],
])('a latecomer to $id', (game, gap, ringOf) => {
  test.each([0, 3])('is placed by the wishes after %i presses, and nobody else moves', (presses) => {
    for (const { id } of people(8)) {
      for (const bond of ['apart', 'together']) {
        const pair = [id, 'p9'];
        const run = new Rehearsal(game, { players: people(8), wishes: { [bond]: [pair] } }).go(presses);
        const before = ringOf(run.context);
        const ring = ringOf(run.act({ type: 'arrive', person: people(9)[8] }).context);
        if (bond === 'apart') expect(distance(ring, pair)).toBeGreaterThanOrEqual(gap);
        else expect(distance(ring, pair)).toBe(1);
        if (presses > 0) expect(ring.filter((one) => one !== 'p9')).toEqual(before);
        expect(run.replay().games.host.state.context).toEqual(run.context);
      }
    }
  });
});
