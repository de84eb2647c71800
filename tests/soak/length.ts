import { diceFrom, seedRandom } from '../../shared/engine/random';

/** `npm run soak` sets this. `npm test -- --all` runs the same code, briefly. */
export const isLong = Boolean(process.env.MAKE_HASTE_SOAK);

export const newDice = () => diceFrom(seedRandom(Number(process.env.MAKE_HASTE_SEED ?? 1)));
