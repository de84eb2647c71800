import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { wayLabel, wishFor } from '../../../shared/importing/reading';
import { brief, readText } from './brief';

/** What comes of each answer on offer, by its label. */
function answersTo(text, wishes = {}) {
  const offered = readText(text, wishes).ways.filter(({ isClose }) => isClose);
  return Object.fromEntries(offered.map((way) => [wayLabel(way), readText(text, { ...wishes, ...wishFor(way) })]));
}
const clicking = (text, line) => ({ line, before: { way: readText(text).choices.way } });

describe('a doubt offers its own cure', () => {
  it('for blocks that are set under one too short to hold them', () => {
    const text = '## Zip (5 min)\n## Names (5 min)\n### Masks (20 min)\nSlowly.\n### Echo (9 min)\n## Bows (2 min)';
    const reading = answersTo(text)['5 blocks, with “Masks” and 1 more'];
    expect(brief(reading)).toBe('plan: Zip=300 | Names=300 | Masks=1200 | Echo=540 | Bows=120');
    expect(reading.items.map(({ words }) => words)).toEqual(['', '', 'Slowly.', '', '']);
  });

  it('for untimed rows round a plan', () => {
    const text = 'Part,Length\nStudio 1,\nZip,5\nMirror,9\nScenes,20\nNo food,';
    expect(brief(answersTo(text)['3 blocks, without “Studio 1” and 1 more'])).toBe(
      'plan: Zip=300 | Mirror=540 | Scenes=1200',
    );
  });

  it('for lines that are no names', () => {
    const text = 'Name\nAnna Roy\nbring 2 hats\nPaul Paz\nroom 4b\nTimo Ash';
    expect(brief(answersTo(text)['3 people, without “bring 2 hats” and 1 more'])).toBe(
      'people: Anna Roy | Paul Paz | Timo Ash',
    );
  });
});

describe('a line that is clicked', () => {
  const TWO_LEVELS = [
    '## Lantern Walk\nEveryone carries a light across the room.',
    '## Echo Market\nEach seller repeats the last cry.',
    '## Slow Heist\nSteal one chair as slowly as you can.',
    '## If there is time\n- Two Doors\n- Low Choir',
  ].join('\n');

  it('may be added with the rest of its list, whose heading then is their focus', () => {
    const reading = answersTo(TWO_LEVELS, clicking(TWO_LEVELS, 8))['5 drills, with “Two Doors” and 1 more'];
    expect(brief(reading)).toBe('drills: Lantern Walk | Echo Market | Slow Heist | Two Doors | Low Choir');
    expect(reading.items.at(-1).category).toBe('If there is time');
  });

  it('may be added alone', () => {
    const text = '## Cast\n- Anna Roy\n- Paul Paz\n- Timo Ash\n## Thanks\nThe town hall\nXiu Wen\nThe bakery';
    expect(brief(answersTo(text, clicking(text, 7))['4 people, with “Xiu Wen”'])).toBe(
      'people: Anna Roy | Paul Paz | Timo Ash | Xiu Wen',
    );
  });

  it('keeps its answers in their places, with the one that is taken marked', () => {
    const wishes = clicking(TWO_LEVELS, 8);
    const answers = answersTo(TWO_LEVELS, wishes);
    for (const [label, { ways }] of Object.entries(answers)) {
      const offered = ways.filter(({ isClose }) => isClose).map(wayLabel);
      expect(offered).toEqual(Object.keys(answers));
      expect(ways.filter(({ isTaken }) => isTaken).map(wayLabel)).toEqual([label]);
    }
  });

  it('is never an aside', () => {
    const text = '- Zip (5 min)\n- Mirror (9 min)\n\nNote to self: Wilhelmina';
    expect(brief(readText(text, { with: [4] }))).toBe('plan: Zip=300 | Mirror=540');
  });
});

it('offers to leave out all from a row that is left out to the nearer end', () => {
  const text = 'Activity,Minutes\nSet chairs,5\nUnlock,5\nZip,5\nMirror,9\nScenes,20\nBows,2';
  expect(brief(answersTo(text, { without: [3] })['4 blocks, without “Set chairs” and 1 more'])).toBe(
    'plan: Zip=300 | Mirror=540 | Scenes=1200 | Bows=120',
  );
});

it('gives what each answer says, and shows no aside, whatever is clicked', () => {
  const line = fc.constantFrom(
    ...['## Games', '### Mask (9 min)', '- Zip (5 min)', '  - Echo', '1. Anna Roy', 'Paul Paz', '9:00 Doors', ''],
    ...['| Mirror | 5 |', 'Note to self: Wilhelmina', '  - Reminder: Wilhelmina', 'They walk about the room.'],
  );
  const holds = fc.property(
    fc.array(line, { minLength: 4, maxLength: 12 }),
    fc.nat(13),
    fc.nat(13),
    (lines, one, other) => {
      const text = ['# Monday', ...lines].join('\n');
      const wishes = { ...clicking(text, one), without: [other] };
      for (const way of readText(text, wishes).ways.filter(({ isClose }) => isClose)) {
        const { items } = readText(text, { ...wishes, ...wishFor(way) });
        const rows = items.filter(({ isHeading }) => !isHeading);
        expect(rows.slice(0, 4).map(({ title }) => title)).toEqual(way.titles);
        expect(items.map(({ title, words }) => title + words).join()).not.toContain('Wilhelmina');
      }
    },
  );
  fc.assert(holds, { seed: 7, numRuns: 100 });
});
