import { expect, it } from 'vitest';
import { brief, readText } from './brief';

const forRoom = ({ items }) => items.flatMap(({ title, words, category }) => [title, words, category]).join('\n');
const LABELS = [
  'Note to self:',
  '**Note to self**',
  'Note to myself -',
  'Reminder:',
  'NB:',
  'TODO:',
  '⚠️ Teacher’s note:',
];
const PLACES = [
  '## Zip (5 min)\nPass it on.\n\n> ASIDE\n\n## Mirror (10 min)\nSlowly.',
  '## Zip (5 min)\nPass it on.\n> ASIDE, and\n> Wilhelmina too.\n>\n> - Wilhelmina Again\n\n## Mirror (10 min)\nSlowly.',
  '## Zip (5 min)\nPass it on.\n\nASIDE,\nsince Wilhelmina is shy.\n\n## Mirror (10 min)\nSlowly.',
  '## Zip (5 min)\nPass it on. ASIDE\n\n## Mirror (10 min)\nSlowly.',
  '- Zip - 5 min\n  - Pass it on.\n  > ASIDE\n- Mirror - 10 min',
  '- Zip - 5 min - Pass it on.\n\n> ASIDE\n\n- Mirror - 10 min',
  '- Zip - 5 min - Pass it on.\n- ASIDE for 2 min\n  - and Wilhelmina\n- Mirror - 10 min',
  '- Zip (ASIDE) - 5 min - Pass it on.\n- Mirror - 10 min',
  '- Zip - 5 min - Pass it on. (ASIDE)\n- Mirror - 10 min',
  'Zip - 5 min - Pass it on.\nASIDE\nMirror - 10 min',
  'Zip - 5 min - Pass it on.\n> ASIDE\n> and Wilhelmina\n\nMirror - 10 min',
  'Title,Length,Description\nZip,5,"Pass it on.\nASIDE\nand Wilhelmina"\nMirror,10,Slowly',
  '|Game|Min|Instructions|\n|-|-|-|\n|Zip|5|Pass it on. ASIDE|\n|Mirror|10|Slowly|',
];

it.each(PLACES)('keeps the aside in %j as a private reminder', (place) => {
  for (const label of LABELS) {
    const reading = readText(place.replace('ASIDE', `${label} watch poor Wilhelmina`));
    expect(brief(reading), label).toBe('plan: Zip=300 | Mirror=600');
    expect(forRoom(reading), label).not.toContain('Wilhelmina');
    expect(reading.items[0].words, label).toMatch(/^Pass it on\.?$/);
    expect(reading.items[0].notes, label).toContain('watch poor Wilhelmina');
  }
});

it.each([
  '- Zip - 5 min\n- Mirror - 10 min\n\n> Note to self: watch Wilhelmina',
  '- Zip - 5 min\n- Mirror - 10 min\n\n> [!NOTE]\n> Watch Wilhelmina',
  'Zip,5,\nMirror,10,Watch Wilhelmina',
])('gives the last row its reminder in %j', (text) => {
  const reading = readText(text);
  expect(forRoom(reading)).not.toContain('Wilhelmina');
  expect(reading.items[1].notes).toContain('Wilhelmina');
});

it.each(['## Notes to self', 'Reminders:'])('makes no rows of the section %j, and keeps it', (heading) => {
  const reading = readText(
    `## Today\n- Zip - 5 min\n- Mirror - 10 min\n\n${heading}\n- Watch Wilhelmina\n- Bring Hats`,
  );
  expect(forRoom(reading)).not.toMatch(/Wilhelmina|Hats/);
  expect(reading.items.at(-1).notes).toContain('Watch Wilhelmina\nBring Hats');
});

it('leaves the room its quotations, and a rehearsal its notes', () => {
  expect(readText('## Zip (5 min)\n> Say: pass it on.\n\n## End (1 min)').items[0].words).toBe('Say: pass it on.');
  for (const line of ['Notes: 10 min', 'Notes - 10 min', 'Notes (10 min): in a circle'])
    expect(brief(readText(`Harold - 25 min\n${line}`))).toBe('plan: Harold=1500 | Notes=600');
});

it('shows the room a column with no header once it is chosen for that', () => {
  const { items } = readText('Zip,5,Pass it on\nMirror,10,Slowly', { columns: { words: 2 } });
  expect(items[0]).toMatchObject({ words: 'Pass it on', notes: '' });
});
