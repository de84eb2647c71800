import { type Reason, worded } from '../../shared/engine/ruling';
import type { Status } from '../../shared/protocol/views';
import { messageOf } from '../../shared/util/text';
import { t } from '../../shared/words/words';
import { LOG_FILE } from '../storage/error-log';
import type { Library } from '../storage/library';
import type { Store } from '../storage/store';
import type { Clients } from './clients';
import type { Navigation } from './navigation';
import { accessIn, phonesStatus } from './phones/phone-access';
import type { Soundboard } from './sound/soundboard';

const MOST_ALERTS = 10;

/** What the parts around the stage say of themselves. */
export type Reports = Pick<
  Status,
  'desktop' | 'audienceUrl' | 'performersUrl' | 'performersDisplay' | 'addresses' | 'lostMedia'
> & { arePhonesOn: boolean; alerts: Reason[]; control: { token: string; problems: Reason[] } };

export const NO_REPORTS: Reports = {
  desktop: null,
  audienceUrl: null,
  performersUrl: null,
  performersDisplay: null,
  addresses: [],
  lostMedia: [],
  control: { token: '', problems: [] },
  alerts: [],
  arePhonesOn: false,
};

export const withAlert = (alerts: Reason[], news: Reason): Reason[] =>
  alerts.map(worded).includes(worded(news)) ? alerts : [...alerts, news].slice(-MOST_ALERTS);

export function faultAlert(error: unknown): string {
  const cause = messageOf(error).split('\n')[0]?.slice(0, 200) ?? '';
  return t(
    'Something went wrong ({cause}). Carry on, or Undo the last step. The details are in {file}, in the data folder.',
    { cause, file: LOG_FILE },
  );
}

interface Sources {
  clients: Clients;
  library: Library;
  navigation: Navigation;
  soundboard: Soundboard;
  store: Store;
}

export function statusOf(
  { clients, library, navigation, soundboard, store }: Sources,
  { arePhonesOn, ...reports }: Reports,
): Status {
  const access = arePhonesOn && accessIn(library);
  return {
    ...reports,
    alerts: reports.alerts.map(worded),
    control: { ...reports.control, problems: reports.control.problems.map(worded) },
    door: access ? phonesStatus(access, reports.addresses, navigation.roster, clients) : null,
    soundProblem: soundboard.problem,
    isVoiceMissing: soundboard.isVoiceMissing,
    notSaving: store.writer.failure,
    audiencePages: clients.inRole('audience').length,
    performersScreens: clients.inRole('performers').length + clients.inRole('wings').length,
  };
}
