import { existsSync } from 'node:fs';
import { onPath } from './find-browser';
import { canRecordSound } from './suites';

const isLinuxRoot = process.platform === 'linux' && process.getuid?.() === 0;

const unless = (isThere: unknown, need: string): string | undefined => (isThere ? undefined : need);
const programs = (...names: string[]): string | undefined =>
  unless(names.every(onPath), `${names.join(' and ')} on the PATH`);

/** What each group of tests lacks here, if anything. A test skips itself by this, and `npm test` lists it. */
export const LACKS = {
  'OSC from another program': programs('oscsend', 'oscdump'),
  'the system’s keyboard and Save dialog': programs('xdotool'),
  'a full or read-only disk': unless(isLinuxRoot, 'Linux and root'),
  'signals, links and file permissions': unless(process.platform !== 'win32', 'Linux or macOS'),
  'installing the command':
    unless(process.platform !== 'win32', 'Linux or macOS') ??
    unless(existsSync('.git') && onPath('git'), 'a git checkout'),
  'recording the sound': unless(canRecordSound(), 'Linux and PulseAudio'),
  'recording the voice': unless(canRecordSound(), 'Linux and PulseAudio') ?? programs('speech-dispatcher'),
  'the packaged app': unless(process.platform === 'linux', 'Linux'),
};

/** The same for the suite that stands in for other platforms. */
export const PLATFORM_LACKS = {
  WebKit: programs('WebKitWebDriver', 'Xvfb'),
  Wayland: programs('weston', 'Xvfb'),
  'Windows’ Node': unless(
    process.env.MAKE_HASTE_WINDOWS_NODE,
    'MAKE_HASTE_WINDOWS_NODE to name a program that runs it',
  ),
};
