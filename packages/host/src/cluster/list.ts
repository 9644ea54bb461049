import type { IncomingMessage } from "node:http";
import type { ListQuery } from "@espalier/core";
import { type Api, REQUEST_MILLISECONDS } from "./api.ts";

/** A page is parsed in one go, while the webhook waits. One that turns out larger is asked for again in smaller parts. */
const PAGE_BYTES = 16 * 1024 * 1024;
const FIRST_PAGE_ITEMS = 100;
const MOST_PAGE_ITEMS = 2000;
const METADATA_ONLY = "application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1,application/json";

interface Page {
  readonly items: readonly object[] | null;
  readonly metadata: { readonly resourceVersion: string; readonly continue?: string };
}

async function bodyWithin(response: IncomingMessage, mostBytes: number): Promise<Buffer | undefined> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of response as AsyncIterable<Buffer>) {
    bytes += chunk.length;
    if (bytes > mostBytes) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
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
  abort: AbortController,
): Promise<{ items: object[]; version: string }> {
  const items: object[] = [];
  const accept = query.isMetadataOnly ? METADATA_ONLY : undefined;
  let limit = query.isMetadataOnly ? MOST_PAGE_ITEMS : FIRST_PAGE_ITEMS;
  let token: string | undefined;
  const deadline = setTimeout(() => abort.abort(), REQUEST_MILLISECONDS);
  try {
    for (;;) {
      deadline.refresh();
      const call = { path: `${path}?${parametersOf(query, limit, token)}`, accept, signal: abort.signal };
      const body = await bodyWithin(await api.open(call), limit > 1 ? PAGE_BYTES : Number.POSITIVE_INFINITY);
      if (!body) {
        limit = Math.ceil(limit / 16);
        continue;
      }
      const page = JSON.parse(body.toString()) as Page;
      items.push(...(page.items ?? []));
      token = page.metadata.continue;
      if (!token) return { items, version: page.metadata.resourceVersion };
      if (body.length < PAGE_BYTES / 8) limit = Math.min(limit * 4, MOST_PAGE_ITEMS);
    }
  } finally {
    clearTimeout(deadline);
  }
}
