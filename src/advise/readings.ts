/** Gathers the readings that a run's facts come from, and puts the most telling first. */
import { condemnsGpu } from '../diagnose/blame/hardware.ts';
import type { Clue } from '../diagnose/history/clues.ts';
import type { Judgement } from '../diagnose/index.ts';
import type { Reading } from '../diagnose/scan/evidence.ts';
import { groupBy, unique } from '../model/collections.ts';
import type { Quote } from '../model/diagnosis.ts';
import { nameRanks } from '../model/ranges.ts';

export type FactSource = Pick<Reading, 'values' | 'quote'>;

/** A fact whose name begins so is part of the cause's own message. The same words elsewhere in the log do not give it. */
const OF_CAUSE = 'error_';
/** These names do not say which machine is meant. */
const LOOPBACK = /^(?:localhost\b|127\.|::1$)/;
const MISMATCHES: Record<string, string> = {
  'size-differs': 'size',
  'operation-differs': 'operation',
  'rank-ahead': 'operation',
};

const placeOf = ({ file, line }: Quote): string => `${line} ${file}`;
const nameOfHost = (host?: string | null): string | undefined => (host && !LOOPBACK.test(host) ? host : undefined);

function toSource(values: Record<string, string | null | undefined>, quote: Quote | undefined): FactSource[] {
  const known = Object.entries(values).flatMap(([name, value]) => (value ? [[name, value]] : []));
  return quote ? [{ values: Object.fromEntries(known), quote }] : [];
}

function listCluesOfCause({ cause, standing }: Judgement): Clue[] {
  const { topic, isElsewhere = false } = cause?.clue ?? {};
  return standing.filter((clue) => clue.topic === topic && Boolean(clue.isElsewhere) === isElsewhere);
}

function describeSuspects({ suspects }: Judgement): FactSource[] {
  const [first, another] = suspects;
  if (!first) return [];
  const [quote] = first.evidence;
  const host = suspects.every((other) => other.host === first.host) ? nameOfHost(first.host) : undefined;
  const ranks = nameRanks(suspects.map(({ rank }) => rank));
  // A host's odd name or a list that was cut short fails the fact's check, and then the next wording counts.
  const wordings = [host && `${ranks} on ${host}`, ranks, `the ${suspects.length} suspects`];
  return [
    ...toSource({ rank: another ? undefined : `${first.rank}`, host }, quote),
    ...wordings.flatMap((wording) => toSource({ suspects: wording }, quote)),
  ];
}

function describeEnding({ ending, waits, suspects }: Judgement): FactSource[] {
  if (!ending) return [];
  const { source, rank, file, line, text } = ending;
  const isWaiting =
    waits.some(({ waiting }) => waiting.includes(rank ?? -1)) && !suspects.some((suspect) => suspect.rank === rank);
  return toSource({ source, error_source: source, waiting_source: isWaiting ? source : null }, { file, line, text });
}

function describeMismatch(clues: Clue[]): FactSource[] {
  return clues.flatMap(({ condition = '', quotes }) =>
    MISMATCHES[condition] ? toSource({ mismatch: MISMATCHES[condition] }, quotes[0]) : [],
  );
}

/**
 * The GPU to reset or replace: the only one that the cause's kernel messages are about, if a line condemns it. The same
 * address exists on every node, so a GPU is its address and its host, or else its log.
 */
function describeGpu(clues: Clue[], standing: Clue[]): FactSource[] {
  const gpuOf = ({ speaker, quotes }: Clue): string => `${speaker?.pci} ${speaker?.host ?? quotes[0]?.file}`;
  const onGpus = clues.filter(({ speaker }) => speaker?.pci !== undefined);
  const [gpu, another] = unique(onGpus.map(gpuOf));
  const { speaker, quotes = [] } = onGpus[0] ?? {};
  const isCondemned = standing.some((clue) => gpuOf(clue) === gpu && condemnsGpu(clue));
  if (speaker?.pci === undefined || another || !isCondemned) return [];
  const digits = speaker.pci.toString(16).padStart(8, '0');
  const address = `${digits.slice(0, -4)}:${digits.slice(-4, -2)}:${digits.slice(-2)}.0`;
  return toSource({ error_pci: address, error_host: nameOfHost(speaker.host) }, quotes[0]);
}

/** Keeps an `error_` fact only where it was read on a line of the cause, and no other such line contradicts it. */
function confineToCause(sources: FactSource[], clues: Clue[]): FactSource[] {
  const places = new Set(clues.flatMap(({ quotes }) => quotes.map(placeOf)));
  const ofCause = new Set(sources.filter(({ quote }) => places.has(placeOf(quote))));
  const stated = [...ofCause].flatMap(({ values }) => Object.entries(values));
  const agreed = new Set(
    [...groupBy(stated, ([name]) => name)].flatMap(([name, entries]) =>
      unique(entries.map(([, value]) => value)).length === 1 ? name : [],
    ),
  );
  return sources.map((source) => {
    const counts = ([name]: [string, string]): boolean =>
      !name.startsWith(OF_CAUSE) || (ofCause.has(source) && agreed.has(name));
    return { quote: source.quote, values: Object.fromEntries(Object.entries(source.values).filter(counts)) };
  });
}

/**
 * What the engine itself found out comes first. A log may show several runs, GPUs and errors, so of its readings, what
 * stands nearest to the cause counts. Hints come last, after `machine`, the facts of this machine.
 */
export function orderReadings(judgement: Judgement, machine: Reading[]): FactSource[] {
  const anchor = judgement.cause?.clue.quotes[0] ?? judgement.ending;
  const distanceOf = ({ quote }: Reading): number =>
    anchor && quote.file === anchor.file ? Math.abs(quote.line - anchor.line) : Number.MAX_SAFE_INTEGER;
  const all = [...judgement.readings.toSorted((a, b) => distanceOf(a) - distanceOf(b)), ...machine];
  const clues = listCluesOfCause(judgement);
  const sources = [
    ...describeSuspects(judgement),
    ...describeEnding(judgement),
    ...describeMismatch(clues),
    ...describeGpu(clues, judgement.standing),
    ...all.filter(({ isHint }) => !isHint),
    ...all.filter(({ isHint }) => isHint),
  ];
  return confineToCause(sources, clues);
}
