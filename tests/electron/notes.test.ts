import { cpSync } from 'node:fs';
import { afterEach, describe, expect, test } from 'vitest';
import { activities } from '../../shared/activities';
import { newBlock } from '../../shared/activities/workshop/plan/blocks';
import { noteSections, notesFor } from '../../shared/archive/notes';
import { planOf } from '../shared/workshop/support';
import { openBareStage, PRESSES_TO_SCENE_ONE } from '../support/bare-stage';
import { scratchFolder } from '../support/scratch';
import { NAMES, troupeOf } from './archive/theatre';

const opened = [];
afterEach(() => Promise.all(opened.splice(0).map((show) => show.close())));

async function open(options) {
  const show = await openBareStage(options);
  opened.push(show);
  const order = async (type, fields) => {
    const { ruling, result } = await show.operator.send({ type, ...fields });
    if (ruling && ruling.kind !== 'advice') throw new Error(ruling.reason);
    return result;
  };
  const refusalOf = async (type, fields) => (await show.operator.send({ type, ...fields })).ruling?.reason;
  const notes = () => show.operator.view.place.notes;
  async function goUntil(isThere) {
    for (let presses = 0; !isThere(); presses++) {
      expect(presses).toBeLessThan(400);
      await show.go();
    }
  }
  /** The notes that are kept, under their scenes' titles. */
  const filed = () =>
    notes()
      .notes.filter(({ isDeleted }) => !isDeleted)
      .map(({ scene, text }) => [notes().scenes.find(({ id }) => id === scene).title, text]);
  return Object.assign(show, { order, refusalOf, notes, goUntil, filed });
}

async function begin(activity, setup) {
  const show = await open();
  await show.order('save', { kind: 'troupe', id: 'ours', data: troupeOf(NAMES) });
  if (setup) await show.order('save', { kind: `${activity}-setup`, id: 'current', data: setup });
  await show.order('setUp', { activity });
  await show.go();
  return show;
}

async function inScene(number, activity = 'cardenio', setup = undefined) {
  const show = await begin(activity, setup);
  await show.goUntil(() => show.notes().scenes.length === number);
  return show;
}

/** What a kill leaves: the files as they are, with nothing closed. */
function afterKill({ folder }) {
  const copy = scratchFolder();
  cpSync(folder, copy, { recursive: true, filter: (path) => !/lock|\.sock|\.tmp/.test(path.slice(folder.length)) });
  return open({ folder: copy });
}

describe.each(activities.map(({ id }) => id))('in %s', (id) => {
  test('a note is under its scene, and the walk shows the room that scene without it', async () => {
    const show = await inScene(1, id);
    const [scene] = show.notes().scenes;
    await show.order('note', { text: 'Sotto voce' });
    expect(show.stage.live.record).toMatchObject({ notes: [{ scene: scene.id }], scenes: [scene] });
    const before = { room: show.audience.view, transport: show.operator.view.transport };
    await show.order('giveNotes');
    expect(show.audience.view).toMatchObject({ slide: null, review: { title: scene.title, card: scene.card } });
    expect(show.operator.view.transport.go).toBe('End the notes');
    await show.go();
    expect({ room: show.audience.view, transport: show.operator.view.transport }).toEqual(before);
    expect(JSON.stringify(show.audience.heard)).not.toContain('Sotto');
  });
});

