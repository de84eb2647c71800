import { register } from 'tsx/esm/api';
import { defineConfig } from 'vitest/config';
import { NODE_FLAGS } from './build/node-flags.ts';

// For the global set-up, which runs in this process.
register();

export default defineConfig({
  test: {
    include: ['tests/{shared,electron,renderer,build,example,contract}/**/*.test.ts'],
    // A test or a wait ends with its condition. The limits are only for one that never comes, and allow for a core that is shared.
    testTimeout: 600_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 30_000 } },
    isolate: false,
    // Node's own modules run a third faster than Vite's, which reach every import through a getter.
    experimental: { viteModuleRunner: false, nodeLoader: false },
    execArgv: [...NODE_FLAGS, '--import', 'tsx', '--import', './tests/support/unnamed-closures.mjs'],
    setupFiles: ['tests/support/catalogues.ts'],
    globalSetup: ['build/hold-usual-port.ts', 'tests/support/scratch-root.ts'],
    // The default keeps one core free, which on a machine with two is half of them.
    maxWorkers: '100%',
  },
});
