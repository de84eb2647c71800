import { expect, test } from 'vitest';
import { viewFor } from '../../electron/stage/views/views';
import { structures } from '../../shared/activities/structures';
import { workshop } from '../../shared/activities/workshop';
import { newBlock } from '../../shared/activities/workshop/plan/blocks';
import { diceFrom, seedRandom } from '../../shared/engine/random';
import { planOf } from '../shared/workshop/support';
import { pick } from '../support/pick';
import { Rehearsal } from '../support/rehearsal';
import { probeFor, takeRandomStep } from './random-play';
import { snapshotOf } from './snapshot';

// secrecy.test.ts looks at one moment. This remembers every card that each person has been shown in an evening.

const CARDS = Array.from({ length: 2000 }, (_, number) => `<card ${number}>`);
const cardsIn = (view) => JSON.stringify(view).match(/<card \d+>/g) ?? [];

function opening(host, dice) {
  const { players, setup } = probeFor(structures).opening(dice);
  const beats = setup.structure.beats.map((beat) => ({
    ...beat,
    prompts: beat.prompts?.map((prompt) => ({ ...prompt, deck: 'ours' })),
  }));
  const ours = { structure: { beats, decks: [{ id: 'ours', name: 'Ours', cards: CARDS }] } };
  if (host === structures) return { players, setup: ours };
  const guests = { structures: { rulesVersion: structures.rulesVersion, setup: structures.setupSchema.parse(ours) } };
  return { players, setup: { plan: planOf([{ ...newBlock('game'), game: 'structures' }]) }, guests };
}

function mayKnow({ beat, parts }, slot, person) {
  const { seenBy, role, hiddenFrom, shownTo } = beat.prompts.find(({ id }) => id === slot.prompt);
  const has = (id) => parts.some((part) => part.role === id && part.player === person);
  const isOwner = slot.player ? slot.player === person : has(role);
  return { everyone: true, owner: isOwner, only: has(shownTo), allBut: !has(hiddenFrom) }[seenBy];
}

function playRemembering(host, seed, tally) {
  const dice = diceFrom(seedRandom(seed));
  const evening = new Rehearsal(host, { seed, ...opening(host, dice) });
  const seen = new Set();
  /** Those whom the screen has sent out, and has gone on keeping out. */
  let outside = [];

  function look() {
    const snapshot = snapshotOf(evening.run);
    // As on the stage, one moment serves a round of views, which then share their work.
    const { moment } = evening;
    const viewOf = (viewer, at = moment) => viewFor(snapshot, { viewer, peek: null }, at);
    const { slide, guessers } = viewOf({ role: 'audience' }).slide ?? {};
    outside = slide === 'guesserOut' ? guessers : slide === 'showingRoom' ? outside : [];
    const inRoom = cardsIn(['audience', 'operator'].map((role) => viewOf({ role })));
    const anywhere = cardsIn(['performers', 'remote'].map((role) => viewOf({ role })));
    for (const { id, name } of snapshot.roster) {
      const shown = [
        ...cardsIn(viewOf({ role: 'player', seat: id })),
        ...anywhere,
        ...(outside.includes(name) ? [] : inRoom),
      ];
      for (const card of shown) seen.add(`${id} ${card}`);
    }
    if (dice.between(0, 19) === 0) {
      // Someone leaves their seat for another's, and has a look.
      const [mover, owner] = dice.shuffle(snapshot.roster);
      evening.swappedAt = { [owner.id]: evening.now };
      for (const card of cardsIn(viewOf({ role: 'player', seat: owner.id }, evening.moment)))
        seen.add(`${mover.id} ${card}`);
      evening.swappedAt = {};
    }
    if (evening.activity.id !== structures.id || !evening.state.matches('places')) return;
    const { current } = evening.context;
    for (const slot of current.slots) {
      const keptFrom = snapshot.roster.filter(({ id }) => !mayKnow(current, slot, id));
      expect(
        keptFrom.filter(({ id }) => seen.has(`${id} ${slot.text}`)),
        `seed ${seed}, ${slot.text}`,
      ).toEqual([]);
      tally.kept += keptFrom.length;
    }
    if (slide === 'showingRoom') tally.shown++;
  }

  for (let step = 0; step < 150 && !evening.run.hasEnded; step++) {
    const roll = dice.between(1, 20);
    evening.wait(1000);
    if (roll <= 2) {
      for (let times = pick(dice, [1, 1, 2, 3, 8]); times > 0; times--) {
        evening.undo(roll === 1 || times % 3 ? 'undo' : 'redo');
        look();
      }
    } else if (roll <= 9 && evening.goLabel) evening.go();
    else if (roll === 10) evening.attempt({ type: 'giveRole', part: 0, to: pick(dice, evening.run.header.players).id });
    else takeRandomStep(evening, dice);
    look();
  }
}

test.each([structures, workshop])(
  'in $title, nobody has ever been shown a card that is dealt to be kept from them',
  (host) => {
    const tally = { kept: 0, shown: 0 };
    for (let seed = 0; seed < 30; seed++) playRemembering(host, seed, tally);
    expect(tally.kept).toBeGreaterThan(500);
    expect(tally.shown).toBeGreaterThan(10);
  },
);
