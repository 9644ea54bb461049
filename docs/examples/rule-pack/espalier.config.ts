import type { EngineOptions } from "espalier";
import { standardPacks } from "espalier/rules";
import { acme } from "./pack.ts";

export default { packs: [...standardPacks(), acme] } satisfies EngineOptions;
