import {
  type Action,
  type AdmissionRequest,
  type Condition,
  type Decision,
  describeTarget,
  valueAt,
} from "@espalier/core";
import { type Logger, pino } from "pino";

// An action or a request may hold a Secret's values, so only their names are ever logged.

export interface LogSink {
  write(line: string): unknown;
}

/** One JSON object a line. */
export function createLog(sink: LogSink): Logger {
  const formatters = { level: (level: string) => ({ level }) };
  return pino({ base: undefined, timestamp: pino.stdTimeFunctions.isoTime, formatters }, sink);
}

export function logWrite(log: Logger, { type, target, reason }: Action, outcome: string, cause?: string): void {
  const write = `${type} ${describeTarget(target)} (${reason})`;
  const fields = { type, target, outcome };
  if (outcome === "done") log.info(fields, write);
  if (outcome === "dry-run") log.info(fields, `would ${write}`);
  if (outcome === "failed") log.warn(fields, `could not ${write}: ${cause}`);
}

export function logCondition(log: Logger, { target, reason, message }: Condition, holds: boolean): void {
  if (holds) log.warn({ target, reason }, `condition: ${message}`);
  else log.info({ target, reason }, `condition cleared: ${message}`);
}

export function logDenial(log: Logger, decision: Decision, request: AdmissionRequest, isShadow: boolean): void {
  const { operation, namespace, name, userInfo } = request;
  const { code, violations } = decision;
  const target = { kind: valueAt(request, ["kind", "kind"]), namespace, name };
  const fields = { operation, target, user: userInfo?.username, code, violations };
  log.warn(fields, isShadow ? "would deny" : "denied");
}
