import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { LACKS } from '../../build/left-out';
import { expect, test } from '../support/browser';
import { errorLogIn, scratchFolder } from '../support/scratch';
import { startHost } from '../support/serve';
import { Show } from '../support/show';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, encoding: 'utf8', stdio: 'pipe' });
// Playwright sets FORCE_COLOR, and Node complains on stderr if NO_COLOR is set too.
const env = { ...process.env, FORCE_COLOR: undefined };
const cli = (...args) => spawnSync(process.execPath, ['out/cli.cjs', ...args], { encoding: 'utf8', env });

/** The source as it stands, with nothing built or installed. */
function copyOfSource() {
  const copy = scratchFolder();
  const files = run('.', 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0');
  for (const file of files.filter(existsSync)) cpSync(file, join(copy, file));
  return copy;
}

const SOURCES = {
  'its tarball'(copy) {
    // A link for each, since packing empties this folder if a package is out of date.
    mkdirSync(join(copy, 'node_modules'));
    for (const name of readdirSync('node_modules'))
      symlinkSync(resolve('node_modules', name), join(copy, 'node_modules', name));
    run(copy, 'npm', 'pack');
    return join(copy, `make-haste-${version}.tgz`);
  },
  'a git URL'(copy) {
    run(copy, 'git', 'init');
    run(copy, 'git', 'add', '.');
    run(copy, 'git', '-c', 'user.name=Test', '-c', 'user.email=test@make-haste.test', 'commit', '-m', 'Copy');
    return `git+${pathToFileURL(copy)}`;
  },
};

for (const [source, prepare] of Object.entries(SOURCES)) {
  test(`installed from ${source}, make-haste serve runs a play`, async ({ browser }) => {
    test.skip(Boolean(LACKS['installing the command']));
    test.skip(
      source === 'a git URL' && !process.env.MAKE_HASTE_GIT_INSTALL,
      'npm installs all the build tools for it, which is slow. Set MAKE_HASTE_GIT_INSTALL to run it.',
    );
    test.slow();
    const [home, folder] = [scratchFolder(), scratchFolder()];
    const quickly = ['--prefer-offline', '--no-audit', '--no-fund'];
    run(home, 'npm', 'install', '--prefix', home, ...quickly, prepare(copyOfSource()));
    const command = join(home, 'node_modules/.bin/make-haste');
    expect(run(home, command, '--version')).toBe(`${version}\n`);
    expect(readdirSync(join(home, 'node_modules')).filter((name) => !name.startsWith('.'))).toEqual(['make-haste']);
    expect(existsSync(join(home, 'node_modules/make-haste/out/THIRD-PARTY-NOTICES.txt'))).toBe(true);

    const server = await startHost(folder, { command: [command], cwd: home });
    const context = await browser.newContext();
    try {
      const show = new Show(pause);
      for (const role of ['audience', 'operator']) {
        show[role] = show.watch(await context.newPage());
        await show[role].goto(server[`${role}Url`]);
      }
      await show.setUp('Cardenio', ['Ines', 'Tomasz', 'Priya', 'Yusuf', 'Wren']);
      await show.goUntil(/Signal the wrap/);
      await expect(show.audience.locator('.room')).toContainText(/Ines|Tomasz|Priya|Yusuf|Wren/);
      await show.button('Help').click();
      await expect(show.dialog).toContainText('Dave Seidman-Joria');
      expect([show.errors, errorLogIn(folder)]).toEqual([[], '']);
    } finally {
      await context.close();
      await server.stop();
    }
  });
}

test('--version prints the version alone', () => {
  for (const flag of ['--version', '-v'])
    expect(cli(flag)).toMatchObject({ status: 0, stdout: `${version}\n`, stderr: '' });
});

test('--help prints the usage and starts nothing, wherever it is put', () => {
  for (const args of [[], ['--help'], ['-h'], ['help'], ['serve', '--help'], ['read', '-h']])
    expect(cli(...args)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('make-haste serve ['),
      stderr: '',
    });
});

test('a wrong command or option is named, with no stack trace, and fails', () => {
  for (const args of [['dance'], ['serve', '--loud'], ['serve', '--port', 'eighty']]) {
    const { status, stdout, stderr } = cli(...args);
    expect([status > 0, stdout]).toEqual([true, '']);
    expect(stderr).toContain(args.at(-1));
    expect(stderr).not.toMatch(/^\s+at /m);
  }
});
