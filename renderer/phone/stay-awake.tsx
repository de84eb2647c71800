import NoSleep from '@zakj/no-sleep';
import type { ReactNode } from 'react';
import { t } from '../../shared/words/words';
import { createSignal, useSignal } from '../link/signal';
import { recall, remember } from './memory';
import './stay-awake.css';

const KEY = 'make-haste-stay-awake';
const isWanted = createSignal(recall(KEY) !== 'no');

/**
 * Plain HTTP has no wake lock, so this falls back on a silent looping video, which a browser starts
 * only from a tap and stops when the page is hidden. Every tap therefore starts it again.
 */
export function stayAwake(): void {
  const noSleep = new NoSleep();
  // The library puts its video in the page, with an English title that a screen reader would read out.
  const video = document.querySelector('body > video');
  video?.removeAttribute('title');
  video?.setAttribute('aria-hidden', 'true');
  const follow = (): void => (isWanted.get() ? noSleep.enable() : noSleep.disable());
  isWanted.subscribe(follow);
  document.addEventListener(
    'click',
    ({ target }) => {
      // The tap that turns it off must not stop the music first.
      if (!(target as Element).closest('.stay-awake')) follow();
    },
    true,
  );
}

/** It can be turned off, since an iPhone plays one thing at a time and the video would stop its music. */
export function StayAwakeSwitch(): ReactNode {
  function choose(isOn: boolean): void {
    remember(KEY, isOn ? 'yes' : 'no');
    isWanted.set(isOn);
  }
  return (
    <label className="stay-awake">
      <input type="checkbox" checked={useSignal(isWanted)} onChange={({ target }) => choose(target.checked)} />
      <span>
        {t('Keep the screen on')} <small>{t('Untick it to play music from this phone.')}</small>
      </span>
    </label>
  );
}
