import { isDesktop, useIsLinked } from '../link/link';
import '../styles/base.css';
import type { ReactNode } from 'react';
import type { PerformersView } from '../../shared/protocol/views';
import { msg, t } from '../../shared/words/words';
import { openScreen } from '../audience/open-screen';
import { stayAwake } from '../phone/stay-awake';
import { PerformersScreen } from './performers-screen';

function Performers({ view }: { view: PerformersView }): ReactNode {
  // Unlike the house, they need to know that what they see may be old.
  const isLive = useIsLinked();
  return <PerformersScreen view={isLive ? view : { ...view, message: t('Not connected. This may be out of date.') }} />;
}

if (!isDesktop) stayAwake();
openScreen(Performers, msg('Performers|title of a window'));
