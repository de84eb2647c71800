import type { Media } from '../../shared/show/media';
import { t } from '../../shared/words/words';
import { type Handlers, refusal } from '../stage/handlers';
import type { Parts } from '../stage/parts';
import { causeOf } from '../storage/errors';

export function mediaHandlers(stage: Parts<'media' | 'status'>): Handlers<'media'> {
  const { media } = stage;
  /** Only these can be withdrawn. One that was here before may be in use. */
  const newlyAdded = new Set<string>();
  return {
    // The refusal is only the cause, since the sender knows which file it was.
    sendPiece: ({ file, at, bytes }) =>
      media.uploads.add(file, at, Buffer.from(bytes, 'base64')).then(
        () => ({}),
        (error: unknown) => refusal(causeOf(error)),
      ),
    async addMedia({ file, name, kind }) {
      const path = media.uploads.claim(file);
      if (!path) return refusal(() => t('{name} did not arrive. Add it again.', { name }));
      const lost = stage.status.lostMedia.map(({ hash }) => hash);
      const kept = await media
        .keep(path, kind, lost)
        .catch((error: unknown) => t('was not added: {cause}.|follows the file’s name', { cause: causeOf(error) }));
      if (typeof kept === 'string') return refusal(`${name} ${kept}`);
      if (kept.isNew) newlyAdded.add(kept.hash);
      else newlyAdded.delete(kept.hash);
      return { result: { hash: kept.hash, name, ...kept.facts } satisfies Media };
    },
    async withdrawMedia({ hash }) {
      const { codecsAt } = await import('./tracks');
      const result = await codecsAt(media.pathOf(hash));
      if (newlyAdded.delete(hash)) await media.remove(hash);
      return { result };
    },
  };
}
