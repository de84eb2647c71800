import type { Opening } from '../../activity';
import { diceFrom, seedRandom } from '../../random';
import { rosterOf } from '../../roster';
import { openingCast } from './characters';
import type { Context } from './context';
import { rollCastingSeed } from './scenes';
import type { Setup } from './setup';
import { dealSheet } from './sheepskin';

export function begin({ players, setup, seed, wall }: Opening<Setup>): Context {
  const dice = diceFrom(seedRandom(seed));
  return {
    setup,
    startedAt: wall,
    roster: rosterOf(players),
    characters: openingCast(setup.cast, players.length),
    scenes: [],
    drawPile: [],
    nextCard: setup.deck.first,
    castingSeed: rollCastingSeed(dice),
    chosenCasting: null,
    sheet: dealSheet(setup, dice),
    line: 1,
    lineBeforeLast: 1,
    startingLine: 1,
    wrap: null,
    fight: null,
    poisons: [],
    announcement: null,
    ballots: {},
    playedOnAfter: null,
    wings: [],
    nextWave: null,
    isHurried: false,
    handOff: null,
    remembered: [],
    linesRead: 0,
    random: dice.state(),
  };
}
