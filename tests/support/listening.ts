import { openBareStage } from './bare-stage';
import { people } from './rehearsal';

/** The words that a page has been told to say, or a phone to announce, since it was last asked. */
export const saidTo = (watcher) => watcher.heard.splice(0).flatMap(({ calls = [] }) => calls.map(({ text }) => text));

/** A bare stage whose troupe has asked for the voice. */
export async function openSpeakingStage(troupe = {}) {
  const show = await openBareStage();
  const here = people(7).map((person) => ({ ...person, isHere: true }));
  const data = { name: 'Tuesdays', people: here, speaksCalls: true, ...troupe };
  await show.operator.send({ type: 'save', kind: 'troupe', id: show.operator.view.settings.troupe, data });
  return show;
}
