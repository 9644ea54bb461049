import type { ListQuery } from "@espalier/core";
import { type Api, bodyOf } from "./api.ts";

/** A page is parsed in one go, while the webhook waits. One that turns out larger is asked for again in smaller parts. */
const PAGE_BYTES = 4 * 1024 * 1024;
const FIRST_PAGE_ITEMS = 100;
const MOST_PAGE_ITEMS = 2000;
const METADATA_ONLY = "application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1,application/json";

interface Page {
  readonly items: readonly object[] | null;
  readonly metadata: { readonly resourceVersion: string; readonly continue?: string };
}

function parametersOf({ name, at }: ListQuery, limit: number, token: string | undefined): URLSearchParams {
  const parameters = new URLSearchParams({ limit: `${limit}` });
  if (name !== undefined) parameters.set("fieldSelector", `metadata.name=${name.replace(/[\\,=]/g, "\\$&")}`);
  if (token) parameters.set("continue", token);
  else if (at) {
    parameters.set("resourceVersion", at);
    parameters.set("resourceVersionMatch", "Exact");
  }
  return parameters;
}

/** Every page of a list, all of one resource version. */
export async function listAll(
  api: Api,
  path: string,
  query: ListQuery,
  signal: AbortSignal,
): Promise<{ items: object[]; version: string }> {
  const items: object[] = [];
  const accept = query.isMetadataOnly ? METADATA_ONLY : undefined;
  let limit = query.isMetadataOnly ? MOST_PAGE_ITEMS : FIRST_PAGE_ITEMS;
  let token: string | undefined;
  for (;;) {
    const call = { path: `${path}?${parametersOf(query, limit, token)}`, accept, signal };
    const body = await bodyOf(await api.open(call), limit > 1 ? PAGE_BYTES : undefined);
    if (body === undefined) {
      limit = Math.ceil(limit / 8);
      continue;
    }
    const page = JSON.parse(body) as Page;
    items.push(...(page.items ?? []));
    token = page.metadata.continue;
    if (!token) return { items, version: page.metadata.resourceVersion };
    if (body.length < PAGE_BYTES / 8) limit = Math.min(limit * 4, MOST_PAGE_ITEMS);
  }
}
