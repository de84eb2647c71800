import { bridgeTo } from '../../support/bridge';
import { DesktopShow, expect, test } from '../../support/desktop';
import { isLong } from '../length';
import { DISK_FAULTS, expectToOutliveDisk } from '../real-disk';

async function open(folder) {
  const show = await Object.assign(new DesktopShow(), { folder }).launch();
  let stopping = null;
  return Object.assign(await bridgeTo(show.operator), {
    advance: show.advance,
    stop: () => (stopping ??= show.stop()),
    async expectWarning() {
      await expect(show.operator.getByText(/Not saving/).first()).toBeVisible();
      await expect(show.audience.locator('.room')).not.toContainText(/saving|disk/i);
    },
  });
}

for (const [fault, when] of isLong ? DISK_FAULTS : DISK_FAULTS.slice(0, 1)) {
  test(`on a disk that is really ${fault} ${when}, the desktop app plays on and warns the operator alone`, () =>
    expectToOutliveDisk(open, fault, when));
}
