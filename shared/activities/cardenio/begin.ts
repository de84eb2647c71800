import type { Opening } from '../../engine/activity';
import { rosterOf } from '../../people/roster';
import { withoutLeads } from './card-text';
import { openingCast, withClaims } from './characters';
import type { Choices, Context } from './context';
import { sceneLimit } from './scenes-left';
import type { Setup } from './setup';

export function begin(opening: Opening<Setup, Choices>): Context {
  const { players, setup: typed, rulesVersion, wishes, classWishes, at, wall, choose } = opening;
  const dropsTypedLeads = rulesVersion >= 2;
  const setup = dropsTypedLeads ? { ...typed, deck: withoutLeads(typed.deck) } : typed;
  const finishAt = setup.finishTime ? choose.finishAt(setup.finishTime, wall) : null;
  return {
    setup,
    dropsTypedLeads,
    startedAt: wall,
    finishAt,
    sceneLimit: sceneLimit({ scenes: [], finishAt }, { at, wall }),
    roster: rosterOf(players),
    characters: withClaims(openingCast(setup.cast, players.length), setup, players),
    madeInPlay: [],
    billed: [],
    scenes: [],
    story: [],
    drawPile: [],
    nextCard: setup.deck.first,
    castingSeed: choose.castingSeed(),
    ...(classWishes && wishes && { wishes }),
    casting: null,
    latecomers: [],
    sheet: choose.sheet(setup),
    line: 1,
    lineBeforeLast: 1,
    turned: { holder: 0, count: 0 },
    startingLine: 1,
    wrap: null,
    fight: null,
    poisons: [],
    announcement: null,
    tidings: [],
    ballots: {},
    playedOnAfter: null,
    wings: [],
    nextWave: null,
    isHurried: false,
    handOff: null,
    remembered: [],
    linesRead: 0,
  };
}
