import { readdirSync } from 'node:fs';
import { SHARED_PHONE } from '../../shared/engine/activity';
import { diceFrom, seedRandom } from '../../shared/engine/random';
import { nextStep } from '../../shared/evening/host-and-guest';
import { pick } from '../support/pick';
import { Rehearsal } from '../support/rehearsal';

const probes = {};
for (const name of readdirSync(new URL('probes', import.meta.url)))
  probes[name] = (await import(`./probes/${name}`)).probe;

/**
 * Each activity has a probe, `probes/<id>.ts`, which tells the contract suite:
 * - `opening(dice)`: some `{ players, setup }`;
 * - `commands(state, dice)`: commands worth trying now, legal or not;
 * - `secrets(state, moment, dice)`: `{ name, context, knownTo }` for each secret, with that secret changed, and
 *   `secretNames`, every name that it can give;
 * - `besideGo(state)`, if GO cannot end it alone: the one command that is needed, once it is.
 */
export const probeFor = (activity) => probes[`${activity.id}.ts`];

export function takeRandomStep(rehearsal, dice) {
  const roster = rehearsal.activity.roster(rehearsal.state);
  const roll = dice.between(1, 100);
  if (roll <= 25) {
    const step = nextStep(rehearsal.run.games, rehearsal.moment);
    if (step) rehearsal.attempt(step.command, { activity: step.activity });
  } else if (roll <= 45) {
    rehearsal.wait(dice.between(1, 90) * 1000);
  } else if (roll <= 48) {
    rehearsal.undo();
  } else if (roll <= 49) {
    rehearsal.redo();
  } else if (roll <= 51) {
    const number = rehearsal.entries.length;
    const person = pick(dice, [
      { id: `late${number}`, name: `Latecomer ${number}` },
      ...roster.filter((one) => !one.present),
    ]);
    rehearsal.attempt({ type: 'arrive', person }, { activity: rehearsal.run.header.activity });
  } else if (roll <= 53) {
    rehearsal.attempt({ type: 'leave', player: pick(dice, roster)?.id }, { activity: rehearsal.run.header.activity });
  } else if (roll <= 56) {
    rehearsal.phones = [SHARED_PHONE, ...roster.map(({ id }) => id)].filter(() => dice.between(0, 1));
  } else if (roll <= 70 && rehearsal.run.games.score) {
    const { activity, state } = rehearsal.run.games.score;
    rehearsal.attempt(pick(dice, probeFor(activity).commands(state, dice)), { activity: activity.id });
  } else {
    const command = pick(dice, probeFor(rehearsal.activity).commands(rehearsal.state, dice));
    if (command) rehearsal.attempt(command, { allowAnyway: dice.between(0, 3) === 0 });
  }
}

/** Seeded play with every kind of press, wait, arrival and undo. `watch` sees it after each step. */
export function playAtRandom(activity, seed, watch = () => {}, openingOf = probeFor(activity).opening) {
  const dice = diceFrom(seedRandom(seed));
  const rehearsal = new Rehearsal(activity, { seed, ...openingOf(dice) });
  watch(rehearsal, dice);
  for (let step = 0; step < 250 && !rehearsal.run.hasEnded; step++) {
    takeRandomStep(rehearsal, dice);
    watch(rehearsal, dice);
  }
  return rehearsal;
}
