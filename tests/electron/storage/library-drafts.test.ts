import { cpSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { troupeFormat } from '../../../shared/documents/troupe';
import { openBareStage } from '../../support/bare-stage';
import { scratchFolder } from '../../support/scratch';

const save = (name) => ({ type: 'save', kind: 'troupe', id: 'ours', data: { name, people: [] } });

/** What a start finds in the folder: the troupe's name, any alerts, and the files that are left once it has settled. */
async function reopen(folder) {
  const { stage, close } = await openBareStage({ folder });
  await close();
  return [
    stage.library.get(troupeFormat, 'ours')?.name,
    stage.status.alerts,
    readdirSync(join(folder, 'library/troupe')),
  ];
}

test.each([
  ['an edit', save('New'), 'New', ['ours.json']],
  ['a deletion', { type: 'discard', kind: 'troupe', id: 'ours' }, undefined, []],
])('%s outlives a kill on the instant that a screen is told of it', async (_, command, name, files) => {
  const show = await openBareStage();
  await show.operator.send(save('Old'));
  const leftByKill = scratchFolder();
  show.stage.library.onChange(() => cpSync(show.folder, leftByKill, { recursive: true }));
  await show.operator.send(command);
  await show.close();
  expect(await reopen(leftByKill)).toEqual([name, [], files]);
  expect(await reopen(show.folder)).toEqual([name, [], files]);
});

test('a draft that a power cut has spoilt gives way to the saved document', async () => {
  const show = await openBareStage();
  await show.operator.send(save('Old'));
  await show.close();
  writeFileSync(join(show.folder, 'library/troupe/ours.json.draft'), '');
  expect(await reopen(show.folder)).toEqual(['Old', [], ['ours.json']]);
});
