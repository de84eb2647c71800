import { createSocket } from 'node:dgram';
import type { Settings } from '../../shared/documents/settings';
import type { Cue } from '../../shared/engine/cue';
import { worded } from '../../shared/engine/ruling';
import { titleOnStage } from '../../shared/evening/host-and-guest';
import { messageOf } from '../../shared/util/text';
import { inLanguage, t } from '../../shared/words/words';
import { keysIn } from '../stage/keys';
import type { Parts, Showing } from '../stage/parts';
import { Queue } from '../stage/queue';
import { onSettingChange, settingsIn } from '../stage/settings';
import type { Reports } from '../stage/status';
import { portObstacle } from './ports';

type StageParts = Parts<Showing | 'alert' | 'clock' | 'command' | 'evening' | 'fault' | 'live' | 'onCue' | 'report'>;

interface Part {
  close(): void;
}

export interface ShowControl extends Part {
  /** Resolves once the latest settings have been acted on. */
  settled(): Promise<unknown>;
}

/** OSC and HTTP in, and OSC cues out, as the settings say. A port that cannot be had is a message. */
export function setupShowControl(stage: StageParts): ShowControl {
  let parts: Part[] = [];
  let sendCue: ((cue: Cue) => void) | null = null;
  const queue = new Queue();
  let control: Reports['control'] = { token: '', problems: [] };

  function complain(problem: () => string): void {
    if (control.problems.map(worded).includes(problem())) return;
    stage.alert(problem);
    control = { ...control, problems: [...control.problems, problem] };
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
    sendCue = null;
  }

  async function apply(settings: Settings['control']): Promise<void> {
    const { isOn, isWide, oscPort, httpPort, sendsCues, cueHost, cuePort, usesQlabForm } = settings;
    close();
    const token = isOn ? keysIn(stage.library).tokens.control : '';
    control = { token, problems: [] };
    stage.report({ control });
    if (!isOn && !sendsCues) return;
    const { listenForOsc, PREFIX, sendOsc } = await import('./osc');
    const { listenForHttp } = await import('./http-control');
    if (isOn) {
      const host = isWide ? '0.0.0.0' : '127.0.0.1';
      await attempt('OSC', oscPort, () => listenForOsc(stage, host, oscPort));
      await attempt('HTTP', httpPort, () => listenForHttp(stage, host, httpPort, token));
    }
    if (sendsCues) {
      const onError = (error: Error): void =>
        complain(() => t('Cues cannot be sent to {address}: {cause}', { address: cueHost, cause: error.message }));
      const socket = createSocket('udp4').on('error', onError);
      parts.push(socket);
      sendCue = ({ name }) => {
        const to = { address: cueHost, port: cuePort };
        if (usesQlabForm) return sendOsc(socket, to, `/cue/${name}/start`, [], onError);
        const { now, wall } = stage.moment;
        const games = stage.live?.run.games;
        const title = games ? inLanguage('en', () => titleOnStage(games, now, wall)) : '';
        sendOsc(socket, to, `${PREFIX}cue/${name}`, [title], onError);
      };
    }
  }

  const follow = (settings: Settings['control']): void =>
    void queue.add(() => apply(settings).catch((error: unknown) => stage.fault(error)));

  onSettingChange(stage.library, 'control', follow);
  stage.onCue((cue) => sendCue?.(cue));
  follow(settingsIn(stage.library).control);
  return { settled: () => queue.settled, close };
}
