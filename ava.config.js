export default {
  files: ['test/**/*.test.js'],
  // Temporal's and ONNX Runtime's native code does not load in worker threads.
  workerThreads: false,
  // More than CI's two cores, since many tests wait for timers and restarts.
  concurrency: 3,
  timeout: '5m',
};
