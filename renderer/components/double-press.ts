import './double-press.css';

const SHIELD_TIME = 400;
/** How far, in pixels, the second half of a double press may land from the first. */
const MOUSE_REACH = 8;
const FINGER_REACH = 40;

type Area = Pick<DOMRect, 'left' | 'top' | 'right' | 'bottom'>;

/** A thumb that is not watched may bounce anywhere on its button, which can be the whole screen. */
function areaAround({ clientX: x, clientY: y }: MouseEvent, button: Element, isFinger: boolean): Area {
  if (!isFinger)
    return { left: x - MOUSE_REACH, top: y - MOUSE_REACH, right: x + MOUSE_REACH, bottom: y + MOUSE_REACH };
  const { left, top, right, bottom } = button.getBoundingClientRect();
  return {
    left: Math.min(left, x - FINGER_REACH),
    top: Math.min(top, y - FINGER_REACH),
    right: Math.max(right, x + FINGER_REACH),
    bottom: Math.max(bottom, y + FINGER_REACH),
  };
}

function raiseShield({ left, top, right, bottom }: Area): void {
  const shield = document.createElement('div');
  shield.className = 'press-shield';
  // Not translated: CSS.
  shield.style.cssText = `left: ${left}px; top: ${top}px; width: ${right - left}px; height: ${bottom - top}px`;
  // Otherwise a press on it would take the focus from a form that has just opened.
  shield.addEventListener('mousedown', (event) => event.preventDefault());

  // Nothing outside a modal dialog can lie over it, so the shield follows dialogs as they open and close.
  const place = (): void => {
    const parent = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
    if (shield.parentElement !== parent) parent.append(shield);
  };
  const dialogs = new MutationObserver(place);
  dialogs.observe(document.body, { subtree: true, childList: true, attributeFilter: ['open'] });
  place();
  setTimeout(() => {
    dialogs.disconnect();
    shield.remove();
  }, SHIELD_TIME);
}

/**
 * Makes a double click or tap on any button count once. The first half may move another button under
 * the pointer, so it is the place that is shielded for a moment, and not the button.
 * A button that is meant for repeating, such as +1 min, opts out with `data-repeatable`.
 */
export function guardAgainstDoublePresses(): void {
  // Safari's click does not say what made it.
  let isFinger = false;
  const onPointerDown = ({ pointerType }: PointerEvent): void => {
    isFinger = pointerType !== 'mouse';
  };
  // A browser counts on through a row of presses, so the count alone would also swallow a third that is meant.
  let wasLastIgnored = false;
  const onClick = (event: MouseEvent): void => {
    const isFromKeyboard = event.detail === 0;
    if (isFromKeyboard || !(event.target instanceof Element)) return;
    const button = event.target.closest('button:not([data-repeatable])');
    // The system's double click can be set slower than the shield.
    const isSecondHalf = button !== null && event.detail > 1 && !wasLastIgnored;
    wasLastIgnored = isSecondHalf || event.target.matches('.press-shield');
    if (isSecondHalf) {
      event.preventDefault();
      event.stopPropagation();
    } else if (button) {
      raiseShield(areaAround(event, button, isFinger));
    }
  };
  document.addEventListener('pointerdown', onPointerDown, { capture: true });
  document.addEventListener('click', onClick, { capture: true });
}
