import { test } from '@playwright/test';
import { openBareStage } from '../../support/bare-stage';
import { DISK_FAULTS, expectToOutliveDisk } from '../real-disk';

async function open(folder) {
  const { operator, clock, close } = await openBareStage({ folder });
  return Object.assign(operator, { advance: clock.advance, stop: close });
}

for (const [fault, when] of DISK_FAULTS) {
  test(`on a disk that is really ${fault} ${when}, the show goes on and saving catches up`, () =>
    expectToOutliveDisk(open, fault, when));
}
