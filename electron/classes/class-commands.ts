import { ONLY, setupFormat } from '../../shared/documents/library';
import { settingsFormat } from '../../shared/documents/settings';
import { troupeFormat } from '../../shared/documents/troupe';
import { isHost } from '../../shared/evening/host';
import { isoDayOf } from '../../shared/util/time';
import { t } from '../../shared/words/words';
import { warningAbout } from '../archive/pack';
import { answerWith, fileOf } from '../archive/packed-files';
import { type Handlers, refusal } from '../stage/handlers';
import type { Parts, Storing } from '../stage/parts';
import { changingTroupe } from '../stage/setup/chosen-troupe';
import { usualGuests } from '../stage/setup/guest-games';
import { setupOf } from '../stage/setup/setups';
import { packClass, secretsOf } from './hand-over';
import { taughtTo } from './taught';

const gone = (): string => t('That class is no longer there.');

/** What a class's page asks of the stage. */
export function classHandlers(
  stage: Parts<Storing | 'clock' | 'isInPlay'>,
): Pick<Handlers, 'openClass' | 'setUpWeek' | 'readTaught' | 'listGuests' | 'findSecrets' | 'packClass'> {
  const { library, navigation, activities } = stage;
  const host = activities.find(isHost);
  return {
    openClass: () => void navigation.goTo({ at: 'archive', isClass: true }),
    setUpWeek({ troupe, planId }, { viewer }) {
      if (viewer.role === 'remote' && stage.isInPlay) return refusal(() => t('A run is on. Go Home first.'));
      if (!host || !library.get(troupeFormat, troupe)) return refusal(gone);
      changingTroupe(stage, () => library.save(settingsFormat, ONLY, { ...library.get(settingsFormat, ONLY), troupe }));
      library.save(setupFormat(host), ONLY, { ...host.turnedTo('workshop', setupOf(library, host), library), planId });
      navigation.goTo({ at: 'setup', activity: host });
    },
    readTaught: async ({ troupe }) => ({ result: await taughtTo(stage, troupe) }),
    listGuests: () => ({ result: host ? usualGuests(stage, host, navigation.roster) : [] }),
    async findSecrets({ troupe: id }) {
      const troupe = library.get(troupeFormat, id);
      return troupe ? { result: await secretsOf(stage, id, troupe) } : refusal(gone);
    },
    async packClass({ troupe: id, parts }) {
      const share = await packClass(stage, id, parts);
      const troupe = library.get(troupeFormat, id);
      if (!share || !troupe) return refusal(gone);
      const values = { name: troupe.name.trim() || t('Class|of students'), day: isoDayOf(stage.clock.wall()) };
      const title = troupe.handovers?.isCovered
        ? t('{name} - handed back {day}|a file’s name', values)
        : t('{name} - handed over {day}|a file’s name', values);
      const { result, lost } = await fileOf(stage, title, share);
      return answerWith(result, [warningAbout(lost, 'file')]);
    },
  };
}
