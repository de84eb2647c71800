import type { Trouble } from './commands';

const HOW_TO_ALLOW =
  'Allow it under Privacy in the computer’s settings, and in a browser beside the address too. Then tick Record again.';

/** What went wrong with a device, and what to do about it. */
export function explain({ device, name, cause }: Trouble): string {
  const it = name ? `The ${device} “${name}”` : `The ${device}`;
  switch (cause) {
    case 'gone':
      return name ? `${it} has gone. It will be used again as soon as it is back.` : `No ${device} was found.`;
    case 'refused':
      return `This computer has refused Make Haste the ${device}. ${HOW_TO_ALLOW}`;
    case 'busy':
      return `${it} will not start. Another program may be using it.`;
    case 'unsupported':
      return 'This browser cannot record. Use the desktop app, Chrome, Edge or Firefox.';
  }
}
