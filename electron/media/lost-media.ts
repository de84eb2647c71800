import { dequal } from 'dequal';
import type { Status } from '../../shared/protocol/views';
import type { Media } from '../../shared/show/media';
import type { Parts } from '../stage/parts';
import { presentMedia } from './present-media';

type StageParts = Parts<'activities' | 'library' | 'media' | 'navigation' | 'onPublish' | 'report'>;

/**
 * Names the missing and damaged files of the set-up that is on screen. It works behind the views, one file at a time,
 * and gives way once a run begins. The heartbeat makes it look again.
 */
export function watchForLostMedia(stage: StageParts): void {
  let waiting: Media[] | null = null;
  let isLooking = false;
  let reported: Status['lostMedia'] = [];

  async function look(): Promise<void> {
    for (let media = waiting; media; media = waiting) {
      waiting = null;
      const lost: Status['lostMedia'] = [];
      for (const { hash, name } of media) {
        const health = stage.navigation.at === 'setup' ? await stage.media.healthOf(hash) : 'whole';
        if (health !== 'whole') lost.push({ hash, name, health });
      }
      if (dequal(lost, reported)) continue;
      reported = lost;
      stage.report({ lostMedia: lost });
    }
    isLooking = false;
  }

  stage.onPublish((snapshot) => {
    const media = snapshot.place.at === 'setup' ? presentMedia(stage, snapshot) : [];
    if (!isLooking && media.length + reported.length === 0) return;
    waiting = media;
    if (isLooking) return;
    isLooking = true;
    // Not at once, since a report publishes.
    void Promise.resolve().then(look);
  });
}
