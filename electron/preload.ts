import { contextBridge, ipcRenderer } from 'electron';

// The whole of what a page can reach: text to the stage, and text from it.
contextBridge.exposeInMainWorld('stageBridge', {
  open(receive: (text: string) => void): void {
    ipcRenderer.on('stage', (_, text: string) => receive(text));
    ipcRenderer.on('stage-ready', () => ipcRenderer.send('stage-open'));
    ipcRenderer.send('stage-open');
  },
  send: (text: string): void => ipcRenderer.send('stage', text),
});
