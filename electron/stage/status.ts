import { type Reason, worded } from '../../shared/engine/ruling';
import type { Status } from '../../shared/protocol/views';
import type { Library } from '../storage/library';
import type { Store } from '../storage/store';
import type { Alerts } from './alerts';
import type { Clients } from './clients';
import type { Navigation } from './navigation';
import { accessIn, phonesStatus } from './phones/phone-access';
import type { Soundboard } from './sound/soundboard';

/** What the parts around the stage say of themselves. */
export type Reports = Pick<
  Status,
  'desktop' | 'audienceUrl' | 'performersUrl' | 'performersDisplay' | 'addresses' | 'lostMedia'
> & { arePhonesOn: boolean; control: { token: string; problems: Reason[] } };

export const NO_REPORTS: Reports = {
  desktop: null,
  audienceUrl: null,
  performersUrl: null,
  performersDisplay: null,
  addresses: [],
  lostMedia: [],
  control: { token: '', problems: [] },
  arePhonesOn: false,
};

interface Sources {
  alerts: Alerts;
  clients: Clients;
  library: Library;
  navigation: Navigation;
  soundboard: Soundboard;
  store: Store;
}

export function statusOf(
  { alerts, clients, library, navigation, soundboard, store }: Sources,
  { arePhonesOn, ...reports }: Reports,
): Status {
  const access = arePhonesOn && accessIn(library);
  return {
    ...reports,
    alerts: alerts.texts,
    control: { ...reports.control, problems: reports.control.problems.map(worded) },
    door: access ? phonesStatus(access, reports.addresses, navigation.roster, clients) : null,
    soundProblem: soundboard.problem,
    isVoiceMissing: soundboard.isVoiceMissing,
    notSaving: store.writer.failure,
    audiencePages: clients.inRole('audience').length,
    performersScreens: clients.inRole('performers').length + clients.inRole('wings').length,
  };
}
