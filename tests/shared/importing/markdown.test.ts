import { describe, expect, it } from 'vitest';
import { brief, readText, warningsOf } from './brief';

describe('Markdown', () => {
  it.each(
    Object.entries({
      'task boxes': '- [ ] Echo Market\n- [x] Slow Heist',
      emphasis: '* *Echo* Market\n* __Slow Heist__',
      'code and pictures': '+ `Echo Market` ![](a.png)\n+ <b>Slow Heist</b>\n\n![logo](b.png)',
      'links by reference': '- [Echo Market][1]\n- [Slow Heist]\n\n[1]: a.md\n[slow heist]: b.md',
      'links with no bullets': '[Echo Market](a.md)\n[Slow Heist](b.md)',
      'wiki links': '- [[Echo Market]]\n- [[heist|Slow Heist]]',
      'a quoted list': '> - Echo Market\n> - Slow Heist',
      'an indented list': 'Games\n=====\n\n    - Echo Market\n    - Slow Heist',
      'a comment': '<!-- not\nthis -->\n- Echo Market <!-- nor this -->\n- Slow Heist',
      'front matter': '---\ntags:\n  - game\n  - drill\n---\n- Echo Market\n- Slow Heist',
      'underlined headings':
        'Games\n=====\n\nEcho Market\n---\nCall, and then echo.\n\nSlow Heist\n---\nSteal it, slowly.',
      'bold lines for headings':
        '**Echo Market**\nCall out a ware to the room.\n\n**Slow Heist**\nSteal a chair, slowly.',
      'bold and italic lines for headings':
        '***Echo Market***\nCall out a ware to the room.\n***Slow Heist***\nSteal a chair, slowly.',
      'bold titles': '- **Echo Market** Call out a ware\n- **Slow Heist:** steal a chair',
      'steps under headings':
        '## Echo Market\n\n1. Stand in a ring\n2. Call out a ware\n\n## Slow Heist\n\n- Steal one chair',
      'sections in each drill':
        '# Games\n## Echo Market\n### Setup\nA ring.\n### Rules\n- Call\n## Slow Heist\n### Setup\nOne chair.',
      'drills in categories': '# Games\n## Voice\n### Echo Market\nCall out.\n## Story\n### Slow Heist\nSteal it.',
      'contents and a licence':
        '## Contents\n- [Games](#games)\n## Games\n- Echo Market\n- Slow Heist\n## License\nMIT',
      'a closing section': '## Games\n- Echo Market\n- Slow Heist\n\n## Thanks\nPlease send us more of these.',
      'paragraphs between items':
        '1. Echo Market\n\nCall out a ware, softly.\n\n2. Slow Heist\n\nSteal one chair, slowly.',
      'a word processor’s bullets': '•\tEcho Market\no\tCall out a ware\n•\tSlow Heist',
      'prose round a table':
        'Our favourites, in no order.\n\nGame | Focus\n--|--\n[Echo Market](a) | Voice\n_Slow Heist_ | Story\n\nSend us more.',
      'a length in passing': '- Echo Market\n  - Play for 2 minutes\n- Slow Heist',
    }),
  )('finds the drills among %s', (_, text) => {
    expect(brief(readText(text, { kind: 'drills' }))).toBe('drills: Echo Market | Slow Heist');
  });

  it.each([
    ['# Week 4 (15 min)\n- Zip - 5 min\n- Mirror - 10 min', 'Zip=300 | Mirror=600'],
    ['## Zip\n**Time:** 5 min\n\nPass it on.\n## Mirror\n- Duration: 10 minutes\n- Pairs', 'Zip=300 | Mirror=600'],
    ['Zip - 5 min\n- eyes first\nMirror - 10 min\n- slowly\nEnd - 1 min', 'Zip=300 | Mirror=600 | End=60'],
    ['## A (15 min)\n- Zip 5 min\n- Mirror 10 min\n## End (1 min)', 'A=900 | End=60'],
    ['## A (20 min)\n- Zip 5 min\n- Mirror 10 min\n## End (1 min)', 'A=1200 | End=60'],
    ['- Warm-ups\n  - Zip (5 min)\n- Scenes (9 min)', 'Warm-ups | Zip=300 | Scenes=540'],
    ['## Zip (5 min)\n## Homework\n- Watch A Show\n## End (1 min)', 'Zip=300 | Homework | End=60'],
    [
      '## One\n|Min|Game|\n|-|-|\n|5|Zip|\n\n## Two\n|Min|Game|\n|-|-|\n|10|Mirror|',
      'One | Zip=300 | Two | Mirror=600',
    ],
    ['# Saturday\n- 10:00 Zip\n- 10:05 End\n# Sunday\n- 14:00 Bye', 'Saturday | Zip=300 | End | Sunday | Bye'],
  ])('counts each length in %j once', (text, items) => expect(brief(readText(text))).toBe(`plan: ${items}`));

  it('gives an item what is under it, and keeps its notes private', () => {
    const { items } = readText('- Zip - 5 min\n  - Eyes *first*\n  - Notes: watch Jo\n    - and Al\n- End - 1 min');
    expect(items[0]).toMatchObject({ words: 'Eyes first', notes: 'Notes: watch Jo\nand Al' });
  });

  it('names the prose that it passes over, and takes none of it for the plan’s name', () => {
    const { passedOver, name } = readText(
      'Here is what we will do tonight.\n\n- Zip - 5 min\n\nSee you all next week.',
    );
    expect([passedOver.map(({ row }) => row), name]).toEqual([[1, 5], null]);
    expect(readText('---\ntitle: "Week 4"\n---\n- Zip - 5 min').name.text).toBe('Week 4');
  });

  it('says what it leaves out from under a name', () => {
    expect(warningsOf(readText('- Ines\n  - Kofi\n- Wren', { kind: 'people' }))).toEqual([
      'Row 1 (Ines) has “Kofi” under it, which is left out.',
    ]);
  });
});