describe('a note', () => {
  test('made just after a scene belongs to it, and can be filed under an earlier one', async () => {
    const show = await inScene(2);
    await show.goUntil(() => show.operator.view.place.summary.title !== 'Scene II');
    await show.order('note', { text: 'Just after' });
    await show.order('note', { text: 'Earlier', scene: show.notes().scenes[0].id, players: ['p2'] });
    expect(show.filed()).toEqual([
      ['Scene II', 'Just after'],
      ['Scene I', 'Earlier'],
    ]);
    const { notes, scenes } = show.stage.live.record;
    expect(noteSections(notes, scenes).flatMap(({ rows }) => rows)).toMatchObject([
      { text: 'Earlier', aside: 'for Tomasz' },
      { text: 'Just after' },
    ]);
    expect(notesFor('p2', notes)).toMatchObject([{ text: 'Earlier' }]);
    expect(notesFor(scenes[1].cast[0].id, notes, scenes)[0].text).toBe('Just after');
  });

  test('shows who was on even if they are ticked afterwards, and so does the walk', async () => {
    const show = await inScene(2, 'structures');
    await show.order('note', { text: 'Good start' });
    await show.go();
    await show.act({ type: 'tick', scene: 1, who: 'p5', isOn: true });
    await show.act({ type: 'jot', scene: 1, text: 'the lighthouse' });
    const reminder = { title: '1A', card: 'the lighthouse', cast: [{ name: 'Wren' }] };
    expect(show.stage.live.record.scenes).toMatchObject([reminder]);
    await show.order('giveNotes', { scene: show.notes().notes[0].scene });
    expect(show.audience.view.review).toMatchObject(reminder);
  });

  test('outlives the undoing of its scene, and rejoins it when that is played again', async () => {
    const show = await inScene(1);
    await show.order('note', { text: 'Stays' });
    await show.order('undo');
    expect(show.filed()).toEqual([['Scene I', 'Stays']]);
    await show.go();
    expect(show.notes().scenes).toHaveLength(1);
  });

  test('is marked from the remote, written up, deleted and put back, and survives a kill', async () => {
    const show = await inScene(1);
    const remote = show.watch({ role: 'remote' });
    const heard = show.audience.heard.length;
    await remote.send({ type: 'markMoment' });
    await remote.send({ type: 'markMoment' });
    expect(remote.view.notes.marks).toBe(2);
    await show.order('changeNote', { note: 0, text: 'The long pause', players: ['p1'] });
    await show.order('changeNote', { note: 1, isDeleted: true });
    expect(show.audience.heard).toHaveLength(heard);
    expect(show.stage.live.record.notes).toMatchObject([{ text: 'The long pause', players: [{ name: 'Ines' }] }]);

    const again = await afterKill(show);
    expect(again.notes()).toEqual(show.notes());
    await again.order('changeNote', { note: 1, isDeleted: false });
    expect(again.filed().map(([, text]) => text)).toEqual(['The long pause', '']);
  });

  test('is refused with the cause if it names what is not there', async () => {
    const show = await begin('cardenio');
    expect(await show.refusalOf('giveNotes')).toMatch(/No scene has been played/);
    expect(await show.refusalOf('note', { text: 'x', scene: 'scene-9' })).toMatch(/not among those played/);
    expect(await show.refusalOf('note', { text: 'x', players: ['nobody'] })).toMatch(/not in this run/);
    expect(await show.refusalOf('changeNote', { note: 0, text: 'x' })).toMatch(/no such note/);
    await show.order('note', { text: 'Warm up first' });
    expect(await show.refusalOf('showNote', { note: 0 })).toMatch(/only while notes are being given/);
    expect(show.filed()).toEqual([['In general', 'Warm up first']]);
  });

  test('in a workshop is under the turn or the game’s own scene, also once the game is over', async () => {
    const game = { ...newBlock('game'), game: 'cardenio' };
    const plan = planOf([{ ...newBlock('turns'), turns: 2 }, game, newBlock('talk')]);
    const show = await inScene(3, 'workshop', { runs: 'plan', plan });
    await show.order('note', { text: 'A turn' });
    expect(show.notes().scenes[2].cast).toHaveLength(2);
    await show.goUntil(() => show.operator.view.place.summary.title === 'Scene I');
    await show.order('note', { text: 'A scene' });
    await show.order('act', show.operator.view.place.host.next);
    await show.order('note', { text: 'A talk' });
    expect(show.filed().map(([title]) => title)).toEqual([
      expect.stringMatching(/ · Turn 2$/),
      expect.stringMatching(/ · Scene I$/),
      show.operator.view.place.summary.title,
    ]);
    expect(
      show
        .notes()
        .scenes.map(({ title }) => title)
        .slice(-3),
    ).toEqual(['Cardenio', 'Cardenio · Scene I', 'Talk']);
  });
});

