export interface InstallationOptions {
  /** Where the host runs. */
  readonly namespace: string;
  readonly serviceAccount: string;
  readonly service: string;
  /** The host's address, if the API server reaches it other than by its Service. */
  readonly url?: string;
  /** An image whose entry point is `espalier serve`. With one, the Deployment and what goes with it are printed too. */
  readonly image?: string;
  /** How the API server comes to trust the host: by this certificate in PEM, through cert-manager, or as it trusts any site. */
  readonly ca: Uint8Array | "cert-manager" | "public";
  /** Whether to print a CRD for Tenants too, for a cluster without Capsule. */
  readonly tenantCrd?: boolean;
  /** Print no admission policies, so that every verdict is the host's and waits for it. */
  readonly webhookOnly?: boolean;
  /** For a host that only warns. Its webhooks then fail open. */
  readonly shadow?: boolean;
}

export const NAME = "espalier";
/** The Secret that holds the host's certificate. */
export const TLS_SECRET = "espalier-tls";
