import { expect, test } from 'vitest';
import { LACKS } from '../../../build/left-out';
import { serve } from '../../support/serve';
import { dial } from '../../support/sockets';
import { backupsIn, STOP_SIGNALS, signalUntilGone } from '../../support/stop-signals';
import { NAMES, troupeOf } from '../archive/theatre';

test.skipIf(LACKS['signals, links and file permissions']).each(STOP_SIGNALS)(
  '%s, however often it comes, closes browser mode with its backup',
  async (signal) => {
    const host = await serve();
    const operator = await dial(host.urls.operator);
    await operator.send({ type: 'save', kind: 'troupe', id: 'ours', data: troupeOf(NAMES) });
    await signalUntilGone(host.child, signal);
    expect(backupsIn(host.folder)).toEqual([expect.stringContaining('Tomasz')]);
  },
);
