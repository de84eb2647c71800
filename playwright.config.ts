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
    // These two run side by side, and each empties its folder as it starts.
    { name: 'desktop', testDir: 'tests/desktop', outputDir: 'test-results/desktop' },
    { name: 'platforms', testDir: 'tests/platforms', outputDir: 'test-results/platforms' },
    { name: 'pictures', testDir: 'tests/pictures' },
  ],
});