describe('the walk', () => {
  test('stops the clock and the game, and takes GO, Back and Hold from any source', async () => {
    const show = await inScene(2);
    const { now } = show.stage.live;
    const { undo } = show.operator.view.transport;
    await show.order('giveNotes');
    expect((await show.act({ type: 'signalWrap' })).ruling.reason).toMatch(/Notes are being given/);
    show.clock.advance(600_000);
    await show.watch({ role: 'control' }).send({ type: 'go' });
    expect(show.audience.view).toMatchObject({ isHeld: false, review: { title: 'Scene II', place: '2 of 2' } });
    await show.audience.send({ type: 'undo' });
    await show.watch({ role: 'player', seat: 'p1' }).send({ type: 'hold' });
    expect(show.audience.view).toMatchObject({ isHeld: true, review: { title: 'Scene I' } });
    await show.go(3);
    expect(show.audience.view.review).toBeNull();
    expect(show.operator.view.transport.undo).toBe(undo);
    show.clock.advance(1000);
    expect(show.stage.live.now).toBe(now + 1000);
  });

  test('gives a held run back held', async () => {
    const show = await inScene(1);
    await show.order('hold');
    await show.order('giveNotes');
    expect(show.audience.view.isHeld).toBe(false);
    await show.order('endNotes');
    expect(show.operator.view.transport.go).toBe('Resume');
  });

  test('shows a note only from its sending to the next GO, also after the end and a kill', async () => {
    const show = await inScene(2, 'structures');
    await show.goUntil(() => show.operator.view.transport.go === null);
    const { length } = show.stage.live.record;
    show.clock.advance(60_000);
    await show.order('note', { text: 'Lovely', scene: show.notes().scenes[0].id, players: ['p3'] });
    await show.order('giveNotes');
    expect(JSON.stringify(show.audience.heard)).not.toContain('Lovely');
    await show.order('showNote', { note: 0 });

    const again = await afterKill(show);
    await again.go();
    expect(again.audience.view.review.note).toEqual({ text: 'Lovely', names: ['Priya'] });
    await again.go();
    expect(again.audience.view.review.note).toBeNull();
    expect(await again.refusalOf('showNote', { note: 0 })).toMatch(/another scene/);
    await again.go(again.notes().scenes.length - 1);
    expect(again.operator.view).toMatchObject({ room: { review: null }, transport: { go: null, isHeld: false } });
    expect(again.stage.live.record.length).toBe(length);
  });
});

describe('a note for next time', () => {
  const listIn = ({ stage }, id = 'ours') =>
    stage.library.get({ kind: 'troupe' }, id).nextTime?.map(({ text }) => text);

  test('follows its note, and once ticked off does not come back for an edit', async () => {
    const show = await inScene(1);
    await show.order('note', { text: 'Edit sooner', isNextTime: true });
    await show.order('changeNote', { note: 0, text: 'Edit later' });
    expect(listIn(show)).toEqual(['Edit later']);
    await show.order('changeNote', { note: 0, isDeleted: true });
    expect(listIn(show)).toBeUndefined();
    await show.order('changeNote', { note: 0, isDeleted: false });
    expect(listIn(await afterKill(show))).toEqual(['Edit later']);
    await show.order('save', { kind: 'troupe', id: 'ours', data: troupeOf(NAMES) });
    await show.order('changeNote', { note: 0, text: 'Edit now' });
    expect(listIn(show)).toBeUndefined();
  });

  test('travels in a backup, even with no names typed, but not with a troupe that is shared', async () => {
    const show = await open();
    await show.go(PRESSES_TO_SCENE_ONE);
    await show.order('note', { text: 'Bring hats', isNextTime: true });
    const id = show.operator.view.settings.troupe;
    expect((await show.order('packDocument', { kind: 'troupe', id })).text).not.toContain('hats');
    const elsewhere = await open();
    await elsewhere.order('openShare', await show.order('packEverything'));
    await elsewhere.order('takeShare', { choices: {} });
    expect(listIn(elsewhere, id)).toEqual(['Bring hats']);
  });
});
