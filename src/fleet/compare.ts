import { firstOfEach, groupBy, largestFirst, unique } from '../model/collections.ts';
import { type HostResult, type HostStatus, isFailing, isLost } from './host-result.ts';
import { compressHosts } from './hostlist.ts';
import { isMeasured, measuresOf, quantile, SLOW_SHARE } from './measures.ts';

export interface HostSet {
  /** A hostlist. */
  hosts: string;
  count: number;
}

/** The values that a fact, or a step's status, takes across the fleet: the commonest first. */
export interface Spread {
  kind: 'fact' | 'step';
  name: string;
  values: (HostSet & { value: string })[];
}

export interface Measure {
  name: string;
  /** The model whose hosts are compared, where the steps name one. */
  gpu: string | null;
  count: number;
  median: number;
  slow: { host: string; value: number }[];
}

export interface Outlier {
  host: string;
  kind: Spread['kind'] | 'measured';
  name: string;
  value: string;
  usual: string;
}

/** Hosts that agree in every status and every compared fact. */
export interface Cohort extends HostSet {
  status: HostStatus;
  /** The facts and steps that set it apart from the largest group that answered. */
  differsIn: string[];
}

export interface Comparison {
  /** The largest first. */
  groups: Cohort[];
  spreads: Spread[];
  measures: Measure[];
  outliers: Outlier[];
  /** The failed and the lost hosts, as a hostlist. */
  exclude: string;
}

type Reading = Omit<Outlier, 'usual' | 'kind'> & { kind: Spread['kind'] };

export function hostSetOf(items: { host: string }[]): HostSet {
  const hosts = new Set(items.map(({ host }) => host));
  return { hosts: compressHosts(hosts), count: hosts.size };
}

/** Where two steps give the same fact, the first counts. */
const factsOf = ({ steps }: HostResult): Record<string, string> =>
  Object.fromEntries(
    firstOfEach(
      steps.flatMap(({ facts }) => Object.entries(facts)),
      ([name]) => name,
    ),
  );

function readingsOf(result: HostResult): Reading[] {
  const { host, steps } = result;
  const facts = Object.entries(factsOf(result)).filter(([name]) => !isMeasured(name) && !name.startsWith('local_'));
  return [
    ...facts.map(([name, value]): Reading => ({ host, kind: 'fact', name, value })),
    ...steps.map(({ page, name, status }): Reading => {
      // doctor takes its steps from many pages, which may use the same name.
      const isShared = steps.some((other) => other.name === name && other.page !== page);
      return { host, kind: 'step', name: isShared ? `${page}/${name}` : name, value: status };
    }),
  ];
}

/** Without a value that is commoner than every other, the hosts differ, but none is the odd one. */
function findOdd([usual = [], ...others]: Reading[][]): Outlier[] {
  if (usual.length === others[0]?.length) return [];
  return others.flat().map((reading) => ({ ...reading, usual: usual[0]?.value ?? '' }));
}

/** The names that have another value in `own` than in `usual`, or that only one of them has. */
function findDifferences(own: Reading[], usual: Reading[]): string[] {
  const keyOf = ({ kind, name, value }: Reading): string => `${kind} ${name}=${value}`;
  const unshared = [...groupBy([...own, ...usual], keyOf).values()].filter((alike) => alike.length === 1);
  return unique(unshared.map(([reading]) => reading?.name));
}

function compareMeasures(hosts: HostResult[]): Measure[] {
  const readings = hosts.flatMap((result) => {
    const facts = factsOf(result);
    return measuresOf(facts).map(([name, value]) => ({ host: result.host, name, value, gpu: facts.gpu ?? null }));
  });
  return [...groupBy(readings, ({ name, gpu }) => `${name} ${gpu}`).values()].map((peers) => {
    const { name, gpu } = peers[0] as (typeof peers)[number];
    const median = quantile(
      peers.map(({ value }) => value),
      0.5,
    );
    const slow = peers.filter(({ value }) => value < SLOW_SHARE * median).map(({ host, value }) => ({ host, value }));
    return { name, gpu, count: peers.length, median, slow };
  });
}

/** Finds what the hosts agree on, and the odd ones out. Lost hosts are not compared. */
export function compareHosts(hosts: HostResult[]): Comparison {
  const answered = hosts.filter((host) => !isLost(host));
  const readings = new Map(answered.map((host) => [host, readingsOf(host)]));
  // How far an interrupted host had come does not make it different.
  const wholeReadingsOf = (host: HostResult): Reading[] | undefined =>
    host.status === 'interrupted' ? undefined : readings.get(host);
  const likenessOf = (host: HostResult): string =>
    [host.status, ...(wholeReadingsOf(host) ?? []).map(({ name, value }) => `${name}=${value}`).sort()].join('\n');
  const subjects = [...groupBy([...readings.values()].flat(), ({ kind, name }) => `${kind} ${name}`).values()].map(
    (alike) => ({ ...(alike[0] as Reading), values: largestFirst(alike, ({ value }) => value) }),
  );
  const measures = compareMeasures(answered);
  const groups = largestFirst(hosts, likenessOf).map((alike) => {
    const first = alike[0] as HostResult;
    return { alike, status: first.status, own: wholeReadingsOf(first) };
  });
  const usual = groups.find(({ own }) => own)?.own ?? [];
  return {
    groups: groups.map(({ alike, status, own }) => ({
      ...hostSetOf(alike),
      status,
      differsIn: own ? findDifferences(own, usual) : [],
    })),
    spreads: subjects.map(({ kind, name, values }) => ({
      kind,
      name,
      values: values.map((alike) => ({ value: alike[0]?.value ?? '', ...hostSetOf(alike) })),
    })),
    measures,
    outliers: [
      ...subjects.flatMap(({ values }) => findOdd(values)),
      ...measures.flatMap(({ name, median, slow }) =>
        slow.map(
          ({ host, value }): Outlier => ({ host, kind: 'measured', name, value: `${value}`, usual: `${median}` }),
        ),
      ),
    ],
    exclude: compressHosts(hosts.filter(isFailing).map(({ host }) => host)),
  };
}
