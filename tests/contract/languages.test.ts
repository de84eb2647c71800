import { describe, expect, test } from 'vitest';
import { viewFor } from '../../electron/stage/views/views';
import { activities } from '../../shared/activities';
import { SHARED_PHONE } from '../../shared/engine/activity';
import { scriptOf } from '../../shared/evening/calls';
import { offersOf } from '../../shared/evening/offers';
import { runStep } from '../../shared/evening/pacing';
import { commonPage } from '../../shared/evening/pages';
import { HANDS_ON } from '../../shared/people/hands-free';
import { LANGUAGES, STRETCHED } from '../../shared/words/languages';
import { inLanguage } from '../../shared/words/words';
import { englishIn, textsIn } from './plain-english';
import { playAtRandom, probeFor } from './random-play';
import { standingOf } from './replay-text';
import { snapshotOf } from './snapshot';

const SEEDS = [1, 2, 3];
const OTHERS = [...LANGUAGES.filter((one) => one !== 'en'), STRETCHED];
const ROLES = ['audience', 'performers', 'operator', 'remote', 'visitor'];

const offerIds = ({ run, moment }) => offersOf(run.shown.games, moment).map(({ id }) => id);

/** All that anyone could see or hear just now, in the present language. */
function everyView({ run, moment }) {
  const { shown } = run;
  const { games } = shown;
  const snapshot = { ...snapshotOf(run, games), place: { at: 'run', run: shown, holdCause: null } };
  const viewOf = (viewer, more) => viewFor({ ...snapshot, ...more }, { viewer, peek: null }, moment);
  const seats = [SHARED_PHONE, ...snapshot.roster.slice(0, 4).map(({ id }) => id)];
  return {
    ...Object.fromEntries(ROLES.map((role) => [role, viewOf({ role })])),
    phones: seats.map((seat) => viewOf({ role: 'player', seat })),
    house: viewOf({ role: 'audience' }, { show: { hasAudience: true } }),
    lesson: games.host.description.lesson,
    voice: scriptOf(games, moment, { speaksCalls: true, readsInstructions: true }),
    pace: runStep(games, {}, { ...moment, handsFree: HANDS_ON }),
    page: commonPage(games, shown.record(moment.now)),
  };
}

describe.each(activities)('$id', (activity) => {
  test('makes the same offers to every reader', () => {
    playAtRandom(activity, SEEDS[0], (rehearsal) => {
      if (rehearsal.entries.length % 5 !== 0) return;
      const english = offerIds(rehearsal);
      for (const one of OTHERS) expect(inLanguage(one, () => offerIds(rehearsal))).toEqual(english);
    });
  });

  test('has the same offers and cues whichever language the room reads', () => {
    function playedIn(language) {
      const offers = [];
      const { cues } = inLanguage(language, () =>
        playAtRandom(activity, SEEDS[1], (now) => now.entries.length % 5 === 0 && offers.push(offerIds(now))),
      );
      return { offers, cues };
    }
    const english = playedIn('en');
    for (const one of OTHERS) expect(playedIn(one)).toEqual(english);
  });

  test('replays to the same games and record whatever the console speaks', () => {
    const live = inLanguage(STRETCHED, () => playAtRandom(activity, SEEDS[2]));
    const kept = (run) => JSON.stringify([standingOf(run), run.record(live.now)]);
    const played = inLanguage(STRETCHED, () => kept(live.run));
    for (const one of LANGUAGES) expect(inLanguage(one, () => kept(live.replay()))).toBe(played);
  });

  test.each([STRETCHED, 'en'])('begun in %s, shows no English to a reader of another language', (room) => {
    const found = new Map();
    for (const seed of SEEDS) {
      const typed = new Set();
      const openingOf = (dice) => {
        const opening = probeFor(activity).opening(dice);
        for (const text of textsIn(opening)) typed.add(text);
        return opening;
      };
      let [steps, read] = [0, 0];
      function watch(rehearsal) {
        const { entries, run } = rehearsal;
        for (const text of textsIn([run.header.players, entries.slice(read).map(({ command }) => command)]))
          typed.add(text);
        read = entries.length;
        if (steps++ % 6 !== 0 && !run.hasEnded) return;
        const views = inLanguage(STRETCHED, () => JSON.parse(JSON.stringify(everyView(rehearsal))));
        for (const [where, text] of englishIn(views, typed)) found.set(where, text);
      }
      inLanguage(room, () => playAtRandom(activity, seed, watch, openingOf));
    }
    expect(Object.fromEntries(found)).toEqual({});
  });
});
