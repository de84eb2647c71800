import { describe, expect, test } from 'vitest';
import { structures } from '../../../shared/activities/structures';
import { retoldContext } from '../../../shared/activities/structures/retelling';
import { structureShelf } from '../../../shared/activities/structures/shelves';
import { findOn, NO_DOCUMENTS } from '../../../shared/library/shelf';
import { promptDeckShelf } from '../../../shared/stagecraft/decks';
import { phrasesShelf } from '../../../shared/stagecraft/phrases';
import { inLanguage } from '../../../shared/words/words';
import { people, Rehearsal } from '../../support/rehearsal';

const stretched = (work) => inLanguage('en-XA', work);
const readyOn = (shelf, id) => findOn(NO_DOCUMENTS, shelf, id).data;
const playing = (setup) => new Rehearsal(structures, { players: people(4), setup });
const ready = (structureId) => playing({ structureId, structure: readyOn(structureShelf, structureId) });
const retoldIn = (run) => stretched(() => retoldContext(run.context));
const QUIRKS = readyOn(promptDeckShelf, 'quirks').cards;
const QUIRK = { id: 'p', label: 'A quirk', deck: 'quirks' };

describe('a game, retold for its reader', () => {
  test('has a ready structure’s words and its drawn cards in their language, and back again', () => {
    const run = ready('party-quirks').go();
    const { structure, current } = retoldIn(run);
    const theirs = stretched(() => readyOn(structureShelf, 'party-quirks'));
    const cards = stretched(() => readyOn(promptDeckShelf, 'quirks').cards);
    expect(theirs.name).not.toBe('Party Quirks');
    expect([structure, current.beat]).toEqual([theirs, theirs.beats[0]]);
    expect(current.slots.map(({ text }) => cards.includes(text))).toEqual([true, true, true]);
    expect(retoldContext(retoldIn(run))).toEqual(run.context);
    expect(retoldContext(run.context)).toBe(run.context);
  });

  test('has the usual game in their language, when none was chosen', () => {
    expect(retoldIn(playing({})).structure).toEqual(stretched(() => readyOn(structureShelf, 'harold')));
  });

  test('keeps what was typed, even if the ready material has the same words', () => {
    const run = ready('party-quirks').goUntil(({ state }) => state.matches('places.guesserOut'));
    run.act({ type: 'give', slot: 0, text: QUIRKS[0] }).act({ type: 'addBeat', title: 'The party' });
    const { current, structure } = retoldIn(run);
    expect([current.slots[0].text, structure.beats[1].title]).toEqual([QUIRKS[0], 'The party']);
    expect(QUIRKS).not.toContain(retoldIn(run.act({ type: 'redraw', slot: 0 })).current.slots[0].text);
  });

  test('keeps the troupe’s own structure and deck, but not the ready phrases that it uses', () => {
    const sheepskin = { phrasesId: 'noir', phrases: readyOn(phrasesShelf, 'noir') };
    const beats = [{ id: 'party', title: 'The party', prompts: [{ ...QUIRK, deck: 'ours' }], sheepskin }];
    const structure = { name: 'Party Quirks', beats, decks: [{ id: 'ours', name: 'Quirks', cards: [QUIRKS[0]] }] };
    const { current, structure: shown } = retoldIn(playing({ structureId: 'own', structure }).go());
    expect([shown.name, current.beat.title, current.slots[0].text]).toEqual(['Party Quirks', 'The party', QUIRKS[0]]);
    expect(current.beat.sheepskin.phrases).toEqual(stretched(() => readyOn(phrasesShelf, 'noir')));
  });

  test('deals no card twice, whatever language each was drawn in', () => {
    const beat = { id: 'b', prompts: [QUIRK], repeats: { kind: 'times', times: QUIRKS.length } };
    const run = playing({ structure: { beats: [beat] } });
    for (const place of QUIRKS.keys()) inLanguage(place % 2 ? 'en' : 'en-XA', () => run.go());
    const { past, current } = retoldContext(run.context);
    expect([...past, current].map(({ slots }) => slots[0].text).sort()).toEqual([...QUIRKS].sort());
  });
});
