import { defineConfig } from '@playwright/test';

export default defineConfig({
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 15_000 },
  forbidOnly: true,
  reporter: [['list'], ['./tests/support/seed-reporter.ts']],
  globalSetup: './tests/support/global-setup.ts',
  use: { actionTimeout: 20_000 },
  projects: [
    { name: 'browser', testDir: 'tests/browser' },
    { name: 'desktop', testDir: 'tests/desktop' },
    { name: 'platforms', testDir: 'tests/platforms' },
    { name: 'pictures', testDir: 'tests/pictures' },
  ],
});
