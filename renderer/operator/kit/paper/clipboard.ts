import { t } from '../../../../shared/words/words';
import { notify } from '../feedback';

export const copyText = (text: string): Promise<void> =>
  navigator.clipboard.writeText(text).then(
    () => notify(t('Copied. Paste it into your chat.')),
    () => notify(t('The browser would not allow the copy. Select the text and copy it yourself.')),
  );
