import { buffer } from 'node:stream/consumers';
import { sendFile } from '../../support/samples/media';

/** Makes these Cardenio's walk-in music and pictures. */
export function putInSetup(theatre, media) {
  const [music, pictures] = [true, false].map((isMusic) => media.filter(({ kind }) => (kind === 'sound') === isMusic));
  return theatre.save('cardenio-setup', 'current', { plannedScenes: 2, show: { walkIn: { music, pictures } } });
}

export async function zippedBackup(theatre) {
  const { zip } = await theatre.order('packEverything');
  return buffer(theatre.stage.media.downloads.get(zip).content());
}

export async function openSent(theatre, bytes, name = 'ours.makehaste') {
  await theatre.order('openSentShare', { name, file: await sendFile(theatre.stage, bytes) });
  return theatre.view.place.archive.incoming;
}
