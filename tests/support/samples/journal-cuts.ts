import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { openBareStage, PRESSES_TO_SCENE_ONE } from '../bare-stage';

export const journalIn = (folder) => join(folder, 'live', readdirSync(join(folder, 'live'))[0]);

/** A data folder in which a play was left after its first scene. */
export async function playedJournal() {
  const show = await openBareStage();
  await show.go(PRESSES_TO_SCENE_ONE + 1);
  await show.operator.send({ type: 'arrive', name: '李小龍' });
  await show.go();
  await show.close();
  const path = journalIn(show.folder);
  return { folder: show.folder, path, text: readFileSync(path, 'utf8') };
}

/** Cuts a journal at every `stride`th byte of its entries. */
export async function expectEveryCutToRecover(stride) {
  const { folder, path, text } = await playedJournal();
  const bytes = Buffer.from(text);
  const presses = [
    null,
    'Show the first scene card',
    'Start scene I',
    'Signal the wrap',
    '李小龍 arrives',
    'End scene I',
  ];
  for (let cut = bytes.indexOf('\n') + 1; cut <= bytes.length; cut += stride) {
    writeFileSync(path, bytes.subarray(0, cut));
    const wholeLines = bytes.subarray(0, cut).toString().split('\n').slice(0, -1);
    const show = await openBareStage({ folder });
    assert.equal(
      show.operator.view.transport.undo,
      presses[wholeLines.filter((line) => line.includes('"press"')).length],
    );
    await show.go(2);
    const { undo } = show.operator.view.transport;
    await show.close();

    const again = await openBareStage({ folder });
    assert.deepEqual([again.operator.view.transport.undo, again.operator.view.status.alerts], [undo, []]);
    await again.close();
  }
}
