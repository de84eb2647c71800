import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { openBareStage } from '../support/bare-stage';

const MOVED_ON = /things had just moved on/;
const FORESTALLED = /someone else had just pressed/;

let show = null;
let remote = null;
const transport = () => show.operator.view.transport;
const context = () => show.stage.live.run.games.host.state.context;
const phoneOf = (seat) => show.watch({ role: 'player', seat });
const seenBy = ({ heard }) => heard.findLast(({ type }) => type === 'view').revision;

/** Sends as a page does, naming the revision on its screen. Resolves with the reason for a refusal. */
async function press(sender, command, seen = seenBy(sender)) {
  return (await show.stage.command(sender.client, command, seen)).ruling?.reason;
}

beforeEach(async () => {
  show = await openBareStage();
  remote = show.watch({ role: 'remote' });
});
afterEach(() => show.close());

async function begin(activity, untilGoSays) {
  await show.operator.send({ type: 'setUp', activity });
  while (!untilGoSays.test(transport().go)) await show.go();
  show.clock.advance(1000);
}

describe('GO', () => {
  beforeEach(() => begin('cardenio', /Signal the wrap/));

  test('does not count once its step has gone, however long ago', async () => {
    const seen = seenBy(remote);
    await show.go();
    show.clock.advance(1000);
    expect(await press(remote, { type: 'go' }, seen)).toMatch(MOVED_ON);
    expect(transport().go).toBe('End scene I');
  });

  test('counts during a note and added time, and the note counts too', async () => {
    await show.go();
    show.clock.advance(1000);
    const seen = seenBy(remote);
    expect(await press(show.operator, { type: 'note', text: 'Lovely' })).toBeUndefined();
    expect(await press(show.operator, { type: 'addTime', seconds: 30 })).toBeUndefined();
    expect(seenBy(remote)).toBeGreaterThan(seen);
    expect(await press(remote, { type: 'go', target: transport().step }, seen)).toBeUndefined();
    expect([transport().undo, show.stage.live.record.notes.length]).toEqual(['End scene I', 1]);
  });

  test('does not count across an undo and a redo, nor in the instant after them', async () => {
    const seen = seenBy(remote);
    for (const type of ['undo', 'redo']) await show.operator.send({ type });
    expect(await press(remote, { type: 'go' }, seen)).toMatch(MOVED_ON);
    expect(await press(remote, { type: 'go' })).toMatch(FORESTALLED);
    show.clock.advance(400);
    expect(await press(remote, { type: 'go' })).toBeUndefined();
  });

  test('from a program that does not say what it saw is never stale', async () => {
    for (const type of ['undo', 'redo']) await show.operator.send({ type });
    expect(await remote.send({ type: 'go' })).toEqual({});
  });
});

test('a press counts from a screen whose picture has not needed to change', async () => {
  const seen = seenBy(show.audience);
  for (const type of ['openArchive', 'goHome']) await show.operator.send({ type });
  expect(await press(remote, { type: 'go' }, seen)).toMatch(MOVED_ON);
  expect([seenBy(show.audience), await press(show.audience, { type: 'go' })]).toEqual([seen, undefined]);
});

test('two votes cast from the same picture both count', async () => {
  await begin('cardenio', /Start scene II/);
  await show.act({ type: 'callVote' });
  const phones = show.stage.navigation.roster.slice(0, 2).map(({ id }) => phoneOf(id));
  const vote = { type: 'takeOffer', id: 'cardenio.vote.aye' };
  const seen = phones.map(seenBy);
  for (const [index, phone] of phones.entries()) expect(await press(phone, vote, seen[index])).toBeUndefined();
  expect(Object.values(context().ballots)).toEqual([true, true]);
});

describe('offers', () => {
  beforeEach(() => begin('raven', /has spoken/));

  test('the console and the remote are sent one list, and a phone only its own', async () => {
    const idsOf = (offers) => offers.map(({ id }) => id);
    const phone = phoneOf(context().playedBy.raven);
    expect(idsOf(remote.view.offers)).toEqual(idsOf(show.operator.view.place.offers));
    expect(idsOf(remote.view.offers)).toContain('raven.abandon');
    expect(idsOf(phone.view.offers)).toContain('raven.appear');
    expect(await press(phone, { type: 'takeOffer', id: 'raven.abandon' })).toMatch(/no longer on offer/);
    expect(await press(phone, { type: 'takeOffer', id: 'raven.appear' })).toBeUndefined();
    expect(context().hasAppeared).toBe(true);
  });

  test('an offer takes its answers', async () => {
    await show.go();
    await press(remote, { type: 'takeOffer', id: 'raven.write', answers: { text: 'Nevermore', type: 'abandon' } });
    expect(context()).toMatchObject({ lines: [{ text: 'Nevermore' }] });
  });

  test('of two presses for one line the first counts, while a press on another topic counts beside it', async () => {
    const [seen, lines] = [seenBy(remote), context().lines.length];
    const turn = { type: 'takeOffer', id: 'raven.turn' };
    expect(await press(phoneOf(context().due), turn)).toBeUndefined();
    expect(await press(remote, turn, seen)).toMatch(MOVED_ON);
    expect(await press(remote, { type: 'takeOffer', id: 'raven.appear' }, seen)).toBeUndefined();
    show.clock.advance(150);
    expect(await press(show.operator, turn)).toMatch(FORESTALLED);
    expect(await press(phoneOf(context().due), turn)).toBeUndefined();
    expect(context().lines).toHaveLength(lines + 2);
  });
});

test('two leaders who each end a block of a workshop end only one', async () => {
  await begin('workshop', /Explain Zip Zap Zop/);
  const seen = seenBy(remote);
  const endBlock = { type: 'takeOffer', id: 'workshop.nextBlock' };
  expect(await press(show.operator, endBlock)).toBeUndefined();
  expect(await press(remote, endBlock, seen)).toBeDefined();
  expect(transport().go).toBe('Start Zip Zap Zop');
});
