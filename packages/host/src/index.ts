export { type ConnectOptions, connect, type Replica } from "./connect.ts";
export { installationManifests } from "./installation/manifests.ts";
export type { InstallationOptions } from "./installation/options.ts";
export { type Host, type ServeOptions, serve } from "./serve.ts";
