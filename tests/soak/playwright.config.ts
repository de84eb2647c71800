import { defineConfig } from '@playwright/test';
import usual from '../../playwright.config';
import { isLong } from './length';

export default defineConfig({
  ...usual,
  timeout: isLong ? 20 * 60_000 : usual.timeout,
  globalTimeout: 130 * 60_000,
  globalSetup: '../support/global-setup.ts',
  outputDir: '../../test-results/soak',
  reporter: isLong ? [['list'], ['./tally.ts']] : 'list',
  projects: [
    { name: 'host', testDir: 'host' },
    { name: 'desktop', testDir: 'desktop' },
  ],
});
