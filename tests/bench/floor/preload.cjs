const { ipcRenderer } = require('electron');

window.addEventListener('keydown', ({ key }) => ipcRenderer.send('key', key));
ipcRenderer.on('key', (_, key) => {
  document.querySelector('.room').textContent = key;
});
