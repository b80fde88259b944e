/** The closed word lists that content, engine and output share. Free of imports, so any bundle can take it. */

export const AREAS = [
  'driver',
  'install',
  'compile',
  'runtime',
  'nccl',
  'distributed',
  'hardware',
  'containers',
  'process',
  'harmless',
] as const;
export type Area = (typeof AREAS)[number];

/** When an error came. */
export const PHASES = ['install', 'build', 'import', 'start-up', 'run'] as const;
export type Phase = (typeof PHASES)[number];

/** In order of precedence. */
export const ROLES = ['cause', 'wrapper', 'consequence', 'harmless'] as const;
export type Role = (typeof ROLES)[number];

export const CONFIDENCES = ['certain', 'likely'] as const;
export type Confidence = (typeof CONFIDENCES)[number];

export const ACTIONS = ['fix-code', 'fix-environment', 'restart-job', 'reset-gpu', 'drain-node', 'nothing'] as const;
export type Action = (typeof ACTIONS)[number];

/** The actions that condemn a GPU, the milder first. */
export const GPU_ACTIONS: Action[] = ['reset-gpu', 'drain-node'];

export const ACTION_LABELS: Record<Action, string> = {
  'fix-code': 'Fix the code',
  'fix-environment': 'Fix the environment',
  'restart-job': 'Restart the job',
  'reset-gpu': 'Reset the GPU',
  'drain-node': 'Drain the node',
  nothing: 'Nothing to do',
};

export const SITUATIONS = [
  'not-detected',
  'wont-install',
  'wont-build',
  'crashes',
  'hangs',
  'slow',
  'wrong-results',
] as const;
export type Situation = (typeof SITUATIONS)[number];

/** In rising order. */
export const RISKS = ['read', 'load', 'disrupt', 'change'] as const;
export type Risk = (typeof RISKS)[number];

export const FAMILIES = ['cuda', 'cuda-driver', 'nccl', 'nvml', 'cublas', 'cudnn', 'xid', 'sxid', 'exit'] as const;
export type Family = (typeof FAMILIES)[number];

/** What only reasoning across lines or ranks can show. An article claims one in `detects`. */
export const CONDITIONS = [
  'own-exception',
  'rank-behind',
  'rank-behind-live',
  'rank-ahead',
  'size-differs',
  'operation-differs',
] as const;
export type Condition = (typeof CONDITIONS)[number];

/** What a system log can show to have come right. An article lists in `disprovedBy` those that end its fault. */
export const RECOVERIES = ['driver-loaded', 'driver-answers'] as const;
export type Recovery = (typeof RECOVERIES)[number];

export const LEVELS = ['gpu', 'cpu', 'static', 'stale'] as const;
export type Level = (typeof LEVELS)[number];

export const LANGUAGES = ['bash', 'cuda', 'python'] as const;
export type Language = (typeof LANGUAGES)[number];

/** The version of every JSON document that the product prints or stores. */
export const FORMAT_VERSION = 1;
