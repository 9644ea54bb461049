const DNS_LABEL = /^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$/;
const DNS_SUBDOMAIN = /^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$/;
const LABEL_NAME = /^[A-Za-z0-9]([-\w.]{0,61}[A-Za-z0-9])?$/;

export function isNamespaceName(name: string): boolean {
  return DNS_LABEL.test(name);
}

/** Whether Kubernetes takes this as the key of a label or annotation. */
export function isLabelKey(key: string): boolean {
  const slash = key.indexOf("/");
  if (!LABEL_NAME.test(key.slice(slash + 1))) return false;
  return slash === -1 || (slash <= 253 && DNS_SUBDOMAIN.test(key.slice(0, slash)));
}

export function isLabelValue(value: string): boolean {
  return value === "" || LABEL_NAME.test(value);
}
