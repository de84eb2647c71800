import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { openBareStage } from '../../support/bare-stage';
import { scratchFolder } from '../../support/scratch';

export const EIGHT = ['Ines', 'Kofi', 'Mei', 'Omar', 'Priya', 'Sam', 'Tomas', 'Una'];

/** Helpers for a real stage on which everyone is playing. */
function handsFree(show) {
  return Object.assign(Object.create(show), {
    /** A phone for each of these, by name. */
    async seat(names = EIGHT) {
      await show.phones.open('127.0.0.1');
      const phones = {};
      for (const name of names) {
        const phone = show.watch({ role: 'visitor' });
        const { ruling } = await phone.send({ type: 'takeSeat', seat: name.toLowerCase() });
        if (ruling) throw new Error(ruling.reason);
        phone.tap = (tap, step = phone.view.countdown.step) => phone.send({ type: 'tapStep', tap, step });
        phone.taps = () => phone.view.countdown.taps.map(({ label }) => label);
        phone.offer = (label) => phone.view.offers.find((offer) => offer.label.match(label));
        phone.take = (label, answers) => phone.send({ type: 'takeOffer', id: phone.offer(label).id, answers });
        phones[name] = phone;
      }
      return phones;
    },
    /** Opens the files as they lie, with no chance to save. Resolves with the new stage. */
    async kill() {
      const folder = scratchFolder();
      await show.stage.store.writer.settled();
      for (const part of ['library', 'live']) cpSync(join(show.folder, part), join(folder, part), { recursive: true });
      await show.close();
      return handsFree(await openBareStage({ folder, clock: show.clock }));
    },
    send: (type, fields) => show.operator.send({ type, ...fields }),
    depth: () => show.stage.live.run.depth,
    countdown: () => show.stage.pacer.countdown,
    coming: () => show.stage.pacer.countdown?.coming?.label,
    /** In seconds. */
    left() {
      const { start, length } = show.stage.pacer.countdown.coming.timer;
      return (start + length - show.stage.live.now) / 1000;
    },
    pass: (seconds) => show.clock.advance(seconds * 1000),
    /** Lets time pass, with nothing pressed, until this is what is coming. */
    passUntil(label) {
      for (let seconds = 0; !this.coming()?.match(label); seconds++) {
        if (seconds > 3 * 3600) throw new Error(`${label} never came. ${this.countdown()?.waiting}`);
        show.clock.advance(1000);
      }
    },
  });
}

/** At the set-up of an activity, for eight, with the box ticked. */
export async function setUpHandsFree(activity, { preset, evening, changes, setup, ...options } = {}) {
  const show = await openBareStage(options);
  const { send } = show.operator;
  const people = EIGHT.map((name) => ({ id: name.toLowerCase(), name, isHere: true }));
  const commands = [
    { type: 'save', kind: 'troupe', id: show.operator.view.settings.troupe, data: { name: 'Ours', people } },
    { type: 'setUp', activity, evening },
    setup && { type: 'save', kind: `${activity}-setup`, id: 'current', data: setup },
    preset && { type: 'choosePreset', activity, preset },
    { type: 'setHandsFree', changes: { isOn: true, ...changes } },
  ];
  for (const command of commands.filter(Boolean)) {
    const { ruling } = await send(command);
    if (ruling) throw new Error(ruling.reason);
  }
  return handsFree(show);
}
