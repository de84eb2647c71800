import { probe as scoreProbe } from '../contract/probes/score';
import { pick } from '../support/pick';
import { addMedia, png, sample, wav } from '../support/samples/media';

/** The lists in a set-up whose items can bring a picture and a sound. */
const ITEMS = ['blocks', 'beats', 'cards'];

/** Adds pictures and sounds over a link, as the console does. */
export async function addShowMedia(link) {
  const stage = { command: (_, command) => link.send(command) };
  const media = { pictures: [], sounds: [] };
  for (const colour of ['#c03030', '#30c030', '#3030c0', '#c0c030'])
    media.pictures.push(await addMedia(stage, `${colour}.png`, png({ width: 1920, height: 1080, colour })));
  media.pictures.push(await addMedia(stage, 'film.webm', sample('film.webm')));
  const sounds = { 'short.wav': wav(), 'long.wav': wav({ seconds: 90 }), 'tone.mp3': sample('tone.mp3') };
  for (const [name, bytes] of Object.entries(sounds)) media.sounds.push(await addMedia(stage, name, bytes));
  return media;
}

/** A set-up with an audience, a score, music, and a picture and a sound on most of its items. */
export function asShow(setup, { pictures, sounds }, dice) {
  const intermission = { music: sounds, pictures };
  const show = {
    hasAudience: true,
    score: scoreProbe.opening(dice).setup.score,
    walkIn: intermission,
    interval: intermission,
    pad: sounds,
    cueSounds: { 'scene-end': pick(dice, sounds) },
  };
  const dress = (item) =>
    dice.between(0, 2) === 0
      ? item
      : { ...item, effects: { picture: pick(dice, pictures), sound: pick(dice, sounds) } };
  const dressed = JSON.parse(JSON.stringify(setup), (key, value) =>
    ITEMS.includes(key) && Array.isArray(value) ? value.map(dress) : value,
  );
  return dressed.plan ? { ...dressed, plan: { ...dressed.plan, show } } : { ...dressed, show };
}
