# The same tuning as the embedded server's. docs/architecture.md explains it.
history.transferProcessorMaxPollRPS:
  - value: 500
system.enableActivityEagerExecution:
  - value: true
matching.numTaskqueueReadPartitions:
  - value: 1
matching.numTaskqueueWritePartitions:
  - value: 1
matching.enableFairness:
  - value: true
