// Preloaded into every measured process. At its end it writes what the process used to descriptor 3.
const { subscribe } = require('node:diagnostics_channel');
const { writeSync } = require('node:fs');

function cpuSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

const phaseCpu = {};
subscribe('shapeflow:phase', (phase) => (phaseCpu[phase] ??= cpuSeconds()));
process.on('exit', () => {
  const megabytes = process.resourceUsage().maxRSS / 1024;
  writeSync(3, JSON.stringify({ megabytes, cpu: cpuSeconds(), phaseCpu }));
});
