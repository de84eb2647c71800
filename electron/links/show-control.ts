import { createSocket } from 'node:dgram';
import type { Settings } from '../../shared/documents/settings';
import type { Cue } from '../../shared/engine/cue';
import { messageOf } from '../../shared/util/text';
import { keysIn } from '../stage/keys';
import type { Parts, Showing } from '../stage/parts';
import { Queue } from '../stage/queue';
import { onSettingChange, settingsIn } from '../stage/settings';
import { portObstacle } from './ports';

type StageParts = Parts<
  Showing | 'alert' | 'clock' | 'command' | 'evening' | 'fault' | 'live' | 'onCue' | 'report' | 'status'
>;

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

  function complain(problem: string): void {
    const { control } = stage.status;
    if (control.problems.includes(problem)) return;
    stage.alert(problem);
    stage.report({ control: { ...control, problems: [...control.problems, problem] } });
  }

  async function attempt(what: string, port: number, start: () => Promise<Part>): Promise<void> {
    try {
      parts.push(await start());
    } catch (error) {
      const cause = portObstacle(error) ?? `cannot be used (${messageOf(error)})`;
      complain(`Show control by ${what} is off: port ${port} ${cause}. Choose another under Settings.`);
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
    stage.report({ control: { token, problems: [] } });
    if (!isOn && !sendsCues) return;
    const { listenForOsc, PREFIX, sendOsc } = await import('./osc');
    const { listenForHttp } = await import('./http-control');
    if (isOn) {
      const host = isWide ? '0.0.0.0' : '127.0.0.1';
      await attempt('OSC', oscPort, () => listenForOsc(stage, host, oscPort));
      await attempt('HTTP', httpPort, () => listenForHttp(stage, host, httpPort, token));
    }
    if (sendsCues) {
      const onError = (error: Error): void => complain(`Cues cannot be sent to ${cueHost}: ${error.message}`);
      const socket = createSocket('udp4').on('error', onError);
      parts.push(socket);
      sendCue = ({ name }) => {
        const to = { address: cueHost, port: cuePort };
        if (usesQlabForm) return sendOsc(socket, to, `/cue/${name}/start`, [], onError);
        const { now, wall } = stage.moment;
        const title = stage.live?.run.during(now, wall) ?? '';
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
