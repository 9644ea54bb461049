import { dirname, resolve } from "node:path";
import { type KubeObject, withValue } from "@espalier/core";
import { describeInputFault, describePlace } from "@espalier/testkit/helpers";
import { checkoutOf, isWithin, shownPath } from "./checkout.ts";
import { type Definition, Remarks } from "./definition.ts";
import type { Delivery } from "./deliveries.ts";
import { type Kustomizations, type Obstacle, Uses } from "./kustomization.ts";
import { type BuildRequest, Kustomize, type KustomizeOptions } from "./kustomize.ts";
import { Origins } from "./origins.ts";
import type { Part } from "./parts.ts";
import { readPlainFile } from "./plain-file.ts";

/** A delivery whose folder is in the input. */
export interface Order {
  readonly delivery: Delivery;
  /** The object that asks for it. */
  readonly by: Definition;
  readonly folder: string;
  readonly parts: readonly Part[];
}

const ADVICE: Record<Obstacle["needs"], string> = {
  network: "--remote-bases allows that",
  plugin: "pipe its build into `espalier check -`, or allow that with --kustomize-arg",
};

/** Turns parts into the objects that would be sent to the cluster. */
export class Renderer {
  readonly #options: KustomizeOptions;
  readonly #known: Kustomizations;
  readonly #remarks: Remarks;
  readonly #kustomize: Kustomize;
  readonly #origins = new Origins();

  constructor(options: KustomizeOptions, known: Kustomizations, remarks: Remarks) {
    this.#options = options;
    this.#known = known;
    this.#remarks = remarks;
    this.#kustomize = new Kustomize(options);
  }

  /** A part as `kubectl apply` would send it. */
  async alone(part: Part, namespace?: string): Promise<readonly Definition[]> {
    if (!part.kustomization)
      return namespace ? part.definitions.map((each) => placedIn(each, namespace)) : part.definitions;
    const { folder, uses } = part.kustomization;
    const { path } = part.file;
    if (part.kustomization.isEmpty || !this.#mayBuild(uses, path)) return [];
    const request = { resources: [folder], ...(namespace && { edits: { namespace } }) };
    return (await this.#build(request, uses, path, `built by ${dirname(path)}`)) ?? [];
  }

  /** A folder as Flux or Argo CD would send it. */
  async delivered(order: Order): Promise<Definition[]> {
    const { delivery, by, parts } = order;
    const { edits, components, forcedNamespace, defaultNamespace } = delivery;
    const hasEdits = Object.keys(edits).length > 0 || components.length > 0;
    const edited = hasEdits ? await this.#edited(order) : undefined;
    // Where the edits cannot be made, that has been said, and the parts are still judged.
    const definitions = edited ?? (await Promise.all(parts.map((part) => this.alone(part, forcedNamespace)))).flat();
    const [top] = by.route.split("\n");
    return definitions.map((definition) => {
      const placed =
        defaultNamespace && !definition.object.metadata.namespace ? placedIn(definition, defaultNamespace) : definition;
      return { ...placed, object: withKeys(placed.object, delivery), route: `${top}\n${definition.route}` };
    });
  }

  async #edited({ delivery, by, folder, parts }: Order): Promise<Definition[] | undefined> {
    const { file = "", line } = by.locate();
    const uses = new Uses();
    uses.editors.add(resolve(file));
    this.#known.follow({ components: delivery.components }, folder, uses);
    if (!this.#mayBuild(uses, file)) return undefined;

    const buildable = parts.filter(
      (part) => !part.kustomization || this.#mayBuild(part.kustomization.uses, part.file.path),
    );
    if (buildable.length === 0) return [];
    for (const part of buildable) {
      if (part.kustomization) uses.add(part.kustomization.uses);
      else uses.resources.add(part.file.real);
    }
    const request = {
      resources: buildable.map((part) => part.kustomization?.folder ?? part.file.real),
      components: delivery.components.map((component) => resolve(folder, component)),
      edits: { ...delivery.edits, namespace: delivery.forcedNamespace },
    };
    return this.#build(
      request,
      uses,
      file,
      `built from ${shownPath(folder)} for ${describePlace({ file, line })}`,
      shownPath(folder),
    );
  }

  #mayBuild({ obstacles }: Uses, file: string): boolean {
    const { remoteBases, kustomizeArg } = this.#options;
    const obstacle = obstacles.find(({ needs }) => (needs === "network" ? !remoteBases : !kustomizeArg?.length));
    if (obstacle)
      this.#remarks.notJudged(
        { file },
        `this is not built, since it needs ${obstacle.what}; ${ADVICE[obstacle.needs]}`,
      );
    return !obstacle;
  }

  async #build(
    request: Omit<BuildRequest, "mayLeaveFolder">,
    uses: Uses,
    file: string,
    via: string,
    route = file,
  ): Promise<Definition[] | undefined> {
    // A pull request must not be able to read the rest of the machine into a ConfigMap.
    const checkout = checkoutOf(file);
    const mayLeaveFolder = [...uses.resources, ...uses.editors].every((path) => isWithin(path, checkout));
    try {
      const built = await this.#kustomize.build({ ...request, mayLeaveFolder });
      return built.map(({ object, mayHoldVariables, origin }) => ({
        object,
        route,
        mayHoldVariables,
        locate: (path = []) => {
          const source = origin();
          const original = source === undefined ? undefined : this.#origins.originalOf(object, [source]);
          const place = this.#origins.locate(object, path, original, uses.editors);
          const made = original && original.file !== place?.file ? `${original.file}, ${via}` : via;
          return { ...(place ?? { file: source ? shownPath(source) : file, line: 1, column: 1 }), via: made };
        },
      }));
    } catch (error) {
      this.#remarks.faults.push({ file, message: `cannot be built: ${plainCause(uses) ?? (error as Error).message}` });
      return undefined;
    }
  }
}

/** The usual causes of a failed build, with the file and the line that the tool leaves out. */
function plainCause({ missing, resources }: Uses): string | undefined {
  const [absent] = missing;
  if (absent) return `${shownPath(absent)} does not exist`;
  const remarks = new Remarks();
  for (const path of [...resources].map(shownPath))
    readPlainFile({ path, real: path, root: path }, remarks, { mayBeEmpty: true });
  const [fault] = [...remarks.faults, ...remarks.notices];
  return fault && describeInputFault(fault);
}

/** A cluster-scoped object loses the namespace again, once its scope is known. */
function placedIn(definition: Definition, namespace: string): Definition {
  const object: KubeObject = withValue(definition.object, ["metadata", "namespace"], namespace);
  return { ...definition, object };
}

function withKeys(object: KubeObject, { commonMetadata }: Delivery): KubeObject {
  let result = object;
  for (const field of ["labels", "annotations"] as const) {
    for (const [key, value] of Object.entries(commonMetadata[field]))
      result = withValue(result, ["metadata", field, key], value);
  }
  return result;
}
