import { describe, expect, it } from 'vitest';
import { brief, readText, warningsOf } from './brief';

describe('a list of people', () => {
  it.each([
    'Ines Duarte\nKofi Mensah\nWren Ash',
    'Name\nInes Duarte\n\nKofi Mensah\nWren Ash',
    'Surname\nInes Duarte\nKofi Mensah\nWren Ash',
    'Student,Age\nInes Duarte,12\nKofi Mensah,13\nWren Ash,12',
    'Last name;First name;Email\nDuarte;Ines;i@example.org\nMensah;Kofi;\nAsh;Wren;',
    'Name,Vorname\nDuarte,Ines\nMensah,Kofi\nAsh,Wren',
    'Ines,Duarte,Ines "Ace" Duarte\nKofi,Mensah,Kofi/"K"/Mensah\nWren,Ash,Wren "Bird" Ash',
    '1,Ines,Duarte\n2,Kofi,Mensah\n3,Wren,Ash',
    'i@example.org,Ines Duarte\nk@example.org,Kofi Mensah\nw@example.org,Wren Ash',
    'Ines Duarte, Kofi Mensah and Wren Ash',
    'Ines Duarte <i@example.org>; Kofi Mensah <k@example.org>; Wren Ash <w@example.org>',
    '1. Ines Duarte\n2) Kofi Mensah\n3.Wren Ash',
    '1 - Ines Duarte\n2 - Kofi Mensah\n3 Wren Ash',
    'Cast:\n- Ines Duarte\n* Kofi Mensah\n•\tWren Ash',
    'Name,Room\nInes Duarte & Kofi Mensah,4\nWren Ash,5',
    'Name,Room\nInes Duarte,4\n"Kofi Mensah\n+ Wren Ash",5',
    'Tuesday class\n\nInes Duarte\nKofi Mensah\nWren Ash',
  ])('is read from %j', (text) => expect(brief(readText(text))).toBe('people: Ines Duarte | Kofi Mensah | Wren Ash'));

  it('may run on over several lines', () => {
    expect(brief(readText('Ann, Bo, Cy,\nDee, Ed'))).toBe('people: Ann | Bo | Cy | Dee | Ed');
  });

  it('keeps whole a name that wraps in its cell, or has an “and” of its own', () => {
    expect(brief(readText('Name,Room\n"Ines\nMartin",4\nJosé Ortega y Gasset,5'))).toBe(
      'people: Ines Martin | José Ortega y Gasset',
    );
  });

  it('keeps the numbers in names', () => {
    expect(brief(readText('Player 1\nPlayer 2'))).toBe('people: Player 1 | Player 2');
  });

  it('warns of a repeated name, a missing one and one too long', () => {
    expect(warningsOf(readText(`Name,Age\nInes,12\nINES,13\n,14\n${'A'.repeat(61)},15`))).toEqual([
      'Row 3 (INES) has the same name as row 2. Add an initial to one of them.',
      'Row 4 (14) has no name, so it is left out.',
      expect.stringMatching(/^Row 5 .* longer than a name can be/),
    ]);
  });
});

describe('a list of drills', () => {
  it('takes its titles from the named column, and keeps a repeat with a warning', () => {
    const reading = readText(
      'Category,Name,Description\nOpeners,Hoppin\',"hop, then stop"\nOpeners,Echo,\nDuels,Echo,',
    );
    expect(brief(reading)).toBe("drills: Hoppin' | Echo | Echo");
    expect(reading.items[0]).toMatchObject({ category: 'Openers', words: 'hop, then stop' });
    expect(warningsOf(reading)).toEqual(['Row 4 (Echo) has the same name as row 3.']);
  });

  it.each([
    [['Zip Zap Zop', 'Yes, And', 'Freeze']],
    [['3 Line Scenes', '60 Second Story', 'Catch-22', 'Scene 2', 'One Minute Story', '185']],
  ])('keeps the titles %j whole', (titles) => {
    expect(brief(readText(titles.join('\n')))).toBe(`drills: ${titles.join(' | ')}`);
  });

  it('takes categories from headings and words from after a dash', () => {
    const { items, passedOver } = readText('# Pairs\n- Mirror - copy them, slowly\nCircle:\n- Whoosh');
    expect(items).toMatchObject([
      { title: 'Mirror', words: 'copy them, slowly', category: 'Pairs' },
      { title: 'Whoosh', category: 'Circle' },
    ]);
    expect(passedOver.map(({ row }) => row)).toEqual([1, 3]);
  });

  it('does not take a number of players for a length', () => {
    expect(brief(readText('Game,Min players,Max players\nFreeze,2,8'))).toBe('drills: Freeze');
  });

  it('keeps its lengths when a plan is read as drills, and does not miss the blank ones', () => {
    const reading = readText('Title,Length\nZip,5\nMirror,', { kind: 'drills' });
    expect([brief(reading), reading.warnings]).toEqual(['drills: Zip=300 | Mirror', []]);
  });
});
