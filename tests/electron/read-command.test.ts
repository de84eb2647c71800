import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it, vi } from 'vitest';
import { readCommand } from '../../electron/cli/read';
import { makeWorkbook } from '../shared/importing/make-workbook';

const folder = mkdtempSync(join(tmpdir(), 'make-haste-read-'));
afterAll(() => rmSync(folder, { recursive: true }));

function fileOf(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

async function run(...args) {
  const printed = { stdout: '', stderr: '' };
  const spies = Object.keys(printed).map((name) =>
    vi.spyOn(process[name], 'write').mockImplementation((text, done) => {
      printed[name] += text;
      done();
      return true;
    }),
  );
  const code = await readCommand(args);
  for (const spy of spies) spy.mockRestore();
  return { code, ...printed };
}

const plan = fileOf('plan.csv', 'Title,Length\nWarm-up,5-10\nMirror,1:30\nChat,');

describe('make-haste read', () => {
  it('prints the kind, items and warnings as JSON', async () => {
    const { code, stdout } = await run(plan, '--json');
    const { kind, items, warnings } = JSON.parse(stdout);
    expect([code, kind, warnings]).toEqual([0, 'plan', ['Row 4 (Chat) has no length, so it is untimed.']]);
    expect(items).toMatchObject([
      { title: 'Warm-up', seconds: 600 },
      { title: 'Mirror', seconds: 90 },
      { title: 'Chat' },
    ]);
    expect(items[2]).not.toHaveProperty('seconds');
  });

  it('prints each row, the total and its doubts in plain words', async () => {
    expect((await run(plan)).stdout.split('\n')).toEqual([
      'A plan of 3 rows, 11:30 in all',
      '',
      '   2     10:00  Warm-up (at least 5:00)',
      '   3      1:30  Mirror',
      '   4         –  Chat',
      '',
      'Lengths such as 1:30 are read as minutes and seconds.',
      'Row 4 (Chat) has no length, so it is untimed.',
      '',
    ]);
  });

  it('reads a list as the kind that is asked for', async () => {
    expect((await run('--as', 'people', plan)).stdout).toMatch(/^3 people/);
  });

  it('reads the sheet that is asked for, by name or number, and names the others', async () => {
    const book = fileOf('term.xlsx', makeWorkbook({ Monday: [['Zip', 5]], Friday: [['Mirror', 9]] }));
    expect((await run(book)).stdout).toContain('Not read: “Friday”');
    for (const sheet of ['friday', '2']) expect((await run(book, '--sheet', sheet)).stdout).toContain('9:00  Mirror');
    expect(await run(book, '--sheet', '3')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('“Monday” and “Friday”'),
    });
  });

  it('names the encoding, the gaps and the columns that are left out', async () => {
    const text = 'Start,End,Title,Props\n18:00,18:20,\xa3\xf3d\x9f,Ball\n18:30,19:00,Mirror,';
    const { stdout } = await run(fileOf('gaps.csv', Buffer.from(text, 'latin1')), '--encoding', 'windows-1250');
    expect(stdout).toMatch(/1:00:00 in all, with 10:00 of gaps.*Łódź.*Windows-1250.*left out: “Props”/s);
  });

  it('warns of a second way to read a document, and takes it when asked', async () => {
    const text =
      '- Lantern Walk\n- Borrowed Coat\n- Slow Heist\n- Two Doors\n\n|Game|Noise|\n|-|-|\n|Echo Market|5|\n|Low Choir|1|\n|Soft Ladder|2|';
    const file = fileOf('two.md', text);
    const first = JSON.parse((await run(file, '--json')).stdout);
    const [, way] = /A second reading begins.*--way (\d+)\.$/m.exec(first.warnings.join('\n'));
    const second = JSON.parse((await run(file, '--json', '--way', way)).stdout);
    expect([first.items.length + second.items.length, second.warnings]).toEqual([7, []]);
    expect([(await run(file, '--way', '99')).code, (await run(file, '--way', 'x')).code]).toEqual([1, 2]);
  });

  it('refuses with exit code 1, the file and the cause', async () => {
    const huge = fileOf('huge.csv', '');
    truncateSync(huge, 6_000_000);
    for (const [file, cause] of [
      [join(folder, 'missing.csv'), 'no such file'],
      [folder, 'a folder'],
      [huge, '5 MB'],
      [fileOf('plan.pdf', '%PDF-1.7'), 'damaged'],
      [fileOf('header.csv', 'Title,Length'), 'no rows'],
    ]) {
      const { code, stdout, stderr } = await run(file, '--json');
      expect([code, stdout, stderr.startsWith(file), stderr]).toEqual([1, '', true, expect.stringContaining(cause)]);
    }
  });

  it('answers wrong arguments with exit code 2 and its usage', async () => {
    for (const args of [[], [plan, plan], [plan, '--as', 'songs'], [plan, '--as'], [plan, '--loud']]) {
      expect(await run(...args)).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining('Usage:') });
    }
  });
});
