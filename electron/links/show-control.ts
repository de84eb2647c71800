import { createSocket } from 'node:dgram';
import type { Settings } from '../../shared/documents/settings';
import { type Reason, worded } from '../../shared/engine/ruling';
import { titleOnStage } from '../../shared/evening/host-and-guest';
import { messageOf } from '../../shared/util/text';
import { inLanguage, t } from '../../shared/words/words';
import { advice, type Handlers, type Outcome, refusal } from '../stage/handlers';
import { keysIn } from '../stage/keys';
import type { Parts, Showing } from '../stage/parts';
import { Queue } from '../stage/queue';
import { onSettingChange, settingsIn } from '../stage/settings';
import type { Reports } from '../stage/status';
import { portObstacle } from './ports';
import type { Access } from './qlab';

type StageParts = Parts<Showing | 'alerts' | 'clock' | 'command' | 'evening' | 'fault' | 'live' | 'onCue' | 'report'>;

interface Part {
  close(): void;
}

interface CueSender {
  send(name: string): void;
  test(): Promise<Outcome>;
}

const TEST_CUE = 'test';

export interface ShowControl extends Part {
  handlers: Handlers<'control'>;
  /** Resolves once the latest settings have been acted on. */
  settled(): Promise<unknown>;
}

/** OSC and HTTP in, and OSC cues out, as the settings say. A port that cannot be had is a message. */
export function setupShowControl(stage: StageParts): ShowControl {
  let parts: Part[] = [];
  let cues: CueSender | null = null;
  const queue = new Queue();
  let control: Reports['control'] = { token: '', problems: [] };

  function complain(problem: () => string): void {
    if (control.problems.map(worded).includes(problem())) return;
    stage.alerts.add(problem);
    control = { ...control, problems: [...control.problems, problem] };
    stage.report({ control });
  }

  function withdraw(cured: readonly Reason[]): void {
    stage.alerts.withdraw(cured);
    control = { ...control, problems: control.problems.filter((problem) => !cured.includes(problem)) };
    stage.report({ control });
  }

  async function attempt(protocol: string, port: number, start: () => Promise<Part>): Promise<void> {
    try {
      parts.push(await start());
    } catch (error) {
      const values = { protocol, port, obstacle: portObstacle(error) ?? 'other', cause: messageOf(error) };
      complain(() =>
        t(
          'Show control by {protocol} is off: port {port} {obstacle, select, inUse {is in use by another program} reserved {is reserved by the system} other {cannot be used ({cause})}}. Choose another under Settings.',
          values,
        ),
      );
    }
  }

  function close(): void {
    for (const part of parts) part.close();
    parts = [];
    cues = null;
  }

  async function plainCues(
    { cueHost, cuePort }: Settings['control'],
    onError: (error: Error) => void,
  ): Promise<CueSender> {
    const { PREFIX, sendOsc } = await import('./osc');
    const socket = createSocket('udp4').on('error', onError);
    parts.push(socket);
    function send(name: string): void {
      const { now, wall } = stage.moment;
      const games = stage.live?.run.games;
      const title = games ? inLanguage('en', () => titleOnStage(games, now, wall)) : '';
      sendOsc(socket, { address: cueHost, port: cuePort }, `${PREFIX}cue/${name}`, [title], onError);
    }
    return {
      send,
      async test() {
        send(TEST_CUE);
        return advice(() => t('Sent {address}.', { address: `${PREFIX}cue/${TEST_CUE}` }));
      },
    };
  }

  async function qlabCues(settings: Settings['control'], onError: (error: Error) => void): Promise<CueSender> {
    const { ACCESS_PROBLEMS, connectToQlab } = await import('./qlab');
    function onAccess(access: Access): void {
      if (access === 'granted') {
        // It comes with every cue, and a report builds every view again.
        if (control.problems.length > 0) withdraw(Object.values(ACCESS_PROBLEMS));
      } else if (!control.problems.includes(ACCESS_PROBLEMS.wrongPasscode)) {
        // A wrong passcode is followed by a denied cue, which says less.
        complain(ACCESS_PROBLEMS[access]);
      }
    }
    const qlab = await connectToQlab(settings, onAccess, onError);
    parts.push(qlab);
    return {
      send: qlab.start,
      async test() {
        const access = await qlab.test(TEST_CUE);
        if (access !== 'granted') return refusal(ACCESS_PROBLEMS[access]);
        return advice(() => t('QLab allows cues. It was asked to start the one whose number is “test”.'));
      },
    };
  }

  async function apply(settings: Settings['control']): Promise<void> {
    const { isOn, isWide, oscPort, httpPort, sendsCues, cueHost, usesQlabForm } = settings;
    close();
    const token = isOn ? keysIn(stage.library).tokens.control : '';
    control = { ...control, token };
    withdraw(control.problems);
    if (!isOn && !sendsCues) return;
    const { listenForOsc } = await import('./osc');
    const { listenForHttp } = await import('./http-control');
    if (isOn) {
      const host = isWide ? '0.0.0.0' : '127.0.0.1';
      await attempt('OSC', oscPort, () => listenForOsc(stage, host, oscPort));
      await attempt('HTTP', httpPort, () => listenForHttp(stage, host, httpPort, token));
    }
    if (sendsCues) {
      const onError = (error: Error): void =>
        complain(() => t('Cues cannot be sent to {address}: {cause}', { address: cueHost, cause: error.message }));
      cues = await (usesQlabForm ? qlabCues : plainCues)(settings, onError);
    }
  }

  const follow = (settings: Settings['control']): void =>
    void queue.add(() => apply(settings).catch((error: unknown) => stage.fault(error)));

  onSettingChange(stage.library, 'control', follow);
  stage.onCue((cue) => cues?.send(cue.name));
  follow(settingsIn(stage.library).control);
  const handlers: Handlers<'control'> = {
    async sendTestCue() {
      await queue.settled;
      return cues ? cues.test() : refusal(() => t('Cues are not being sent. Turn them on, and apply that first.'));
    },
  };
  return { handlers, settled: () => queue.settled, close };
}
