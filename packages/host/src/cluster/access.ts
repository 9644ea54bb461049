import { setTimeout as sleep } from "node:timers/promises";
import type { AccessCheck, UserInfo } from "@espalier/core";
import { type Api, ApiError } from "./api.ts";

/** Just under the time that the API server gives the webhook. */
const DEADLINE_MILLISECONDS = 9500;

/** Asks the API server whether a user passes an access check. If told to wait, it does, for as long as it can. */
export async function isAllowed(api: Api, resourceAttributes: AccessCheck, userInfo: UserInfo): Promise<boolean> {
  const { username: user, groups, uid, extra } = userInfo;
  const endsAt = performance.now() + DEADLINE_MILLISECONDS;
  const call = {
    method: "POST",
    path: "/apis/authorization.k8s.io/v1/subjectaccessreviews",
    body: { spec: { user, groups, uid, extra, resourceAttributes } },
    signal: AbortSignal.timeout(DEADLINE_MILLISECONDS),
  } as const;
  for (;;) {
    try {
      const { status } = await api.send<{ status: { allowed: boolean } }>(call);
      return status.allowed;
    } catch (error) {
      if (!(error instanceof ApiError && error.code === 429)) throw error;
      const pause = error.retryAfterMilliseconds ?? 1000;
      if (performance.now() + pause >= endsAt) throw error;
      await sleep(pause);
    }
  }
}

/** The name by which the API server knows these credentials. */
export async function ownName(api: Api): Promise<string> {
  const call = { method: "POST", path: "/apis/authentication.k8s.io/v1/selfsubjectreviews", body: {} } as const;
  try {
    const { status } = await api.send<{ status: { userInfo: { username: string } } }>(call);
    return status.userInfo.username;
  } catch (error) {
    throw new Error(`cannot ask the API server at ${api.server} which user this is: ${(error as Error).message}`);
  }
}
