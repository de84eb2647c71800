import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { realDisk } from '../../../electron/storage/disk';
import { scratchFolder } from '../../support/scratch';
import { serve } from '../../support/serve';
import { dial } from '../../support/sockets';
import { troupeOf } from '../archive/theatre';

const isWindows = process.platform === 'win32';
const crowd = (heads) => troupeOf(Array.from({ length: heads }, (_, place) => `Person ${place}`));

// Passing a limit on a file's size gives a short write, as a nearly full disk does, and needs no right to mount one.
test.skipIf(isWindows)(
  'a write that only partly fits leaves the old file, and says that it is not saving',
  async () => {
    const command = ['sh', '-c', 'ulimit -f 4 && exec "$@"', 'sh', process.execPath, resolve('out/cli.cjs')];
    const host = await serve(undefined, undefined, { command });
    const operator = await dial(host.urls.operator);
    await operator.send({ type: 'save', kind: 'troupe', id: 'ours', data: crowd(3) });
    expect(operator.view.status.notSaving).toBeNull();
    await operator.send({ type: 'save', kind: 'troupe', id: 'ours', data: crowd(90) });
    await host.stop();
    expect(operator.view.status.notSaving).toMatch(/too large/);
    const folder = join(host.folder, 'library/troupe');
    expect(JSON.parse(readFileSync(join(folder, 'ours.json'), 'utf8')).data).toEqual(crowd(3));
    expect(readdirSync(folder).filter((name) => name.endsWith('.tmp'))).toEqual([]);
  },
);

test.skipIf(isWindows)('a replaced file keeps its link and its permissions', async () => {
  const [folder, elsewhere] = [scratchFolder(), join(scratchFolder(), 'real.json')];
  writeFileSync(elsewhere, 'old');
  chmodSync(elsewhere, 0o600);
  symlinkSync(elsewhere, join(folder, 'link.json'));
  await realDisk(folder).replace('link.json', 'new');
  expect(lstatSync(join(folder, 'link.json')).isSymbolicLink()).toBe(true);
  expect([readFileSync(elsewhere, 'utf8'), statSync(elsewhere).mode & 0o777]).toEqual(['new', 0o600]);
});

test('a replacement or a copy that cannot be put in place leaves nothing behind', async () => {
  const disk = realDisk(scratchFolder());
  await disk.replace('taken/inside', 'kept');
  await expect(disk.replace('taken', 'new')).rejects.toThrow();
  expect(() => disk.copy('taken/inside', 'taken')).toThrow();
  expect([disk.list('.'), disk.read('taken/inside').toString()]).toEqual([['taken'], 'kept']);
});
