// The floor: two all but blank windows, and a key press relayed from one to the other.
const { join } = require('node:path');
const { app, BrowserWindow, ipcMain, screen } = require('electron');

app.setPath('userData', process.env.MAKE_HASTE_DATA);
app.whenReady().then(() => {
  const [laptop, projector] = screen.getAllDisplays().sort((a, b) => a.bounds.x - b.bounds.x);
  const open = (role, options) => {
    const webPreferences = { preload: join(__dirname, 'preload.cjs'), sandbox: true, backgroundThrottling: false };
    const window = new BrowserWindow({ ...options, webPreferences });
    window.loadFile(join(__dirname, 'page.html'), { hash: `${role}.html` });
    return window;
  };
  open('operator', laptop.workArea);
  const audience = open(
    'audience',
    projector ? { ...projector.bounds, fullscreen: true } : { width: 546, height: 307 },
  );
  ipcMain.on('key', (_, key) => audience.webContents.send('key', key));
});
