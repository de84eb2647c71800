import { notify } from '../feedback';

export const copyText = (text: string): Promise<void> =>
  navigator.clipboard.writeText(text).then(
    () => notify('Copied. Paste it into your chat.'),
    () => notify('The browser would not allow the copy. Select the text and copy it yourself.'),
  );
