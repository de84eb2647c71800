import { type Reason, worded } from '../../shared/engine/ruling';
import { messageOf } from '../../shared/util/text';
import { t } from '../../shared/words/words';
import { LOG_FILE } from '../storage/error-log';

const MOST_ALERTS = 10;

/** What the console shows until the operator dismisses it. A change is seen at the next round of views. */
export class Alerts {
  private shown: Reason[] = [];

  /** In the present language. */
  get texts(): string[] {
    return this.shown.map(worded);
  }

  add(alert: Reason): void {
    if (!this.texts.includes(worded(alert))) this.shown = [...this.shown, alert].slice(-MOST_ALERTS);
  }

  addFault(error: unknown): void {
    const cause = (): string => messageOf(error).split('\n')[0]?.slice(0, 200) ?? '';
    this.add(() =>
      t(
        'Something went wrong ({cause}). Carry on, or Undo the last step. The details are in {file}, in the data folder.',
        { cause: cause(), file: LOG_FILE },
      ),
    );
  }

  /** For those whose cause has gone. */
  withdraw(stale: readonly Reason[]): void {
    this.shown = this.shown.filter((alert) => !stale.includes(alert));
  }

  /** `text` is in the present language. */
  dismiss(text: string): void {
    this.shown = this.shown.filter((alert) => worded(alert) !== text);
  }
}
