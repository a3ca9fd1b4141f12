/** Adds up processor time by step. What the process has used before it is Node's start. */
function stopwatch() {
  const seconds = {};
  let last = 0;
  function lap(step) {
    const { user, system } = process.cpuUsage();
    seconds[step] = (seconds[step] ?? 0) + (user + system - last) / 1e6;
    last = user + system;
  }
  lap('node');
  return { lap, print: () => console.log(JSON.stringify(seconds)) };
}

module.exports = { stopwatch };
