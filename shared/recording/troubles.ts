import { t } from '../words/words';
import type { Trouble } from './commands';

/** What went wrong with a device, and what to do about it. */
export function explain({ device, name, cause }: Trouble): string {
  switch (cause) {
    case 'gone':
      return name
        ? t(
            '{device, select, camera {The camera “{name}” has gone. It will be used again as soon as it is back.} other {The microphone “{name}” has gone. It will be used again as soon as it is back.}}',
            { device, name },
          )
        : t('{device, select, camera {No camera was found.} other {No microphone was found.}}', { device });
    case 'refused':
      return t(
        '{device, select, camera {This computer has refused Make Haste the camera.} other {This computer has refused Make Haste the microphone.}} Allow it under Privacy in the computer’s settings, and in a browser beside the address too. Then tick Record again.',
        { device },
      );
    case 'busy':
      return name
        ? t(
            '{device, select, camera {The camera “{name}” will not start.} other {The microphone “{name}” will not start.}} Another program may be using it.',
            { device, name },
          )
        : t(
            '{device, select, camera {The camera will not start.} other {The microphone will not start.}} Another program may be using it.',
            { device },
          );
    case 'unsupported':
      return t('This browser cannot record. Use the desktop app, Chrome, Edge or Firefox.');
  }
}
