import type { Fields } from "./json.ts";

export type StringMap = { readonly [key: string]: string };

/** A kind is identified by its group and name. The version only says how to ask for it. */
export interface Kind {
  readonly apiVersion: string;
  readonly kind: string;
}

export interface Target extends Kind {
  readonly namespace?: string;
  readonly name: string;
}

export interface Metadata extends Fields {
  /** Empty while a `generateName` has yet to be filled in. */
  readonly name: string;
  readonly namespace?: string;
  readonly uid?: string;
  readonly resourceVersion?: string;
  readonly deletionTimestamp?: string;
  readonly labels?: StringMap;
  readonly annotations?: StringMap;
  readonly finalizers?: readonly string[];
  readonly ownerReferences?: readonly (Kind & { readonly name: string; readonly uid?: string })[];
}

export interface KubeObject extends Kind, Fields {
  readonly metadata: Metadata;
  readonly spec?: Fields;
  readonly status?: Fields;
}

export const NAMESPACE: Kind = { apiVersion: "v1", kind: "Namespace" };
export const CRD: Kind = { apiVersion: "apiextensions.k8s.io/v1", kind: "CustomResourceDefinition" };

export function groupOf({ apiVersion }: Kind): string {
  return apiVersion.slice(0, Math.max(apiVersion.indexOf("/"), 0));
}

export function isKind(object: Kind, kind: Kind): boolean {
  return object.kind === kind.kind && (object.apiVersion === kind.apiVersion || groupOf(object) === groupOf(kind));
}

export function isTerminating(object: KubeObject): boolean {
  return Boolean(object.metadata.deletionTimestamp);
}

export function targetOf({ apiVersion, kind, metadata: { namespace, name } }: KubeObject): Target {
  return namespace ? { apiVersion, kind, namespace, name } : { apiVersion, kind, name };
}

/** A key that is equal for two targets just when they are the same object, in whatever version. */
export function identityOf(target: Target): string {
  return `${target.namespace ?? ""}\0${target.kind}\0${groupOf(target)}\0${target.name}`;
}

/** Such as `Secret acme/db`. */
export function describeTarget({ kind, namespace, name }: Target): string {
  return `${kind} ${namespace ? `${namespace}/` : ""}${name}`;
}

export function describeObject(object: KubeObject): string {
  return describeTarget(targetOf(object));
}

/** An object as a caller may hold it, such as with a Kubernetes client's types, in which every field is optional. */
export interface ObjectLike {
  readonly apiVersion?: string;
  readonly kind?: string;
  readonly metadata?: { readonly name?: string; readonly namespace?: string } | Metadata;
}
