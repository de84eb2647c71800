import { SEED } from './movable-clock';

export default class SeedReporter {
  onTestEnd(test, { status }) {
    if (status !== test.expectedStatus && status !== 'skipped')
      console.log(`“${test.title}” failed with SEED=${SEED}.`);
  }

  printsToStdio() {
    return false;
  }
}
