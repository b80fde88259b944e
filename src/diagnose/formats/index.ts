import type { LineReader } from '../scan/reader.ts';
import { comparisonReader } from './comparisons.ts';
import { deepSpeedReader } from './deepspeed.ts';
import { errorMessageReader, retryReader, xServerReader } from './error-messages.ts';
import { firstLinesReader } from './first-lines.ts';
import { stackReader } from './frames.ts';
import { gpuReader } from './gpus.ts';
import { chineseCompletionReader, milestoneReader } from './milestones.ts';
import { mpiReader } from './mpi.ts';
import { collectiveReader, communicatorReader } from './nccl-debug.ts';
import { parallelReader } from './parallel.ts';
import { addressReader } from './peers.ts';
import { progressReader } from './progress.ts';
import { pythonReader } from './python.ts';
import { rasReader } from './ras.ts';
import { slurmReader } from './slurm.ts';
import { storeWaitReader } from './store-waits.ts';
import { systemLogReader } from './system-logs.ts';
import { torchrunReader } from './torchrun.ts';
import { watchdogReader } from './watchdog.ts';
import { workerReader } from './workers.ts';

/** Those that may begin a stretch come first, and then those that say whose line it is. */
export const LINE_READERS: LineReader[] = [
  systemLogReader,
  firstLinesReader,
  progressReader,
  milestoneReader,
  chineseCompletionReader,
  deepSpeedReader,
  parallelReader,
  pythonReader,
  torchrunReader,
  slurmReader,
  mpiReader,
  workerReader,
  watchdogReader,
  storeWaitReader,
  comparisonReader,
  stackReader,
  communicatorReader,
  collectiveReader,
  addressReader,
  gpuReader,
  rasReader,
  errorMessageReader,
  xServerReader,
  retryReader,
];
