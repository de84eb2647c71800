import { expect, test } from 'vitest';
import { emptyTheatre } from './support';
import { NAMES, troupeOf } from './theatre';

const drawing = (name) => ({ name, beats: [{ id: 'one', prompts: [{ id: 'place', deck: 'ours' }] }] });

test('a structure is played, shared and backed up with its deck as it is now, and outlives that deck', async () => {
  const theatre = await emptyTheatre();
  await theatre.save('troupe', 'our-troupe', troupeOf(NAMES));
  await theatre.save('prompt-deck', 'ours', { name: 'Ours', cards: ['A barn'] });
  await theatre.save('structures-setup', 'current', { structureId: 'first' });
  for (const id of ['first', 'second']) await theatre.save('structure', id, drawing(id));
  await theatre.save('prompt-deck', 'ours', { name: 'Ours', cards: ['A windmill'] });
  await theatre.save('deleted-prompt-deck', 'ours', { name: 'Ours', cards: ['A windmill'] });
  await theatre.order('discard', { kind: 'prompt-deck', id: 'ours' });

  const files = [
    await theatre.order('packDocument', { kind: 'structure', id: 'second' }),
    await theatre.order('packEverything'),
  ];
  for (const { text } of files) {
    expect(text).toContain('A windmill');
    expect(text).not.toContain('A barn');
  }
  await theatre.begin('structures');
  await theatre.go();
  expect(theatre.view.room.slide.scene.prompts).toMatchObject([{ text: 'A windmill' }]);
});
